"""Running Lightning's trainer so that it keeps the best epoch and can resume."""

import logging
import math
import signal
import sys
import time
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import torch
from pytorch_lightning import Callback, LightningModule, Trainer
from pytorch_lightning.loggers import CSVLogger
from pytorch_lightning.utilities.exceptions import MisconfigurationException, SIGTERMException

from punct_lightning.errors import InputError
from punct_lightning.neural.datamodule import TextDataModule
from punct_lightning.neural.hardware import TrainerSettings
from punct_lightning.neural.recipe import Recipe

log = logging.getLogger(__name__)

CHECKPOINT = "last.ckpt"


def train(
    module: LightningModule, data: TextDataModule, monitor: str, settings: TrainerSettings, folder: Path
) -> None:
    """Leaves `module` with the weights of the epoch that was best by the logged value `monitor`."""
    recipe = data.recipe
    checkpoint = folder / CHECKPOINT
    supervisor = Supervisor(recipe, data.seed, monitor, checkpoint)
    options = {
        "logger": CSVLogger(folder, name="curves"),
        "num_sanity_val_steps": 0,
        "enable_checkpointing": False,
        "enable_model_summary": False,
        "enable_progress_bar": sys.stdout.isatty(),
        **settings.model_dump(),
        "max_epochs": settings.epochs(recipe.epochs),
        "callbacks": [supervisor],
    }
    logging.getLogger("pytorch_lightning").setLevel(logging.WARNING)
    with warnings.catch_warnings():
        # Batches are cut from arrays, which needs no workers, and a small corpus has few of them.
        warnings.filterwarnings("ignore", ".*(many workers|smaller than the logging interval|LeafSpec).*")
        try:
            trainer = Trainer(**options)
        except (MisconfigurationException, TypeError, ValueError) as error:
            raise InputError(f"trainer: {error}") from None
        if checkpoint.exists():
            log.info("Resuming from %s", checkpoint)
        try:
            trainer.fit(
                module, data, ckpt_path=checkpoint if checkpoint.exists() else None, weights_only=True
            )
        except SIGTERMException:
            # Lightning would exit with status 0, which a scheduler takes for success.
            raise SystemExit(128 + signal.SIGTERM) from None
    if not supervisor.best_weights:
        raise InputError(f"training gave no finite {monitor}; lower training.learning_rate")
    module.load_state_dict(supervisor.best_weights)


class Supervisor(Callback):
    """Follows the recipe, remembers the best epoch, and checkpoints after each."""

    def __init__(self, recipe: Recipe, seed: int, monitor: str, checkpoint: Path) -> None:
        self.recipe, self.seed, self.monitor, self.checkpoint = recipe, seed, monitor, checkpoint
        self.best_quality = -math.inf
        self.best_weights: dict[str, torch.Tensor] = {}
        self.stalls = 0
        self.decays = 0

    def state_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("best_quality", "best_weights", "stalls", "decays")}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        vars(self).update(state_dict)

    def on_train_epoch_start(self, trainer: Trainer, module: LightningModule) -> None:
        # Seeding each epoch afresh lets a resumed run draw the same dropout masks as an unbroken one.
        torch.manual_seed(
            int(np.random.SeedSequence([self.seed, trainer.current_epoch]).generate_state(1)[0])
        )
        self._started = time.perf_counter()

    def on_train_batch_start(
        self, trainer: Trainer, module: LightningModule, batch: Any, batch_idx: int
    ) -> None:
        steps = int(trainer.estimated_stepping_batches)
        for group in trainer.optimizers[0].param_groups:
            group["lr"] = self.recipe.rate_at(trainer.global_step, steps, self.decays)

    def on_before_optimizer_step(self, trainer: Trainer, module: LightningModule, optimizer: Any) -> None:
        # Lightning refuses to clip for a fused optimiser, in case gradients are scaled. In bf16 they are not.
        torch.nn.utils.clip_grad_norm_(module.parameters(), self.recipe.clip_norm)

    def on_train_epoch_end(self, trainer: Trainer, module: LightningModule) -> None:
        epoch = trainer.current_epoch + 1
        scores = {name: float(value) for name, value in trainer.callback_metrics.items() if "dev/" in name}
        shown = ", ".join(f"{name} {value:.2f}" for name, value in scores.items())
        log.info(f"epoch {epoch}/{trainer.max_epochs}: {shown} ({time.perf_counter() - self._started:.1f} s)")

        quality = -scores[self.monitor] if self.monitor.endswith("perplexity") else scores[self.monitor]
        if quality > self.best_quality:
            self.best_quality, self.stalls = quality, 0
            self.best_weights = {
                name: value.to("cpu", copy=True) for name, value in module.state_dict().items()
            }
        else:
            self.stalls += 1
        if self.recipe.decay and (self.decays or self.stalls or epoch >= self.recipe.decay.after_epoch):
            self.decays += 1

        if self.stalls == self.recipe.patience:
            # No checkpoint now: one taken here would train on when resumed.
            trainer.should_stop = True
        else:
            unfinished = self.checkpoint.with_suffix(".part")
            trainer.save_checkpoint(unfinished, weights_only=False)
            unfinished.replace(self.checkpoint)
