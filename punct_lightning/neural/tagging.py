"""What the networks that label gaps share: their labels, and a threshold that is tuned for F1."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
import torch
from pydantic import PositiveFloat
from torch import Tensor

from punct_lightning.neural.base import NeuralSystem, Tables
from punct_lightning.neural.datamodule import Batch
from punct_lightning.neural.mark_f1 import MarkF1
from punct_lightning.neural.recipe import NeuralSettings
from punct_lightning.settings import Settings
from punct_lightning.system.batching import tag_in_batches
from punct_lightning.system.tagger import NO_MARK, Floats, Stretches, Tagger, Tags
from punct_lightning.text.marks import Gap
from punct_lightning.text.ragged import Integers, Ragged

# A run of marks gets a label of its own when it is seen this often.
_MIN_RUN_COUNT = 3
_THRESHOLDS = torch.logspace(-4, 4, 33, base=2)

Reader = Callable[[Integers, Integers], Batch]
"""A network's inputs, from (batch, time) word numbers and edge codes."""


class TaggerDecoding(Settings):
    threshold: PositiveFloat | None


class TaggerSettings(NeuralSettings):
    decoding: TaggerDecoding


SettingsT = TypeVar("SettingsT", bound=TaggerSettings)


class NeuralTagger(NeuralSystem[SettingsT], Tagger):
    monitor = "dev/f1"
    cases = 0
    """How many scores for case follow those for the labels."""
    tuned_threshold: Tensor

    def __init__(self, settings: SettingsT, tables: Tables) -> None:
        super().__init__(settings, tables)
        self.labels: list[Gap] = [tuple(gap) for gap in tables["labels"]]
        self.register_buffer("tuned_threshold", torch.tensor(1.0))
        self.dev_f1 = MarkF1(self.labels, rivals=len(_THRESHOLDS))

    @abstractmethod
    def reader(self, words: Sequence[str]) -> Reader:
        """For batches whose word numbers index `words`."""

    def word_scores(self, *inputs: Tensor) -> Tensor:
        """Shape (batch, time, labels + cases)."""
        return self(*inputs)

    @property
    def threshold(self) -> float:
        return self.settings.decoding.threshold or float(self.tuned_threshold)

    def probabilities(self, *inputs: Tensor) -> Tensor:
        parts = self.word_scores(*inputs).split([len(self.labels), self.cases], -1)
        return torch.cat([part.softmax(-1) for part in parts], -1)

    def tag(self, stretches: Stretches) -> Tags:
        read = self.reader(stretches.words.types)

        def score(words: Integers, edges: Integers) -> Floats:
            return self.probabilities(*(part.to(self.device) for part in read(words, edges))).cpu().numpy()

        with torch.inference_mode(), self.hardware.autocast():
            return tag_in_batches(
                stretches, score, (len(self.labels), self.cases), self.words_per_prediction_batch
            )

    def count_dev_marks(self, scores: Tensor, labels: Tensor) -> None:
        """Shapes (gaps, labels) and (gaps,)."""
        self.dev_f1.update(choose_labels(scores, _THRESHOLDS.to(scores.device)[:, None]), labels)

    def on_validation_epoch_end(self) -> None:
        super().on_validation_epoch_end()
        f1, best = self.dev_f1.compute().max(0)
        self.dev_f1.reset()
        self.tuned_threshold.fill_(_THRESHOLDS[int(best)])
        self.log_dict({"dev/f1": f1, "dev/threshold": self.tuned_threshold.clone()})

    def labelled(self, gaps: Sequence[Gap], lines: Ragged) -> Ragged:
        """With labels in place of indexes into `gaps`. A rare run of marks counts as its last."""
        ids = {label: number for number, label in enumerate(self.labels)}
        known = np.array([ids.get(gap, ids.get(gap[-1:], NO_MARK)) for gap in gaps], dtype=np.int32)
        return Ragged(known[lines.values], lines.offsets)


def survey_labels(gaps: Sequence[Gap], lines: Ragged) -> Tables:
    """From what `PackedText.gap_labels` gives."""
    counts: Counter[Gap] = Counter()
    for gap, count in zip(gaps, np.bincount(lines.values, minlength=len(gaps)).tolist(), strict=True):
        counts[gap] += count
    runs = {gap for gap in gaps if counts[gap] >= _MIN_RUN_COUNT}
    labels = sorted({(), *runs, *(gap[-1:] for gap in gaps)})
    return {"labels": labels, "label_counts": [counts[label] for label in labels]}


def after_words(labels: Ragged) -> Integers:
    """The lines' labels as one stream, without those before a line's first word."""
    return np.delete(labels.values, labels.offsets[:-1])


def choose_labels(scores: Tensor, threshold: Tensor | float) -> Tensor:
    """The likeliest marks, wherever their probability over that of no mark passes the threshold."""
    rivals = scores.clone()
    rivals[..., NO_MARK] = -torch.inf
    best, labels = rivals.max(-1)
    return torch.where((best - scores[..., NO_MARK]).exp() > threshold, labels, NO_MARK)
