"""Cross-entropy over a large vocabulary, where the softmax is most of a model's cost."""

import math
from typing import Any

import torch
from torch import Tensor, nn

from punct_lightning.neural.layers.multiplier import multiplier
from punct_lightning.neural.layers.output_layer import joined, with_one

# Enough for products at full speed, while the memory for scores stays the same in a batch of any size.
_ROWS_AT_ONCE = 1024


def full_softmax_loss(hidden: Tensor, output: nn.Linear, targets: Tensor, smoothing: float = 0.0) -> Tensor:
    """Summed cross-entropy of `output(hidden)`, for hidden (tokens, size) and targets (tokens,)."""
    return _FullSoftmaxLoss.apply(with_one(hidden), joined(output.weight, output.bias), targets, smoothing)


class _FullSoftmaxLoss(torch.autograd.Function):
    """Turns the scores of a few rows at a time into their gradient, in place.

    `cross_entropy` fills five arrays of shape (tokens, vocabulary).
    """

    @staticmethod
    def forward(ctx: Any, hidden: Tensor, weight: Tensor, targets: Tensor, smoothing: float) -> Tensor:
        to_scores, to_hidden = multiplier(weight.T), multiplier(weight)
        loss = hidden.new_zeros((), dtype=torch.float32)
        hidden_gradients, weight_gradient = [], torch.zeros_like(weight)
        for rows, right in zip(hidden.split(_ROWS_AT_ONCE), targets.split(_ROWS_AT_ONCE), strict=True):
            scores = to_scores(rows)
            torch.log_softmax(scores, -1, out=scores)
            loss -= (1 - smoothing) * scores.gather(1, right[:, None]).float().sum()
            if smoothing:
                # `mean` would first copy a bf16 array to fp32.
                loss -= smoothing * scores.sum(-1).float().sum() / len(weight)
            if any(ctx.needs_input_grad):
                error = scores.exp_()
                if smoothing:
                    error -= smoothing / len(weight)
                error[torch.arange(len(right), device=right.device), right] -= 1 - smoothing
                hidden_gradients.append(to_hidden(error))
                weight_gradient += multiplier(rows)(error.T)
        ctx.save_for_backward(weight_gradient, *hidden_gradients)
        return loss

    @staticmethod
    def backward(ctx: Any, scale: Tensor) -> tuple[Tensor, Tensor, None, None]:
        weight_gradient, *hidden_gradients = ctx.saved_tensors
        return torch.cat(hidden_gradients) * scale, weight_gradient * scale, None, None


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
