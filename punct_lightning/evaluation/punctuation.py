"""Precision, recall, F1 and slot error rate of the marks, all read off confusion matrices."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

import numpy as np

from punct_lightning.evaluation.confusion import NO_MARK, Confusion
from punct_lightning.evaluation.metric import Statistics
from punct_lightning.evaluation.ratios import ratio
from punct_lightning.text.alignment import align_gaps
from punct_lightning.text.marks import Gap, MarkSet
from punct_lightning.text.tokenizer import tokenizer_for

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


class Punctuation:
    """Each score is computed against each reference, and then averaged."""

    def __init__(self, references: Sequence[Sequence[str]], language: str, marks: MarkSet) -> None:
        self._parse = tokenizer_for(language).parse
        self._references = [[self._parse(line) for line in lines] for lines in references]
        self._marks = marks
        self._labels = (*marks.marks, NO_MARK)
        self._matrix_size = len(self._labels) ** 2
        # Text has few distinct pairs of gaps, so nearly all are counted only once.
        self._columns = lru_cache(maxsize=1 << 14)(self._columns_to_increment)
        self.signature = f"nrefs:{len(references)}|lang:{language}|marks:{''.join(marks.marks)}"

    def statistics(self, hypotheses: Sequence[str]) -> Statistics:
        counts = np.zeros((len(hypotheses), len(self._references), self._matrix_size + _INSIDE_COUNTS))
        for segment, line in enumerate(hypotheses):
            hypothesis = self._parse(line)
            for row, references in zip(counts[segment], self._references, strict=True):
                *inside, last = align_gaps(hypothesis, references[segment])
                columns = list(self._columns(*last, False))
                for predicted, reference in inside:
                    if predicted or reference:
                        columns += self._columns(predicted, reference, True)
                if columns:
                    row[:] = np.bincount(columns, minlength=len(row))
        return counts.reshape(len(hypotheses), -1)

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
            **_retrieval_scores(all_correct, all_predicted, all_expected),
            **_retrieval_scores(*np.moveaxis(inside, -1, 0), prefix="inside_"),
            # The paper counts a substitution against recall only.
            **_retrieval_scores(all_correct, all_correct + inserted, all_expected, prefix="paper_"),
            "ser": (all_expected - all_correct + inserted) / np.maximum(all_expected, 1),
        }
        for index, mark in enumerate(self._marks.marks):
            counts = correct[..., index], predicted[..., index], expected[..., index]
            scores |= _retrieval_scores(*counts, suffix=f"[{mark}]")
        return {name: 100 * score.mean(axis=1) for name, score in scores.items()}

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
        rows = totals.reshape(len(totals), len(self._references), -1)
        matrices = rows[..., :-_INSIDE_COUNTS].reshape(*rows.shape[:2], len(self._labels), -1)
        return matrices, rows[..., -_INSIDE_COUNTS:]


def _retrieval_scores(
    correct: Statistics, predicted: Statistics, expected: Statistics, *, prefix: str = "", suffix: str = ""
) -> dict[str, Statistics]:
    scores = {
        "precision": ratio(correct, predicted),
        "recall": ratio(correct, expected),
        "f1": ratio(2 * correct, predicted + expected),
    }
    return {prefix + name + suffix: score for name, score in scores.items()}
