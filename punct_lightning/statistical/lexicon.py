"""One numbering for the units of both languages, so that a word can be passed through by its number."""

from collections import ChainMap
from collections.abc import MutableMapping, Sequence

import numpy as np

from punct_lightning.data.units import UnitSplitter, join_units
from punct_lightning.data.vocabulary import SPECIAL_SYMBOLS
from punct_lightning.statistical.compiled import Array
from punct_lightning.text.marks import is_sign
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Ragged
from punct_lightning.text.transcript import Transcript


class Lexicon:
    """Grows with every text that it numbers."""

    def __init__(self, splits_words: bool, units: Sequence[str] = SPECIAL_SYMBOLS) -> None:
        """A translator's units are Moses' tokens. A punctuator's are whole words."""
        self.units = list(units)
        self._splits_words = splits_words
        self._numbers: MutableMapping[str, int] = {unit: number for number, unit in enumerate(units)}

    def __len__(self) -> int:
        return len(self.units)

    def scratch_copy(self) -> "Lexicon":
        """For numbering new input, which must leave a fitted system as it is."""
        copy = Lexicon(self._splits_words, ())
        copy.units, copy._numbers = list(self.units), ChainMap({}, self._numbers)
        return copy

    def encode(self, text: PackedText, language: str) -> Ragged:
        split = UnitSplitter(language).split if self._splits_words else lambda token: [token]
        used = text.counts()
        table = Ragged.from_rows(
            map(self._number, split(token)) if token in used else () for token in text.types
        )
        return text.lines.expand(table)

    def decode(self, numbers: Sequence[int]) -> Transcript:
        units = [self.units[number] for number in numbers]
        return join_units(units) if self._splits_words else Transcript.from_tokens(units)

    def mark_mask(self) -> Array:
        return np.array([is_sign(unit) for unit in self.units])

    def _number(self, unit: str) -> int:
        if unit not in self._numbers:
            self._numbers[unit] = len(self.units)
            self.units.append(unit)
        return self._numbers[unit]
