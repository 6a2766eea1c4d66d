"""Spelling the lines of an ARPA file, eight bytes at a time.

Copying words byte by byte mispredicts a branch for each one. Here a copy may run past its word, and whatever
is written next covers the surplus.
"""

import math
from collections.abc import Sequence

import numpy as np

from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.lm.model import NgramModel

LOG_10 = math.log(10)

_ROOM_FOR_NUMBERS = 64  # bytes of a line besides its words
_BYTES_IN_A_BLOCK = 1 << 21
_TAB, _NEWLINE, _MINUS, _ZERO = b"\t\n-0"
# Numba takes a plain number to be aligned, but not the field of a record.
_EIGHT = np.dtype([("bytes", np.uint64)])
# A point and seven decimals are eight bytes: those of a first half, or-ed with those of a second.
_FIRST_HALVES = np.frombuffer(b".%03d\0\0\0\0" * 1000 % tuple(range(1000)), np.uint64)
_SECOND_HALVES = np.frombuffer(b"\0\0\0\0%04d" * 10_000 % tuple(range(10_000)), np.uint64)


class LineSpeller:
    """Threads may share one."""

    def __init__(self, model: NgramModel, spellings: Sequence[str]) -> None:
        self._model = model
        encoded = [f" {spelling}".encode() for spelling in spellings]
        self._letters = _eights(np.frombuffer(b"".join([*encoded, bytes(_EIGHT.itemsize)]), np.uint8))
        self._offsets = np.cumsum([0, *map(len, encoded)])
        self._longest_line = model.order * max(map(len, encoded)) + _ROOM_FOR_NUMBERS

    def blocks(self, ngrams: range) -> list[range]:
        size = max(_BYTES_IN_A_BLOCK // self._longest_line, 1)
        return [ngrams[start : start + size] for start in range(0, len(ngrams), size)]

    def lines(self, block: range) -> memoryview:
        text, words = np.empty(len(block) * self._longest_line, np.uint8), np.empty(self._model.order, int)
        size = _spell_lines(
            self._model, block.start, block.stop, self._letters, self._offsets, words, text, _eights(text)
        )
        return text[:size].data


def _eights(text: Array) -> Array:
    """A view whose item i is `text[i : i + 8]`."""
    return np.ndarray(len(text) - _EIGHT.itemsize + 1, _EIGHT, text, strides=1)


@kernel
def _spell_lines(
    model: NgramModel,
    first: int,
    end: int,
    letters: Array,
    offsets: Array,
    words: Array,
    text: Array,
    eights: Array,
) -> int:
    """Write the lines of the n-grams from `first` to `end` into `text`, and return their size."""
    size = 0
    for ngram in model.ngrams[first:end]:
        size = _spell_number(ngram.log_probability / LOG_10, text, eights, size)
        prefix, start = ngram, size
        for position in range(ngram.length - 1, -1, -1):
            words[position] = prefix.word
            prefix = model.ngrams[prefix.context]
        for word in words[: ngram.length]:
            offset, length = offsets[word], offsets[word + 1] - offsets[word]
            for place in range(0, length, 8):
                eights[size + place].bytes = letters[offset + place].bytes
            size += length
        text[start] = _TAB
        if ngram.length < model.order:
            text[size] = _TAB
            size = _spell_number(ngram.backoff / LOG_10, text, eights, size + 1)
        text[size] = _NEWLINE
        size += 1
    return size


@kernel
def _spell_number(value: float, text: Array, eights: Array, size: int) -> int:
    if value < 0:
        text[size] = _MINUS
        size += 1
    whole, decimals = divmod(round(abs(value) * 10**7), 10**7)
    point, rest = size + 1, whole
    while rest > 9:
        point, rest = point + 1, rest // 10
    for place in range(point - 1, size - 1, -1):
        text[place], whole = _ZERO + whole % 10, whole // 10
    eights[point].bytes = _FIRST_HALVES[decimals // 10_000] | _SECOND_HALVES[decimals % 10_000]
    return point + 8
