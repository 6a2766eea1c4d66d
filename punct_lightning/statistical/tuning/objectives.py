"""BLEU and punctuation F1 on word numbers, which spares rendering and tokenizing each candidate."""

from typing import Protocol

import numpy as np

from punct_lightning.evaluation.bleu import bleu_scores, bleu_statistics
from punct_lightning.evaluation.ngrams import ngram_matches
from punct_lightning.evaluation.ratios import ratio
from punct_lightning.statistical.compiled import Array
from punct_lightning.text.ragged import Ragged


class Objective(Protocol):
    def statistics(self, candidates: Ragged, references: Ragged) -> Array:
        """Shape (candidates, statistics), with one reference for each candidate."""

    def scores(self, totals: Array) -> Array:
        """Shape (rows,), from sums of shape (rows, statistics)."""


class TokenBleu:
    def statistics(self, candidates: Ragged, references: Ragged) -> Array:
        return bleu_statistics(candidates, [references])

    def scores(self, totals: Array) -> Array:
        return bleu_scores(totals)


class MarkF1:
    """For candidates that have their reference's words. Statistics: correct marks, and all marks of both."""

    def __init__(self, is_mark: Array) -> None:
        self._is_mark = is_mark
        self._mark_numbers = np.cumsum(is_mark)

    def statistics(self, candidates: Ragged, references: Ragged) -> Array:
        found, wanted = self._placed_marks(candidates), self._placed_marks(references)
        return np.column_stack([ngram_matches(found, [wanted], 1), found.lengths + wanted.lengths])

    def scores(self, totals: Array) -> Array:
        return 100 * ratio(2 * totals[:, 0], totals[:, 1])

    def _placed_marks(self, lines: Ragged) -> Ragged:
        """For each mark, a number that tells both the mark and its gap."""
        is_mark = self._is_mark[lines.values]
        words_so_far = np.concatenate([[0], np.cumsum(~is_mark)])
        gaps = words_so_far[1:] - np.repeat(words_so_far[lines.offsets[:-1]], lines.lengths)
        placed = gaps * (self._mark_numbers[-1] + 1) + self._mark_numbers[lines.values]
        return Ragged(placed, lines.offsets).where(is_mark)
