"""Multiplying by the same matrix at every step of a loop, with one matrix product for its gradient."""

from typing import Any

import torch
from torch import Tensor

from punct_lightning.neural.layers.multiplier import Multiplier, multiplier


class RepeatedProduct:
    """`x @ matrix`, for an (in, out) matrix or a batch of them, and x of shape (batch, n, in).

    Autograd would form the matrix's whole gradient at each step and add them up, which costs more than the
    products themselves. Here the steps only note their input and output gradient.
    """

    def __init__(self, matrix: Tensor) -> None:
        self._dtype = matrix.dtype
        self._product = multiplier(matrix.detach())
        if torch.is_grad_enabled() and matrix.requires_grad:
            forward, backward = self._product, multiplier(matrix.detach().mT)
            notes: list[tuple[Tensor, Tensor]] = []
            anchor = _GatherGradient.apply(matrix, notes)
            self._product = lambda values: _NoteGradient.apply(values, anchor, forward, backward, notes)

    def __call__(self, values: Tensor) -> Tensor:
        return self._product(values.to(self._dtype))


class _NoteGradient(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, values: Tensor, anchor: Tensor, forward: Multiplier, backward: Multiplier, notes: list[Any]
    ) -> Tensor:
        ctx.save_for_backward(values)
        ctx.product, ctx.notes = backward, notes
        return forward(values)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None, None, None]:
        ctx.notes.append((*ctx.saved_tensors, gradient))
        return ctx.product(gradient), None, None, None, None


class _GatherGradient(torch.autograd.Function):
    """Every step takes this function's output, so autograd runs its backward after all of theirs."""

    @staticmethod
    def forward(ctx: Any, matrix: Tensor, notes: list[Any]) -> Tensor:
        ctx.notes = notes
        ctx.is_batch = matrix.dim() == 3
        return matrix.new_empty(0)

    @staticmethod
    def backward(ctx: Any, _: Tensor) -> tuple[Tensor, None]:
        values, gradients = (torch.cat(steps, 1) for steps in zip(*ctx.notes, strict=True))
        ctx.notes.clear()
        if not ctx.is_batch:
            values, gradients = values.flatten(0, 1), gradients.flatten(0, 1)
        # Transposed twice, so that the gradient is laid out as the weights of a linear layer are.
        return multiplier(values)(gradients.mT).mT, None
