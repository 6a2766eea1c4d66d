"""Which marks a system put where the references have which."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

NO_MARK = "none"


@dataclass(frozen=True)
class Confusion:
    """`counts[r, p]` is how often `labels[p]` stood where a reference has `labels[r]`. NO_MARK is last."""

    labels: tuple[str, ...]
    counts: NDArray[np.int64]

    def without_unused_marks(self) -> "Confusion":
        used = (self.counts + self.counts.T).sum(axis=0) > 0
        used[-1] = True
        labels = tuple(label for label, is_used in zip(self.labels, used, strict=True) if is_used)
        return Confusion(labels, self.counts[np.ix_(used, used)])
