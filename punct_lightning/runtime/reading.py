"""Two ways to show a passage to a tagger. Neither lets the place where a passage is cut change a result."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from punct_lightning.errors import InputError
from punct_lightning.runtime.options import Model
from punct_lightning.runtime.passage import Passage
from punct_lightning.segmentation.pooling import pooled_tags
from punct_lightning.system.tagger import Floats, Stretches, Tags
from punct_lightning.text.ragged import Integers

DEFAULT_LOOKAHEAD = 8


class Evidence(NamedTuple):
    """Probabilities, with one row for each word."""

    marks: Floats
    cases: Floats
    next_cases: Floats
    """Of the word after it. Meaningless for the last word of a stretch."""

    @classmethod
    def at(cls, tags: Tags, rows: Integers) -> "Evidence":
        return cls(tags.marks[rows], tags.cases[rows], tags.cases[np.minimum(rows + 1, len(tags.cases) - 1)])


class Reading(ABC):
    lookahead: int
    """How many words must follow a word before it is settled."""
    is_live: bool

    @abstractmethod
    def evidence(self, passage: Passage, words: range, skipped: int) -> Evidence:
        """The first stretch has `skipped` words before the passage. Two windows of words precede `words`."""


class Overlapping(Reading):
    """Overlapping windows, laid out from the start of each stretch."""

    is_live = False

    def __init__(self, model: Model) -> None:
        self._tagger = model.tagger
        self._overlap = int(model.tagger.window * model.tagger.overlap)
        # A stretch's last window moves back until it is full, and the next word's case counts too.
        self.lookahead = model.tagger.window + 1

    def evidence(self, passage: Passage, words: range, skipped: int) -> Evidence:
        stops, firsts = np.unique(passage.stretches.stops[words.start : words.stop], return_index=True)
        starts = passage.stretches.starts[words.start + firsts]
        origin = starts[0] if starts[0] >= 0 else -skipped
        stride = self._tagger.window - self._overlap
        needed = min(words.start - self._overlap, stops[0] - self._tagger.window)
        starts[0] = origin + max(needed - origin, 0) // stride * stride
        opens = np.ones(len(starts), bool)
        opens[0] = starts[0] == origin
        # A stretch that is not over yet is called closed too: that touches only words that are held back.
        stretches = Stretches(passage.spoken(starts, stops), opens, np.ones(len(starts), bool))
        tags = pooled_tags(self._tagger, stretches, self._tagger.window, self._overlap)
        return Evidence.at(tags, np.arange(words.start, words.stop) - starts[0])


class Live(Reading):
    """A window for each word, which reaches a fixed number of words past it."""

    is_live = True

    def __init__(self, model: Model, lookahead: int) -> None:
        if lookahead < 1:
            raise InputError(f"the look-ahead must be at least 1 word, not {lookahead}")
        self._tagger = model.tagger
        self._context = model.tagger.window // 3
        self.lookahead = min(lookahead, model.tagger.window - self._context - 1)

    def evidence(self, passage: Passage, words: range, skipped: int) -> Evidence:
        places = np.arange(words.start, words.stop)
        first, end = passage.stretches.starts[places], passage.stretches.stops[places]
        starts, stops = (
            np.maximum(first, places - self._context),
            np.minimum(end, places + self.lookahead + 1),
        )
        spoken = passage.spoken(starts, stops)
        tags = self._tagger.tag(Stretches(spoken, starts == first, end <= places + self.lookahead))
        return Evidence.at(tags, spoken.lines.offsets[:-1] + places - starts)
