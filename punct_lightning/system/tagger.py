"""The interface of a punctuator that gives probabilities."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from punct_lightning.text.marks import Gap
from punct_lightning.text.packed import PackedText

NO_MARK = 0

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Stretches:
    """Runs of words without marks, each read apart from the others."""

    words: PackedText
    opens: Flags
    """For each stretch: is it known to start a sentence? If not, it was cut at an arbitrary place."""
    closes: Flags

    @classmethod
    def whole(cls, words: PackedText) -> Self:
        return cls(words, *np.ones((2, len(words)), bool))


class Tags(NamedTuple):
    """Probabilities, with one row for each word of each stretch."""

    marks: Floats
    """Shape (words, labels): of what follows the word."""
    cases: Floats
    """Shape (words, 3), in the order of `text.casing.Case`; (words, 0) if case is not predicted."""


class Tagger(ABC):
    labels: Sequence[Gap]
    """The gaps that it can predict. Number NO_MARK is the empty one."""
    special_spellings: Mapping[str, str] = {}
    """For `text.casing.recased`."""
    window: int = 96
    """How many words it reads well at once."""
    overlap: float = 1 / 6
    """The share of a window that the next one reads again, in a user's transcript. At most a half."""
    reads_lines: bool = True
    """False if its `predict` runs the lines together, and cuts them every `window` words."""

    @property
    @abstractmethod
    def threshold(self) -> float:
        """A mark needs this many times the probability of none."""

    @abstractmethod
    def tag(self, stretches: Stretches) -> Tags:
        """For any number of stretches, of any lengths up to about `window`, zero included."""


def choose_marks(probabilities: Floats, threshold: float) -> NDArray[np.intp]:
    """For each row the likeliest label with marks, if it passes the threshold."""
    weights = np.ones(probabilities.shape[1], np.float32)
    weights[NO_MARK] = threshold
    return (probabilities * weights).argmax(1)
