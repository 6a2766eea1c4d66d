"""The aligned training text, indexed by suffix arrays (Callison-Burch et al. 2005, Lopez 2007).

It takes 20 bytes a token, where a table of all its phrase pairs would take hundreds.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.grammar.word_alignment import Links
from punct_lightning.statistical.lm.model import END
from punct_lightning.statistical.storage import require
from punct_lightning.text.ragged import Ragged

UNLINKED = -1

TOKEN = np.dtype(
    [
        ("word", np.int32),
        # The first and the last place on the other side that the token is linked to.
        ("first_link", np.int32),
        ("last_link", np.int32),
        # The log of its factor in a lexical weight (Koehn et al. 2003). A rule holds all of a token's
        # links or none, so the factor is the same in every rule.
        ("lexical", np.float32),
    ]
)


class Side(NamedTuple):
    tokens: Array
    """TOKEN records. END stands before, between and after the lines, linked to the other side's END."""
    suffixes: Array
    """All places, sorted by the words from there on."""


class Bitext(NamedTuple):
    source: Side
    target: Side

    @classmethod
    def build(cls, source: Ragged, target: Ragged, links: Links, longest_phrase: int) -> "Bitext":
        source_words, source_places = _join_lines(source, links.source)
        target_words, target_places = _join_lines(target, links.target)
        pairs = source_words[source_places].astype(np.int64) << 32 | target_words[target_places]
        _, pair_of_link, counts = np.unique(pairs, return_inverse=True, return_counts=True)
        together = counts[pair_of_link]
        source_tokens = _linked_tokens(source_words, source_places, target_words, target_places, together)
        target_tokens = _linked_tokens(target_words, target_places, source_words, source_places, together)
        return cls(
            Side(source_tokens, _sort_suffixes(source_words, longest_phrase)),
            Side(target_tokens, _sort_suffixes(target_words, longest_phrase)),
        )

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array], vocabulary_size: int) -> "Bitext":
        bitext = cls(*(Side(*(arrays[f"{side}_{part}"] for part in Side._fields)) for side in cls._fields))
        for (tokens, suffixes), other in zip(bitext, reversed(bitext), strict=True):
            require(tokens.dtype == TOKEN and suffixes.dtype == np.int32, "tokens and suffixes")
            require(tokens.ndim == 1 and suffixes.shape == tokens.shape, "a suffix for each token")
            require((suffixes >= 0) & (suffixes < len(tokens)), "suffixes within the text")
            words, first, last = tokens["word"], tokens["first_link"], tokens["last_link"]
            require((words >= END) & (words < vocabulary_size), "known words")
            require((words[[0, -1]] == END) & (first[[0, -1]] != UNLINKED), "linked line ends")
            require(
                (first >= UNLINKED) & (first <= last) & (last < len(other.tokens)), "links within the text"
            )
            require(np.isfinite(tokens["lexical"]), "finite lexical weights")
        return bitext

    def arrays(self) -> dict[str, Array]:
        sides = self._asdict().items()
        return {f"{name}_{part}": array for name, side in sides for part, array in side._asdict().items()}


@kernel
def find_phrase(side: Side, words: Array) -> tuple[int, int]:
    """The range of `suffixes` that start with these words."""
    first, stop = 0, len(side.suffixes)
    for depth in range(len(words)):
        first = _first_above(side, first, stop, depth, words[depth] - 1)
        stop = _first_above(side, first, stop, depth, words[depth] + 0)
    return first, stop


@kernel
def _first_above(side: Side, low: int, high: int, depth: int, word: int) -> int:
    while low < high:
        middle = (low + high) >> 1
        if side.tokens[min(side.suffixes[middle] + depth, len(side.tokens) - 1)].word > word:
            high = middle
        else:
            low = middle + 1
    return low


def _join_lines(lines: Ragged, linked: Array) -> tuple[Array, Array]:
    """The lines as one text, and the linked places in it, followed by those of the ENDs."""
    words = np.insert(lines.values.astype(np.int32), lines.offsets, END)
    places = np.concatenate([np.flatnonzero(words != END)[linked], np.flatnonzero(words == END)])
    return words, places.astype(np.int32)


def _linked_tokens(
    words: Array, places: Array, other_words: Array, other_places: Array, together: Array
) -> Array:
    """`places`, `other_places` and `together`, the times that its two words are linked, are per link."""
    tokens = np.empty(len(words), TOKEN)
    tokens["word"], tokens["first_link"], tokens["last_link"] = words, len(other_words), UNLINKED
    np.minimum.at(tokens["first_link"], places, other_places)
    np.maximum.at(tokens["last_link"], places, other_places)
    unlinked = tokens["last_link"] == UNLINKED
    tokens["first_link"][unlinked] = UNLINKED

    # w(word | other word), where a token without links counts as linked to the null word.
    other_links = np.maximum(np.bincount(other_places, minlength=len(other_words)), 1)
    given = np.bincount(other_words, other_links)[other_words[other_places]]
    factors = np.bincount(places, together / given) / np.maximum(np.bincount(places), 1)
    factors[unlinked] = np.bincount(words[unlinked])[words[unlinked]] / np.count_nonzero(unlinked)
    tokens["lexical"] = np.log(factors)
    return tokens


def _sort_suffixes(words: Array, depth: int) -> Array:
    """By at least their first `depth` words, doubling that number in each round."""
    ranks, sorted_depth = words, 1
    while True:
        keys = ranks.astype(np.int64) << 32
        keys[:-sorted_depth] |= ranks[sorted_depth:]
        sorted_depth *= 2
        if sorted_depth >= depth:
            # Stable, so that the result is the same on every processor.
            return np.argsort(keys, kind="stable").astype(np.int32)
        ranks = np.unique(keys, return_inverse=True)[1]
