"""Counting the n-grams of a text in sorted order, without comparing any.

An n-gram is a word followed by an (n-1)-gram. So going through the occurrences of the (n-1)-grams in their
order, and dealing each into the bucket of the word before it, leaves the n-grams sorted.
"""

from typing import NamedTuple

import numpy as np
from tqdm import trange

from punct_lightning.statistical.compiled import Array, gather, kernel, share_range
from punct_lightning.statistical.lm.model import END, START
from punct_lightning.text.ragged import Ragged

COUNTED = np.dtype(
    [
        # Indexes into the order below: the n-gram without its last word, and without its first.
        ("context", np.int32),
        ("suffix", np.int32),
        ("word", np.int32),
        ("count", np.int32),
    ]
)


class _Buckets(NamedTuple):
    occurrences: Array
    """Shape (text, 2): where an n-gram starts, and its suffix. Each word has room for all of its own."""
    starts: Array
    stops: Array
    latest: Array
    """Shape (words, 2): one more than the suffix that a bucket got last, and its distinct suffixes."""


def count_ngrams(lines: Ragged, vocabulary_size: int, order: int) -> list[Array]:
    """COUNTED records of each order that the text has, sorted, with the counts that Kneser-Ney uses.

    Under the top order, an n-gram counts the distinct words before it, unless it opens with START.
    """
    boundaries = np.column_stack([lines.offsets[:-1], lines.offsets[1:]]).ravel()
    text = np.insert(lines.values.astype(np.int32, copy=False), boundaries, np.tile([START, END], len(lines)))
    orders = [np.zeros(vocabulary_size, COUNTED)]
    sizes = np.bincount(text, minlength=vocabulary_size)
    orders[0]["word"], orders[0]["count"] = np.arange(vocabulary_size), sizes
    starts, places = np.cumsum(sizes) - sizes, np.empty(len(text), np.int32)
    _sort_by_word(text, starts.copy(), places)
    occurrences, before = np.empty((len(text), 2), np.int32), np.empty_like(text)
    shifted, first_ngrams = np.roll(text, 1), np.arange(vocabulary_size)
    for _ in trange(1, order, desc="counting n-grams", delay=2, leave=False, disable=None):
        shorter = orders[-1]
        gather(shifted, places, before)
        buckets = _Buckets(occurrences, starts, starts.copy(), np.zeros((vocabulary_size, 2), np.int32))
        _deal(places, before, shorter, buckets)
        distinct = buckets.latest[:, 1]
        if not distinct.any():
            break
        longer, first_longer = np.empty(distinct.sum(), COUNTED), np.cumsum(distinct) - distinct
        filled = np.concatenate([[0], np.cumsum(buckets.stops - starts)])
        places = places[: filled[-1]]
        share_range(
            _collect, 0, len(places), buckets, filled, shorter, first_ngrams, longer, first_longer, places
        )
        orders.append(longer)
        first_ngrams = first_longer
    orders[0]["count"][START] = 0
    return orders


@kernel
def _sort_by_word(text: Array, stops: Array, places: Array) -> None:
    for place in range(len(text)):
        places[stops[text[place]]] = place
        stops[text[place]] += 1


@kernel
def _deal(places: Array, before: Array, shorter: Array, buckets: _Buckets) -> None:
    """From where the shorter n-grams start, and the word before each place. Adjusts their counts."""
    first = 0
    for suffix in range(len(shorter)):
        stop, predecessors = first + shorter[suffix].count, 0
        for index in range(first, stop):
            word = before[index]
            if word != END:
                slot, is_new = buckets.stops[word], buckets.latest[word, 0] <= suffix
                buckets.occurrences[slot, 0], buckets.occurrences[slot, 1] = places[index] - 1, suffix
                buckets.stops[word], buckets.latest[word, 0] = slot + 1, suffix + 1
                buckets.latest[word, 1] += is_new
                predecessors += is_new
        if predecessors:
            shorter[suffix].count = predecessors
        first = stop


@kernel
def _collect(
    first: int,
    end: int,
    buckets: _Buckets,
    first_places: Array,
    shorter: Array,
    first_shorter: Array,
    longer: Array,
    first_longer: Array,
    places: Array,
) -> None:
    """Write the n-grams and places of each bucket whose first place is in the range.

    The `first_` arrays say for each word where its part of the others starts.
    """
    for word in range(len(buckets.starts)):
        if not first <= first_places[word] < end:
            continue
        ngrams = longer[first_longer[word] :][: buckets.latest[word, 1]]
        size, previous = 0, -1
        for index in range(buckets.stops[word] - buckets.starts[word]):
            slot = buckets.starts[word] + index
            place, suffix = buckets.occurrences[slot, 0], buckets.occurrences[slot, 1]
            places[first_places[word] + index] = place
            if suffix != previous:
                ngrams[size].suffix, ngrams[size].count = suffix, 0
                size, previous = size + 1, suffix
            ngrams[size - 1].count += 1
        for ngram in ngrams:
            ngram.word, ngram.context = shorter[ngram.suffix].word, shorter[ngram.suffix].context
        # An n-gram's context ends with its suffix's context, and both rise within a bucket.
        context = first_shorter[word]
        for ngram in ngrams:
            while shorter[context].suffix != ngram.context:
                context += 1
            ngram.context = context
