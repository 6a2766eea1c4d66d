"""An encoder-decoder punctuator that cannot change or reorder words."""

from collections.abc import Sequence

import numpy as np
import torch
from pydantic import PositiveInt
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from punct_lightning.neural.base import NeuralSystem, Tables
from punct_lightning.neural.beam_search import Tensors
from punct_lightning.neural.datamodule import Batch, Examples
from punct_lightning.neural.insertion import COPY, END, FIRST_MARK, insert_marks, marks_in
from punct_lightning.neural.layers.recurrent import Lstm
from punct_lightning.neural.layers.word_encoder import WordEncoder, WordEncoderSettings, choose_features
from punct_lightning.neural.mark_f1 import MarkF1
from punct_lightning.settings import Settings
from punct_lightning.system.base import Pairs, Task
from punct_lightning.text.marks import is_sign
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Integers, Ragged
from punct_lightning.text.transcript import Transcript

_NO_MOVE = -1
# The likeliest output has too few marks for the best F1, so a bonus for each mark is tuned on dev data.
_MARK_BONUSES = (0.0, 0.3, 0.6, 0.9, 1.2, 1.5)


class ConstrainedDecoding(Settings):
    beam_size: PositiveInt


class ConstrainedSettings(WordEncoderSettings):
    decoder_size: PositiveInt
    decoding: ConstrainedDecoding


class ConstrainedDecoder(NeuralSystem[ConstrainedSettings]):
    """Its attention is hard: it reads the encoder at the gap that it has reached.

    Unlike a labeler, it knows which marks it has already placed, such as a bracket that is still open.
    """

    kind = "constrained"
    settings_type = ConstrainedSettings

    mark_bonus: Tensor

    def __init__(self, settings: ConstrainedSettings, tables: Tables) -> None:
        super().__init__(settings, tables)
        self.marks: list[str] = tables["marks"]
        self.encoder = WordEncoder(settings, tables["features"], bidirectional=True, sees_end=True)
        self.move_embedding = nn.Embedding(FIRST_MARK + len(self.marks), settings.decoder_size)
        self.decoder = Lstm(settings.hidden_size + settings.decoder_size, settings.decoder_size)
        self.output = nn.Linear(settings.hidden_size + settings.decoder_size, 1 + len(self.marks))
        self.register_buffer("mark_bonus", torch.tensor(0.0))

    @classmethod
    def survey(cls, settings: ConstrainedSettings, task: Task) -> Tables:
        return {
            "features": choose_features(settings, task.train.source),
            "marks": marks_in(task.train.target),
        }

    def examples(self, pairs: Pairs) -> Examples:
        mark_moves = {mark: move for move, mark in enumerate(self.marks, FIRST_MARK)}
        # A dev mark that training never saw has no move, and is left out.
        move_of_token = Ragged.from_rows(
            [mark_moves[token]] if token in mark_moves else [] if is_sign(token) else [COPY]
            for token in pairs.target.types
        )
        table = self.encoder.features.table(pairs.source.types)

        def collate(rows: Integers) -> Batch:
            moves = pairs.target.lines.take(rows).expand(move_of_token).padded(_NO_MOVE, end=END)
            return self.encoder.inputs(pairs.source.lines.take(rows), table), torch.from_numpy(moves)

        return Examples(pairs.target.lines.lengths + 1, collate)

    def forward(self, encoded: Tensor, previous: Tensor, state: Tensors | None) -> tuple[Tensor, Tensors]:
        """Scores (batch, moves, 1 + marks), from the encoder's vector at each move and the move before it."""
        hidden, state = self.decoder(torch.cat([encoded, self.move_embedding(previous)], -1), state)
        return self.output(torch.cat([encoded, hidden], -1)).float(), tuple(part.float() for part in state)

    def loss(self, batch: Batch) -> tuple[Tensor, int]:
        features, moves = batch
        previous = nn.functional.pad(moves[:, :-1].clamp(min=END), (1, 0), value=END)
        scores, _ = self(_at_gaps(self.encoder(features), (previous == COPY).cumsum(1)), previous, None)
        real = moves != _NO_MOVE
        # END and COPY both close a gap, and share a score.
        targets = (moves[real] - COPY).clamp(min=0)
        return cross_entropy(scores[real], targets, reduction="sum"), len(targets)

    def calibrate(self, dev: Pairs) -> None:
        source = list(dev.source)
        outputs = [list(dev.target)]
        for bonus in _MARK_BONUSES:
            self.mark_bonus.fill_(bonus)
            outputs.append(self.predict(source))
        gaps, lines = PackedText.from_transcripts(line for output in outputs for line in output).gap_labels()
        labels = torch.from_numpy(np.reshape(lines.values, (len(outputs), -1))).long()
        f1 = MarkF1(gaps, rivals=len(_MARK_BONUSES))(labels[1:], labels[0])
        self.mark_bonus.fill_(_MARK_BONUSES[int(f1.argmax())])

    def predict_batch(self, transcripts: Sequence[Transcript]) -> list[Transcript]:
        text = PackedText.from_tokens(transcript.words for transcript in transcripts)
        encoded = self.encoder(
            self.encoder.inputs(text.lines, self.encoder.features.table(text.types)).to(self.device)
        )

        def score_moves(
            previous: Tensor, gaps: Tensor, context: Tensors, state: Tensors
        ) -> tuple[Tensor, Tensors]:
            # The LSTM sees each hypothesis as a sequence of one move.
            at_gaps = _at_gaps(context[0], gaps).flatten(0, 1)[:, None]
            scores, state = self(
                at_gaps, previous.reshape(-1, 1), tuple(part.flatten(0, 1)[None] for part in state)
            )
            scores[..., 1:] += self.mark_bonus
            return scores.log_softmax(-1).view(*gaps.shape, -1), tuple(
                part.view(*gaps.shape, -1) for part in state
            )

        zeros = torch.zeros(len(transcripts), 1, self.settings.decoder_size, device=self.device)
        beam_size = self.settings.decoding.beam_size
        return insert_marks(transcripts, self.marks, score_moves, (encoded,), (zeros, zeros), beam_size)


def _at_gaps(encoded: Tensor, gaps: Tensor) -> Tensor:
    """From (batch, gaps, hidden) and indexes (batch, n) to (batch, n, hidden)."""
    return encoded.gather(1, gaps[..., None].expand(-1, -1, encoded.shape[-1]))
