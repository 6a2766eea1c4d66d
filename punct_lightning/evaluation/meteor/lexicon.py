"""Numbering words, with what the matchers need to know of each."""

from collections.abc import Iterable
from contextlib import suppress

import numpy as np
import Stemmer

from punct_lightning.evaluation.meteor.wordnet import synsets_of
from punct_lightning.text.ragged import Integers, Numbering, Ragged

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
        self._words, self._stems = Numbering(), Numbering()
        self._stem_of_word: list[int] = []
        self._synset_starts = [0]
        self._synsets: list[int] = []

    @property
    def words(self) -> list[str]:
        return list(self._words.ids)

    def encode(self, lines: Iterable[list[str]]) -> Ragged:
        encoded = self._words.encode(lines)
        new_words = self.words[len(self._stem_of_word) :]
        stems = self._stemmer.stemWords(new_words) if self._stemmer else new_words
        self._stem_of_word += map(self._stems.ids.__getitem__, stems)
        for word in new_words:
            if self._with_synonyms:
                self._synsets += synsets_of(word)
            self._synset_starts.append(len(self._synsets))
        return encoded

    def tables(self) -> tuple[Integers, Integers, Integers]:
        """The stem of each word, where its synsets start, and all words' synsets end to end."""
        return (
            np.array(self._stem_of_word, np.int32),
            np.array(self._synset_starts, np.int32),
            np.array(self._synsets, np.int32),
        )
