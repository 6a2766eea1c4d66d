"""What the neural systems share: fitting with Lightning, batched prediction, and saving."""

import json
import pickle
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import numpy as np
import torch
from pytorch_lightning import LightningModule
from torch import Tensor
from torchmetrics import MeanMetric
from tqdm import tqdm

from punct_lightning.errors import InputError
from punct_lightning.neural.datamodule import Batch, Examples, TextDataModule, bucket_by_length
from punct_lightning.neural.hardware import TrainerSettings
from punct_lightning.neural.recipe import NeuralSettings
from punct_lightning.neural.training import CHECKPOINT, train
from punct_lightning.system.base import Conditions, Pairs, System, Task
from punct_lightning.text.transcript import Transcript

Tables = dict[str, Any]
"""What a network takes from its training text before any training, such as its vocabulary. Plain JSON."""

SettingsT = TypeVar("SettingsT", bound=NeuralSettings)


class NeuralSystem(LightningModule, System[SettingsT]):
    monitor = "dev/perplexity"
    """The logged value by which the best epoch is chosen."""
    words_per_prediction_batch = 4_000

    def __init__(self, settings: SettingsT, tables: Tables) -> None:
        super().__init__()
        self.settings = settings
        self.tables = tables
        self.hardware = TrainerSettings.resolve({"accelerator": "cpu", "precision": 32})
        self.dev_loss = MeanMetric(nan_strategy="disable")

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

    def calibrate(self, dev: Pairs) -> None:
        """Tune what training does not, once it is over."""

    @classmethod
    def describe(cls, settings: SettingsT, conditions: Conditions) -> dict[str, Any]:
        trainer = TrainerSettings.resolve(conditions.trainer)
        return {
            **super().describe(settings, conditions),
            "seed": conditions.seed,
            "trainer": {
                **trainer.model_dump(exclude={"devices", "enable_progress_bar", "log_every_n_steps"}),
                "max_epochs": trainer.epochs(settings.training.epochs),
            },
        }

    @classmethod
    def fit(cls, settings: SettingsT, task: Task, conditions: Conditions, folder: Path) -> Self:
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
        system.eval().to(system.hardware.device).calibrate(task.dev)
        (folder / CHECKPOINT).unlink(missing_ok=True)
        return system

    def training_step(self, batch: Batch) -> Tensor:
        loss, tokens = self.loss(batch)
        self.log("train/loss", loss.detach() / tokens, prog_bar=True)
        return loss / (tokens if self.settings.training.batch_unit == "tokens" else len(batch[0]))

    def validation_step(self, batch: Batch) -> None:
        loss, tokens = self.loss(batch)
        self.dev_loss.update(loss / tokens, tokens)

    def on_validation_epoch_end(self) -> None:
        self.log("dev/perplexity", self.dev_loss.compute().exp())
        self.dev_loss.reset()

    def configure_optimizers(self) -> torch.optim.Optimizer:
        return self.settings.training.make_optimizer(self.parameters())

    def predict(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        outputs = [Transcript.from_tokens(())] * len(transcripts)
        lengths = np.array([len(transcript.words) for transcript in transcripts], dtype=np.int64)
        order = np.argsort(lengths, kind="stable")[np.count_nonzero(lengths == 0) :]
        batches = bucket_by_length(order, lengths, self.words_per_prediction_batch)
        with torch.inference_mode(), self.hardware.autocast():
            for rows in tqdm(batches, desc=self.kind, unit=" batches", delay=2, leave=False, disable=None):
                for row, output in zip(
                    rows, self.predict_batch([transcripts[row] for row in rows]), strict=True
                ):
                    outputs[row] = output
        return outputs

    def save_state(self, folder: Path) -> None:
        (folder / "tables.json").write_text(json.dumps(self.tables))
        torch.save(self.state_dict(), folder / "weights.pt")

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
