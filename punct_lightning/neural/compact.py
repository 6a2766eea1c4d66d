"""A small BiLSTM over words and their spelling, for marks and case."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from pydantic import NonNegativeFloat, PositiveInt
from torch import Tensor, nn
from torch.nn.functional import embedding, pad, relu

from punct_lightning.data.spelling import FeatureReader, as_heard, choose_features
from punct_lightning.data.vocabulary import PADDING, SPECIAL_SYMBOLS, UNKNOWN
from punct_lightning.neural.base import Tables
from punct_lightning.neural.datamodule import Batch
from punct_lightning.neural.hardware import compute_dtype
from punct_lightning.neural.hub import PretrainedModel
from punct_lightning.neural.layers.dropout import Dropout
from punct_lightning.neural.layers.recurrent import Lstm
from punct_lightning.neural.layers.word_encoder import WordLstmSettings
from punct_lightning.neural.layers.word_vectors import WordVectors
from punct_lightning.neural.stream_tagger import StreamTagger, StreamTaggerSettings
from punct_lightning.neural.tagging import Reader
from punct_lightning.system.base import Conditions
from punct_lightning.system.batching import EDGE_CODES
from punct_lightning.text.casing import commonest_spellings
from punct_lightning.text.ragged import Integers


class CompactSettings(WordLstmSettings, StreamTaggerSettings):
    spellings: PositiveInt
    word_vectors: str | None
    rare_count: NonNegativeFloat = 0


class Compact(StreamTagger[CompactSettings]):
    kind = "compact"
    settings_type = CompactSettings
    word_dropout: Tensor
    """For each word, how often training reads it as unknown."""

    def __init__(self, settings: CompactSettings, tables: Tables) -> None:
        super().__init__(settings, tables)
        self.features = FeatureReader(tables["features"], spelling=True)
        self.embedding = nn.EmbeddingBag(
            len(self.features.vocabulary), settings.embedding_size, mode="sum", padding_idx=PADDING
        )
        # Small, so that a rare word's few steps outweigh its random start. The norm restores the scale.
        nn.init.normal_(self.embedding.weight, std=0.03)
        nn.init.zeros_(self.embedding.weight[PADDING])
        self.word_vectors: WordVectors | None = None
        self.norm = nn.LayerNorm(settings.embedding_size)
        self.edges = nn.Parameter(torch.zeros(EDGE_CODES, settings.embedding_size))
        sizes = [settings.embedding_size] + [settings.hidden_size] * (settings.layers - 1)
        self.layers = nn.ModuleList(
            Lstm(size, settings.hidden_size // 2, bidirectional=True) for size in sizes
        )
        self.dropout = Dropout(settings.dropout)
        self.gap = nn.Linear(2 * settings.hidden_size, settings.embedding_size)
        self.output = nn.Linear(settings.embedding_size, len(self.labels) + self.cases)

    @classmethod
    def describe(cls, settings: CompactSettings, conditions: Conditions) -> dict[str, Any]:
        vectors = settings.word_vectors and PretrainedModel.find(settings.word_vectors).identity
        return {**super().describe(settings, conditions), "word_vectors": vectors}

    @classmethod
    def survey_words(cls, settings: CompactSettings, counts: dict[str, int]) -> Tables:
        heard: Counter[str] = Counter()
        for word, count in counts.items():
            heard[as_heard(word)] += count
        limits = settings.min_count, settings.vocabulary_size, settings.spellings
        features = choose_features(heard, True, *limits)
        usual = commonest_spellings(counts)
        words = [feature for feature in features if feature in heard]
        return {
            "features": features,
            "words": [usual.get(word, word) for word in words],
            "word_counts": [heard[word] for word in words],
        }

    def setup(self, stage: str) -> None:
        """Lightning calls this before training, and before it restores a checkpoint."""
        # Unknown words are mostly like rare ones, in their case above all, so those stand in for them.
        rare, counts = self.settings.rare_count, torch.tensor(self.tables["word_counts"])
        rates = pad(self.settings.word_dropout + rare / (rare + counts), (len(SPECIAL_SYMBOLS), 0))
        self.register_buffer("word_dropout", rates, persistent=False)
        if name := self.settings.word_vectors:
            size = self.settings.embedding_size
            self.word_vectors = WordVectors(PretrainedModel.find(name), self.tables["words"], size)

    def save_state(self, folder: Path) -> None:
        if self.word_vectors:
            self.word_vectors.add_to(self.embedding.weight)
            self.word_vectors = None
        super().save_state(folder)

    def reader(self, words: Sequence[str]) -> Reader:
        table = self.features.table(list(map(as_heard, words)))

        def read(words: Integers, edges: Integers) -> Batch:
            return torch.from_numpy(table[words]), torch.from_numpy(edges)

        return read

    def forward(self, features: Tensor, edges: Tensor) -> Tensor:
        """From shapes (batch, time, features) and (batch, time)."""
        if self.training:
            dropped = torch.rand(edges.shape, device=edges.device) < self.word_dropout[features[..., 0]]
            features = features.clone()
            features[..., 0].masked_fill_(dropped, UNKNOWN)
        values = self.embedding(features.flatten(0, 1)).unflatten(0, edges.shape) + embedding(
            edges, self.edges
        )
        if self.word_vectors:
            values = values + self.word_vectors(features[..., 0])
        values = self.norm(values).to(compute_dtype(values.device))
        for depth, layer in enumerate(self.layers):
            states, _ = layer(self.dropout(values))
            values = values + states if depth else states
        values = self.dropout(values)
        # A gap is judged from the words on both sides of it.
        both_sides = torch.cat([values, pad(values[:, 1:], (0, 0, 0, 1))], -1)
        return self.output(relu(self.gap(both_sides))).float()
