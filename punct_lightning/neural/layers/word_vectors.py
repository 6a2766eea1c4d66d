"""What a pretrained encoder knows about single words, for a small network to learn from."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, embedding_bag, normalize, pad

from punct_lightning.data.vocabulary import SPECIAL_SYMBOLS
from punct_lightning.neural.hub import PretrainedModel
from punct_lightning.text.ragged import Ragged

# Slows the projection's learning, since each of its steps moves every word at once.
_SCALE = 0.02


class WordVectors(nn.Module):
    """A learned projection of the encoder's input embeddings. Training over, it is added to a plain table."""

    vectors: Tensor

    def __init__(self, pretrained: PretrainedModel, words: Sequence[str], size: int) -> None:
        super().__init__()
        table = pretrained.network("AutoModel").get_input_embeddings().weight.detach().float()
        encoded = pretrained.tokenizer()([f" {word}" for word in words], add_special_tokens=False)
        pieces = Ragged.from_rows(encoded.input_ids)
        means = embedding_bag(
            torch.from_numpy(pieces.values).long(), table, torch.from_numpy(pieces.offsets[:-1])
        )
        standard = (
            normalize((means - means.mean(0)) / (means.std(0, correction=0) + 1e-6)) * table.shape[1] ** 0.5
        )
        self.register_buffer("vectors", pad(standard, (0, 0, len(SPECIAL_SYMBOLS), 0)), persistent=False)
        self.projection = nn.Linear(table.shape[1], size, bias=False)
        nn.init.normal_(self.projection.weight, std=3 * table.shape[1] ** -0.5)

    def forward(self, words: Tensor) -> Tensor:
        distinct, places = words.unique(return_inverse=True)
        return embedding(places, _SCALE * self.projection(self.vectors[distinct]).float())

    @torch.no_grad()
    def add_to(self, table: Tensor) -> None:
        table[: len(self.vectors)] += _SCALE * self.projection(self.vectors)
