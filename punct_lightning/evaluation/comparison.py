"""Several systems' scores on one test set and on the same resamples of it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from punct_lightning.evaluation.bootstrap import Difference, Estimate, estimate, paired_difference
from punct_lightning.evaluation.confusion import Confusion
from punct_lightning.evaluation.metric import Statistics

FORMAT_VERSION = 1
LOWER_IS_BETTER = frozenset({"ter", "ser", "wer"})


@dataclass(frozen=True)
class SystemScores:
    scores: Mapping[str, Statistics]
    """Each of shape (1 + samples,): on the test set, then on each resample."""
    confusion: Confusion | None


@dataclass(frozen=True)
class Comparison:
    systems: Mapping[str, SystemScores]
    signatures: Mapping[str, str]
    segments: int
    samples: int
    seed: int

    @property
    def first_system(self) -> str:
        """The one that the others are tested against."""
        return next(iter(self.systems))

    @property
    def score_names(self) -> list[str]:
        return list(self.systems[self.first_system].scores)

    def score(self, system: str, score_name: str) -> Estimate:
        return estimate(self._values(system, score_name))

    def difference(self, system: str, other: str, score_name: str) -> Difference:
        """The system's score minus the other's."""
        return paired_difference(self._values(system, score_name), self._values(other, score_name))

    def against_first(self, system: str, score_name: str) -> Difference | None:
        """None for the first system itself."""
        return None if system == self.first_system else self.difference(system, self.first_system, score_name)

    def gap_closure(
        self, system: str, baseline: str, upper: str, score_name: str = "bleu"
    ) -> Estimate | None:
        """(system - baseline) / (upper - baseline), where 1 is the whole gap.

        None when the gap is too small to tell: the upper bound is not significantly better than the baseline.
        """
        sign = -1 if score_name in LOWER_IS_BETTER else 1
        reached, floor, ceiling = (
            sign * self._values(name, score_name) for name in (system, baseline, upper)
        )
        gap = paired_difference(ceiling, floor)
        if not (gap.is_significant and gap.value > 0 and gap.high > 0):
            return None
        # In the few resamples where the bounds meet or cross, there is no gap to close.
        has_gap = ceiling > floor
        return estimate((reached - floor)[has_gap] / (ceiling - floor)[has_gap])

    def as_dict(self) -> dict[str, Any]:
        """Everything, ready for JSON."""
        return {
            "format_version": FORMAT_VERSION,
            "segments": self.segments,
            "samples": self.samples,
            "seed": self.seed,
            "signatures": dict(self.signatures),
            "tested_against": self.first_system,
            "systems": {system: self._system_as_dict(system) for system in self.systems},
        }

    def _system_as_dict(self, system: str) -> dict[str, Any]:
        scores = {}
        for name in self.score_names:
            difference = self.against_first(system, name)
            scores[name] = {**asdict(self.score(system, name)), "p_value": difference and difference.p_value}
        confusion = self.systems[system].confusion
        return {
            "scores": scores,
            "confusion": confusion
            and {"labels": list(confusion.labels), "counts": confusion.counts.tolist()},
        }

    def _values(self, system: str, score_name: str) -> Statistics:
        return self.systems[system].scores[score_name]
