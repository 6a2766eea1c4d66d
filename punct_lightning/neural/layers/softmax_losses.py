"""Cross-entropy over a large vocabulary, where the softmax is most of a model's cost."""

import math
from typing import Any

import torch
from torch import Tensor, nn

from punct_lightning.neural.hardware import compute_dtype


def full_softmax_loss(hidden: Tensor, output: nn.Linear, targets: Tensor, smoothing: float = 0.0) -> Tensor:
    """Summed cross-entropy of `output(hidden)`, for hidden (tokens, size) and targets (tokens,)."""
    dtype = compute_dtype(hidden.device)
    return _FullSoftmaxLoss.apply(
        hidden.to(dtype), output.weight.to(dtype), output.bias.to(dtype), targets, smoothing
    )


class _FullSoftmaxLoss(torch.autograd.Function):
    """Turns one (tokens, vocabulary) array into the gradient in place; `cross_entropy` fills five."""

    @staticmethod
    def forward(
        ctx: Any, hidden: Tensor, weight: Tensor, bias: Tensor, targets: Tensor, smoothing: float
    ) -> Tensor:
        scores = torch.addmm(bias, hidden, weight.T)
        torch.log_softmax(scores, -1, out=scores)
        loss = -(1 - smoothing) * scores.gather(1, targets[:, None]).float().sum()
        if smoothing:
            # `mean` would first copy a bf16 array to fp32.
            loss -= smoothing * scores.sum(-1).float().sum() / len(weight)
        ctx.save_for_backward(hidden, weight, targets)
        ctx.log_probabilities, ctx.smoothing = scores, smoothing
        return loss

    @staticmethod
    def backward(ctx: Any, scale: Tensor) -> tuple[Tensor, Tensor, Tensor, None, None]:
        hidden, weight, targets = ctx.saved_tensors
        error = ctx.log_probabilities.exp_()
        del ctx.log_probabilities
        if ctx.smoothing:
            error -= ctx.smoothing / len(weight)
        error[torch.arange(len(targets), device=targets.device), targets] -= 1 - ctx.smoothing
        return (error @ weight) * scale, error.T @ (hidden * scale), error.sum(0) * scale, None, None


def sampled_softmax_loss(hidden: Tensor, output: nn.Linear, targets: Tensor, samples: int) -> Tensor:
    """Estimates that loss from `samples` rivals (Jean et al. 2015). Ids must fall in frequency.

    Rivals are drawn from Zipf's law, and each score is corrected by how often it is expected to be drawn.
    """
    span = math.log(output.out_features + 1)
    rivals = (
        (torch.rand(samples, device=hidden.device) * span)
        .exp()
        .long()
        .sub(1)
        .clamp(0, output.out_features - 1)
    )
    expected = samples * torch.log1p(1 / (rivals + 1)) / span
    # index_select, unlike indexing, adds up its gradient in a fixed order.
    weights = output.weight.index_select(0, torch.cat([targets, rivals])).split([len(targets), samples])
    biases = output.bias.index_select(0, torch.cat([targets, rivals])).split([len(targets), samples])
    right = (hidden * weights[0]).sum(-1) + biases[0]  # (tokens,)
    wrong = (hidden @ weights[1].T).float() + (biases[1] - expected.log())  # (tokens, samples)
    wrong = wrong.masked_fill(rivals == targets[:, None], -torch.inf)
    return -torch.cat([right[:, None], wrong], 1).log_softmax(-1)[:, 0].sum()
