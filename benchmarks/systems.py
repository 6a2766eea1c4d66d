"""Fitting a system outside any run, and timing its training steps."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from punct_lightning.settings import Settings
from punct_lightning.system.base import Conditions, System, Task


class Steps(NamedTuple):
    warm_up: int
    timed: int

    @classmethod
    def of(cls, timed_on_cpu: int) -> "Steps":
        """A GPU's steps are short, and its first ones record CUDA graphs."""
        return cls(250, 250) if on_gpu() else cls(5, timed_on_cpu)


def on_gpu() -> bool:
    # Sections without networks should not wait for PyTorch.
    import torch

    return torch.cuda.is_available()


class Choice(NamedTuple):
    system_class: type[System[Any]]
    settings: Settings

    @classmethod
    def of(cls, choice: str, *overrides: str) -> "Choice":
        """From train.py's arguments, the first of which is such as `model=ngram`."""
        # A measured process gets its choice ready made, and should not wait for Hydra.
        from punct_lightning.experiment.config import compose_config, target_and_values

        config = compose_config(choice, *overrides)
        system_class, values = target_and_values(config, choice.partition("=")[0], System)
        return cls(system_class, system_class.settings_type.checked(values))

    def fit(self, task: Task, folder: Path, **trainer: object) -> Any:
        return self.system_class.fit(self.settings, task, Conditions(1, trainer), folder)


def fit_briefly(
    choice: Choice,
    task: Task,
    folder: Path,
    steps: Steps,
    amount: Callable[[Any, Any], float],
    **trainer: object,
) -> tuple[Any, float]:
    """A network after those steps, and how much `amount(trainer, batch)` they got through a second."""
    laps = []

    class Timed(choice.system_class):
        def on_train_epoch_start(self) -> None:
            super().on_train_epoch_start()
            self.lap_started = time.perf_counter()

        def on_train_batch_end(self, outputs: object, batch: object, batch_idx: int) -> None:
            super().on_train_batch_end(outputs, batch, batch_idx)
            done, now = amount(self.trainer, batch), time.perf_counter()
            laps.append((done, now - self.lap_started))
            self.lap_started = now

    limits = {"max_steps": sum(steps), "limit_val_batches": 1}
    system = Choice(Timed, choice.settings).fit(task, folder, **limits, **trainer)
    # On a tiny corpus the recipe's epochs can end first.
    done, seconds = zip(*laps[min(steps.warm_up, len(laps) // 2) :], strict=True)
    return system, sum(done) / sum(seconds)
