"""Pooling seeds, and testing every pair of systems at once."""

from collections.abc import Sequence

import numpy as np

from punct_lightning.evaluation.comparison import SystemScores
from punct_lightning.evaluation.confusion import Confusion
from punct_lightning.evaluation.metric import Statistics

_PAIRS_AT_ONCE = 256  # A block of differences then stays in the processor's cache.
_ROUNDING = 1e-5  # Scores are percentages, and are stored in single precision.


def pool_seeds(seeds: Sequence[SystemScores], bootstrap_seed: int) -> SystemScores:
    """The mean. Each resample draws the seeds anew too, so intervals cover the luck of training."""
    if len(seeds) == 1:
        return seeds[0]
    samples = len(next(iter(seeds[0].scores.values()))) - 1
    shares = np.full(len(seeds), 1 / len(seeds))
    # The same draws for every system, which pairs a pipeline with the bounds that share its translator.
    drawn = np.random.default_rng([bootstrap_seed, 1]).multinomial(len(seeds), shares, samples)
    weights = np.vstack([shares, drawn / len(seeds)]).T  # (seeds, 1 + samples)
    scores = {name: (weights * [seed.scores[name] for seed in seeds]).sum(0) for name in seeds[0].scores}
    matrices = [seed.confusion for seed in seeds if seed.confusion]
    if not matrices:
        return SystemScores(scores, None)
    counts = np.sum([matrix.counts for matrix in matrices], axis=0)
    return SystemScores(scores, Confusion(matrices[0].labels, counts))


def corrected_p_values(scores: Statistics) -> Statistics:
    """Shape (systems, systems), from (systems, 1 + samples): Romano and Wolf's step-down over all pairs.

    Holm's correction would not do: of 1,000 resamples no p-value is under 0.002, so it could find nothing
    among more than 25 pairs. Here a pair's studentized difference is held against the largest that chance
    gives, in the same resample, to any pair that differs as little or less.
    """
    samples = scores.shape[1] - 1
    noise = scores[:, 1:] - scores[:, :1]
    centred = noise - noise.mean(axis=1, keepdims=True)
    covariance = centred @ centred.T / samples
    first, second = np.triu_indices(len(scores), 1)
    variance = covariance[first, first] + covariance[second, second] - 2 * covariance[first, second]
    error = np.sqrt(np.maximum(variance, _ROUNDING**2))
    difference = np.abs(scores[first, 0] - scores[second, 0])
    observed = np.where(difference > _ROUNDING, difference / error, 0)

    order = np.argsort(observed, kind="stable")
    exceeded = np.empty(len(order))
    largest = np.zeros(samples)
    for start in range(0, len(order), _PAIRS_AT_ONCE):
        pairs = order[start : start + _PAIRS_AT_ONCE]
        chance = np.abs(noise[first[pairs]] - noise[second[pairs]]) / error[pairs, None]  # (pairs, samples)
        for index, row in enumerate(chance, start):
            np.maximum(largest, row, out=largest)
            exceeded[index] = np.count_nonzero(largest >= observed[order[index]])
    # No pair may come out as more significant than one that differs more.
    stepped = np.maximum.accumulate(((exceeded + 1) / (samples + 1))[::-1])[::-1]
    p_values = np.ones((len(scores), len(scores)))
    p_values[first[order], second[order]] = p_values[second[order], first[order]] = stepped
    return p_values
