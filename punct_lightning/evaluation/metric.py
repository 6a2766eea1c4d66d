"""What every metric provides, so that one bootstrap serves them all."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from punct_lightning.evaluation.talks import Talk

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


class TalkMetric(ABC):
    """A metric that matches a whole talk with the references itself, so nothing is resegmented for it."""

    signature: str

    @abstractmethod
    def talk_statistics(self, talks: Sequence[Talk]) -> Statistics:
        """Shape (segments, statistics), with a row for each line of the references."""

    def statistics(self, hypotheses: Sequence[str]) -> Statistics:
        return self.talk_statistics([Talk([line], [number]) for number, line in enumerate(hypotheses)])
