"""Punctuation F1 during validation."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torchmetrics import Metric

from punct_lightning.evaluation.punctuation import gap_matches
from punct_lightning.text.marks import Gap


class MarkF1(Metric):
    """F1 pooled over marks, in percent, for several rival predictions at once. Labels index `gaps`."""

    matches: Tensor
    sizes: Tensor
    matched: Tensor
    marks: Tensor

    def __init__(self, gaps: Sequence[Gap], rivals: int) -> None:
        super().__init__()
        matches = torch.tensor([[gap_matches(predicted, actual) for actual in gaps] for predicted in gaps])
        self.register_buffer("matches", matches, persistent=False)
        self.register_buffer("sizes", torch.tensor([len(gap) for gap in gaps]), persistent=False)
        self.add_state("matched", torch.zeros(rivals, dtype=torch.long), dist_reduce_fx="sum")
        self.add_state("marks", torch.zeros(rivals, dtype=torch.long), dist_reduce_fx="sum")

    def update(self, predicted: Tensor, actual: Tensor) -> None:
        """Shapes (rivals, gaps) and (gaps,)."""
        self.matched += self.matches[predicted, actual].sum(1)
        self.marks += self.sizes[predicted].sum(1) + self.sizes[actual].sum()

    def compute(self) -> Tensor:
        return 200 * self.matched / self.marks.clamp(min=1)
