"""What the neural systems share: fitting with Lightning, batched prediction, and saving."""

import json
import pickle
from abc import abstractmethod
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

import numpy as np
import torch
from pytorch_lightning import LightningModule
from torch import Tensor
from torchmetrics import SumMetric
from tqdm import tqdm

from punct_lightning.errors import InputError
from punct_lightning.neural.allocator import freed_memory_kept
from punct_lightning.neural.checkpoints import save_tensors
from punct_lightning.neural.datamodule import Batch, Examples, Filler, TextDataModule, bucket_by_length
from punct_lightning.neural.hardware import TrainerSettings
from punct_lightning.neural.nodes import on_every_device
from punct_lightning.neural.recipe import NeuralSettings
from punct_lightning.neural.training import train
from punct_lightning.store.store import SCRATCH
from punct_lightning.system.base import Conditions, Pairs, System, Task
from punct_lightning.text.transcript import Transcript

Tables = dict[str, Any]
"""What a network takes from its training text before any training, such as its vocabulary. Plain JSON."""

SettingsT = TypeVar("SettingsT", bound=NeuralSettings)

_TRAINER_SETTINGS_WITHOUT_EFFECT = {"checkpoint_minutes", "enable_progress_bar", "log_every_n_steps"}


class NeuralSystem(LightningModule, System[SettingsT]):
    monitor = "dev/perplexity"
    """The logged value by which the best epoch is chosen."""
    words_per_prediction_batch = 4_000
    lines_per_prediction_batch = 4_000
    carried: tuple[Tensor, ...] | None = None
    """What one training batch hands to the next, which a checkpoint within an epoch must keep."""

    def __init__(self, settings: SettingsT, tables: Tables) -> None:
        super().__init__()
        self.settings = settings
        self.tables = tables
        self.hardware = TrainerSettings.resolve({"accelerator": "cpu", "precision": 32})
        # A MeanMetric that lets NaN through ignores its weights.
        self.dev_loss, self.dev_tokens = SumMetric(nan_strategy="disable"), SumMetric()

    @classmethod
    @abstractmethod
    def survey(cls, settings: SettingsT, task: Task) -> Tables: ...

    @abstractmethod
    def examples(self, pairs: Pairs) -> Examples: ...

    @abstractmethod
    def loss(self, batch: Batch) -> tuple[Tensor, int]:
        """The loss summed over the batch's tokens, and their number. In eval mode, plain cross-entropy."""

    @abstractmethod
    def predict_batch(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        """For transcripts of similar length, none of them without words."""

    def input_length(self, transcript: Transcript) -> int:
        """What batches are sorted and filled by: the words, or the pieces that the network cuts them into."""
        return len(transcript.words)

    def calibrate(self, dev: Pairs) -> None:
        """Tune what training does not, once it is over."""

    @classmethod
    def describe(cls, settings: SettingsT, conditions: Conditions) -> dict[str, Any]:
        trainer = TrainerSettings.resolve(conditions.trainer)
        return {
            **super().describe(settings, conditions),
            "seed": conditions.seed,
            "trainer": {
                **trainer.model_dump(exclude={"devices", "num_nodes", *_TRAINER_SETTINGS_WITHOUT_EFFECT}),
                # Each process draws its own dropout masks.
                "processes": trainer.processes,
                "max_epochs": trainer.epochs(settings.training.epochs),
            },
        }

    @classmethod
    def fit(cls, settings: SettingsT, task: Task, conditions: Conditions, folder: Path) -> Self:
        hardware = TrainerSettings.resolve(conditions.trainer)
        if hardware.processes == 1:
            system = cls._trained(settings, task, conditions, folder)
        else:
            scratch = folder.resolve() / SCRATCH
            scratch.mkdir(parents=True, exist_ok=True)
            work = partial(cls._train_as_worker, settings, task, conditions, folder.resolve())
            on_every_device(work, hardware, scratch)
            system = cls.load_state(settings, conditions, scratch)
        # The generator's state now depends on whether, and where, training was resumed.
        torch.manual_seed(conditions.seed)
        system.eval().to(hardware.device).calibrate(task.dev)
        return system

    @classmethod
    def _train_as_worker(cls, settings: SettingsT, task: Task, conditions: Conditions, folder: Path) -> None:
        system = cls._trained(settings, task, conditions, folder)
        if system.global_rank == 0:
            system.save_state(folder / SCRATCH)

    @classmethod
    def _trained(cls, settings: SettingsT, task: Task, conditions: Conditions, folder: Path) -> Self:
        torch.manual_seed(conditions.seed)
        system = cls(settings, cls.survey(settings, task))
        if limit := settings.training.init_range:
            for parameter in system.parameters():
                torch.nn.init.uniform_(parameter, -limit, limit)
        system.hardware = TrainerSettings.resolve(conditions.trainer)
        data = TextDataModule(
            system.examples(task.train), system.examples(task.dev), settings.training, conditions.seed
        )
        train(system, data, system.monitor, system.hardware, folder)
        return system

    def training_step(self, batch: Batch) -> Tensor:
        loss, tokens = self.loss(batch)
        whole_loss, rows = loss.detach(), len(batch[0])
        if (processes := self.trainer.world_size) > 1:
            counts = not isinstance(batch, Filler)
            own = torch.tensor([float(whole_loss), tokens, rows], device=self.device) * counts
            whole_loss, tokens, rows = self.trainer.strategy.reduce(own, reduce_op="sum")
            # DDP averages the gradients, but shares of one batch must add up.
            loss = loss * (processes * counts)
        self.log("train/loss", whole_loss / tokens, prog_bar=True)
        return loss / (tokens if self.settings.training.batch_unit == "tokens" else rows)

    def validation_step(self, batch: Batch) -> None:
        if not isinstance(batch, Filler):
            loss, tokens = self.loss(batch)
            self.dev_loss.update(loss)
            self.dev_tokens.update(tokens)

    def on_validation_epoch_end(self) -> None:
        self.log("dev/perplexity", (self.dev_loss.compute() / self.dev_tokens.compute()).exp())
        self.dev_loss.reset()
        self.dev_tokens.reset()

    def configure_optimizers(self) -> torch.optim.Optimizer:
        return self.settings.training.make_optimizer(self.parameters())

    def predict(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        outputs = [Transcript.from_tokens(())] * len(transcripts)
        lengths = np.array(
            [self.input_length(line) if line.words else 0 for line in transcripts], dtype=np.int64
        )
        order = np.argsort(lengths, kind="stable")[np.count_nonzero(lengths == 0) :]
        words = self.words_per_prediction_batch
        batches = bucket_by_length(order, lengths.clip(min=words // self.lines_per_prediction_batch), words)
        # Handing the memory back afterwards would slow down a call for each line.
        memory = freed_memory_kept() if len(batches) > 1 else nullcontext()
        with torch.inference_mode(), self.hardware.autocast(), memory:
            for rows in tqdm(batches, desc=self.kind, unit=" batches", delay=2, leave=False, disable=None):
                for row, output in zip(
                    rows, self.predict_batch([transcripts[row] for row in rows]), strict=True
                ):
                    outputs[row] = output
        return outputs

    def save_state(self, folder: Path) -> None:
        (folder / "tables.json").write_text(json.dumps(self.tables))
        save_tensors(self.state_dict(), folder / "weights.pt")

    @classmethod
    def load_state(cls, settings: SettingsT, conditions: Conditions, folder: Path) -> Self:
        try:
            system = cls(settings, json.loads((folder / "tables.json").read_bytes()))
            system.load_state_dict(torch.load(folder / "weights.pt", map_location="cpu", weights_only=True))
        except (EOFError, KeyError, OSError, RuntimeError, ValueError, pickle.UnpicklingError) as error:
            cause = type(error).__name__
            raise InputError(
                f"{folder}: tables.json or weights.pt is damaged or not ours ({cause})"
            ) from None
        system.hardware = TrainerSettings.resolve(conditions.trainer)
        return system.eval().to(system.hardware.device)
