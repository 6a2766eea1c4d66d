"""Multiplying by the same matrix at every step of a loop, with one matrix product for its gradient."""

from typing import Any

import torch
from torch import Tensor


class RepeatedProduct:
    """`x @ matrix`, for an (in, out) matrix or a batch of them, and x of shape (batch, n, in).

    Autograd would form the matrix's whole gradient at each step and add them up, which costs more than the
    products themselves. Here the steps only note their input and output gradient.
    """

    def __init__(self, matrix: Tensor) -> None:
        self._matrix = matrix.detach()
        self._notes: list[tuple[Tensor, Tensor]] = []
        tracked = torch.is_grad_enabled() and matrix.requires_grad
        self._anchor = _GatherGradient.apply(matrix, self._notes) if tracked else None

    def __call__(self, values: Tensor) -> Tensor:
        values = values.to(self._matrix.dtype)
        if self._anchor is None:
            return values @ self._matrix
        return _NoteGradient.apply(values, self._anchor, self._matrix, self._notes)


class _NoteGradient(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, values: Tensor, anchor: Tensor, matrix: Tensor, notes: list[Any]) -> Tensor:
        ctx.save_for_backward(values, matrix)
        ctx.notes = notes
        return values @ matrix

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None, None]:
        values, matrix = ctx.saved_tensors
        ctx.notes.append((values, gradient))
        return gradient @ matrix.mT, None, None, None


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
        return values.mT @ gradients, None
