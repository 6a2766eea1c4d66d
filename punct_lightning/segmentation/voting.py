"""Sliding-window voting (Cho et al. 2012), around any punctuator."""

from collections.abc import Iterator
from typing import Any, Self

import numpy as np
from pydantic import PositiveInt, field_validator, model_validator
from tqdm import trange

from punct_lightning.segmentation.segmenter import Segmenter, gap_f1
from punct_lightning.segmentation.stream import Marks, Stream, ends_sentence, main_mark
from punct_lightning.system.base import System
from punct_lightning.system.tagger import Floats, Stretches, Tagger, choose_marks
from punct_lightning.text.alignment import projected_gaps
from punct_lightning.text.marks import Gap, MarkSet, is_sign, plain_mark
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Ragged

MARK_NAMES = {
    "period": ".",
    "question": "?",
    "exclamation": "!",
    "comma": ",",
    "colon": ":",
    "semicolon": ";",
}
"""For the command line, where a sign cannot be a key."""

_WORDS_AT_ONCE = 100_000


class Voting(Segmenter):
    kind = "vote"
    evidence_settings = {"window"}  # noqa: RUF012

    window: PositiveInt
    threshold: PositiveInt | None
    thresholds: dict[str, PositiveInt | None]
    priority: list[str]

    @field_validator("thresholds", "priority")
    @classmethod
    def _names_marks(cls, names: Any) -> Any:
        for name in names:
            if name not in MARK_NAMES and not (name and is_sign(name)):
                raise ValueError(f"{name!r} is neither a mark nor one of {', '.join(MARK_NAMES)}")
        return names

    @model_validator(mode="after")
    def _thresholds_can_be_reached(self) -> Self:
        if any((threshold or 0) > self.window for threshold in (self.threshold, *self.thresholds.values())):
            raise ValueError(
                f"a gap gets {self.window} votes, one from each window, so no threshold can be higher"
            )
        return self

    def evidence(self, punctuator: System[Any], talks: PackedText, marks: MarkSet) -> Floats:
        """Windows slide in over a talk's start and out over its end, so every gap is judged equally often."""
        rows = talks.lines
        counts = np.where(rows.lengths > 0, rows.lengths + self.window - 1, 0)
        owners = np.repeat(np.arange(len(rows)), counts)
        stops = (
            rows.offsets[owners] + 1 + np.arange(len(owners)) - np.repeat(np.cumsum(counts) - counts, counts)
        )
        starts = np.maximum(stops - self.window, rows.offsets[owners])
        stops = np.minimum(stops, rows.offsets[owners + 1])

        columns = {mark: column for column, mark in enumerate(marks.marks)}
        votes = np.zeros((len(rows.values), len(columns)), np.float32)
        step = max(_WORDS_AT_ONCE // self.window, 1)
        for first in trange(0, len(starts), step, desc="voting", delay=2, leave=False, disable=None):
            batch = slice(first, first + step)
            places = Ragged.from_rows(map(range, starts[batch].tolist(), stops[batch].tolist()))
            windows = PackedText(talks.types, Ragged(rows.values[places.values], places.offsets))
            for place, gap in zip(
                places.values.tolist(), _gaps_after_words(punctuator, windows), strict=True
            ):
                if gap and (mark := main_mark(gap, marks)):
                    votes[place, columns[mark]] += 1
        return votes

    @property
    def needs_tuning(self) -> bool:
        return self.threshold is None

    def tuned(self, evidence: Floats, reference: Stream, marks: MarkSet) -> Self:
        def boundary_f1(rival: "Voting") -> float:
            return gap_f1(ends_sentence(rival.choose(evidence, reference, marks)[0]), reference.sentence_ends)

        rivals = (self.model_copy(update={"threshold": votes}) for votes in range(1, self.window + 1))
        return max(rivals, key=boundary_f1)

    def choose(self, evidence: Floats, stream: Stream, marks: MarkSet) -> tuple[Marks, Floats]:
        own = {MARK_NAMES.get(name, name): votes for name, votes in self.thresholds.items() if votes}
        needed = [own.get(mark) or own.get(plain_mark(mark), self.threshold) for mark in marks.marks]
        passed = evidence * (evidence >= np.array(needed))
        named = (MARK_NAMES.get(name, name) for name in self.priority)
        first = (mark for sign in named for mark in marks.marks if sign in (mark, plain_mark(mark)))
        ranked = list(dict.fromkeys([*first, *marks.marks]))
        # The first of equal maxima wins, so the columns go in order of priority.
        winners = np.array(ranked)[passed[:, list(map(marks.marks.index, ranked))].argmax(axis=1)]
        return np.where(passed.any(axis=1), winners, ""), evidence


def _gaps_after_words(punctuator: System[Any], windows: PackedText) -> Iterator[Gap]:
    if isinstance(punctuator, Tagger):
        # It can be told that a window's ends are not a sentence's.
        tags = punctuator.tag(Stretches(windows, *np.zeros((2, len(windows)), bool)))
        yield from (punctuator.labels[label] for label in choose_marks(tags.marks, punctuator.threshold))
        return
    inputs = list(windows)
    for window, output in zip(inputs, punctuator.predict(inputs), strict=True):
        yield from projected_gaps(window.words, output)
