"""Checkpoints from which training goes on exactly as it would have, between epochs or within one."""

import io
import logging
import time
import zipfile
from pathlib import Path
from typing import Any

import torch
from pytorch_lightning import Callback, LightningModule, Trainer
from pytorch_lightning.plugins import TorchCheckpointIO
from pytorch_lightning.utilities import move_data_to_device

from punct_lightning.formats import write_whole
from punct_lightning.neural.datamodule import TextDataModule
from punct_lightning.store.store import SCRATCH

log = logging.getLogger(__name__)

CHECKPOINT = Path(SCRATCH, "last.ckpt")


def save_tensors(content: Any, path: Path) -> None:
    """`torch.save`, which on a full disk would leave half a file and an error that does not say why."""
    buffer = io.BytesIO()
    torch.save(content, buffer)
    write_whole(path, buffer.getbuffer())


def usable_checkpoint(path: Path) -> Path | None:
    """`torch.load` does not look at the archive's checksums, and would resume from damaged weights."""
    if not path.exists():
        return None
    try:
        with zipfile.ZipFile(path) as archive:
            is_whole = archive.testzip() is None
    except (zipfile.BadZipFile, EOFError, NotImplementedError, RuntimeError, ValueError):
        is_whole = False
    log.info("Resuming from %s" if is_whole else "%s is damaged, so training starts again", path)
    return path if is_whole else None


class WholeFiles(TorchCheckpointIO):
    def save_checkpoint(self, checkpoint: dict[str, Any], path: Any, storage_options: Any = None) -> None:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        save_tensors(checkpoint, Path(path))


class Checkpointer(Callback):
    """Saves after each epoch, and within one every so many minutes."""

    def __init__(self, path: Path, minutes: float, data: TextDataModule) -> None:
        self.path, self.seconds, self.data = path, 60 * minutes, data
        self.within_epoch: dict[str, Any] = {}
        self._saved_at = time.monotonic()

    def state_dict(self) -> dict[str, Any]:
        return self.within_epoch

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self.within_epoch = state_dict

    def on_train_start(self, trainer: Trainer, module: LightningModule) -> None:
        if self.within_epoch:
            self.data.batches_done = self.within_epoch["batches"]
            own = self.within_epoch["processes"][trainer.global_rank]
            module.carried = move_data_to_device(own["carried"], module.device)
            torch.set_rng_state(own["random"].cpu())
            if module.device.type == "cuda":
                torch.cuda.set_rng_state(own["device_random"].cpu(), module.device)

    def on_train_batch_end(
        self, trainer: Trainer, module: LightningModule, outputs: Any, batch: Any, batch_idx: int
    ) -> None:
        done = batch_idx + 1
        if done >= trainer.num_training_batches or done % trainer.accumulate_grad_batches:
            return
        if not trainer.strategy.reduce_boolean_decision(time.monotonic() - self._saved_at >= self.seconds):
            return
        own = {
            "carried": move_data_to_device(module.carried, "cpu"),
            "random": torch.get_rng_state(),
            "device_random": torch.cuda.get_rng_state(module.device)
            if module.device.type == "cuda"
            else None,
        }
        processes = [own] * trainer.world_size
        if trainer.world_size > 1:
            torch.distributed.all_gather_object(processes, own)
        self._save(trainer, {"batches": done, "processes": processes})

    def on_train_epoch_end(self, trainer: Trainer, module: LightningModule) -> None:
        # One taken as patience runs out would train on when resumed.
        if not trainer.should_stop:
            self._save(trainer, {})

    def _save(self, trainer: Trainer, within_epoch: dict[str, Any]) -> None:
        self.within_epoch = within_epoch
        trainer.save_checkpoint(self.path, weights_only=False)
        self._saved_at = time.monotonic()
