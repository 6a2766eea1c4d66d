"""How well a system restores case, on the words that it shares with the reference."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from punct_lightning.evaluation.joined_talks import ParsedReferences
from punct_lightning.evaluation.metric import Statistics, TalkMetric
from punct_lightning.evaluation.ratios import mean_percent, ratio, retrieval_scores
from punct_lightning.evaluation.talks import Talk

_COUNTS = 5


class Capitals(TalkMetric):
    """Statistics: shared words, those cased alike, and the correct, predicted and expected capitalised ones.

    A word is capitalised if it has a capital anywhere, and correct only if every letter has the right case.
    """

    def __init__(self, references: Sequence[Sequence[str]], language: str) -> None:
        self._references = ParsedReferences(references, language)
        self.signature = self._references.signature

    def talk_statistics(self, talks: Sequence[Talk]) -> Statistics:
        counts = np.zeros((*self._references.shape, _COUNTS))
        for talk in self._references.beside(talks):
            outcomes = Counter(
                (segment, outcome)
                for segment, word, expected in talk.paired_words()
                if (outcome := _outcome(word.removesuffix("."), expected.removesuffix(".")))
            )
            for (segment, outcome), times in outcomes.items():
                counts[segment, talk.reference_number] += np.multiply(outcome, times)
        return counts.reshape(len(counts), -1)

    def scores(self, totals: Statistics) -> dict[str, Statistics]:
        # Each of shape (samples, references).
        shared, alike, *capitalised = totals.reshape(len(totals), -1, _COUNTS).transpose(2, 0, 1)
        return mean_percent(
            {"case_accuracy": ratio(alike, shared), **retrieval_scores(*capitalised, prefix="case_")}
        )


def _outcome(word: str, expected: str) -> tuple[bool, ...] | None:
    """What one pair of words adds to the statistics. None for a substitution."""
    if word.casefold() != expected.casefold():
        return None
    has_capital, needs_capital = word != word.lower(), expected != expected.lower()
    return True, word == expected, has_capital and word == expected, has_capital, needs_capital
