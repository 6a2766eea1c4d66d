"""Interpolated modified Kneser-Ney (Chen and Goodman 1998), with the conventions of KenLM's lmplz."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from punct_lightning.statistical.compiled import Array
from punct_lightning.statistical.lm.model import ABSENT, END, START, NgramModel
from punct_lightning.text.ragged import Ragged

# For counts of 0, 1, 2 and more, where a text is too small to give discounts. lmplz --discount_fallback.
FALLBACK_DISCOUNTS = np.array([0.0, 0.5, 1.0, 1.5])
NEVER = -99 * np.log(10)
"""The customary log-probability of START."""


class _Counts(NamedTuple):
    """The distinct n-grams of one order, sorted. Contexts and suffixes are indexes into the order below."""

    contexts: Array
    words: Array
    suffixes: Array
    occurrences: Array


def estimate(lines: Ragged, vocabulary_size: int, order: int) -> NgramModel:
    """From lines of word numbers, without START and END."""
    counting = _count(lines, vocabulary_size, order)
    orders = list(tqdm(counting, "counting n-grams", order, delay=2, leave=False, disable=None))
    total = 1 + sum(len(counts.words) for counts in orders)
    contexts, words = np.zeros((2, total), np.int32)
    log_probabilities, backoffs = np.zeros((2, total), np.float32)

    # Below the unigrams lies the uniform distribution over every word but START.
    lower = np.array([1 / (vocabulary_size - 1)])
    below = slice(0, 1)
    while orders:
        counts = orders.pop(0)
        # Under the top order, an n-gram counts the distinct words before it. Nothing is before START.
        adjusted = counts.occurrences
        if orders:
            predecessors = np.bincount(orders[0].suffixes, minlength=len(adjusted))
            adjusted = np.where(predecessors > 0, predecessors, adjusted)
        discounts = _discounts(adjusted)[np.minimum(adjusted, 3)]
        sums = np.bincount(counts.contexts, adjusted, len(lower))
        freed = np.bincount(counts.contexts, discounts, len(lower))
        weights = np.divide(freed, sums, out=np.ones(len(lower)), where=sums > 0)
        lower = weights[counts.contexts] * lower[counts.suffixes]
        lower += (adjusted - discounts) / sums[counts.contexts]

        here = slice(below.stop, below.stop + len(lower))
        contexts[here], words[here] = counts.contexts + below.start, counts.words
        log_probabilities[here], backoffs[below] = np.log(lower), np.log(weights)
        below = here
    log_probabilities[START + 1] = NEVER
    return NgramModel.from_arrays(
        {"context": contexts, "word": words, "log_probability": log_probabilities, "backoff": backoffs}
    )


def _count(lines: Ragged, vocabulary_size: int, order: int) -> Iterator[_Counts]:
    boundaries = np.column_stack([lines.offsets[:-1], lines.offsets[1:]]).ravel()
    text = np.insert(lines.values.astype(np.int32), boundaries, np.tile([START, END], len(lines)))
    occurrences = np.bincount(text, minlength=vocabulary_size)
    occurrences[START] = 0
    nothing = np.zeros(vocabulary_size, np.int32)
    yield _Counts(nothing, np.arange(vocabulary_size), nothing, occurrences)

    ending_at = text  # for each position, the index of the n-gram that ends there
    for _ in range(1, order):
        ends = np.flatnonzero((ending_at[:-1] != ABSENT) & (text[1:] != START)).astype(np.int32) + 1
        if not len(ends):
            return
        keys = ending_at[ends - 1].astype(np.int64) * vocabulary_size + text[ends]
        ranking = np.argsort(keys)
        keys, ends = keys[ranking], ends[ranking]
        is_new = np.concatenate([[True], keys[1:] != keys[:-1]])
        firsts = np.flatnonzero(is_new)
        examples = ends[firsts]
        occurrences = np.diff(firsts, append=len(ends)).astype(np.int32)
        yield _Counts(ending_at[examples - 1], text[examples], ending_at[examples], occurrences)
        ending_at = np.full(len(text), ABSENT, np.int32)
        ending_at[ends] = np.cumsum(is_new, dtype=np.int32) - 1


def _discounts(counts: Array) -> Array:
    """For counts of 0, 1, 2 and more: Chen and Goodman's equation 26."""
    having = np.bincount(np.minimum(counts, 5), minlength=6)[1:5]
    if not having[:3].all():
        return FALLBACK_DISCOUNTS
    count = np.arange(1, 4)
    discounts = count - (count + 1) * having[0] / (having[0] + 2 * having[1]) * having[1:] / having[:-1]
    return np.concatenate([[0.0], discounts]) if (discounts > 0).all() else FALLBACK_DISCOUNTS
