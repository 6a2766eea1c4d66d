"""Case that cannot tell where a sentence starts."""

import numpy as np

from punct_lightning.text.casing import commonest_spellings
from punct_lightning.text.packed import PackedText
from punct_lightning.text.truecaser import Truecaser


class SmartCaser(Truecaser):
    """Gives every word its commonest spelling, wherever it stands. An unseen word is put in lower case.

    Truecasing touches only the first word of a sentence, so a rare noun without its capital would still
    mark a boundary. Here the result depends on the lower-case word alone, as in a recogniser's lexicon.
    """

    @classmethod
    def learn(cls, text: PackedText) -> "SmartCaser":
        """From truecased text."""
        commonest = commonest_spellings(text.counts())
        return cls(frozenset(word for lower, word in commonest.items() if word != lower))

    def __call__(self, text: PackedText) -> PackedText:
        spellings = {word.lower(): word for word in self.capitalised}
        everywhere = np.ones(len(text.lines.values), bool)
        return text.respelled(lambda word: spellings.get(word.lower(), word.lower()), everywhere)
