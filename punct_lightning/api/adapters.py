"""Making a tagger for raw transcripts out of any punctuator that train.py saved."""

from collections.abc import Iterable
from itertools import product
from threading import Lock
from typing import Any

import numpy as np

from punct_lightning.runtime.menu import written_gap
from punct_lightning.runtime.spelling import CLOSING_MARKS, OPENING_MARKS
from punct_lightning.system.base import System
from punct_lightning.system.tagger import Stretches, Tagger, Tags
from punct_lightning.text.alignment import align_words
from punct_lightning.text.casing import case_of
from punct_lightning.text.packed import PackedText


class Projected(Tagger):
    """A punctuator that writes text. Its marks move onto the input's words, whatever it did to those.

    It is sure of every mark, so pooling its windows is a vote, in which a window's middle counts most.
    """

    window = 32

    def __init__(self, system: System[Any]) -> None:
        self._system = system
        entries = list(product(["", *CLOSING_MARKS], ["", *OPENING_MARKS]))
        self._numbers = {entry: number for number, entry in enumerate(entries)}
        self.labels = [tuple(filter(None, entry)) for entry in entries]

    @property
    def threshold(self) -> float:
        return 1.0

    def tag(self, stretches: Stretches) -> Tags:
        inputs = list(stretches.words)
        offsets = stretches.words.lines.offsets.tolist()
        chosen = np.zeros(offsets[-1], np.intp)
        for offset, given, output in zip(offsets, inputs, self._system.predict(inputs), strict=False):
            for place, partner in align_words(given.words, output.words):
                if gap := output.gaps[partner + 1]:
                    chosen[offset + place] = self._numbers[written_gap(gap, CLOSING_MARKS + OPENING_MARKS)]
        return Tags(
            np.eye(len(self.labels), dtype=np.float32)[chosen], np.empty((len(chosen), 0), np.float32)
        )


class Truecased(Tagger):
    """Gives each word its usual case before the tagger reads it, and lets one thread in at a time.

    If the tagger predicts no case, the usual one is the prediction.
    """

    def __init__(self, tagger: Tagger, capitalised: Iterable[str]) -> None:
        self._tagger = tagger
        self._usual = {word.lower(): word for word in sorted(capitalised)}
        self._lock = Lock()
        self.labels = tagger.labels
        self.window = tagger.window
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
