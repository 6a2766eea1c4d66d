"""The interface of a tracker, and feeding one while a job runs.

Training knows of no tracker: a system writes its curves as CSV, and they are read from there. So a job shows
the same curves whether it trains, resumes, has workers train, waits for another job or reuses a system.
"""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from punct_lightning.experiment.tracking.outcome import Outcome
from punct_lightning.settings import Settings
from punct_lightning.system.curves import read_curves

SettingsT = TypeVar("SettingsT", bound=Settings)


@dataclass(frozen=True)
class TrackedJob:
    name: str
    """The same for the same run, and for no other."""
    sweep: str | None
    config: dict[str, Any]
    folder: Path
    workplaces: Mapping[str, Sequence[Path]]
    """For each stage, the folders in which its curves may appear."""


class Tracker(ABC, Generic[SettingsT]):
    settings_type: ClassVar[type[Settings]] = Settings
    poll_seconds: ClassVar[float | None] = 5
    """None if it needs no curves until the job is over."""

    def __init__(self, settings: SettingsT, job: TrackedJob) -> None:
        self.settings, self.job = settings, job

    @abstractmethod
    def log_step(self, stage: str, step: int, values: dict[str, float]) -> None: ...

    @abstractmethod
    def log_outcome(self, outcome: Outcome) -> None: ...

    @abstractmethod
    def close(self, succeeded: bool) -> None: ...


@contextmanager
def tracking(tracker: Tracker[Any]) -> Iterator[None]:
    """The block must leave the job's run folder finished."""
    sent: set[tuple[str, int, str]] = set()
    over = threading.Event()

    def send_new_steps() -> None:
        for stage, folders in tracker.job.workplaces.items():
            for step, values in next(filter(None, map(read_curves, folders)), {}).items():
                if new := {name: value for name, value in values.items() if (stage, step, name) not in sent}:
                    sent.update((stage, step, name) for name in new)
                    tracker.log_step(stage, step, new)

    def follow() -> None:
        while not over.wait(tracker.poll_seconds):
            send_new_steps()

    follower = threading.Thread(target=follow, daemon=True)
    succeeded = False
    try:
        follower.start()
        try:
            yield
        finally:
            over.set()
            follower.join()
            send_new_steps()
        tracker.log_outcome(Outcome.read(tracker.job.folder))
        succeeded = True
    finally:
        tracker.close(succeeded)
