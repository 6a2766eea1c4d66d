"""The exact line search of minimum error rate training (Och 2003)."""

from typing import NamedTuple

import numpy as np

from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.features import weigh
from punct_lightning.statistical.tuning.objectives import Objective

# Slopes and steps closer than this differ only by rounding.
_TOLERANCE = 1e-6


class Pool(NamedTuple):
    """The candidates for dev line i are rows `offsets[i]` to `offsets[i + 1]`."""

    features: Array
    statistics: Array
    offsets: Array


def line_search(
    pool: Pool, objective: Objective, weights: Array, direction: Array, reach: float
) -> tuple[float, float]:
    """The step along `direction`, within ±reach, whose best candidates score highest, and that score."""
    intercepts, slopes = weigh(pool.features, weights), weigh(pool.features, direction)
    leaders = np.empty(len(pool.offsets) - 1, np.int64)
    steps, changes = np.empty(len(slopes)), np.empty((len(slopes), 2), np.int64)
    count = _upper_envelopes(intercepts, slopes, pool.offsets, reach, leaders, steps, changes)
    order = np.argsort(steps[:count], kind="stable")
    old, new = changes[order].T
    bounds = np.concatenate([[-reach], steps[order], [reach]])
    # One row for each interval between the bounds.
    totals = np.vstack([pool.statistics[leaders].sum(axis=0), pool.statistics[new] - pool.statistics[old]])
    scores = objective.scores(totals.cumsum(axis=0))
    scores[np.diff(bounds) < _TOLERANCE] = -np.inf
    middles = (bounds[:-1] + bounds[1:]) / 2
    best = np.flatnonzero(scores == scores.max())
    nearest = best[np.abs(middles[best]).argmin()]
    return float(middles[nearest]), float(scores[nearest])


@kernel
def _upper_envelopes(
    intercepts: Array,
    slopes: Array,
    offsets: Array,
    reach: float,
    leaders: Array,
    steps: Array,
    changes: Array,
) -> int:
    """Each dev line's best candidate at -reach, and the steps at which the lead passes from one to another.

    An envelope has few segments, so finding each by a scan is faster than sorting by slope.
    """
    count = 0
    for line in range(len(leaders)):
        leader, best = offsets[line], -np.inf
        for other in range(offsets[line], offsets[line + 1]):
            if intercepts[other] - reach * slopes[other] > best:
                leader, best = other, intercepts[other] - reach * slopes[other]
        leaders[line] = leader
        while True:
            successor, step = leader, reach
            for other in range(offsets[line], offsets[line + 1]):
                rise, lag = slopes[other] - slopes[leader], intercepts[leader] - intercepts[other]
                if rise > _TOLERANCE and lag < step * rise:
                    successor, step = other, lag / rise
            if successor == leader:
                break
            steps[count], changes[count, 0], changes[count, 1] = step, leader, successor
            count += 1
            leader = successor
    return count
