"""An LSTM language model of punctuated text, which inserts the marks that it finds likely."""

from collections.abc import Sequence
from typing import Self

import numpy as np
import torch
from pydantic import PositiveInt, model_validator
from torch import Tensor, nn

from punct_lightning.data.vocabulary import BOUNDARY, PADDING, UNKNOWN, Vocabulary, most_frequent
from punct_lightning.neural.base import NeuralSystem, Tables
from punct_lightning.neural.beam_search import Tensors
from punct_lightning.neural.datamodule import Batch, Examples
from punct_lightning.neural.insertion import COPY, insert_marks, marks_in
from punct_lightning.neural.layers.dropout import Dropout
from punct_lightning.neural.layers.output_layer import LogProbabilities
from punct_lightning.neural.layers.recurrent import Lstm
from punct_lightning.neural.layers.softmax_losses import full_softmax_loss, sampled_softmax_loss
from punct_lightning.neural.recipe import NeuralSettings, Rate
from punct_lightning.settings import Settings
from punct_lightning.system.base import Pairs, Task
from punct_lightning.text.ragged import Integers, Ragged
from punct_lightning.text.transcript import Transcript

# Hypotheses whose scores for the whole vocabulary are held together.
_ROWS_AT_ONCE = 256


class LanguageModelDecoding(Settings):
    beam_size: PositiveInt | None


class LanguageModelSettings(NeuralSettings):
    hidden_size: PositiveInt
    dropout: Rate
    tied_embeddings: bool
    vocabulary_size: PositiveInt
    min_count: PositiveInt
    softmax_samples: PositiveInt
    backpropagation_steps: PositiveInt
    decoding: LanguageModelDecoding

    @model_validator(mode="after")
    def _batches_are_streams(self) -> Self:
        if self.training.batch_unit != "rows":
            raise ValueError("a language model's batch is a number of streams: set training.batch_unit=rows")
        return self


class LanguageModel(NeuralSystem[LanguageModelSettings]):
    kind = "language_model"
    settings_type = LanguageModelSettings

    def __init__(self, settings: LanguageModelSettings, tables: Tables) -> None:
        super().__init__(settings, tables)
        self.vocabulary = Vocabulary(tables["tokens"])
        self.marks: list[str] = tables["marks"]
        self.embedding = nn.Embedding(len(self.vocabulary), settings.hidden_size)
        nn.init.normal_(self.embedding.weight, std=0.1)
        self.lstm = Lstm(settings.hidden_size, settings.hidden_size)
        self.dropout = Dropout(settings.dropout)
        self.output = nn.Linear(settings.hidden_size, len(self.vocabulary))
        if settings.tied_embeddings:
            self.output.weight = self.embedding.weight
        self.carried: Tensors | None = None

    @classmethod
    def survey(cls, settings: LanguageModelSettings, task: Task) -> Tables:
        tokens = most_frequent(task.train.target.counts(), settings.vocabulary_size, settings.min_count)
        marks = marks_in(task.train.target)
        return {"tokens": list(dict.fromkeys([*tokens, *marks])), "marks": marks}

    def examples(self, pairs: Pairs) -> Examples:
        """The text as one stream, dealt into lanes so that row i of a batch goes on in row i of the next."""
        text, steps, lanes = (
            pairs.target,
            self.settings.backpropagation_steps,
            self.settings.training.batch_size,
        )
        ids = np.array(self.vocabulary.ids(text.types), dtype=np.int32)
        stream = np.insert(ids[text.lines.values], text.lines.offsets, BOUNDARY)
        pieces_in_lane = -(-(len(stream) - 1) // (steps * lanes))
        stream = np.pad(
            stream, (0, pieces_in_lane * lanes * steps + 1 - len(stream)), constant_values=PADDING
        )

        def collate(rows: Integers) -> Batch:
            starts = (rows % lanes * pieces_in_lane + rows // lanes) * steps
            tokens = torch.from_numpy(stream[starts[:, None] + np.arange(steps + 1)]).long()
            return tokens[:, :-1], tokens[:, 1:]

        return Examples(np.full(pieces_in_lane * lanes, steps), collate, consecutive=True)

    def on_train_epoch_start(self) -> None:
        self.carried = None

    def on_validation_epoch_start(self) -> None:
        self.carried = None

    def forward(self, tokens: Tensor, state: Tensors | None) -> tuple[Tensor, Tensors]:
        """From (batch, time) to (batch, time, hidden), with h and c of shape (1, batch, hidden)."""
        hidden, state = self.lstm(self.dropout(self.embedding(tokens)), state)
        return self.dropout(hidden), tuple(part.float() for part in state)

    def loss(self, batch: Batch) -> tuple[Tensor, int]:
        tokens, targets = batch
        hidden, state = self(tokens, self.carried)
        self.carried = tuple(part.detach() for part in state)
        real = targets != PADDING
        hidden, targets = hidden[real], targets[real]
        if self.training:
            return sampled_softmax_loss(hidden, self.output, targets, self.settings.softmax_samples), len(
                targets
            )
        return full_softmax_loss(hidden, self.output, targets), len(targets)

    def predict_batch(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        lines = Ragged.from_rows(
            [BOUNDARY, *self.vocabulary.ids(transcript.words)] for transcript in transcripts
        )
        words = torch.from_numpy(lines.padded(BOUNDARY, end=BOUNDARY)).to(self.device)  # (batch, gaps + 1)
        mark_ids = torch.tensor(self.vocabulary.ids(self.marks), dtype=torch.long, device=self.device)
        token_of_move = torch.cat([mark_ids.new_tensor([BOUNDARY, UNKNOWN]), mark_ids])
        beam_size = self.settings.decoding.beam_size
        log_probabilities = LogProbabilities(self.output.weight, self.output.bias)

        def closing_and_marks(hidden: Tensor, next_words: Tensor) -> Tensor:
            """From (rows, hidden) and (rows,) to (rows, 1 + marks)."""
            parts = []
            for rows, ahead in zip(hidden.split(_ROWS_AT_ONCE), next_words.split(_ROWS_AT_ONCE), strict=True):
                scores = log_probabilities(rows)
                inserting = scores[:, mark_ids]
                if beam_size:
                    closing = scores.gather(1, ahead[:, None])
                else:
                    # The paper's rule: after a word, insert a mark if it is the likeliest of all tokens.
                    closing = scores.index_fill_(1, mark_ids, -torch.inf).amax(1, keepdim=True)
                parts.append(torch.cat([closing, inserting], 1))
            return torch.cat(parts).float()

        def score_moves(
            previous: Tensor, gaps: Tensor, context: Tensors, state: Tensors
        ) -> tuple[Tensor, Tensors]:
            words, expected = context
            tokens = torch.where(previous == COPY, words.gather(1, gaps), token_of_move[previous])
            # The LSTM sees each hypothesis as a sequence of one token.
            hidden, state = self(tokens.view(-1, 1), tuple(part.flatten(0, 1)[None] for part in state))
            scores = closing_and_marks(hidden[:, 0], words.gather(1, gaps + 1).flatten())
            scores = scores.view(*gaps.shape, -1)
            scores[..., 0] -= expected.gather(1, gaps)
            if not beam_size:
                scores[..., 1:].masked_fill_(gaps[..., None] == 0, -torch.inf)
            return scores, tuple(part.view(*gaps.shape, -1) for part in state)

        # A hypothesis that has inserted more marks has paid for fewer words. Scoring each word against its
        # log-probability in the line without marks makes it comparable with the others, and shifts every
        # finished hypothesis by the same amount.
        next_words = words[:, 1:]  # (batch, gaps)
        expected = torch.zeros_like(next_words, dtype=torch.float32)
        if beam_size:
            hidden, real = self(words[:, :-1], None)[0], next_words != BOUNDARY
            expected[real] = closing_and_marks(hidden[real], next_words[real])[:, 0]

        zeros = torch.zeros(len(transcripts), 1, self.settings.hidden_size, device=self.device)
        return insert_marks(
            transcripts, self.marks, score_moves, (words, expected), (zeros, zeros), beam_size or 1
        )
