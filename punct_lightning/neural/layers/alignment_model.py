"""What attention can expect before it looks at any word."""

import torch
from torch import Tensor, nn

# Longer jumps share one weight in each direction.
MAX_JUMP = 16


class AlignmentModel(nn.Module):
    """Favours source positions that follow those just attended to, and that have had little attention.

    These are the jumps of HMM word alignment (Vogel et al. 1996) and a plain form of coverage
    (Tu et al. 2016). They spare a small corpus many epochs of finding any alignment at all.
    """

    def __init__(self) -> None:
        super().__init__()
        self.jump_scores = nn.Parameter(-2 * (torch.arange(-MAX_JUMP, MAX_JUMP + 1) - 1).abs().log1p())
        self.coverage_weight = nn.Parameter(torch.tensor(-1.0))

    def jump_matrix(self, length: int) -> Tensor:
        """Shape (1 + source, source): the score of each jump, from the start and from each position."""
        positions = torch.arange(-1, length, device=self.jump_scores.device)
        jumps = (positions[1:] - positions[:, None]).clamp(-MAX_JUMP, MAX_JUMP) + MAX_JUMP
        return self.jump_scores.index_select(0, jumps.flatten()).view(jumps.shape)
