"""METEOR's statistics for each segment, and its score from their sum."""

from collections.abc import Sequence

import numpy as np
import Stemmer
from numba import njit
from numpy.typing import NDArray

from punct_lightning.evaluation.meteor.alignment import align
from punct_lightning.evaluation.meteor.function_words import choose_function_words
from punct_lightning.evaluation.meteor.lexicon import Lexicon, Numbers, stemmer_for
from punct_lightning.evaluation.meteor.matching import HYPOTHESIS, MATCHER, REFERENCE, find_candidates
from punct_lightning.evaluation.meteor.normalizer import Normalizer
from punct_lightning.evaluation.meteor.parameters import BY_LANGUAGE, UNIVERSAL
from punct_lightning.evaluation.metric import Statistics

Weights = NDArray[np.float64]

_STATISTICS = 6


class Meteor:
    """A weighted harmonic mean of word precision and recall, less a penalty for scattered matches.

    Each segment is scored against the reference that suits it best.
    """

    def __init__(self, references: Sequence[Sequence[str]], language: str) -> None:
        self._parameters = parameters = BY_LANGUAGE.get(language, UNIVERSAL)
        self._normalizer = Normalizer(language)
        stemmer = stemmer_for(language)
        self._lexicon = Lexicon(stemmer, with_synonyms=parameters.synonym_weight > 0)
        tokenized = [[self._normalizer.tokens(line) for line in lines] for lines in references]
        self._references = [[self._lexicon.encode(tokens) for tokens in lines] for lines in tokenized]
        self._function_words, origin = choose_function_words(
            language, (tokens for lines in tokenized for tokens in lines)
        )
        settings = {
            "nrefs": len(references),
            "lang": language,
            "norm": "yes",
            "params": f"{parameters.alpha},{parameters.beta},{parameters.gamma},{parameters.delta}",
            "stem": f"{parameters.stem_weight},snowball-{Stemmer.version()}" if stemmer else "no",
            "syn": f"{parameters.synonym_weight},wordnet-3.0" if parameters.synonym_weight else "no",
            "para": "no",
            # At one half, function words weigh as much as any other.
            "function": "no" if parameters.delta == 0.5 else origin,
            "meteor": "1.5",
        }
        self._signature = "|".join(f"{name}:{value}" for name, value in settings.items())

    @property
    def signature(self) -> str:
        return self._signature

    def statistics(self, hypotheses: Sequence[str]) -> Statistics:
        encoded = [self._lexicon.encode(self._normalizer.tokens(line)) for line in hypotheses]
        tables = self._lexicon.tables()
        parameters = self._parameters
        is_function_word = [word in self._function_words for word in self._lexicon.words]
        word_weights = np.where(is_function_word, 1 - parameters.delta, parameters.delta)
        matcher_weights = np.array([1.0, parameters.stem_weight, parameters.synonym_weight])

        counted = np.empty((len(self._references), len(encoded), _STATISTICS))
        for rows, references in zip(counted, self._references, strict=True):
            for index, (hypothesis, reference) in enumerate(zip(encoded, references, strict=True)):
                candidates = find_candidates(hypothesis, reference, *tables)
                matches = align(candidates, len(hypothesis), len(reference))
                rows[index] = _count(
                    matches, word_weights[hypothesis], word_weights[reference], matcher_weights
                )
        best_reference = self._score(counted).argmax(axis=0)
        return counted[best_reference, np.arange(len(encoded))]

    def scores(self, totals: Statistics) -> dict[str, Statistics]:
        return {"meteor": 100 * self._score(totals)}

    def _score(self, totals: Statistics) -> Statistics:
        parameters = self._parameters
        hypothesis_matched, hypothesis_weight, reference_matched, reference_weight, chunks, matches = (
            np.moveaxis(totals, -1, 0)
        )
        precision = _ratio(hypothesis_matched, hypothesis_weight)
        recall = _ratio(reference_matched, reference_weight)
        mean = _ratio(precision * recall, parameters.alpha * precision + (1 - parameters.alpha) * recall)
        return mean * (1 - parameters.gamma * _ratio(chunks, matches) ** parameters.beta)


def _ratio(numerator: Statistics, denominator: Statistics) -> Statistics:
    return np.divide(numerator, denominator, out=np.zeros(numerator.shape), where=denominator > 0)


@njit(cache=True)
def _count(
    matches: Numbers, hypothesis: Weights, reference: Weights, matcher_weights: Weights
) -> tuple[float, ...]:
    """One segment's statistics, from the weights of its words."""
    hypothesis_matched = reference_matched = 0.0
    chunks = 0
    for index, match in enumerate(matches):
        hypothesis_matched += matcher_weights[match[MATCHER]] * hypothesis[match[HYPOTHESIS]]
        reference_matched += matcher_weights[match[MATCHER]] * reference[match[REFERENCE]]
        chunks += (
            index == 0
            or match[HYPOTHESIS] != matches[index - 1, HYPOTHESIS] + 1
            or match[REFERENCE] != matches[index - 1, REFERENCE] + 1
        )
    if chunks == 1 and len(matches) == len(hypothesis) == len(reference):
        # A segment that matches whole and in order is not fragmented at all.
        chunks = 0
    return (
        hypothesis_matched,
        hypothesis.sum(),
        reference_matched,
        reference.sum(),
        float(chunks),
        float(len(matches)),
    )
