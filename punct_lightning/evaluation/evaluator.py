"""Scoring any number of systems on one test set."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, cast

from punct_lightning.errors import InputError
from punct_lightning.evaluation.bootstrap import resampled_totals
from punct_lightning.evaluation.comparison import Comparison, SystemScores
from punct_lightning.evaluation.metric import Metric, Statistics
from punct_lightning.text.marks import MarkSet

if TYPE_CHECKING:
    from punct_lightning.evaluation.punctuation import Punctuation

METRICS = ("punctuation", "bleu", "chrf", "ter", "meteor")


class Evaluator:
    """`references` holds one list of lines for each reference."""

    def __init__(
        self,
        references: Sequence[Sequence[str]],
        language: str,
        marks: MarkSet,
        metrics: Sequence[str] = METRICS,
        samples: int = 1000,
        seed: int = 0,
    ) -> None:
        if not references or not references[0]:
            raise InputError("there are no reference lines to score against")
        if not metrics:
            raise InputError(f"no metric is named; choose from {', '.join(METRICS)}")
        if samples < 1 or seed < 0:
            raise InputError(f"samples={samples} seed={seed}: samples start at 1, and seeds at 0")
        self._segments = len(references[0])
        for number, lines in enumerate(references, 1):
            self._check_length(f"reference {number}", lines)
        self._metrics = {name: _load_metric(name, references, language, marks) for name in metrics}
        self._samples = samples
        self._seed = seed

    def compare(self, systems: Mapping[str, Sequence[str]]) -> Comparison:
        """From each system's name and lines. The others are tested against the first."""
        for name, lines in systems.items():
            self._check_length(name, lines)
        return Comparison(
            systems={name: self._score(lines) for name, lines in systems.items()},
            signatures={name: metric.signature for name, metric in self._metrics.items()},
            segments=self._segments,
            samples=self._samples,
            seed=self._seed,
        )

    def _score(self, lines: Sequence[str]) -> SystemScores:
        statistics = [metric.statistics(lines) for metric in self._metrics.values()]
        resampled = resampled_totals(statistics, self._samples, self._seed)
        scores: dict[str, Statistics] = {}
        confusion = None
        for (name, metric), totals in zip(self._metrics.items(), resampled, strict=True):
            scores |= metric.scores(totals)
            if name == "punctuation":
                confusion = cast("Punctuation", metric).confusion(totals[0])
        return SystemScores(scores, confusion)

    def _check_length(self, name: str, lines: Sequence[str]) -> None:
        if len(lines) != self._segments:
            raise InputError(
                f"unequal line counts: {name} has {len(lines)}, reference 1 has {self._segments}"
            )


def _load_metric(name: str, references: Sequence[Sequence[str]], language: str, marks: MarkSet) -> Metric:
    # Importing Numba or Moses takes longer than scoring a test set, so each metric pays only for its own.
    match name:
        case "punctuation":
            from punct_lightning.evaluation.punctuation import Punctuation

            return Punctuation(references, language, marks)
        case "bleu":
            from punct_lightning.evaluation.bleu import Bleu

            return Bleu(references, language)
        case "chrf":
            from punct_lightning.evaluation.chrf import Chrf

            return Chrf(references)
        case "ter":
            from punct_lightning.evaluation.ter import Ter

            return Ter(references)
        case "meteor":
            from punct_lightning.evaluation.meteor import Meteor

            return Meteor(references, language)
    raise InputError(f"unknown metric {name!r}; choose from {', '.join(METRICS)}")
