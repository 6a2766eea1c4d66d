"""The paired bootstrap (Koehn 2004): resampled sums of statistics, and what their scores tell."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from punct_lightning.evaluation.metric import Statistics

SIGNIFICANCE_LEVEL = 0.05

_WEIGHTS_AT_ONCE = 1 << 19  # 4 MB


@dataclass(frozen=True)
class Estimate:
    """A value on the test set, and its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Difference(Estimate):
    p_value: float

    @property
    def is_significant(self) -> bool:
        return self.p_value < SIGNIFICANCE_LEVEL


def resampled_totals(statistics: Sequence[Statistics], samples: int, seed: int) -> list[Statistics]:
    """For each matrix (segments, statistics), its sums (1 + samples, statistics). Row 0 is the test set.

    The resamples depend only on the seed and the number of segments, which is what pairs the systems.
    """
    segments = len(statistics[0])
    generator = np.random.default_rng(seed)
    totals = [[matrix.sum(axis=0, keepdims=True)] for matrix in statistics]
    block = max(_WEIGHTS_AT_ONCE // segments, 1)
    for start in range(0, samples, block):
        # Shape (block, segments): how often each resample drew each segment.
        weights = np.empty((min(block, samples - start), segments))
        for row, drawn in zip(weights, generator.integers(segments, size=weights.shape), strict=True):
            row[:] = np.bincount(drawn, minlength=segments)
        for sums, matrix in zip(totals, statistics, strict=True):
            sums.append(weights @ matrix)
    return [np.concatenate(sums) for sums in totals]


def estimate(values: Statistics) -> Estimate:
    """The percentile interval, from the value on the test set followed by those on the resamples."""
    low, high = np.quantile(values[1:], [SIGNIFICANCE_LEVEL / 2, 1 - SIGNIFICANCE_LEVEL / 2])
    return Estimate(float(values[0]), float(low), float(high))


def paired_difference(values: Statistics, other_values: Statistics) -> Difference:
    """With a two-sided p-value: twice the share of resamples on the rarer side of zero."""
    differences = values - other_values
    resampled = differences[1:]
    # A tie counts on both sides, which gives identical systems p = 1. Adding one keeps p above zero.
    rarer_side = int(min((resampled <= 0).sum(), (resampled >= 0).sum()))
    p_value = min(2 * (rarer_side + 1) / (len(resampled) + 1), 1.0)
    interval = estimate(differences)
    return Difference(interval.value, interval.low, interval.high, p_value)
