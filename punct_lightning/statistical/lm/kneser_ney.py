"""Interpolated modified Kneser-Ney (Chen and Goodman 1998), with the conventions of KenLM's lmplz."""

from math import log

import numpy as np

from punct_lightning.statistical.compiled import Array, gather, kernel, share_range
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
    lower, below = np.array([1 / (len(orders[0]) - 1)]), slice(0, 1)
    while orders:
        counted = orders.pop(0)
        probabilities, here = np.empty(len(counted)), slice(below.stop, below.stop + len(counted))
        gather(lower, counted["suffix"], probabilities)
        discounts = _discounts(counted["count"])
        share_range(
            _interpolate,
            0,
            len(counted),
            counted,
            discounts,
            probabilities,
            ngrams[below],
            below.start,
            ngrams[here],
        )
        lower, below = probabilities, here
    return ngrams


@kernel
def _interpolate(
    first: int,
    end: int,
    counted: Array,
    discounts: Array,
    probabilities: Array,
    shorter: Array,
    first_shorter: int,
    ngrams: Array,
) -> None:
    """Write the backoff weight and the n-grams of each context whose first n-gram is in the range.

    `probabilities` come as those of the suffixes, and leave as the n-grams' own.
    """
    length = shorter[0].length + 1
    while 0 < first < end and counted[first].context == counted[first - 1].context:
        first += 1
    while first < end:
        context, stop, total, freed = counted[first].context, first, 0.0, 0.0
        while stop < len(counted) and counted[stop].context == context:
            total += counted[stop].count
            freed += discounts[min(counted[stop].count, 3)]
            stop += 1
        weight = freed / total
        shorter[context].backoff = log(weight) if length > 1 else 0.0
        for index in range(first, stop):
            own, ngram = counted[index], ngrams[index]
            kept = (own.count - discounts[min(own.count, 3)]) / total
            probabilities[index] = weight * probabilities[index] + kept
            ngram.context, ngram.suffix = first_shorter + context, first_shorter + own.suffix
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
