"""An LSTM, in one direction or both, that labels each gap with its marks."""

from collections.abc import Sequence
from typing import Annotated, Literal

import numpy as np
import torch
from pydantic import Field, PositiveInt
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from punct_lightning.neural.base import Tables
from punct_lightning.neural.datamodule import Batch, Examples
from punct_lightning.neural.layers.word_encoder import WordEncoder, WordEncoderSettings, choose_features
from punct_lightning.neural.tagging import (
    NeuralTagger,
    Reader,
    TaggerSettings,
    after_words,
    choose_labels,
    survey_labels,
)
from punct_lightning.system.base import Pairs, Task
from punct_lightning.system.batching import CLOSES
from punct_lightning.system.tagger import NO_MARK
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Integers, Ragged
from punct_lightning.text.transcript import Transcript

_NO_LABEL = -1


class LabelerSettings(WordEncoderSettings, TaggerSettings):
    bidirectional: bool
    stream_piece: PositiveInt | None
    class_weight_power: Annotated[float, Field(ge=0, le=1)]
    choose_epoch_by: Literal["f1", "perplexity"]


class Labeler(NeuralTagger[LabelerSettings]):
    kind = "labeler"
    settings_type = LabelerSettings

    class_weights: Tensor

    def __init__(self, settings: LabelerSettings, tables: Tables) -> None:
        super().__init__(settings, tables)
        self.monitor = f"dev/{settings.choose_epoch_by}"
        self.window = settings.stream_piece or self.window
        self.reads_lines = not settings.stream_piece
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

    @classmethod
    def survey(cls, settings: LabelerSettings, task: Task) -> Tables:
        return {
            "features": choose_features(settings, task.train.source),
            **survey_labels(*task.train.target.gap_labels()),
        }

    def examples(self, pairs: Pairs) -> Examples:
        words, labels = pairs.source.lines, self.labelled(*pairs.target.gap_labels())
        if self.settings.stream_piece:
            words = words.in_pieces(self.settings.stream_piece)
            labels = Ragged.from_lengths(
                np.insert(after_words(labels), words.offsets[:-1], NO_MARK), words.lengths + 1
            )
        table = self.encoder.features.table(pairs.source.types)

        def collate(rows: Integers) -> Batch:
            return self.encoder.inputs(words.take(rows), table), torch.from_numpy(
                labels.take(rows).padded(_NO_LABEL)
            )

        return Examples(labels.lengths, collate)

    def reader(self, words: Sequence[str]) -> Reader:
        table = self.encoder.features.table(words)

        def read(words: Integers, edges: Integers) -> Batch:
            lines = Ragged.from_lengths(words.ravel(), np.full(len(words), words.shape[1]))
            return self.encoder.inputs(lines, table), torch.from_numpy(edges[:, -1:] >= CLOSES)

        return read

    def forward(self, features: Tensor, closes: Tensor | bool = True) -> Tensor:
        """Scores of shape (batch, gaps, labels)."""
        return self.output(self.encoder(features, closes)).float()

    def word_scores(self, *inputs: Tensor) -> Tensor:
        return self(*inputs)[:, 1:]

    def loss(self, batch: Batch) -> tuple[Tensor, int]:
        features, labels = batch
        real = labels != _NO_LABEL
        scores, labels = self(features)[real], labels[real]
        if not self.training:
            self.count_dev_marks(scores, labels)
        weights = self.class_weights if self.training else None
        return cross_entropy(scores, labels, weights, reduction="sum"), len(labels)

    def predict(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        if not self.settings.stream_piece:
            return super().predict(transcripts)
        text = PackedText.from_tokens(transcript.words for transcript in transcripts)
        pieces = super().predict(
            list(PackedText(text.types, text.lines.in_pieces(self.settings.stream_piece)))
        )
        gaps = (gap for piece in pieces for gap in piece.gaps[1:])
        return [
            transcript.with_gaps([(), *(next(gaps) for _ in transcript.words)]) for transcript in transcripts
        ]

    def predict_batch(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        text = PackedText.from_tokens(transcript.words for transcript in transcripts)
        scores = self(
            self.encoder.inputs(text.lines, self.encoder.features.table(text.types)).to(self.device)
        )
        chosen = choose_labels(scores, self.threshold).tolist()
        return [
            transcript.with_gaps(self.labels[label] for label in labels[: len(transcript.gaps)])
            for transcript, labels in zip(transcripts, chosen, strict=True)
        ]
