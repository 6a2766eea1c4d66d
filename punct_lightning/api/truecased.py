"""Lower-case words for a tagger that learned from truecased ones."""

from collections.abc import Iterable
from threading import Lock

import numpy as np

from punct_lightning.system.tagger import Stretches, Tagger, Tags
from punct_lightning.text.casing import case_of
from punct_lightning.text.packed import PackedText


class Truecased(Tagger):
    """Gives each word its usual case before the tagger reads it, and lets one thread in at a time.

    If the tagger predicts no case, the usual one is the prediction.
    """

    def __init__(self, tagger: Tagger, capitalised: Iterable[str]) -> None:
        self._tagger = tagger
        self._usual = {word.lower(): word for word in sorted(capitalised)}
        self._lock = Lock()
        self.labels = tagger.labels
        self.window, self.overlap = tagger.window, tagger.overlap
        self.special_spellings = tagger.special_spellings or self._usual

    @property
    def threshold(self) -> float:
        return self._tagger.threshold

    def tag(self, stretches: Stretches) -> Tags:
        words = [self._usual.get(word, word) for word in stretches.words.types]
        lines = stretches.words.lines
        with self._lock:
            tags = self._tagger.tag(Stretches(PackedText(words, lines), stretches.opens, stretches.closes))
        if tags.cases.size or not self._usual:
            return tags
        # A word that the table lacks may be a name, so it is far from sure to be in lower case.
        usual = np.array([[0.6, 0.4, 0], [0, 1, 0], [0, 0, 1]], np.float32)
        cases = np.fromiter(map(case_of, words), np.intp, len(words))
        return Tags(tags.marks, usual[cases[lines.values]])
