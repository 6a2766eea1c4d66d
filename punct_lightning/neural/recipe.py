"""How a network is trained: its optimiser, its learning rate over time, and when to stop."""

from collections.abc import Iterable
from typing import Annotated, Literal

import torch
from pydantic import Field, PositiveFloat, PositiveInt

from punct_lightning.neural.muon import MuonAndAdam
from punct_lightning.settings import Settings

Rate = Annotated[float, Field(ge=0, lt=1)]
EvenSize = Annotated[int, Field(gt=0, multiple_of=2)]

_WARM_UP_SHARE = 0.03
# The share of training, at its end, over which the `linear` schedule falls to zero.
_COOL_DOWN_SHARE = 0.6


class Decay(Settings):
    """OpenNMT's rule: from the first epoch that fails to improve, or `after_epoch`, decay every epoch."""

    factor: Annotated[float, Field(gt=0, le=1)]
    after_epoch: PositiveInt


class Recipe(Settings):
    optimizer: Literal["adam", "muon", "adagrad", "sgd"]
    learning_rate: PositiveFloat
    weight_decay: Annotated[float, Field(ge=0)]
    schedule: Literal["constant", "linear"]
    decay: Decay | None
    epochs: PositiveInt
    patience: PositiveInt | None
    batch_size: PositiveInt
    batch_unit: Literal["rows", "tokens"]
    clip_norm: PositiveFloat
    init_range: PositiveFloat | None

    def make_optimizer(self, parameters: Iterable[torch.nn.Parameter]) -> torch.optim.Optimizer:
        rate, decay = self.learning_rate, self.weight_decay
        if self.optimizer == "adam":
            return torch.optim.AdamW(parameters, rate, weight_decay=decay, fused=True)
        if self.optimizer == "muon":
            return MuonAndAdam(parameters, rate, decay)
        if self.optimizer == "adagrad":
            # TensorFlow's starting value, which the paper's rate of 0.1 presumes.
            return torch.optim.Adagrad(parameters, rate, weight_decay=decay, initial_accumulator_value=0.1)
        return torch.optim.SGD(parameters, rate, weight_decay=decay, fused=True)

    def rate_at(self, step: int, steps: int, decays: int) -> float:
        rate = self.learning_rate * (self.decay.factor**decays if self.decay else 1)
        if self.schedule == "constant":
            return rate
        return rate * min(
            1, (step + 1) / (_WARM_UP_SHARE * steps), (steps - step) / (_COOL_DOWN_SHARE * steps)
        )


class NeuralSettings(Settings):
    training: Recipe
