"""Muon for a network's matrices and AdamW for the rest, as one optimiser."""

from collections.abc import Callable, Iterable
from typing import Any

import torch

# Muon's step suits a map between hidden layers. Embeddings and output layers are far from square.
_MAX_ASPECT_RATIO = 8


class MuonAndAdam(torch.optim.Optimizer):
    """Muon's steps are scaled to the size of Adam's, so one learning rate serves both."""

    def __init__(self, parameters: Iterable[torch.nn.Parameter], rate: float, weight_decay: float) -> None:
        matrices: list[torch.nn.Parameter] = []
        others: list[torch.nn.Parameter] = []
        for weights in parameters:
            is_hidden = weights.dim() == 2 and max(weights.shape) <= _MAX_ASPECT_RATIO * min(weights.shape)
            (matrices if is_hidden else others).append(weights)
        self._parts = (
            torch.optim.Muon([{"params": matrices}], rate, weight_decay, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, rate, (0.9, 0.99), weight_decay=weight_decay, fused=True),
        )
        super().__init__(self._groups(), {})

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        loss = closure() if closure else None
        for part in self._parts:
            part.step()
        return loss

    def state_dict(self) -> dict[str, Any]:
        return {"parts": [part.state_dict() for part in self._parts]}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        for part, state in zip(self._parts, state_dict["parts"], strict=True):
            part.load_state_dict(state)
        self.param_groups = self._groups()

    def _groups(self) -> list[dict[str, Any]]:
        """The parts' own, so that a change of the learning rate reaches them."""
        return [group for part in self._parts for group in part.param_groups]
