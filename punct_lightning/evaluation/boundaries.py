"""Precision, recall and F1 of the places where a system ends its lines, and its sentences."""

from collections.abc import Sequence

import numpy as np

from punct_lightning.errors import InputError
from punct_lightning.evaluation.joined_talks import ParsedReferences
from punct_lightning.evaluation.metric import Statistics, TalkMetric
from punct_lightning.evaluation.ratios import mean_percent, retrieval_scores
from punct_lightning.evaluation.talks import Talk
from punct_lightning.text.alignment import LINE_END
from punct_lightning.text.marks import SENTENCE_ENDS, Gap

_STOP = "."
_PREFIXES = {LINE_END: "boundary_", _STOP: "sentence_"}


class Boundaries(TalkMetric):
    """Statistics: for each reference and kind of end, the correct, the predicted and the expected ones."""

    def __init__(self, references: Sequence[Sequence[str]], language: str) -> None:
        self._references = ParsedReferences(references, language)
        self.signature = self._references.signature

    def statistics(self, hypotheses: Sequence[str]) -> Statistics:
        raise InputError("boundaries are scored on output in its own segmentation: add resegment=true")

    def talk_statistics(self, talks: Sequence[Talk]) -> Statistics:
        counts = np.zeros((*self._references.shape, len(_PREFIXES), 3))
        for talk in self._references.beside(talks):
            for segment, predicted, expected, _ in talk.with_gaps_as(_one_stop_or_none).filled_gaps():
                for kind, end in enumerate(_PREFIXES):
                    ends = predicted.count(end), expected.count(end)
                    counts[segment, talk.reference_number, kind] += min(ends), *ends
        return counts.reshape(len(counts), -1)

    def scores(self, totals: Statistics) -> dict[str, Statistics]:
        # Shape (kinds, 3, samples, references).
        counts = totals.reshape(len(totals), -1, len(_PREFIXES), 3).transpose(2, 3, 0, 1)
        scores: dict[str, Statistics] = {}
        for prefix, of_kind in zip(_PREFIXES.values(), counts, strict=True):
            scores |= retrieval_scores(*of_kind, prefix=prefix)
        return mean_percent(scores)


def _one_stop_or_none(gap: Gap) -> Gap:
    return () if SENTENCE_ENDS.isdisjoint(gap) else (_STOP,)
