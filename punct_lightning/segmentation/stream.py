"""Talks as unbroken runs of words, to which marks, boundaries and times attach."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from punct_lightning.system.tagger import Flags
from punct_lightning.text.marks import SENTENCE_ENDS, Gap, MarkSet, is_sign
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Integers, Ragged

Marks = NDArray[np.str_]
"""For each word the mark that follows it, or an empty string."""
Seconds = NDArray[np.float64]


class Segments(NamedTuple):
    text: PackedText
    talks: Integers
    """For each line of the text, the number of its talk."""


@dataclass(frozen=True)
class Stream:
    """Every array has one row for each word of each talk."""

    words: PackedText
    """One line for each talk."""
    marks: Marks
    ends: Flags
    """Does a segment end after the word? It always does after a talk's last."""
    times: Seconds | None = None
    """Shape (words, 2): when the word, or else its line, starts and ends."""
    pauses: Seconds | None = None
    """The silence after the word."""

    @classmethod
    def from_lines(
        cls, text: PackedText, talks: Integers, marks: MarkSet, times: Seconds | None = None
    ) -> Self:
        """`talks` holds each talk's first line, then the number of lines. `times` has a row for each line."""
        listed = text.view("listed", marks)
        signs = listed.type_mask(is_sign)[listed.lines.values]
        lines = listed.lines.where(~signs)
        places = np.flatnonzero(signs)
        words_before = places - np.arange(len(places))
        line_numbers = np.searchsorted(listed.lines.offsets, places, side="right") - 1
        follows_word = words_before > lines.offsets[line_numbers]
        spellings = np.array([token[0] for token in listed.types], dtype="U1")
        return cls(
            PackedText(listed.types, Ragged(lines.values, lines.offsets[talks])),
            placed_marks(
                spellings[listed.lines.values[places[follows_word]]],
                words_before[follows_word] - 1,
                len(lines.values),
            ),
            last_of_rows(lines),
            None if times is None else np.repeat(times, lines.lengths, axis=0),
        )

    def __len__(self) -> int:
        return len(self.ends)

    @property
    def sentence_ends(self) -> Flags:
        """A line of a transcript may hold several sentences."""
        return self.ends | ends_sentence(self.marks)

    def cut_after(self, ends: Flags) -> Self:
        return replace(self, ends=ends | last_of_rows(self.words.lines))

    def unmarked(self) -> Self:
        return replace(self, marks=np.zeros_like(self.marks))

    def segments(self) -> Segments:
        """One line for each segment, with its marks. A talk without words is one empty line."""
        talks = self.words.lines
        silent = np.flatnonzero(talks.lengths == 0)
        last_words = np.flatnonzero(self.ends)
        owners = np.concatenate([np.searchsorted(talks.offsets, last_words, side="right") - 1, silent])
        order = np.argsort(owners, kind="stable")
        offsets = np.append(0, np.concatenate([last_words + 1, talks.offsets[silent]])[order])

        marked = np.flatnonzero(self.marks != "")
        used, numbers = np.unique(self.marks[marked], return_inverse=True)
        types = list(dict.fromkeys([*self.words.types, *used.tolist()]))
        ids = np.array([types.index(mark) for mark in used], dtype=np.int32)
        tokens = np.insert(talks.values, marked + 1, ids[numbers])
        return Segments(
            PackedText(types, Ragged(tokens, offsets + np.searchsorted(marked, offsets))), owners[order]
        )


def ends_sentence(marks: Marks) -> Flags:
    return np.isin(marks, list(SENTENCE_ENDS))


def last_of_rows(rows: Ragged) -> Flags:
    flags = np.zeros(len(rows.values), bool)
    flags[rows.offsets[1:][rows.lengths > 0] - 1] = True
    return flags


def placed_marks(marks: Marks, places: Integers, words: int) -> Marks:
    """Each mark after the word at its place. Where several meet, a sentence end wins, and else the first."""
    order = np.lexsort((marks == "", ~ends_sentence(marks)))
    filled, first = np.unique(places[order], return_index=True)
    placed = np.zeros(words, "U1")
    placed[filled] = marks[order[first]]
    return placed


def main_mark(gap: Gap, marks: MarkSet) -> str:
    """The one that `placed_marks` would keep of a gap's listed marks."""
    return max(marks.select(gap), key=SENTENCE_ENDS.__contains__, default="")


def gap_kinds(stream: Stream) -> Integers:
    """After each word: 0 for no mark, 1 for a mark inside a sentence, 2 for the end of one."""
    return np.where(stream.sentence_ends, 2, stream.marks != "")
