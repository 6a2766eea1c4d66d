"""The segments of a test set as one array of integers, for counting without Python's loops."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Segments:
    """Segment i is `tokens[offsets[i] : offsets[i + 1]]`."""

    tokens: NDArray[np.int32]
    offsets: NDArray[np.int64]

    @classmethod
    def of_characters(cls, lines: Iterable[str]) -> "Segments":
        """Code points, without white space."""
        texts = ["".join(line.split()) for line in lines]
        tokens = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), dtype="<i4")
        return cls(tokens, np.cumsum([0, *map(len, texts)]))

    @property
    def lengths(self) -> NDArray[np.int64]:
        return np.diff(self.offsets)

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def between(self, start: int, stop: int) -> "Segments":
        offsets = self.offsets[start : stop + 1]
        return Segments(self.tokens[offsets[0] : offsets[-1]], offsets - offsets[0])


class WordNumbering:
    """Gives a word the same number wherever it occurs, in references and hypotheses alike."""

    def __init__(self) -> None:
        self._numbers: defaultdict[str, int] = defaultdict(count().__next__)

    def encode(self, segments: Iterable[Iterable[str]]) -> Segments:
        tokens, offsets = array("i"), [0]
        for words in segments:
            tokens.extend(map(self._numbers.__getitem__, words))
            offsets.append(len(tokens))
        return Segments(np.array(tokens, dtype=np.int32), np.array(offsets, dtype=np.int64))
