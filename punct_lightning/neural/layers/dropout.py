"""Dropout that is cheap on a CPU."""

import torch
from torch import Tensor, nn


class Dropout(nn.Module):
    """Cuts each 64-bit random number into four. `nn.Dropout` draws one for each element, on one core."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate

    def forward(self, values: Tensor) -> Tensor:
        if not self.training or not self.rate:
            return values
        bits = torch.empty((values.numel() + 3) // 4, dtype=torch.int64, device=values.device)
        draws = bits.random_(-(2**63), None).view(torch.int16)[: values.numel()].view(values.shape)
        kept = draws >= int(self.rate * 2**16) - 2**15
        return values * kept.to(values.dtype).div_(1 - self.rate)
