"""Counting the n-grams of a text in sorted order, without comparing any.

An n-gram is a word followed by an (n-1)-gram. So going through the occurrences of the (n-1)-grams in their
order, and dealing each into the bucket of the word before it, leaves the n-grams sorted.
"""

from typing import NamedTuple

import numpy as np
from tqdm import trange

from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.lm.model import ABSENT, END, START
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
    """The suffix that each bucket got last."""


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
    occurrences, first_ngrams = np.empty((len(text), 2), np.int32), np.arange(vocabulary_size)
    for _ in trange(1, order, desc="counting n-grams", delay=2, leave=False, disable=None):
        buckets = _Buckets(occurrences, starts, starts.copy(), np.full(vocabulary_size, ABSENT, np.int32))
        if not (distinct := _deal(text, places, orders[-1], buckets)):
            break
        orders.append(np.empty(distinct, COUNTED))
        _collect(buckets, orders[-2], first_ngrams, orders[-1], places)
    orders[0]["count"][START] = 0
    return orders


@kernel
def _sort_by_word(text: Array, stops: Array, places: Array) -> None:
    for place in range(len(text)):
        places[stops[text[place]]] = place
        stops[text[place]] += 1


@kernel
def _deal(text: Array, places: Array, shorter: Array, buckets: _Buckets) -> int:
    """`places` are where the shorter n-grams start. Adjusts their counts, and returns that of the longer."""
    distinct = first = 0
    for suffix in range(len(shorter)):
        stop, predecessors = first + shorter[suffix].count, 0
        for place in places[first:stop]:
            if text[place] != START:
                word = text[place - 1]
                slot = buckets.stops[word]
                buckets.occurrences[slot, 0], buckets.occurrences[slot, 1] = place - 1, suffix
                predecessors += buckets.latest[word] != suffix
                buckets.stops[word], buckets.latest[word] = slot + 1, suffix
        if predecessors:
            shorter[suffix].count = predecessors
        distinct, first = distinct + predecessors, stop
    return distinct


@kernel
def _collect(buckets: _Buckets, shorter: Array, first_ngrams: Array, longer: Array, places: Array) -> None:
    """Count the buckets' n-grams, and list where they start.

    `first_ngrams` holds the first shorter n-gram that opens with each word, and is moved on to the longer.
    """
    size = filled = 0
    for word in range(len(buckets.starts)):
        context, previous = first_ngrams[word], ABSENT
        first_ngrams[word] = size
        for slot in range(buckets.starts[word], buckets.stops[word]):
            places[filled], suffix = buckets.occurrences[slot, 0], buckets.occurrences[slot, 1]
            filled += 1
            if suffix != previous:
                # The context and the suffix share all their words but one, and both rise within a bucket.
                while shorter[context].suffix != shorter[suffix].context:
                    context += 1
                ngram = longer[size]
                ngram.context, ngram.suffix, ngram.word, ngram.count = (
                    context,
                    suffix,
                    shorter[suffix].word,
                    0,
                )
                size, previous = size + 1, suffix
            longer[size - 1].count += 1
