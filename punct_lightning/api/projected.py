"""A tagger made of a punctuator that gives no probabilities."""

from itertools import product
from typing import Any

import numpy as np

from punct_lightning.runtime.menu import written_gap
from punct_lightning.runtime.spelling import CLOSING_MARKS, OPENING_MARKS
from punct_lightning.system.base import System
from punct_lightning.system.tagger import NO_MARK, Stretches, Tagger, Tags
from punct_lightning.text.alignment import projected_gaps


class Projected(Tagger):
    """A punctuator that writes text. Its marks move onto the input's words, whatever it did to those.

    It is sure of every mark, so pooling its windows is a vote, in which a window's middle counts most.
    """

    window = 32
    # It takes the end of every window for the end of a sentence, so another window must outvote it there.
    overlap = 1 / 2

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
        chosen = [
            self._numbers[written_gap(gap, CLOSING_MARKS + OPENING_MARKS)] if gap else NO_MARK
            for given, output in zip(inputs, self._system.predict(inputs), strict=True)
            for gap in projected_gaps(given.words, output)
        ]
        return Tags(
            np.eye(len(self.labels), dtype=np.float32)[chosen], np.empty((len(chosen), 0), np.float32)
        )
