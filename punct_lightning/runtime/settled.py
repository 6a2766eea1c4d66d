"""What a feed gives back."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from punct_lightning.system.tagger import Flags, Floats


class Settled(NamedTuple):
    """Tokens in their final form, one for each that came in."""

    texts: list[str]
    marks: NDArray[np.object_]
    """The mark that each has now: its own, or a new one."""
    ends: Flags
    """Whether it is the last of a sentence."""
    confidences: Floats
    """Shape (tokens, 2): of the mark, and of the case."""

    @classmethod
    def joined(cls, parts: Iterable["Settled"]) -> "Settled":
        texts, *arrays = zip(NOTHING, *parts, strict=True)
        return cls([text for part in texts for text in part], *map(np.concatenate, arrays))

    def between(self, start: int, stop: int | None) -> "Settled":
        part = slice(start, stop)
        return Settled(self.texts[part], self.marks[part], self.ends[part], self.confidences[part])


NOTHING = Settled([], np.empty(0, object), np.empty(0, bool), np.empty((0, 2), np.float32))
