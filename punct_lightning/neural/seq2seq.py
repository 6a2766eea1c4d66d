"""The attentional encoder-decoder: a translator, and a punctuator when it is fitted on stripped text."""

import logging
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Self

import numpy as np
import torch
from pydantic import Field, PositiveInt, model_validator
from torch import Tensor, nn

from punct_lightning.data.units import UnitSplitter, join_units, learn_byte_pairs
from punct_lightning.data.vocabulary import BOUNDARY, PADDING, UNKNOWN, Vocabulary, most_frequent
from punct_lightning.errors import InputError
from punct_lightning.neural.base import NeuralSystem, Tables
from punct_lightning.neural.beam_search import Step, Tensors, beam_search
from punct_lightning.neural.datamodule import Batch, Examples
from punct_lightning.neural.layers.attention_decoder import AttentionDecoder, Memory, State, Stepper
from punct_lightning.neural.layers.dropout import Dropout
from punct_lightning.neural.layers.output_layer import LogProbabilities
from punct_lightning.neural.layers.recurrent import RecurrentStack
from punct_lightning.neural.layers.softmax_losses import full_softmax_loss
from punct_lightning.neural.recipe import EvenSize, NeuralSettings, Rate
from punct_lightning.settings import Settings
from punct_lightning.system.base import Pairs, Task
from punct_lightning.text.ragged import Integers, Ragged
from punct_lightning.text.transcript import Transcript

log = logging.getLogger(__name__)

# An output may be this many times as long as its input, plus a few units for very short ones.
_MAX_LENGTH_RATIO = 2
_MAX_LENGTH_MARGIN = 10
# Each new shape makes oneDNN compile a kernel, so a count that varies is rounded up to a multiple of this.
_UNITS_STEP = 32


class Seq2SeqDecoding(Settings):
    beam_size: PositiveInt
    length_penalty: Annotated[float, Field(ge=0)]


class Seq2SeqSettings(NeuralSettings):
    hidden_size: EvenSize
    encoder_layers: PositiveInt
    decoder_layers: PositiveInt
    bidirectional: bool
    lexical_shortcut: bool
    alignment_model: bool
    dropout: Rate
    embedding_dropout: Rate
    label_smoothing: Rate
    subwords: bool
    vocabulary_size: PositiveInt
    max_length: PositiveInt
    decoding: Seq2SeqDecoding

    @model_validator(mode="after")
    def _encoder_starts_decoder(self) -> Self:
        if self.decoder_layers > self.encoder_layers:
            raise ValueError(
                "decoder_layers exceeds encoder_layers, but each starts from an encoder layer's state"
            )
        return self


class Seq2Seq(NeuralSystem[Seq2SeqSettings]):
    """With subwords, both sides share one vocabulary, and the embeddings and output layer one matrix."""

    kind = "seq2seq"
    settings_type = Seq2SeqSettings
    words_per_prediction_batch = 8_000
    lines_per_prediction_batch = 256

    def __init__(self, settings: Seq2SeqSettings, tables: Tables) -> None:
        super().__init__(settings, tables)
        size = settings.hidden_size
        self.splitters = [UnitSplitter(language, tables["byte_pairs"]) for language in tables["languages"]]
        self.vocabularies = [Vocabulary(units) for units in tables["units"]]
        self._source_units = lru_cache(maxsize=1 << 17)(self.splitters[0].split)
        self.source_embedding = nn.Embedding(len(self.vocabularies[0]), size)
        self.target_embedding = nn.Embedding(len(self.vocabularies[1]), size)
        self.encoder = RecurrentStack(
            size, size, settings.encoder_layers, settings.bidirectional, settings.dropout
        )
        self.decoder = AttentionDecoder(
            size, settings.decoder_layers, settings.dropout, settings.alignment_model
        )
        if settings.lexical_shortcut:
            # What is attended to starts out going straight to the output, so shared units are copied at once.
            with torch.no_grad():
                self.decoder.combine.weight[:, :size] += torch.eye(size)
        self.output = nn.Linear(size, len(self.vocabularies[1]))
        self.embedding_dropout = Dropout(settings.embedding_dropout)
        self.embedding_scale = 1.0
        if settings.subwords:
            # One matrix must give small scores as the output layer and large inputs as an embedding.
            nn.init.normal_(self.output.weight, std=size**-0.5)
            self.embedding_scale = size**0.5 / 2
            self.source_embedding.weight = self.target_embedding.weight = self.output.weight

    @classmethod
    def survey(cls, settings: Seq2SeqSettings, task: Task) -> Tables:
        sides = [(task.source_language, task.train.source), (task.target_language, task.train.target)]
        counts = [UnitSplitter(language).counts(text) for language, text in sides]
        byte_pairs = None
        if settings.subwords:
            byte_pairs = learn_byte_pairs(counts[0] + counts[1], settings.vocabulary_size)
            source, target = (UnitSplitter(language, byte_pairs).counts(text) for language, text in sides)
            counts = [source + target] * 2
        return {
            "languages": [language for language, _ in sides],
            "byte_pairs": byte_pairs,
            "units": [most_frequent(side, settings.vocabulary_size) for side in counts],
        }

    def examples(self, pairs: Pairs) -> Examples:
        texts = [pairs.source, pairs.target]
        tables = [
            Ragged.from_rows(vocabulary.ids(splitter.split(token)) for token in text.types)
            for text, splitter, vocabulary in zip(texts, self.splitters, self.vocabularies, strict=True)
        ]
        lengths = [text.lines.sums(table.lengths) for text, table in zip(texts, tables, strict=True)]
        usable = np.flatnonzero(np.maximum(*lengths) <= self.settings.max_length)
        if not len(usable):
            raise InputError(
                f"every train or dev pair is longer than max_length={self.settings.max_length} units"
            )
        if left_out := len(pairs.source) - len(usable):
            log.info("left out %d of %d pairs as longer than max_length", left_out, len(pairs.source))

        def collate(rows: Integers) -> Batch:
            return tuple(
                torch.from_numpy(text.lines.take(usable[rows]).expand(table).padded(PADDING, end=BOUNDARY))
                for text, table in zip(texts, tables, strict=True)
            )

        return Examples(lengths[1][usable] + 1, collate, source_lengths=lengths[0][usable])

    def encode(self, source: Tensor) -> tuple[Memory, State]:
        padding = source == PADDING
        embedded = self._embed(self.source_embedding, source)
        encoded, finals = self.encoder(embedded, padding)
        if self.settings.lexical_shortcut:
            # Attending to the words themselves helps with rare ones (Nguyen and Chiang 2018).
            encoded = encoded + embedded
        return self.decoder.start(encoded, padding, finals)

    def forward(self, source: Tensor, target: Tensor) -> Tensor:
        """Shape (batch, target, hidden): the vector from which each target unit is predicted."""
        previous = nn.functional.pad(target[:, :-1], (1, 0), value=BOUNDARY)
        return self.decoder(self._embed(self.target_embedding, previous), *self.encode(source))

    def loss(self, batch: Batch) -> tuple[Tensor, int]:
        source, target = batch
        real = (target != PADDING).flatten().nonzero()[:, 0]
        hidden = self(source, target).flatten(0, 1).index_select(0, real)
        smoothing = self.settings.label_smoothing if self.training else 0.0
        return full_softmax_loss(hidden, self.output, target.flatten()[real], smoothing), len(real)

    def input_length(self, transcript: Transcript) -> int:
        return len(self._units(transcript))

    def predict_batch(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        lines = list(map(self._units, transcripts))
        ids = Ragged.from_rows(map(self.vocabularies[0].ids, lines))
        lengths = torch.from_numpy(ids.lengths).to(self.device)
        memory, state = self.encode(torch.from_numpy(ids.padded(PADDING, end=BOUNDARY)).to(self.device))
        stepper = Stepper(self.decoder, memory)
        bias = self.output.bias.clone()
        bias[PADDING] = -torch.inf
        log_probabilities = LogProbabilities(self.output.weight, bias)

        def step(previous: Tensor, context: Tensors, state: Tensors) -> Step:
            stepper.attend_to(Memory(*context))
            # Many hypotheses end in the same unit.
            units, places = previous.unique(return_inverse=True)
            units = nn.functional.pad(units, (0, -len(units) % _UNITS_STEP))
            gates = self.decoder.embedding_gates(self._embed(self.target_embedding, units))
            state, attention = stepper(nn.functional.embedding(places, gates), state)
            return Step(log_probabilities(state[0]), state, notes=attention.argmax(-1))

        max_lengths = _MAX_LENGTH_RATIO * lengths + _MAX_LENGTH_MARGIN
        decoding = self.settings.decoding
        hypotheses = beam_search(
            step, memory, state, max_lengths, BOUNDARY, decoding.beam_size, decoding.length_penalty
        )
        symbols = self.vocabularies[1].symbols
        # An unknown becomes the most attended source unit, or nothing if that is the closing boundary.
        return [
            join_units(
                "".join(source[attended : attended + 1]) if unit == UNKNOWN else symbols[unit]
                for unit, attended in zip(*hypothesis, strict=True)
            )
            for source, hypothesis in zip(lines, hypotheses, strict=True)
        ]

    def _units(self, source: Transcript) -> list[str]:
        return [unit for token in source.tokens() for unit in self._source_units(token)]

    def _embed(self, embedding: nn.Embedding, units: Tensor) -> Tensor:
        return self.embedding_dropout(embedding(units) * self.embedding_scale)
