"""Decoding in which the only moves are to copy the next word and to insert a mark."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from punct_lightning.neural.beam_search import Step, Tensors, beam_search
from punct_lightning.text.marks import MAX_MARKS_IN_GAP, Gap, is_sign
from punct_lightning.text.packed import PackedText
from punct_lightning.text.transcript import Transcript

# The moves. Mark m is move FIRST_MARK + m. END, which also stands before the first move, closes the last gap.
END, COPY, FIRST_MARK = range(3)

ScoreMoves = Callable[[Tensor, Tensor, Tensors, Tensors], tuple[Tensor, Tensors]]
"""From the previous moves and the gaps now reached, both (batch, beam), a context and a state:
log-probabilities (batch, beam, 1 + marks) of closing the gap and of each mark, and the next state."""


def marks_in(text: PackedText) -> list[str]:
    return sorted(filter(is_sign, text.counts()))


def insert_marks(
    transcripts: Sequence[Transcript],
    marks: Sequence[str],
    score_moves: ScoreMoves,
    context: Tensors,
    state: Tensors,
    beam_size: int,
) -> list[Transcript]:
    word_counts = torch.tensor(
        [len(transcript.words) for transcript in transcripts], device=context[0].device
    )

    def step(previous: Tensor, context: Tensors, state: Tensors) -> Step:
        last_gaps = context[0][:, None]
        # A beam wider than the legal moves also carries impossible hypotheses, which must stay in range.
        gaps = torch.minimum(state[0] + (previous == COPY), last_gaps)
        inserted = (state[1] + 1) * (previous >= FIRST_MARK)
        scores, inner_state = score_moves(previous, gaps, context[1:], state[2:])
        closing, inserting = scores[..., :1].float(), scores[..., 1:].float()
        at_end = (gaps == last_gaps)[..., None]
        moves = [
            closing.masked_fill(~at_end, -torch.inf),
            closing.masked_fill(at_end, -torch.inf),
            inserting.masked_fill(inserted[..., None] >= MAX_MARKS_IN_GAP, -torch.inf),
        ]
        return Step(torch.cat(moves, -1), (gaps, inserted, *inner_state), notes=gaps)

    zeros = torch.zeros_like(word_counts)[:, None]
    max_moves = (word_counts + 1) * (MAX_MARKS_IN_GAP + 1)
    hypotheses = beam_search(step, (word_counts, *context), (zeros, zeros, *state), max_moves, END, beam_size)
    outputs = []
    for transcript, hypothesis in zip(transcripts, hypotheses, strict=True):
        gaps: list[Gap] = [()] * len(transcript.gaps)
        for move, gap in zip(*hypothesis, strict=True):
            if move >= FIRST_MARK:
                gaps[gap] += (marks[move - FIRST_MARK],)
        outputs.append(transcript.with_gaps(gaps))
    return outputs
