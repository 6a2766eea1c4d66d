"""A back-off n-gram model as an automaton.

N-grams are numbered, and a state is the number of the longest n-gram that can still affect what follows.
Histories that differ only in words that the model ignores thus share a state, and a search can merge them.
Logarithms are natural.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from punct_lightning.data.vocabulary import BOUNDARY, PADDING, UNKNOWN
from punct_lightning.statistical.compiled import Array, kernel, share_range
from punct_lightning.statistical.storage import require

START, END = PADDING, BOUNDARY
"""The words before and after a line."""
EMPTY = 0
"""The n-gram of no words. The unigram of word w is number w + 1."""
ABSENT = -1

NGRAM = np.dtype(
    [
        ("context", np.int32),  # the n-gram without its last word
        ("word", np.int32),
        ("log_probability", np.float32),
        ("backoff", np.float32),
        # These three follow from the others.
        ("length", np.int32),
        ("suffix", np.int32),  # its longest proper suffix in the model
        ("state", np.int32),  # where the automaton is once it has read the n-gram
    ]
)
_SAVED_FIELDS = ("context", "word", "log_probability", "backoff")


class NgramModel(NamedTuple):
    ngrams: Array
    """NGRAM records, sorted by context and then by word."""
    slots: Array
    """A hash table of n-gram numbers, with linear probing. Its size is a power of two."""
    vocabulary_size: int
    order: int

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> "NgramModel":
        """From the four fields that `arrays()` gives."""
        contexts, words = (np.ascontiguousarray(arrays[field][1:], np.int32) for field in ("context", "word"))
        logs = [np.ascontiguousarray(arrays[field], np.float32) for field in ("log_probability", "backoff")]
        require(len(contexts) == len(words) == len(logs[0]) - 1 == len(logs[1]) - 1, "fields of one length")
        size = int(np.count_nonzero(contexts == EMPTY))
        require(size > END and np.array_equal(words[:size], np.arange(size)), "a unigram for each word")
        require((words >= 0) & (words < size), "known words")
        require(contexts[0] == EMPTY and np.all(contexts[:-1] <= contexts[1:]), "sorted n-grams")
        require(contexts <= np.arange(len(contexts), dtype=np.int32), "contexts before their n-grams")
        require(np.isfinite(logs[0] + logs[1]), "finite logarithms")
        ngrams = np.zeros(len(contexts) + 1, NGRAM)
        _fill(ngrams, contexts, words, *logs)
        model = cls._hashed(ngrams, size)
        # The n-grams of one length need only the shorter ones, so all cores can share them.
        first, end = 0, 1
        while end < len(ngrams):
            first, end = end, 1 + int(np.searchsorted(contexts, np.int32(end)))
            share_range(_link, first, end, model)
        return model._with_states()

    @classmethod
    def from_records(cls, ngrams: Array, vocabulary_size: int) -> "NgramModel":
        """From NGRAM records that lack only their states, which are zero."""
        return cls._hashed(ngrams, vocabulary_size)._with_states()

    @classmethod
    def _hashed(cls, ngrams: Array, vocabulary_size: int) -> "NgramModel":
        model = cls(
            ngrams, np.full(1 << (2 * len(ngrams)).bit_length(), ABSENT, np.int32), vocabulary_size, 0
        )
        _hash(model)
        return model

    def _with_states(self) -> "NgramModel":
        _set_states(self.ngrams)
        return self._replace(order=int(self.ngrams["length"][-1]))

    def arrays(self) -> dict[str, Array]:
        return {field: self.ngrams[field] for field in _SAVED_FIELDS}

    @property
    def start_state(self) -> int:
        return int(self.ngrams["state"][START + 1])


@kernel
def _first_slot(model: NgramModel, context: int, word: int) -> int:
    return ((context * 0x2545F4914F6CDD1D + word * 0x1B03738712FAD5C9) >> 31) & (len(model.slots) - 1)


@kernel
def _slot_of(model: NgramModel, context: int, word: int) -> int:
    """The slot that holds the n-gram, or a free one."""
    mask = len(model.slots) - 1
    slot = _first_slot(model, context, word)
    while model.slots[slot] != ABSENT:
        ngram = model.ngrams[model.slots[slot]]
        if ngram.context == context and ngram.word == word:
            break
        slot = (slot + 1) & mask
    return slot


@kernel
def find(model: NgramModel, context: int, word: int) -> int:
    """The number of an n-gram, or ABSENT. Words beyond the vocabulary are the unknown word."""
    known = word if word < model.vocabulary_size else UNKNOWN
    return known + 1 if context == EMPTY else model.slots[_slot_of(model, context, known)]


@kernel
def advance(model: NgramModel, state: int, word: int) -> tuple[float, int]:
    """The word's log-probability, and the state after it."""
    backoff = 0.0
    found = find(model, state, word)
    while found == ABSENT:
        backoff += model.ngrams[state].backoff
        state = model.ngrams[state].suffix
        found = find(model, state, word)
    return backoff + model.ngrams[found].log_probability, model.ngrams[found].state


@kernel
def advance_over(model: NgramModel, state: int, words: Array) -> tuple[float, int]:
    total = 0.0
    for word in words:
        log_probability, state = advance(model, state, word)
        total += log_probability
    return total, state


@kernel
def _fill(ngrams: Array, contexts: Array, words: Array, log_probabilities: Array, backoffs: Array) -> None:
    """Copy the saved fields. `contexts` and `words` lack the empty n-gram."""
    for number in range(1, len(ngrams)):
        ngram = ngrams[number]
        ngram.context, ngram.word = contexts[number - 1], words[number - 1]
        ngram.log_probability, ngram.backoff = log_probabilities[number], backoffs[number]


@kernel
def _hash(model: NgramModel) -> None:
    for number in range(model.vocabulary_size + 1, len(model.ngrams)):
        slot = _first_slot(model, model.ngrams[number].context, model.ngrams[number].word)
        while model.slots[slot] != ABSENT:
            slot = (slot + 1) & (len(model.slots) - 1)
        model.slots[slot] = number


@kernel
def _link(first: int, end: int, model: NgramModel) -> None:
    """Derive lengths and suffixes, once those of all shorter n-grams are ready."""
    for number in range(first, end):
        ngram = model.ngrams[number]
        ngram.length = model.ngrams[ngram.context].length + 1
        if ngram.context != EMPTY:
            shorter = model.ngrams[ngram.context].suffix
            while find(model, shorter, ngram.word) == ABSENT:
                shorter = model.ngrams[shorter].suffix
            ngram.suffix = find(model, shorter, ngram.word)


@kernel
def _set_states(ngrams: Array) -> None:
    """An n-gram is a state if it is a context or has a backoff weight. Any other leads to its suffix's."""
    for ngram in ngrams:
        ngrams[ngram.context].state = ngram.context
    for number in range(1, len(ngrams)):
        ngram = ngrams[number]
        ngram.state = number if ngram.state or ngram.backoff else ngrams[ngram.suffix].state
