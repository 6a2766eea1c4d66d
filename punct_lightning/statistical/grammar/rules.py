"""The rules that apply to one line. A phrase pair is a rule without gaps."""

from typing import NamedTuple

import numpy as np

from punct_lightning.statistical.compiled import Array
from punct_lightning.statistical.features import FEATURE_COUNT, LANGUAGE_MODEL, ORIENTATIONS, weigh

MAX_TARGET_LENGTH = 12
MAX_GAPS = 2
GLUE_RULE = 0
"""Every grammar's first rule joins two translations in order. It has no match."""

RULE = np.dtype(
    [
        # Target words, and ~g, which is negative, for the translation of the source's gap g.
        ("symbols", np.int32, MAX_TARGET_LENGTH),
        ("length", np.int32),
        ("features", np.float32, FEATURE_COUNT),
        ("backward", np.float32, len(ORIENTATIONS)),
        ("forward", np.float32, len(ORIENTATIONS)),
        # The language model's score for its words without any context.
        ("fluency", np.float32),
    ]
)

MATCH = np.dtype(
    [
        ("start", np.int32),
        ("stop", np.int32),
        # Start and stop of each gap. Those that the rules do not have are empty.
        ("gaps", np.int32, (MAX_GAPS, 2)),
        ("first_rule", np.int32),
        ("stop_rule", np.int32),
    ]
)


class Grammar(NamedTuple):
    rules: Array
    matches: Array
    """The ways to lay a source side over the line, each with the range of rules that have that side."""
    length: int
    """Of the line, with its END."""

    def ranked(self, weights: Array) -> tuple[Array, Array, Array]:
        """The rules with the most promising first in each range, their scores, and those with fluency."""
        scores = weigh(self.rules["features"], weights)
        promises = scores + weights[LANGUAGE_MODEL] * self.rules["fluency"].astype(np.float64)
        opens_range = np.zeros(len(self.rules) + 1, bool)
        opens_range[self.matches["first_rule"]] = opens_range[self.matches["stop_rule"]] = True
        order = np.lexsort((-promises, np.cumsum(opens_range[:-1])))
        return self.rules.take(order), scores[order], promises[order]
