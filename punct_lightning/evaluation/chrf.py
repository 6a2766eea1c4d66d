"""chrF (Popović 2015) with sacrebleu's defaults and signature."""

from collections.abc import Sequence

import numpy as np
from sacrebleu.metrics import CHRF

from punct_lightning.evaluation.metric import Statistics
from punct_lightning.evaluation.ngrams import ngram_matches, ngram_totals
from punct_lightning.evaluation.ratios import ratio
from punct_lightning.text.ragged import Ragged


class Chrf:
    """Statistics: for each order, the n-grams of the hypothesis, of the reference, and of both."""

    def __init__(self, references: Sequence[Sequence[str]]) -> None:
        # The placeholder references tell the signature their number.
        self.signature = str(CHRF(references=[[""]] * len(references)).get_signature())
        self._references = [_characters(lines) for lines in references]

    def statistics(self, hypotheses: Sequence[str]) -> Statistics:
        encoded = _characters(hypotheses)
        # Shape (references, segments, statistics). Each segment keeps the reference that suits it best.
        candidates = np.stack([_counts(encoded, reference) for reference in self._references])
        best = np.argmax([_chrf(counts) for counts in candidates], axis=0)
        return candidates[best, np.arange(len(encoded))]

    def scores(self, totals: Statistics) -> dict[str, Statistics]:
        return {"chrf": _chrf(totals)}


def _counts(hypotheses: Ragged, references: Ragged) -> Statistics:
    expected = ngram_totals(references, CHRF.CHAR_ORDER)
    # An order that the reference is too short for does not count against the hypothesis.
    predicted = ngram_totals(hypotheses, CHRF.CHAR_ORDER) * (expected > 0)
    matches = ngram_matches(hypotheses, [references], CHRF.CHAR_ORDER)
    return np.stack([predicted, expected, matches], axis=-1).reshape(len(hypotheses), -1)


def _chrf(counts: Statistics) -> Statistics:
    predicted, expected, matches = counts[:, 0::3], counts[:, 1::3], counts[:, 2::3]
    orders = ((predicted > 0) & (expected > 0)).sum(axis=1)
    precision = ratio(ratio(matches, predicted).sum(axis=1), orders)
    recall = ratio(ratio(matches, expected).sum(axis=1), orders)
    weight = CHRF.BETA**2
    return 100 * ratio((1 + weight) * precision * recall, weight * precision + recall)


def _characters(lines: Sequence[str]) -> Ragged:
    """Code points, without white space."""
    texts = ["".join(line.split()) for line in lines]
    code_points = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), dtype="<i4")
    return Ragged.from_lengths(code_points, np.array([len(text) for text in texts]))
