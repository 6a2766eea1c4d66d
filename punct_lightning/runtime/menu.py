"""The marks that the tool may write, and how a model's labels map to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

import numpy as np

from punct_lightning.errors import InputError
from punct_lightning.runtime.spelling import CLOSING_MARKS, OPENING_MARKS
from punct_lightning.system.tagger import Flags, Floats
from punct_lightning.text.marks import SENTENCE_ENDS, Gap, MarkSet, plain_mark


@dataclass(frozen=True)
class Menu:
    """Entry NO_MARK is the empty one."""

    marks: tuple[str, ...]
    """What each entry puts after a word."""
    openers: tuple[str, ...]
    """What it puts before the next."""
    ends: Flags
    """Whether it ends a sentence."""
    folding: Floats
    """Shape (labels, entries): takes the model's probabilities to the entries'."""

    @classmethod
    @cache
    def of(cls, labels: tuple[Gap, ...], listed: str | None) -> Self:
        known = [mark for mark in CLOSING_MARKS + OPENING_MARKS if any(mark in gap for gap in labels)]
        allowed = known if listed is None else [mark for mark in known if mark in MarkSet.parse(listed).marks]
        if listed is not None and not allowed:
            raise InputError(f"the model writes none of the marks {listed}; it has {' '.join(known)}")
        written = [written_gap(gap, allowed) for gap in labels]
        entries = list(dict.fromkeys([("", ""), *written]))
        marks, openers = zip(*entries, strict=True)
        folding = np.eye(len(entries), dtype=np.float32)[[entries.index(entry) for entry in written]]
        return cls(marks, openers, np.array([mark in SENTENCE_ENDS for mark in marks]), folding)

    @property
    def can_end_statement(self) -> bool:
        return any(mark in SENTENCE_ENDS and plain_mark(mark) != "?" for mark in self.marks)


def written_gap(gap: Gap, allowed: Sequence[str]) -> tuple[str, str]:
    """The gap's closing and opening mark. One that is not allowed gives way to a period or a comma."""
    closing = [mark for mark in gap if mark in CLOSING_MARKS]
    plain = ["." if mark in SENTENCE_ENDS else "," for mark in closing]
    opening = [mark for mark in gap if mark in OPENING_MARKS]
    return (
        next((mark for mark in closing + plain if mark in allowed), ""),
        next((mark for mark in opening if mark in allowed), ""),
    )
