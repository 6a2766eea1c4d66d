"""Reading unpunctuated words into one vector for each gap."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from pydantic import PositiveInt
from torch import Tensor, nn

from punct_lightning.data.vocabulary import BOUNDARY, PADDING, UNKNOWN, Vocabulary, most_frequent
from punct_lightning.neural.layers.dropout import Dropout
from punct_lightning.neural.layers.recurrent import RecurrentStack
from punct_lightning.neural.recipe import EvenSize, NeuralSettings, Rate
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Integers, Ragged

_SUFFIX_LENGTHS = (1, 2, 3, 4)
_PREFIX_LENGTHS = (2, 4)
# Spellings seen in fewer distinct words than this say no more than the word itself.
_MIN_WORDS_FOR_SPELLING = 5


class WordEncoderSettings(NeuralSettings):
    embedding_size: PositiveInt
    hidden_size: EvenSize
    layers: PositiveInt
    dropout: Rate
    word_dropout: Rate
    vocabulary_size: PositiveInt
    min_count: PositiveInt
    spelling_features: bool


def choose_features(settings: WordEncoderSettings, text: PackedText) -> list[str]:
    """The words, and the features of their spelling, that get an embedding."""
    words: Counter[str] = Counter()
    spellings: Counter[str] = Counter()
    for word, count in text.counts().items():
        identity, *spelling = _features(word, settings.spelling_features)
        words[identity] += count
        spellings.update(spelling)
    return [
        *most_frequent(words, settings.vocabulary_size, settings.min_count),
        *most_frequent(spellings, settings.vocabulary_size, _MIN_WORDS_FOR_SPELLING),
    ]


def _features(word: str, spelling: bool) -> list[str]:
    if not spelling:
        return [word]
    lower = word.lower()
    shape = [word[0].isupper(), word.isupper(), word[0].isdigit(), word.isalpha(), word.isdigit()]
    return [
        lower,
        f"shape {shape}",
        *(f"suffix{length} {lower[-length:]}" for length in _SUFFIX_LENGTHS),
        *(f"prefix{length} {lower[:length]}" for length in _PREFIX_LENGTHS),
    ]


class WordEncoder(nn.Module):
    """Position 0 stands for the gap before the first word, and position i for the gap after word i."""

    def __init__(
        self, settings: WordEncoderSettings, features: Sequence[str], bidirectional: bool, sees_end: bool
    ) -> None:
        super().__init__()
        self.settings = settings
        self.vocabulary = Vocabulary(features)
        self.embedding = nn.EmbeddingBag(
            len(self.vocabulary), settings.embedding_size, mode="sum", padding_idx=PADDING
        )
        nn.init.normal_(self.embedding.weight, std=0.1)
        self.end = nn.Parameter(0.1 * torch.randn(settings.embedding_size)) if sees_end else None
        self.dropout = Dropout(settings.dropout)
        self.recurrent = RecurrentStack(
            settings.embedding_size, settings.hidden_size, settings.layers, bidirectional, settings.dropout
        )

    def feature_table(self, words: Sequence[str]) -> Integers:
        """Shape (words, features)."""
        rows = [self.vocabulary.ids(_features(word, self.settings.spelling_features)) for word in words]
        table = np.array(rows, dtype=np.int64).reshape(
            -1, len(_features("a", self.settings.spelling_features))
        )
        # A rare spelling adds nothing, where several unknowns would drown the word.
        table[:, 1:][table[:, 1:] == UNKNOWN] = PADDING
        return table

    def inputs(self, lines: Ragged, table: Integers) -> Tensor:
        """Shape (batch, gaps, features), from rows of indexes into `table`."""
        words = lines.padded(-1)
        features = np.full((len(words), words.shape[1] + 1, table.shape[1]), PADDING)
        features[:, 0, 0] = BOUNDARY
        features[:, 1:][words >= 0] = table[lines.values]
        return torch.from_numpy(features)

    def forward(self, features: Tensor) -> Tensor:
        """Shape (batch, gaps, hidden)."""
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
            embedded = embedded + is_last[..., None] * self.end
        return self.dropout(self.recurrent(embedded, padding)[0])
