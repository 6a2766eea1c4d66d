"""Interpolated modified Kneser-Ney (Chen and Goodman 1998), with the conventions of KenLM's lmplz."""

from math import log

import numpy as np

from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.lm.counting import count_ngrams
from punct_lightning.statistical.lm.model import NGRAM, START, NgramModel
from punct_lightning.text.ragged import Ragged

# For counts of 0, 1, 2 and more, where a text is too small to give discounts. lmplz --discount_fallback.
FALLBACK_DISCOUNTS = np.array([0.0, 0.5, 1.0, 1.5])
NEVER = -99 * np.log(10)
"""The customary log-probability of START."""


def estimate(lines: Ragged, vocabulary_size: int, order: int) -> NgramModel:
    """From lines of word numbers, without START and END."""
    ngrams = _interpolated(count_ngrams(lines, vocabulary_size, order))
    ngrams["log_probability"][START + 1] = NEVER
    return NgramModel.from_records(ngrams, vocabulary_size)


def _interpolated(orders: list[Array]) -> Array:
    """NGRAM records. Empties `orders`, so that the counts make room as the records fill."""
    ngrams = np.zeros(1 + sum(map(len, orders)), NGRAM)
    # Below the unigrams lies the uniform distribution over every word but START.
    lower, first_lower = np.array([1 / (len(orders[0]) - 1)]), 0
    while orders:
        counted = orders.pop(0)
        probabilities = np.empty(len(counted))
        _interpolate(counted, _discounts(counted["count"]), lower, first_lower, probabilities, ngrams)
        lower, first_lower = probabilities, first_lower + len(lower)
    return ngrams


@kernel
def _interpolate(
    counted: Array, discounts: Array, lower: Array, first_lower: int, probabilities: Array, ngrams: Array
) -> None:
    """Write one order's records, and the backoff weights of the order below, which start at `first_lower`."""
    length, first = ngrams[first_lower].length + 1, 0
    while first < len(counted):
        context, stop, total, freed = counted[first].context, first, 0.0, 0.0
        while stop < len(counted) and counted[stop].context == context:
            total += counted[stop].count
            freed += discounts[min(counted[stop].count, 3)]
            stop += 1
        weight = freed / total
        ngrams[first_lower + context].backoff = log(weight) if length > 1 else 0.0
        for index in range(first, stop):
            own, ngram = counted[index], ngrams[first_lower + len(lower) + index]
            kept = (own.count - discounts[min(own.count, 3)]) / total
            probabilities[index] = weight * lower[own.suffix] + kept
            ngram.context, ngram.suffix = first_lower + context, first_lower + own.suffix
            ngram.word, ngram.length = own.word, length
            ngram.log_probability = log(probabilities[index])
        first = stop


def _discounts(counts: Array) -> Array:
    """For counts of 0, 1, 2 and more: Chen and Goodman's equation 26."""
    count, capped = np.arange(1, 4), np.minimum(counts, 5)
    having = np.array([np.count_nonzero(capped == times) for times in range(1, 5)])
    if not having[:3].all():
        return FALLBACK_DISCOUNTS
    discounts = count - (count + 1) * having[0] / (having[0] + 2 * having[1]) * having[1:] / having[:-1]
    return np.concatenate([[0.0], discounts]) if (discounts > 0).all() else FALLBACK_DISCOUNTS
