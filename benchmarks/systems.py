"""Fitting a system outside any run, and timing its training steps."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from punct_lightning.settings import Settings
from punct_lightning.system.base import Conditions, System, Task

WARM_UP_STEPS = 5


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
    steps: int,
    amount: Callable[[Any, Any], float],
    **trainer: object,
) -> tuple[Any, float]:
    """A network after that many steps, and how much `amount(trainer, batch)` they got through a second."""
    ticks = []

    class Timed(choice.system_class):
        def on_train_start(self) -> None:
            super().on_train_start()
            ticks.append((time.perf_counter(), 0.0))

        def on_train_batch_end(self, outputs: object, batch: object, batch_idx: int) -> None:
            super().on_train_batch_end(outputs, batch, batch_idx)
            ticks.append((time.perf_counter(), amount(self.trainer, batch)))

    limits = {"max_epochs": 1, "limit_train_batches": WARM_UP_STEPS + steps, "limit_val_batches": 1}
    system = Choice(Timed, choice.settings).fit(task, folder, **limits, **trainer)
    (started, _), *counted = ticks[min(WARM_UP_STEPS, (len(ticks) - 1) // 2) :]
    return system, sum(done for _, done in counted) / (counted[-1][0] - started)
