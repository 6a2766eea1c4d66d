"""A small BiLSTM over words and their spelling, for marks and case."""

from collections import Counter
from collections.abc import Sequence

import torch
from pydantic import PositiveInt
from torch import Tensor, nn

from punct_lightning.data.spelling import FeatureReader, as_heard, choose_features
from punct_lightning.data.vocabulary import PADDING
from punct_lightning.neural.base import Tables
from punct_lightning.neural.datamodule import Batch
from punct_lightning.neural.layers.dropout import Dropout
from punct_lightning.neural.layers.recurrent import Lstm
from punct_lightning.neural.recipe import EvenSize, Rate
from punct_lightning.neural.stream_tagger import StreamTagger, StreamTaggerSettings
from punct_lightning.neural.tagging import Reader
from punct_lightning.system.batching import EDGE_CODES
from punct_lightning.text.ragged import Integers


class CompactSettings(StreamTaggerSettings):
    embedding_size: PositiveInt
    hidden_size: EvenSize
    layers: PositiveInt
    dropout: Rate
    word_dropout: Rate
    vocabulary_size: PositiveInt
    spellings: PositiveInt
    min_count: PositiveInt


class Compact(StreamTagger[CompactSettings]):
    kind = "compact"
    settings_type = CompactSettings

    def __init__(self, settings: CompactSettings, tables: Tables) -> None:
        super().__init__(settings, tables)
        self.features = FeatureReader(tables["features"], spelling=True)
        self.embedding = nn.Embedding(len(self.features.vocabulary), settings.embedding_size, PADDING)
        nn.init.normal_(self.embedding.weight[PADDING + 1 :], std=0.1)
        self.edges = nn.Parameter(torch.zeros(EDGE_CODES, settings.embedding_size))
        sizes = [settings.embedding_size] + [settings.hidden_size] * (settings.layers - 1)
        self.layers = nn.ModuleList(
            Lstm(size, settings.hidden_size // 2, bidirectional=True) for size in sizes
        )
        self.dropout = Dropout(settings.dropout)
        self.output = nn.Linear(settings.hidden_size, len(self.labels) + self.cases)

    @classmethod
    def survey_words(cls, settings: CompactSettings, counts: dict[str, int]) -> Tables:
        heard: Counter[str] = Counter()
        for word, count in counts.items():
            heard[as_heard(word)] += count
        limits = settings.min_count, settings.vocabulary_size, settings.spellings
        return {"features": choose_features(heard, True, *limits)}

    def reader(self, words: Sequence[str]) -> Reader:
        table = self.features.table(list(map(as_heard, words)))

        def read(words: Integers, edges: Integers) -> Batch:
            return torch.from_numpy(table[words]), torch.from_numpy(edges)

        return read

    def forward(self, features: Tensor, edges: Tensor) -> Tensor:
        values = self.embedding(features).sum(2) + self.edges[edges]
        for layer in self.layers:
            values, _ = layer(self.dropout(values))
        return self.output(self.dropout(values)).float()
