"""Some consecutive tokens, as arrays with an item for each of their words."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from punct_lightning.runtime import spelling
from punct_lightning.runtime.options import Options
from punct_lightning.runtime.wrapping import find_turns
from punct_lightning.system.tagger import Flags
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Integers, Numbering, Ragged

Breaks = NDArray[np.int8]
"""For each token, the `Break` before it."""

_TRAITS_OF_SIGNS = spelling.MARKED | spelling.ENDED | spelling.TRAILS_OFF


class Break(IntEnum):
    """Context does not cross a break."""

    NONE = 0
    TURN = 1
    """Another speaker or paragraph."""
    RECORDING = 2


@dataclass(frozen=True)
class Spans:
    """For each word, the span that holds it."""

    starts: Integers
    stops: Integers

    @classmethod
    def opened_by(cls, opens: Flags) -> "Spans":
        """The first span starts at -1 if it opened before the passage."""
        edges = np.concatenate([[-1], np.flatnonzero(opens), [len(opens)]])
        numbers = np.cumsum(opens)
        return cls(edges[numbers], edges[numbers + 1])


class Passage:
    def __init__(
        self, tokens: Sequence[str], breaks: Breaks, language: str, options: Options, in_dialogue: bool
    ) -> None:
        """`in_dialogue` is what an earlier passage said of the first token."""
        numbering = Numbering()
        self.types = np.fromiter(map(numbering.ids.__getitem__, tokens), np.intp, len(tokens))
        """For each token, its index in `spellings`."""
        self.spellings = [spelling.spelling_of(token, language, options.replace) for token in numbering.ids]
        traits = np.array(list(map(attrgetter("traits"), self.spellings)), np.uint16)[self.types]

        turns, self.in_dialogue = find_turns(traits, breaks > 0, breaks == Break.RECORDING, in_dialogue)
        self.token_breaks = np.maximum(breaks, turns)
        if options.separate_lines:
            self.token_breaks[traits & spelling.NEW_LINE > 0] = Break.RECORDING
        self.places = np.flatnonzero(traits & spelling.WORD)
        """For each word, its index among the tokens."""

        # Signs and annotations belong to the word before them, unless a break comes between.
        heads = np.flatnonzero((traits & spelling.WORD > 0) | (self.token_breaks > 0))
        is_word = traits[heads] & spelling.WORD > 0
        self.last_tokens = np.append(heads[1:], len(tokens))[is_word] - 1
        """For each word, the last token that belongs to it."""
        signs = np.bitwise_or.reduceat(traits, heads)[is_word] & _TRAITS_OF_SIGNS
        self._traits = traits[self.places] | signs

        breaks_since = np.append(self.token_breaks, Break.NONE)
        self.breaks = np.maximum.reduceat(breaks_since, np.append(0, self.places + 1))[:-1]
        """For each word, the strongest break since the word before."""
        self.ended = self.has(spelling.ENDED) & (not options.replace)
        """For each word: does the user's own mark end a sentence after it?"""
        opens = self.breaks > 0
        opens[1:] |= self.ended[:-1]
        self.stretches = Spans.opened_by(opens)
        """The runs of words between known sentence boundaries, which the model reads apart."""

    def __len__(self) -> int:
        return len(self.places)

    def has(self, trait: int) -> Flags:
        return self._traits & trait > 0

    def spoken(self, starts: Integers, stops: Integers) -> PackedText:
        """These runs of words, as the model reads them."""
        lengths = stops - starts
        places = np.repeat(stops - np.cumsum(lengths), lengths) + np.arange(lengths.sum())
        words, numbers = self._spoken
        return PackedText(words, Ragged.from_lengths(numbers[places], lengths))

    @cached_property
    def _spoken(self) -> tuple[list[str], Integers]:
        numbering = Numbering()
        numbers = [numbering.ids[token.spoken] if token.spoken else -1 for token in self.spellings]
        return list(numbering.ids), np.array(numbers, np.int32)[self.types[self.places]]
