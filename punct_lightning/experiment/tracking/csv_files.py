"""`logger=csv`: two tables in the run's folder."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from punct_lightning.experiment.tracking.base import TrackedJob, Tracker
from punct_lightning.experiment.tracking.outcome import Outcome
from punct_lightning.formats import write_whole
from punct_lightning.settings import Settings


class CsvTracker(Tracker[Settings]):
    poll_seconds = None

    def __init__(self, settings: Settings, job: TrackedJob) -> None:
        super().__init__(settings, job)
        self._points: list[tuple[str, int, str, float]] = []

    def log_step(self, stage: str, step: int, values: dict[str, float]) -> None:
        self._points += [(stage, step, name, value) for name, value in values.items()]

    def log_outcome(self, outcome: Outcome) -> None:
        scores = [
            (name, *map(score.get, ("value", "low", "high"))) for name, score in outcome.estimates.items()
        ]
        self._write("scores.csv", [("score", "value", "low", "high"), *scores])
        self._write("curves.csv", [("stage", "step", "name", "value"), *self._points])

    def close(self, succeeded: bool) -> None:
        """Nothing is open."""

    def _write(self, name: str, rows: Iterable[Iterable[Any]]) -> None:
        path = self.job.folder / "logs" / name
        # A file of this name has the same content, or is the user's.
        if not path.exists():
            text = io.StringIO()
            csv.writer(text, lineterminator="\n").writerows(rows)
            path.parent.mkdir(exist_ok=True)
            write_whole(path, text.getvalue().encode())
