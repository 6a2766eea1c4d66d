"""Minimum error rate training (Och 2003): decode, pool the n-best lists, optimise on the pool, repeat."""

import logging
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from pydantic import NonNegativeInt, PositiveInt

from punct_lightning.settings import Settings
from punct_lightning.statistical.compiled import Array, map_in_threads
from punct_lightning.statistical.search.nbest import NBest
from punct_lightning.statistical.tuning.line_search import Pool, line_search
from punct_lightning.statistical.tuning.objectives import Objective
from punct_lightning.text.ragged import Ragged

log = logging.getLogger(__name__)

# In points of the objective. A round of line searches that gains less ends a climb.
_MIN_GAIN = 0.01
# The longest step, for weights whose sizes sum to one. The pool says little about weights far from those
# that it was decoded with, and longer steps can land where the real output is much worse.
_REACH = 0.1


class MertSettings(Settings):
    iterations: NonNegativeInt
    nbest: PositiveInt
    restarts: NonNegativeInt


def tune(
    decode: Callable[[Array], Sequence[NBest]],
    references: Ragged,
    objective: Objective,
    weights: Array,
    settings: MertSettings,
    seed: int,
) -> tuple[Array, list[float]]:
    """Of all the weights that were decoded with, those whose output scored best; and each one's score."""
    random = np.random.default_rng(seed)
    candidates = _Candidates(references, objective)
    best_weights, scores = weights, [-np.inf]
    for iteration in range(settings.iterations + 1):
        score, grew = candidates.add(decode(weights))
        log.info("MERT iteration %d: %.2f on dev", iteration, score)
        if score > max(scores):
            best_weights = weights
        scores.append(score)
        if iteration == settings.iterations or not grew:
            break
        weights = optimise(candidates.pool(), objective, weights, settings.restarts, random)
    return best_weights, scores[1:]


def optimise(
    pool: Pool, objective: Objective, weights: Array, restarts: int, random: np.random.Generator
) -> Array:
    """Climb from `weights` and from random points around them. A feature that decides nothing is left."""
    highest, lowest = (
        extreme.reduceat(pool.features, pool.offsets[:-1]) for extreme in (np.maximum, np.minimum)
    )
    varies = (highest > lowest).any(axis=0)
    if not varies.any():
        return weights
    pool = pool._replace(features=np.asfortranarray(pool.features[:, varies]))
    norm = np.abs(weights[varies]).sum()
    start = weights[varies] / norm
    starts = [start, *(start + random.uniform(-1, 1, (restarts, len(start))) / len(start))]
    climbs = list(zip(starts, random.spawn(len(starts)), strict=True))
    _, summit = max(
        map_in_threads(partial(_climb, pool, objective), climbs, "MERT", "climbs"), key=lambda end: end[0]
    )
    tuned = weights.copy()
    tuned[varies] = summit * norm
    return tuned


def _climb(pool: Pool, objective: Objective, start: tuple[Array, np.random.Generator]) -> tuple[float, Array]:
    """Along each axis and as many random directions (Cer et al. 2008), until that no longer helps."""
    weights, random = start
    size = len(weights)
    score = line_search(pool, objective, weights, np.zeros(size), _REACH)[1]
    while True:
        before = score
        for direction in random.permutation(
            np.vstack([np.eye(size), random.normal(size=(size, size)) / size])
        ):
            step, reached = line_search(pool, objective, weights, direction, _REACH)
            if reached > score:
                score, weights = reached, weights + step * direction
                weights /= np.abs(weights).sum()
        if score - before < _MIN_GAIN:
            return score, weights


class _Candidates:
    """All that was decoded so far. Candidates with equal features cannot be told apart, so one is kept."""

    def __init__(self, references: Ragged, objective: Objective) -> None:
        self._references = references
        self._objective = objective
        self._features: list[Array] = []
        self._statistics: list[Array] = []

    def add(self, lists: Sequence[NBest]) -> tuple[float, bool]:
        """Returns the score of the best translations, and whether any candidate was new."""
        total, grew = [], False
        for line, (translations, features) in enumerate(lists):
            references = self._references.take(np.full(len(features), line))
            statistics = self._objective.statistics(translations, references).astype(np.int32)
            total.append(statistics[0].copy())
            if line == len(self._features):
                self._features.append(features[:0])
                self._statistics.append(statistics[:0])
            seen = set(map(np.ndarray.tobytes, self._features[line]))
            is_new = np.array([row.tobytes() not in seen for row in features])
            for table, rows in (self._features, features), (self._statistics, statistics):
                table[line] = np.concatenate([table[line], rows[is_new]])
            grew |= bool(is_new.any())
        return float(self._objective.scores(np.sum(total, axis=0, keepdims=True))[0]), grew

    def pool(self) -> Pool:
        offsets = np.cumsum([0, *map(len, self._features)])
        pool = Pool(np.concatenate(self._features), np.concatenate(self._statistics), offsets)
        # Views, so that each candidate is held once.
        self._features, self._statistics = (np.split(table, offsets[1:-1]) for table in pool[:2])
        return pool
