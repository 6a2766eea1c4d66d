"""Punctuating words from a program: timed ones, and those that come one by one."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from punct_lightning.runtime.cutting import cut
from punct_lightning.runtime.feed import Feed
from punct_lightning.runtime.layouts import Times, Word, as_words
from punct_lightning.runtime.passage import Break

Heard = Any
"""A string, `(word, start, end)`, or a mapping or an object with such fields and a `speaker`."""


class _Heard(NamedTuple):
    word: str
    start: float | None = None
    end: float | None = None
    speaker: object = None


class WordStream:
    """Returns each word once, for good. It belongs to one thread at a time."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._times: deque[Times] = deque()
        self._speaker: object = None
        # What followed the last string's last word. At first a line break, so that a speaker can be named.
        self._blanks = "\n"

    def push(self, heard: Heard, flush: bool = False) -> list[Word]:
        """Takes a timed word, or a string of any number of whole words, and returns the words now settled."""
        if not isinstance(heard, str):
            return self.extend([heard], flush)
        tokens = cut(self._blanks + heard)
        self._blanks = tokens.pop() if tokens and tokens[-1].isspace() else ""
        return self._settle(list(map(_Heard, tokens)), flush)

    def flush(self) -> list[Word]:
        """Ends the sentence, as at the end of the input or of a speaker's turn. More words may follow."""
        return self.extend([], flush=True)

    def extend(self, words: Iterable[Heard], flush: bool = False) -> list[Word]:
        """Each item comes back as exactly one word."""
        self._blanks = ""
        heard = map(_fields, items_of(words))
        return self._settle([word._replace(word=word.word.strip()) for word in heard], flush)

    def _settle(self, heard: list[_Heard], flush: bool) -> list[Word]:
        breaks = np.zeros(len(heard), np.int8)
        for index, word in enumerate(heard):
            if word.speaker not in (None, self._speaker):
                self._speaker, breaks[index] = word.speaker, Break.TURN
        self._times.extend((word.start, word.end) for word in heard)
        settled = self._feed.push([word.word for word in heard], breaks, flush)
        return list(as_words(settled, [self._times.popleft() for _ in settled.texts]))


def items_of(given: Iterable[Heard]) -> Iterable[Heard]:
    """Given Whisper's whole result, say, a loop would go through its keys."""
    if isinstance(given, Mapping):
        raise TypeError("expected a string or a list, not a mapping; pass its text, or its list of words")
    return given


def _fields(heard: Heard) -> _Heard:
    if isinstance(heard, str):
        return _Heard(heard)
    if type(heard) in (tuple, list):
        found = _Heard(*heard[:3])
    else:
        get = heard.get if isinstance(heard, Mapping) else lambda name: getattr(heard, name, None)
        names = ["text" if get("word") is None else "word", "start", "end", "speaker"]
        found = _Heard._make(map(get, names))
    if not isinstance(found.word, str):
        raise TypeError(f"{heard!r} is no word: it needs a string as its first item, `word` or `text`")
    return found
