"""Segmenting by a tagger's probabilities, pooled over long windows."""

from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt

from punct_lightning.errors import InputError
from punct_lightning.segmentation.pauses import fit_pause_weights, reweighted
from punct_lightning.segmentation.pooling import pooled_tags
from punct_lightning.segmentation.segmenter import Segmenter, gap_f1
from punct_lightning.segmentation.stream import Marks, Stream, ends_sentence, gap_kinds, main_mark
from punct_lightning.settings import Settings
from punct_lightning.system.base import System
from punct_lightning.system.tagger import Floats, Stretches, Tagger
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText

Probability = Annotated[float, Field(gt=0, le=1)]

_RIVALS = [step / 50 for step in range(1, 50)]


class Thresholds(Settings):
    """None is left to tuning."""

    boundary: Probability | None
    """For the marks that end a sentence, taken together."""
    inner: Probability | None
    """For the other marks together, given that no sentence ends."""


class PauseModel(Settings):
    weights: list[tuple[PositiveFloat, PositiveFloat, PositiveFloat]]
    thresholds: Thresholds


class Pooled(Segmenter):
    kind = "pooled"
    evidence_settings = {"window", "overlap"}  # noqa: RUF012

    window: PositiveInt | None
    overlap: Annotated[float, Field(ge=0, lt=1)]
    thresholds: Thresholds
    use_pauses: bool
    pause_model: PauseModel | None = None
    """Tuning finds it, if the dev set has pauses. It serves for the input that has them too."""

    def check(self, punctuator: type[System[Any]]) -> None:
        if not issubclass(punctuator, Tagger):
            raise InputError(
                f"a model of kind {punctuator.kind} gives no probabilities to pool: add segmenter=vote"
            )

    def evidence(self, punctuator: System[Any], talks: PackedText, marks: MarkSet) -> Floats:
        assert isinstance(punctuator, Tagger)
        window = self.window or punctuator.window
        tags = pooled_tags(punctuator, Stretches.whole(talks), window, int(self.overlap * window))
        label_marks = np.array([main_mark(label, marks) for label in punctuator.labels])
        return tags.marks @ (label_marks[:, None] == np.array(marks.marks)).astype(np.float32)

    @property
    def needs_tuning(self) -> bool:
        return self.use_pauses or None in (self.thresholds.boundary, self.thresholds.inner)

    def tuned(self, evidence: Floats, reference: Stream, marks: MarkSet) -> Self:
        pause_model = None
        if self.use_pauses and reference.pauses is not None:
            weights = fit_pause_weights(_by_kind(evidence, marks), reference.pauses, gap_kinds(reference))
            weighted = _with_pauses(evidence, reference, weights, marks)
            pause_model = PauseModel(
                weights=weights.tolist(), thresholds=_tuned(self.thresholds, weighted, reference, marks)
            )
        thresholds = _tuned(self.thresholds, evidence, reference, marks)
        return self.model_copy(update={"thresholds": thresholds, "pause_model": pause_model})

    def choose(self, evidence: Floats, stream: Stream, marks: MarkSet) -> tuple[Marks, Floats]:
        thresholds = self.thresholds
        if self.pause_model and stream.pauses is not None:
            evidence = _with_pauses(evidence, stream, np.array(self.pause_model.weights), marks)
            thresholds = self.pause_model.thresholds
        return _Gaps(evidence, marks).chosen(thresholds.boundary, thresholds.inner), evidence


class _Gaps:
    """All about the gaps that no threshold changes."""

    def __init__(self, evidence: Floats, marks: MarkSet) -> None:
        columns = np.array(marks.marks)
        none, inner, self.boundary = _by_kind(evidence, marks).T
        self.inner = inner / (none + inner)
        self._end_marks = columns[(evidence * ends_sentence(columns)).argmax(axis=1)]
        self._inner_marks = columns[(evidence * ~ends_sentence(columns)).argmax(axis=1)]

    def chosen(self, boundary: float | None, inner: float | None) -> Marks:
        assert boundary and inner, "tuning fills in the thresholds"
        return np.select(
            [self.boundary >= boundary, self.inner >= inner], [self._end_marks, self._inner_marks], ""
        )


def _tuned(given: Thresholds, evidence: Floats, reference: Stream, marks: MarkSet) -> Thresholds:
    """First the boundaries for their own F1, and then the other marks for the F1 of all marks."""
    gaps, ends = _Gaps(evidence, marks), reference.sentence_ends
    boundary = given.boundary or max(_RIVALS, key=lambda rival: gap_f1(gaps.boundary >= rival, ends))
    inner = given.inner or max(
        _RIVALS, key=lambda rival: gap_f1(gaps.chosen(boundary, rival), reference.marks)
    )
    return Thresholds(boundary=boundary, inner=inner)


def _with_none(evidence: Floats) -> Floats:
    # The floor keeps a tagger that is sure, to within rounding, from dividing by zero.
    return np.column_stack([np.maximum(1 - evidence.sum(axis=1), 1e-7), evidence])


def _column_kinds(marks: MarkSet) -> list[int]:
    """As in `gap_kinds`, for no mark and then for each mark."""
    return [0, *(1 + ends_sentence(np.array(marks.marks))).tolist()]


def _by_kind(evidence: Floats, marks: MarkSet) -> Floats:
    return _with_none(evidence) @ np.eye(3, dtype=np.float32)[_column_kinds(marks)]


def _with_pauses(evidence: Floats, stream: Stream, weights: Floats, marks: MarkSet) -> Floats:
    assert stream.pauses is not None
    return reweighted(_with_none(evidence), stream.pauses, weights[:, _column_kinds(marks)])[:, 1:]
