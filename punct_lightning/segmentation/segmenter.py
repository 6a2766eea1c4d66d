"""What turns a punctuator of short texts into one that punctuates and cuts a whole talk."""

from abc import abstractmethod
from dataclasses import replace
from itertools import pairwise
from typing import Any, ClassVar, Self

import numpy as np
from pydantic import PositiveInt, model_validator

from punct_lightning.segmentation.stream import Marks, Stream, ends_sentence, last_of_rows
from punct_lightning.settings import Settings
from punct_lightning.system.base import System
from punct_lightning.system.tagger import Flags, Floats
from punct_lightning.text.marks import MarkSet, plain_mark
from punct_lightning.text.packed import PackedText


class Segmenter(Settings):
    """It gathers evidence, which is costly and is stored, and then decides, which is cheap."""

    kind: ClassVar[str]
    evidence_settings: ClassVar[set[str]]
    """The settings that the evidence depends on."""

    training_words: tuple[PositiveInt, PositiveInt]
    """The shortest and the longest piece of the punctuator's training text."""
    max_words: PositiveInt | None
    cut_at_commas: bool

    @model_validator(mode="after")
    def _lengths_rise(self) -> Self:
        if self.training_words[0] > self.training_words[1]:
            raise ValueError("training_words is [shortest, longest]")
        return self

    def check(self, punctuator: type[System[Any]]) -> None:
        """Refuse, before anything is trained, what it cannot work with."""

    @abstractmethod
    def evidence(self, punctuator: System[Any], talks: PackedText, marks: MarkSet) -> Floats:
        """Shape (words, marks): the support for each mark after each word."""

    @property
    @abstractmethod
    def needs_tuning(self) -> bool: ...

    @abstractmethod
    def tuned(self, evidence: Floats, reference: Stream, marks: MarkSet) -> Self:
        """With what was left open chosen for a dev stream, whose marks and boundaries are the right ones."""

    @abstractmethod
    def choose(self, evidence: Floats, stream: Stream, marks: MarkSet) -> tuple[Marks, Floats]:
        """The marks, and the evidence as they were chosen by it."""

    def segment(self, evidence: Floats, stream: Stream, marks: MarkSet) -> Stream:
        """The stream's words with new marks and boundaries."""
        chosen, evidence = self.choose(evidence, stream, marks)
        columns = np.array(marks.marks)
        is_end = ends_sentence(columns)
        plain = np.array(list(map(plain_mark, marks.marks)))
        if is_end.any():
            # A talk ends with a sentence, however few are the votes for that. A tie goes to the usual stop.
            last = last_of_rows(stream.words.lines)
            usual = np.where(plain == ".", evidence.sum(axis=0), -1)[is_end].argmax()
            support = evidence[last][:, is_end] + 1e-6 * (np.arange(is_end.sum()) == usual)
            chosen[last] = columns[is_end][support.argmax(axis=1)]
        ends = ends_sentence(chosen) | (self.cut_at_commas & np.isin(chosen, columns[plain == ","]))
        stream = replace(stream, marks=chosen).cut_after(ends)
        if self.max_words:
            # A clause's end is the next best place for a cut, where nothing speaks for a sentence's.
            stream = stream.cut_after(
                capped(stream.ends, evidence @ np.where(is_end, 1, 1e-3), self.max_words)
            )
        return stream


def capped(ends: Flags, support: Floats, max_words: int) -> Flags:
    """With longer segments cut again and again at their best supported gap, or of equals the most central."""
    ends = ends.copy()
    pending = list(pairwise([0, *(np.flatnonzero(ends) + 1).tolist()]))
    while pending:
        start, stop = pending.pop()
        if stop - start > max_words:
            inner = support[start : stop - 1]
            best = start + 1 + np.flatnonzero(inner == inner.max())
            cut = int(best[np.abs(best - (start + stop) / 2).argmin()])
            ends[cut - 1] = True
            pending += [(start, cut), (cut, stop)]
    return ends


def gap_f1(predicted: Marks | Flags, reference: Marks | Flags) -> float:
    """Of marks or of boundaries on the same words."""
    made, expected = (gaps != np.zeros((), gaps.dtype) for gaps in (predicted, reference))
    return 2 * np.count_nonzero(made & (predicted == reference)) / max(int(made.sum() + expected.sum()), 1)
