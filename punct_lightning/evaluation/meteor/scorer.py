"""METEOR's statistics for each segment, and its score from their sum."""

from collections.abc import Sequence

import numpy as np
import Stemmer

from punct_lightning.evaluation.meteor.counting import count_segments
from punct_lightning.evaluation.meteor.function_words import choose_function_words
from punct_lightning.evaluation.meteor.lexicon import Lexicon, stemmer_for
from punct_lightning.evaluation.meteor.normalizer import Normalizer
from punct_lightning.evaluation.meteor.parameters import BY_LANGUAGE, UNIVERSAL
from punct_lightning.evaluation.metric import Statistics
from punct_lightning.evaluation.ratios import ratio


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
        self._references = [self._lexicon.encode(lines) for lines in tokenized]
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
        self.signature = "|".join(f"{name}:{value}" for name, value in settings.items())

    def statistics(self, hypotheses: Sequence[str]) -> Statistics:
        encoded = self._lexicon.encode(map(self._normalizer.tokens, hypotheses))
        tables = self._lexicon.tables()
        parameters = self._parameters
        is_function_word = [word in self._function_words for word in self._lexicon.words]
        word_weights = np.where(is_function_word, 1 - parameters.delta, parameters.delta)
        matcher_weights = np.array([1.0, parameters.stem_weight, parameters.synonym_weight])

        lines, *references = ((text.values, text.offsets) for text in (encoded, *self._references))
        counted = np.stack(
            [count_segments(lines, each, tables, word_weights, matcher_weights) for each in references]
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
        precision = ratio(hypothesis_matched, hypothesis_weight)
        recall = ratio(reference_matched, reference_weight)
        mean = ratio(precision * recall, parameters.alpha * precision + (1 - parameters.alpha) * recall)
        return mean * (1 - parameters.gamma * ratio(chunks, matches) ** parameters.beta)
