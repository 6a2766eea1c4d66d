"""An LSTM, in one direction or both, that labels each gap with its marks."""

from collections.abc import Sequence
from typing import Annotated, Literal

import numpy as np
import torch
from pydantic import Field, PositiveFloat, PositiveInt
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from punct_lightning.neural.base import NeuralSystem, Tables
from punct_lightning.neural.datamodule import Batch, Examples
from punct_lightning.neural.layers.word_encoder import WordEncoder, WordEncoderSettings, choose_features
from punct_lightning.neural.mark_f1 import MarkF1
from punct_lightning.settings import Settings
from punct_lightning.system.base import Pairs, Task
from punct_lightning.text.marks import Gap
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Integers, Ragged
from punct_lightning.text.transcript import Transcript

NO_MARK = 0
_NO_LABEL = -1
# A run of marks gets a label of its own when it is seen this often.
_MIN_RUN_COUNT = 3
_THRESHOLDS = torch.logspace(-4, 4, 33, base=2)


class LabelerDecoding(Settings):
    threshold: PositiveFloat | None


class LabelerSettings(WordEncoderSettings):
    bidirectional: bool
    stream_piece: PositiveInt | None
    class_weight_power: Annotated[float, Field(ge=0, le=1)]
    choose_epoch_by: Literal["f1", "perplexity"]
    decoding: LabelerDecoding


class Labeler(NeuralSystem[LabelerSettings]):
    kind = "labeler"
    settings_type = LabelerSettings

    class_weights: Tensor
    tuned_threshold: Tensor

    def __init__(self, settings: LabelerSettings, tables: Tables) -> None:
        super().__init__(settings, tables)
        self.monitor = f"dev/{settings.choose_epoch_by}"
        self.labels: list[Gap] = [tuple(gap) for gap in tables["labels"]]
        self.encoder = WordEncoder(
            settings, tables["features"], settings.bidirectional, not settings.stream_piece
        )
        self.output = nn.Linear(settings.hidden_size, len(self.labels))
        counts = torch.tensor(tables["label_counts"]).clamp(min=1)
        weights = counts**-settings.class_weight_power
        # Scaled so that the average gap weighs 1, and the learning rate keeps its meaning.
        self.register_buffer(
            "class_weights", weights * counts.sum() / (weights * counts).sum(), persistent=False
        )
        self.register_buffer("tuned_threshold", torch.tensor(1.0))
        self.dev_f1 = MarkF1(self.labels, rivals=len(_THRESHOLDS))

    @classmethod
    def survey(cls, settings: LabelerSettings, task: Task) -> Tables:
        gaps, lines = task.train.target.gap_labels()
        counts = dict(zip(gaps, np.bincount(lines.values, minlength=len(gaps)).tolist(), strict=True))
        runs = {gap for gap in gaps if counts[gap] >= _MIN_RUN_COUNT}
        labels = sorted({(), *runs, *(gap[-1:] for gap in gaps)})
        return {
            "features": choose_features(settings, task.train.source),
            "labels": labels,
            "label_counts": [counts.get(label, 0) for label in labels],
        }

    def examples(self, pairs: Pairs) -> Examples:
        gaps, lines = pairs.target.gap_labels()
        ids = {label: number for number, label in enumerate(self.labels)}
        known = np.array([ids.get(gap, ids.get(gap[-1:], NO_MARK)) for gap in gaps], dtype=np.int32)
        words, labels = pairs.source.lines, Ragged(known[lines.values], lines.offsets)
        if self.settings.stream_piece:
            words = self._in_pieces(words)
            after_words = np.delete(labels.values, labels.offsets[:-1])
            labels = Ragged.from_lengths(
                np.insert(after_words, words.offsets[:-1], NO_MARK), words.lengths + 1
            )
        table = self.encoder.feature_table(pairs.source.types)

        def collate(rows: Integers) -> Batch:
            return self.encoder.inputs(words.take(rows), table), torch.from_numpy(
                labels.take(rows).padded(_NO_LABEL)
            )

        return Examples(labels.lengths, collate)

    def forward(self, features: Tensor) -> Tensor:
        """Scores of shape (batch, gaps, labels)."""
        return self.output(self.encoder(features)).float()

    def loss(self, batch: Batch) -> tuple[Tensor, int]:
        features, labels = batch
        real = labels != _NO_LABEL
        scores, labels = self(features)[real], labels[real]
        if not self.training:
            self.dev_f1.update(choose_labels(scores, _THRESHOLDS.to(scores.device)[:, None]), labels)
        weights = self.class_weights if self.training else None
        return cross_entropy(scores, labels, weights, reduction="sum"), len(labels)

    def on_validation_epoch_end(self) -> None:
        super().on_validation_epoch_end()
        f1, best = self.dev_f1.compute().max(0)
        self.dev_f1.reset()
        self.tuned_threshold.fill_(_THRESHOLDS[int(best)])
        self.log_dict({"dev/f1": f1, "dev/threshold": self.tuned_threshold.clone()})

    def predict(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        if not self.settings.stream_piece:
            return super().predict(transcripts)
        text = PackedText.from_tokens(transcript.words for transcript in transcripts)
        pieces = super().predict(list(PackedText(text.types, self._in_pieces(text.lines))))
        gaps = (gap for piece in pieces for gap in piece.gaps[1:])
        return [
            transcript.with_gaps([(), *(next(gaps) for _ in transcript.words)]) for transcript in transcripts
        ]

    def predict_batch(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        text = PackedText.from_tokens(transcript.words for transcript in transcripts)
        scores = self(self.encoder.inputs(text.lines, self.encoder.feature_table(text.types)).to(self.device))
        chosen = choose_labels(scores, self.settings.decoding.threshold or self.tuned_threshold).tolist()
        return [
            transcript.with_gaps(self.labels[label] for label in labels[: len(transcript.gaps)])
            for transcript, labels in zip(transcripts, chosen, strict=True)
        ]

    def _in_pieces(self, words: Ragged) -> Ragged:
        """The lines as one stream, cut without regard to where they end."""
        total = len(words.values)
        return Ragged(words.values, np.append(np.arange(0, total, self.settings.stream_piece), total))


def choose_labels(scores: Tensor, threshold: Tensor | float) -> Tensor:
    """The likeliest marks, wherever their probability over that of no mark passes the threshold."""
    rivals = scores.clone()
    rivals[..., NO_MARK] = -torch.inf
    best, labels = rivals.max(-1)
    return torch.where((best - scores[..., NO_MARK]).exp() > threshold, labels, NO_MARK)
