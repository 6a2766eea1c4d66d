"""Precision, recall, F1 and slot error rate of the marks, all read off confusion matrices."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

import numpy as np

from punct_lightning.errors import InputError
from punct_lightning.evaluation.confusion import NO_MARK, Confusion
from punct_lightning.evaluation.joined_talks import ParsedReferences
from punct_lightning.evaluation.metric import Statistics, TalkMetric
from punct_lightning.evaluation.ratios import mean_percent, retrieval_scores
from punct_lightning.evaluation.talks import Talk
from punct_lightning.text.marks import Gap, MarkSet, plain_mark
from punct_lightning.text.word_labels import STRONGEST_FIRST, folded

# After each confusion matrix come the correct, predicted and reference marks inside the line.
_INSIDE_COUNTS = 3


def pair_marks(predicted: Gap, reference: Gap) -> list[tuple[str, str]]:
    """The marks of one gap, paired: equal ones first, then the rest in order, then with NO_MARK."""
    missed = list(reference)
    correct, wrong = [], []
    for mark in predicted:
        if mark in missed:
            missed.remove(mark)
            correct.append((mark, mark))
        else:
            wrong.append(mark)
    return [*correct, *zip_longest(wrong, missed, fillvalue=NO_MARK)]


def gap_matches(predicted: Gap, reference: Gap) -> int:
    """How many of the predicted marks are correct. Their order within the gap does not count."""
    return sum(mark == reference_mark for mark, reference_mark in pair_marks(predicted, reference))


class Punctuation(TalkMetric):
    """Each score is computed against each reference, and then averaged."""

    def __init__(
        self, references: Sequence[Sequence[str]], language: str, marks: MarkSet, fold_marks: bool = False
    ) -> None:
        self._references = ParsedReferences(references, language)
        self._fold_marks = fold_marks
        self._marks = left_by_folding(marks) if fold_marks else marks
        self._labels = (*self._marks.marks, NO_MARK)
        self._matrix_size = len(self._labels) ** 2
        self._row_size = self._matrix_size + _INSIDE_COUNTS
        # Text has few distinct pairs of gaps, so nearly all are counted only once.
        self._columns = lru_cache(maxsize=1 << 14)(self._columns_to_increment)
        folding = "|folded:yes" if fold_marks else ""
        self.signature = f"{self._references.signature}|marks:{''.join(self._marks.marks)}{folding}"

    def talk_statistics(self, talks: Sequence[Talk]) -> Statistics:
        segments, references = self._references.shape
        cells: list[int] = []
        for talk in self._references.beside(talks):
            gaps = (talk.with_gaps_as(folded) if self._fold_marks else talk).filled_gaps()
            for segment, predicted, expected, is_inside in gaps:
                row = (segment * references + talk.reference_number) * self._row_size
                cells += [row + column for column in self._columns(predicted, expected, is_inside)]
        counts = np.zeros((segments, references * self._row_size))
        np.add.at(counts.reshape(-1), cells, 1)
        return counts

    def scores(self, totals: Statistics) -> dict[str, Statistics]:
        matrices, inside = self._unpack(totals)
        # Shape (samples, references, marks).
        correct = matrices.diagonal(axis1=-2, axis2=-1)[..., :-1]
        predicted = matrices.sum(axis=-2)[..., :-1]
        expected = matrices.sum(axis=-1)[..., :-1]
        # Shape (samples, references).
        all_correct, all_predicted, all_expected = correct.sum(-1), predicted.sum(-1), expected.sum(-1)
        inserted = matrices[..., -1, :].sum(-1)

        scores = {
            **retrieval_scores(all_correct, all_predicted, all_expected),
            **retrieval_scores(*np.moveaxis(inside, -1, 0), prefix="inside_"),
            # The paper counts a substitution against recall only.
            **retrieval_scores(all_correct, all_correct + inserted, all_expected, prefix="paper_"),
            "ser": (all_expected - all_correct + inserted) / np.maximum(all_expected, 1),
        }
        for index, mark in enumerate(self._marks.marks):
            counts = correct[..., index], predicted[..., index], expected[..., index]
            scores |= retrieval_scores(*counts, suffix=f"[{mark}]")
        return mean_percent(scores)

    def confusion(self, totals: Statistics) -> Confusion:
        """Summed over the references, from the test set's totals, of shape (statistics,)."""
        matrices, _ = self._unpack(totals[np.newaxis])
        return Confusion(self._labels, matrices[0].sum(axis=0).astype(np.int64))

    def _columns_to_increment(self, predicted: Gap, reference: Gap, is_inside: bool) -> tuple[int, ...]:
        predicted, reference = self._marks.select(predicted), self._marks.select(reference)
        columns = [
            self._labels.index(reference_mark) * len(self._labels) + self._labels.index(mark)
            for mark, reference_mark in pair_marks(predicted, reference)
        ]
        if is_inside:
            counts = gap_matches(predicted, reference), len(predicted), len(reference)
            for column, count in enumerate(counts, self._matrix_size):
                columns += [column] * count
        return tuple(columns)

    def _unpack(self, totals: Statistics) -> tuple[Statistics, Statistics]:
        """Shapes (samples, references, labels, labels) and (samples, references, 3)."""
        rows = totals.reshape(len(totals), -1, self._row_size)
        matrices = rows[..., :-_INSIDE_COUNTS].reshape(*rows.shape[:2], len(self._labels), -1)
        return matrices, rows[..., -_INSIDE_COUNTS:]


def left_by_folding(marks: MarkSet) -> MarkSet:
    left = tuple(mark for mark in dict.fromkeys(map(plain_mark, marks.marks)) if mark in STRONGEST_FIRST)
    if not left:
        raise InputError(f"folding leaves only . , and ?, so none of {' '.join(marks.marks)} can be scored")
    return MarkSet(left)
