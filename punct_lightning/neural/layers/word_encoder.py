"""Reading unpunctuated words into one vector for each gap."""

from collections.abc import Sequence

import numpy as np
import torch
from pydantic import PositiveInt
from torch import Tensor, nn

from punct_lightning.data import spelling
from punct_lightning.data.vocabulary import BOUNDARY, PADDING, UNKNOWN
from punct_lightning.neural.layers.dropout import Dropout
from punct_lightning.neural.layers.recurrent import RecurrentStack
from punct_lightning.neural.recipe import EvenSize, NeuralSettings, Rate
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Integers, Ragged


class WordLstmSettings(NeuralSettings):
    """Of any LSTM over embedded words."""

    embedding_size: PositiveInt
    hidden_size: EvenSize
    layers: PositiveInt
    dropout: Rate
    word_dropout: Rate
    vocabulary_size: PositiveInt
    min_count: PositiveInt


class WordEncoderSettings(WordLstmSettings):
    spelling_features: bool


def choose_features(settings: WordEncoderSettings, text: PackedText) -> list[str]:
    limit = settings.vocabulary_size
    return spelling.choose_features(
        text.counts(), settings.spelling_features, settings.min_count, limit, limit
    )


class WordEncoder(nn.Module):
    """Position 0 stands for the gap before the first word, and position i for the gap after word i."""

    def __init__(
        self, settings: WordEncoderSettings, features: Sequence[str], bidirectional: bool, sees_end: bool
    ) -> None:
        super().__init__()
        self.settings = settings
        self.features = spelling.FeatureReader(features, settings.spelling_features)
        self.embedding = nn.EmbeddingBag(
            len(self.features.vocabulary), settings.embedding_size, mode="sum", padding_idx=PADDING
        )
        nn.init.normal_(self.embedding.weight, std=0.1)
        self.end = nn.Parameter(0.1 * torch.randn(settings.embedding_size)) if sees_end else None
        self.dropout = Dropout(settings.dropout)
        self.recurrent = RecurrentStack(
            settings.embedding_size, settings.hidden_size, settings.layers, bidirectional, settings.dropout
        )

    def inputs(self, lines: Ragged, table: Integers) -> Tensor:
        """Shape (batch, gaps, features), from rows of indexes into `table`."""
        words = lines.padded(-1)
        features = np.full((len(words), words.shape[1] + 1, table.shape[1]), PADDING)
        features[:, 0, 0] = BOUNDARY
        features[:, 1:][words >= 0] = table[lines.values]
        return torch.from_numpy(features)

    def forward(self, features: Tensor, closes: Tensor | bool = True) -> Tensor:
        """Shape (batch, gaps, hidden). `closes`, of shape (batch, 1), says which rows are known to end."""
        padding = features[..., 0] == PADDING
        if self.training and self.settings.word_dropout:
            features = features.clone()
            dropped = torch.rand(padding.shape, device=padding.device) < self.settings.word_dropout
            features[..., 0].masked_fill_(dropped, UNKNOWN)
        embedded = self.dropout(self.embedding(features.flatten(0, 1)).unflatten(0, padding.shape))
        if self.end is not None:
            is_last = (
                torch.arange(padding.shape[1], device=padding.device) == (~padding).sum(1, keepdim=True) - 1
            )
            embedded = embedded + (is_last & closes)[..., None] * self.end
        return self.dropout(self.recurrent(embedded, padding)[0])
