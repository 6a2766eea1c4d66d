"""What every metric provides, so that one bootstrap serves them all."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Statistics = NDArray[np.float64]


class Metric(Protocol):
    """Additive statistics for each segment, and scores from their sum.

    A metric is made for one test set: its constructor takes the references, as one list of lines for
    each, and does the work that every system's output can share.
    """

    @property
    def signature(self) -> str:
        """The settings that the scores depend on."""

    def statistics(self, hypotheses: Sequence[str]) -> Statistics:
        """Shape (segments, statistics), from one line of running text for each segment."""

    def scores(self, totals: Statistics) -> dict[str, Statistics]:
        """Named scores in percent, each of shape (samples,), from sums of shape (samples, statistics)."""
