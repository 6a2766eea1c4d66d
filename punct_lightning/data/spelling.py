"""A word as the features of its spelling, so that a network can read words that it has never seen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from punct_lightning.data.vocabulary import PADDING, UNKNOWN, Vocabulary, most_frequent
from punct_lightning.text.ragged import Integers

_SUFFIX_LENGTHS = (1, 2, 3, 4)
_PREFIX_LENGTHS = (2, 4)
# Spellings seen in fewer distinct words than this say no more than the word itself.
_MIN_WORDS_FOR_SPELLING = 5


def as_heard(word: str) -> str:
    """Without what only writing shows: case, the shape of an apostrophe, and an abbreviation's last dot."""
    return word.lower().replace("’", "'").rstrip(".") or word


def choose_features(
    counts: Mapping[str, int], spelling: bool, min_count: int, max_words: int, max_spellings: int
) -> list[str]:
    """The words, and the features of their spelling, that get an embedding."""
    words: Counter[str] = Counter()
    spellings: Counter[str] = Counter()
    for word, count in counts.items():
        identity, *others = _features(word, spelling)
        words[identity] += count
        spellings.update(others)
    return [
        *most_frequent(words, max_words, min_count),
        *most_frequent(spellings, max_spellings, _MIN_WORDS_FOR_SPELLING),
    ]


class FeatureReader:
    def __init__(self, features: Sequence[str], spelling: bool) -> None:
        self.vocabulary = Vocabulary(features)
        self._row = lru_cache(1 << 17)(lambda word: tuple(self.vocabulary.ids(_features(word, spelling))))

    def table(self, words: Sequence[str]) -> Integers:
        """Shape (words, features). The first feature is the word itself."""
        table = np.array(list(map(self._row, words)), dtype=np.int64).reshape(-1, len(self._row("a")))
        # A rare spelling adds nothing, where several unknowns would drown the word.
        table[:, 1:][table[:, 1:] == UNKNOWN] = PADDING
        return table


def _features(word: str, spelling: bool) -> list[str]:
    if not spelling:
        return [word]
    lower = word.lower()
    shape = [word[0].isupper(), word.isupper(), word[0].isdigit(), word.isalpha(), word.isdigit()]
    return [
        lower,
        f"shape {shape}",
        *(f"suffix{length} {lower[-length:]}" for length in _SUFFIX_LENGTHS),
        *(f"prefix{length} {lower[:length]}" for length in _PREFIX_LENGTHS),
    ]
