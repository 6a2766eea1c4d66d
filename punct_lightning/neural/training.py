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
from pytorch_lightning.plugins.environments import LightningEnvironment
from pytorch_lightning.strategies import DDPStrategy
from pytorch_lightning.utilities.exceptions import MisconfigurationException, SIGTERMException

from punct_lightning.errors import InputError
from punct_lightning.neural.allocator import freed_memory_kept
from punct_lightning.neural.checkpoints import CHECKPOINT, Checkpointer, WholeFiles, usable_checkpoint
from punct_lightning.neural.datamodule import TextDataModule
from punct_lightning.neural.hardware import TrainerSettings
from punct_lightning.neural.recipe import Recipe
from punct_lightning.system.curves import CURVES

log = logging.getLogger(__name__)

_BESIDE_THE_POINT = (
    # Batches are cut from arrays, which needs no workers, and a small corpus has few of them.
    "many workers|smaller than the logging interval|LeafSpec",
    # The data module resumes within an epoch, and torchmetrics sums over processes, even an idle one.
    "dataloader is not resumable|sync_dist=True|called before the ``update``",
    # A machine that has Slurm may well train without it.
    "`srun` command is available",
)


def train(
    module: LightningModule, data: TextDataModule, monitor: str, settings: TrainerSettings, folder: Path
) -> None:
    """Leaves `module` with the weights of the epoch that was best by the logged value `monitor`."""
    recipe = data.recipe
    checkpoint = folder / CHECKPOINT
    supervisor = Supervisor(recipe, data.seed, monitor)
    options = {
        "logger": CSVLogger(folder, name=CURVES),
        "num_sanity_val_steps": 0,
        "enable_checkpointing": False,
        "enable_model_summary": False,
        "enable_progress_bar": sys.stdout.isatty(),
        **settings.model_dump(exclude={"checkpoint_minutes"}),
        "max_epochs": settings.epochs(recipe.epochs),
        "callbacks": [supervisor, Checkpointer(checkpoint, settings.checkpoint_minutes, data), _OwnSigterm()],
        # Left to detect Slurm, Lightning would requeue the job itself, beside whoever launched it.
        "plugins": [WholeFiles(), LightningEnvironment()],
        "use_distributed_sampler": False,
    }
    if settings.processes > 1:
        options["strategy"] = DDPStrategy(find_unused_parameters=True, forward_sync_buffers=False)
    logging.getLogger("pytorch_lightning").setLevel(logging.WARNING)
    with warnings.catch_warnings(), freed_memory_kept():
        warnings.filterwarnings("ignore", f".*({'|'.join(_BESIDE_THE_POINT)}).*")
        try:
            trainer = Trainer(**options)
        except (MisconfigurationException, TypeError, ValueError) as error:
            raise InputError(f"trainer: {error}") from None
        try:
            trainer.fit(module, data, ckpt_path=usable_checkpoint(checkpoint), weights_only=True)
        except SIGTERMException:
            # Lightning would exit with status 0, which a scheduler takes for success.
            raise SystemExit(128 + signal.SIGTERM) from None
        except SystemExit as stop:
            # Lightning turns Ctrl-C into status 1, which says that the job failed.
            if isinstance(stop.__context__, KeyboardInterrupt):
                raise KeyboardInterrupt from None
            raise
    if not supervisor.best_weights:
        raise InputError(f"training gave no finite {monitor}; lower training.learning_rate")
    module.load_state_dict(supervisor.best_weights)


class _OwnSigterm(Callback):
    """Puts back the program's handler. Lightning's ends a job that submitit would keep for requeueing."""

    def __init__(self) -> None:
        self._handler = signal.getsignal(signal.SIGTERM)

    def on_train_start(self, trainer: Trainer, module: LightningModule) -> None:
        if signal.getsignal(signal.SIGTERM) != self._handler:
            signal.signal(signal.SIGTERM, self._handler)


class Supervisor(Callback):
    """Follows the recipe, and remembers the best epoch."""

    def __init__(self, recipe: Recipe, seed: int, monitor: str) -> None:
        self.recipe, self.seed, self.monitor = recipe, seed, monitor
        self.best_quality = -math.inf
        self.best_weights: dict[str, torch.Tensor] = {}
        self.stalls = 0
        self.decays = 0
        self._started = time.perf_counter()

    def state_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("best_quality", "best_weights", "stalls", "decays")}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        vars(self).update(state_dict)

    def on_train_epoch_start(self, trainer: Trainer, module: LightningModule) -> None:
        # Seeding each epoch afresh lets a resumed run draw the same dropout masks as an unbroken one.
        seeds = np.random.SeedSequence([self.seed, trainer.current_epoch]).generate_state(trainer.world_size)
        torch.manual_seed(int(seeds[trainer.global_rank]))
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
        if trainer.global_step + 1 == trainer.max_steps:
            # Lightning validates a part of an epoch only when it is told to stop.
            trainer.should_stop = True

    def on_train_epoch_end(self, trainer: Trainer, module: LightningModule) -> None:
        epoch = trainer.current_epoch + 1
        scores = {name: float(value) for name, value in trainer.callback_metrics.items() if "dev/" in name}
        # Every process must come to the same decisions.
        scores = trainer.strategy.broadcast(scores)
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
            trainer.should_stop = True
