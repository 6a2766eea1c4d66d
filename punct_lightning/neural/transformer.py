"""A pretrained Hugging Face encoder, fine-tuned for marks and case."""

import json
from collections.abc import Sequence
from types import ModuleType
from typing import Any

import torch
from pydantic import NonNegativeInt
from torch import Tensor, nn

from punct_lightning.errors import InputError
from punct_lightning.neural.base import Tables
from punct_lightning.neural.datamodule import Batch
from punct_lightning.neural.hub import PretrainedModel, import_transformers
from punct_lightning.neural.recipe import Rate
from punct_lightning.neural.stream_tagger import StreamTagger, StreamTaggerSettings
from punct_lightning.neural.tagging import Reader
from punct_lightning.system.base import Conditions
from punct_lightning.text.ragged import Integers

# For the symbols and full stops around a window, and RoBERTa's two unused positions.
_RESERVED_POSITIONS = 8


class TransformerSettings(StreamTaggerSettings):
    name: str
    revision: str | None
    frozen_layers: NonNegativeInt | None
    dropout: Rate


class Transformer(StreamTagger[TransformerSettings]):
    """A saved one holds its encoder's layout, tokenizer and weights, so it opens without the hub."""

    kind = "transformer"
    settings_type = TransformerSettings
    words_per_prediction_batch = 1_000
    # Its windows are short, so a second reading of each word is worth its time.
    overlap = 1 / 2

    def __init__(self, settings: TransformerSettings, tables: Tables) -> None:
        super().__init__(settings, tables)
        transformers = import_transformers()
        from punct_lightning.data.pieces import MAX_PIECES, PieceReader

        config = _encoder_config(transformers, tables["encoder"])
        longest = (getattr(config, "max_position_embeddings", 512) - _RESERVED_POSITIONS) // MAX_PIECES
        if max(settings.window, self.window) > longest:
            raise InputError(f"model.window: {settings.name} has room for windows of {longest} words")
        self.encoder = transformers.AutoModel.from_config(
            config, trust_remote_code=False, dtype=torch.float32
        )
        # The pooler serves whole-sentence tasks, and would get no gradient.
        self.encoder.pooler = None
        self.pieces = PieceReader(tables["tokenizer"], tables["padding"])
        self.output = nn.Linear(config.hidden_size, len(self.labels) + self.cases)
        for module in self.encoder.modules():
            if isinstance(module, nn.Dropout):
                module.p = settings.dropout
        if settings.frozen_layers is not None:
            self._freeze(settings.frozen_layers)

    @classmethod
    def describe(cls, settings: TransformerSettings, conditions: Conditions) -> dict[str, Any]:
        identity = PretrainedModel.find(settings.name, settings.revision).identity
        return {**super().describe(settings, conditions), "name": identity, "revision": None}

    @classmethod
    def survey_words(cls, settings: TransformerSettings, counts: dict[str, int]) -> Tables:
        pretrained = PretrainedModel.find(settings.name, settings.revision)
        config, tokenizer = pretrained.config(), pretrained.tokenizer()
        if config.is_encoder_decoder or tokenizer.pad_token_id is None or not tokenizer.is_fast:
            raise InputError(
                f"model.name: {settings.name} is not an encoder like BERT, with a tokenizer.json"
            )
        return {
            "encoder": json.loads(config.to_json_string()),
            "tokenizer": tokenizer.backend_tokenizer.to_str(),
            "padding": tokenizer.pad_token_id,
        }

    def setup(self, stage: str) -> None:
        """Lightning calls this before training, and before it restores a checkpoint."""
        weights = (
            PretrainedModel.find(self.settings.name, self.settings.revision).network("AutoModel").state_dict()
        )
        self.encoder.load_state_dict({name: weights[name] for name in self.encoder.state_dict()})

    def reader(self, words: Sequence[str]) -> Reader:
        table = self.pieces.table(words)

        def read(words: Integers, edges: Integers) -> Batch:
            return tuple(map(torch.from_numpy, self.pieces.inputs(table, words, edges).values()))

        return read

    def forward(self, pieces: Tensor, mask: Tensor, last_pieces: Tensor) -> Tensor:
        """`last_pieces`, of shape (batch, words), indexes the others, of shape (batch, pieces)."""
        states = self.encoder(input_ids=pieces, attention_mask=mask).last_hidden_state
        return self.output(states.gather(1, last_pieces[..., None].expand(-1, -1, states.shape[2]))).float()

    def _freeze(self, layers: int) -> None:
        """The embeddings and the first layers, which then need no backward pass."""
        stacks = (module for module in self.encoder.modules() if isinstance(module, nn.ModuleList))
        stack = max(stacks, key=len)
        if layers >= len(stack):
            raise InputError(f"model.frozen_layers: {self.settings.name} has only {len(stack)} layers")
        self.encoder.requires_grad_(False)
        stack[layers:].requires_grad_(True)


def _encoder_config(transformers: ModuleType, layout: dict[str, Any]) -> Any:
    """A saved layout is not trusted: some would have transformers fetch a backbone or an attention kernel."""
    kind = layout["model_type"]
    masked_language_models = transformers.models.auto.modeling_auto.MODEL_FOR_MASKED_LM_MAPPING_NAMES
    if kind not in masked_language_models or transformers.CONFIG_MAPPING[kind].sub_configs:
        raise InputError(f"a {kind} model is not a text encoder like BERT")
    return transformers.AutoConfig.for_model(
        **{key: value for key, value in layout.items() if "implementation" not in key}
    )
