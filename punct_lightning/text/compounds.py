"""Splitting German compounds by the frequency of their parts (Koehn and Knight 2003)."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from punct_lightning.formats import Format
from punct_lightning.text.casing import commonest_spellings
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Numbering

_FILLERS = ("", "s", "es")
_MIN_PART_LETTERS = 4
_MAX_WORD_LETTERS = 100
# The paper keeps articles and prepositions from being parts by their tags. Here frequency tells them.
_FUNCTION_WORD_SHARE = 0.0003
_FUNCTION_WORD_MIN_COUNT = 100

_Analyses = dict[int, tuple[float, tuple[str, ...]]]
"""For each number of parts, the highest sum of their log counts, and those parts."""


@dataclass(frozen=True)
class CompoundSplitter:
    """Of all ways to cover a word with known words, the one whose counts have the highest geometric mean.

    The whole word competes too, so a compound that is commoner than its parts stays as it is.
    """

    counts: Mapping[str, int]
    """By each word's commonest spelling, its count in any case."""

    @classmethod
    def from_counts(cls, counts: Mapping[str, int]) -> "CompoundSplitter":
        spellings = commonest_spellings(counts)
        totals = Counter[str]()
        for word in filter(str.isalpha, counts):
            totals[word.lower()] += counts[word]
        return cls({spellings[lower]: total for lower, total in totals.items() if total})

    @classmethod
    def learn(cls, text: PackedText) -> "CompoundSplitter":
        return cls.from_counts(text.counts())

    @classmethod
    def load(cls, path: Path) -> "CompoundSplitter":
        return cls(_format(path).read(path.parent)["counts"])

    def save(self, path: Path) -> None:
        _format(path).write(path.parent, {"counts": self.counts})

    def __call__(self, text: PackedText) -> PackedText:
        numbering = Numbering()
        parts_of_type = numbering.encode(map(self.split, text.types))
        return PackedText(list(numbering.ids), text.lines.expand(parts_of_type))

    def split(self, word: str) -> list[str]:
        """The parts in their commonest spelling and without fillers, or else the word as it is."""
        if not (2 * _MIN_PART_LETTERS <= len(word) <= _MAX_WORD_LETTERS and word.isalpha()):
            return [word]
        lower = word.lower()
        best, best_mean = [word], self._log_counts.get(lower, -math.inf)
        for size, (total, parts) in sorted(self._analyses(lower, {}).items()):
            if size > 1 and total / size > best_mean + 1e-9:
                best, best_mean = [self._parts[part] for part in parts], total / size
        return best

    def _analyses(self, letters: str, known: dict[str, _Analyses]) -> _Analyses:
        if letters in known:
            return known[letters]
        parts = self._parts
        found: _Analyses = {1: (self._log_counts[letters], (letters,))} if letters in parts else {}
        for end in range(_MIN_PART_LETTERS, len(letters) - _MIN_PART_LETTERS + 1):
            if (first := letters[:end]) in parts:
                rests = [
                    letters[end + len(filler) :] for filler in _FILLERS if letters.startswith(filler, end)
                ]
                for rest in rests:
                    for size, (total, others) in self._analyses(rest, known).items():
                        analysis = total + self._log_counts[first], (first, *others)
                        found[size + 1] = max(analysis, found.get(size + 1, analysis))
        known[letters] = found
        return found

    @cached_property
    def _log_counts(self) -> dict[str, float]:
        return {word.lower(): math.log(count) for word, count in self.counts.items()}

    @cached_property
    def _parts(self) -> dict[str, str]:
        """The words that may be parts, by their lower case. A noun, which has a capital, always may."""
        too_common = max(_FUNCTION_WORD_SHARE * sum(self.counts.values()), _FUNCTION_WORD_MIN_COUNT)
        return {
            word.lower(): word
            for word, count in self.counts.items()
            if len(word) >= _MIN_PART_LETTERS and (count < too_common or word[0].isupper())
        }


def _format(path: Path) -> Format:
    return Format("compound splitter", 1, path.name)
