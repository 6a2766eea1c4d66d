"""A linear layer and a softmax over a large vocabulary, which together are most of a model's cost."""

import torch
from torch import Tensor, nn

from punct_lightning.neural.hardware import compute_dtype
from punct_lightning.neural.layers.multiplier import multiplier


def joined(weight: Tensor, bias: Tensor) -> Tensor:
    """Shape (vocabulary, size + 1). As one more weight, the bias costs no pass over the scores."""
    dtype = compute_dtype(weight.device)
    return torch.cat([weight.to(dtype), bias.to(dtype)[:, None]], 1)


def with_one(hidden: Tensor) -> Tensor:
    """Shape (..., size + 1): the input for `joined` weights."""
    return nn.functional.pad(hidden.to(compute_dtype(hidden.device)), (0, 1), value=1)


class LogProbabilities:
    """From (..., size) to (..., vocabulary), with the weights prepared once for a whole search."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        self._scores = multiplier(joined(weight, bias).T)

    def __call__(self, hidden: Tensor) -> Tensor:
        scores = self._scores(with_one(hidden))
        return torch.log_softmax(scores, -1, out=scores)
