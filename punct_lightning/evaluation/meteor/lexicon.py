"""Numbering words, with what the matchers need to know of each."""

from contextlib import suppress

import numpy as np
import Stemmer
from numpy.typing import NDArray

from punct_lightning.evaluation.meteor.wordnet import synsets_of

Numbers = NDArray[np.int32]

# Snowball 3 gave the name "dutch" to another algorithm than the one that Meteor uses.
_SNOWBALL_NAMES = {"nl": "dutch_porter"}


def stemmer_for(language: str) -> Stemmer.Stemmer | None:
    with suppress(KeyError):
        return Stemmer.Stemmer(_SNOWBALL_NAMES.get(language, language), 0)
    return None


class Lexicon:
    """Grows with the text, so that each word is stemmed and looked up once for all systems."""

    def __init__(self, stemmer: Stemmer.Stemmer | None, with_synonyms: bool) -> None:
        self._stemmer = stemmer
        self._with_synonyms = with_synonyms
        self.words: dict[str, int] = {}
        self._stem_numbers: dict[str, int] = {}
        self._stems: list[int] = []
        self._synset_starts = [0]
        self._synsets: list[int] = []

    def encode(self, tokens: list[str]) -> Numbers:
        words = self.words
        return np.array([words[token] if token in words else self._add(token) for token in tokens], np.int32)

    def tables(self) -> tuple[Numbers, Numbers, Numbers]:
        """The stem of each word, where its synsets start, and all words' synsets end to end."""
        return (
            np.array(self._stems, np.int32),
            np.array(self._synset_starts, np.int32),
            np.array(self._synsets, np.int32),
        )

    def _add(self, word: str) -> int:
        stem = self._stemmer.stemWord(word) if self._stemmer else word
        self._stems.append(self._stem_numbers.setdefault(stem, len(self._stem_numbers)))
        if self._with_synonyms:
            self._synsets += synsets_of(word)
        self._synset_starts.append(len(self._synsets))
        return self.words.setdefault(word, len(self.words))
