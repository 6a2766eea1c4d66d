"""Beam search over a batch of sentences."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

Tensors = tuple[Tensor, ...]

_BLOCKS = 128
# Finished sentences leave in groups, since each new shape makes oneDNN compile its kernels again.
_BATCH_STEP = 8


class Step(NamedTuple):
    scores: Tensor  # (batch, beam, symbols): log-probabilities
    state: Tensors  # each (batch, beam, ...)
    notes: Tensor  # (batch, beam): one integer to remember with whichever symbol follows


class Hypothesis(NamedTuple):
    symbols: list[int]
    notes: list[int]


def beam_search(
    step: Callable[[Tensor, Tensors, Tensors], Step],
    context: Tensors,
    state: Tensors,
    max_lengths: Tensor,
    boundary: int,
    beam_size: int,
    length_penalty: float = 0.0,
) -> list[Hypothesis]:
    """For each sentence, the output whose log-probability, over `length ** length_penalty`, is best.

    `step` gets the previous symbols (batch, beam), the context (each (batch, ...), shared by a sentence's
    hypotheses) and the state, whose beam starts as 1. `boundary` starts every output and ends it.
    A sentence is finished once no live hypothesis scores above its best finished one.
    """
    batch, device = len(max_lengths), max_lengths.device
    sentences = torch.arange(batch, device=device)
    previous = torch.full((batch, 1), boundary, device=device)
    totals = torch.zeros(batch, 1, device=device)
    history = previous.new_empty(batch, 1, 0, 2)  # (batch, beam, length, symbol and note)
    best_scores = torch.full((batch,), -torch.inf, device=device)
    best = previous.new_full((batch, int(max_lengths.max()) + 1, 2), boundary)

    for length in range(1, best.shape[1] + 1):
        scores, state, notes = step(previous, context, state)
        endings = totals + scores[..., boundary]  # (batch, beam)
        scores[..., boundary] = -torch.inf
        totals, beams, previous = _best_moves(totals, scores, beam_size)

        # As in greedy search, a hypothesis may end only where ending is among the beam's best moves.
        moves = torch.cat([totals, endings], 1)
        cut_off = moves.topk(min(beam_size, moves.shape[1])).values[:, -1:]
        at_limit = length > max_lengths[sentences]
        ending, ender = endings.masked_fill((endings < cut_off) & ~at_limit[:, None], -torch.inf).max(1)
        ending /= length**length_penalty
        improved = (ending > best_scores[sentences]).nonzero()[:, 0]
        best_scores[sentences[improved]] = ending[improved]
        best[sentences[improved], : length - 1] = history[improved, ender[improved]]

        finished = at_limit | ~(totals[:, 0] / length**length_penalty > best_scores[sentences])
        if not (live := len(sentences) - int(finished.sum())):
            break
        totals.masked_fill_(finished[:, None], -torch.inf)
        rows = torch.arange(len(sentences), device=device)
        if (kept := live + -live % _BATCH_STEP) < len(sentences):
            rows = finished.int().argsort(stable=True)[:kept]
            sentences, totals, beams, previous, *staying = (
                part.index_select(0, rows) for part in (sentences, totals, beams, previous, *context)
            )
            context = tuple(staying)
        parents = rows[:, None] * notes.shape[1] + beams
        state = tuple(_select(part, parents) for part in state)
        latest = torch.stack([previous, _select(notes, parents)], -1)
        history = torch.cat([_select(history, parents), latest[:, :, None]], 2)

    lengths = (best[..., 0] != boundary).sum(1).tolist()
    return [Hypothesis(*best[row, :length].T.tolist()) for row, length in enumerate(lengths)]


def _select(values: Tensor, parents: Tensor) -> Tensor:
    """The hypotheses that `parents` picks, counting through all beams of the batch."""
    return values.flatten(0, 1).index_select(0, parents.flatten()).unflatten(0, parents.shape)


def _best_moves(totals: Tensor, scores: Tensor, count: int) -> tuple[Tensor, Tensor, Tensor]:
    """The totals, hypotheses and symbols of each sentence's best moves, each of shape (batch, count).

    `topk` goes element by element, while `amax` is vectorised. The best moves lie in the `count` blocks
    of symbols with the highest maxima, so only those are searched. Block b holds symbols b, b + blocks, ...
    """
    symbol_count = scores.shape[-1]
    blocks = min(_BLOCKS, symbol_count)
    depth, remainder = divmod(symbol_count, blocks)
    maxima = scores[..., : depth * blocks].unflatten(-1, (depth, blocks)).amax(-2)  # (batch, beam, blocks)
    maxima[..., :remainder].clamp_(min=scores[..., depth * blocks :])
    maxima = (totals[..., None] + maxima).flatten(1)
    chosen = maxima.topk(min(count, maxima.shape[1]), sorted=False).indices[..., None]

    # Shape (batch, count, depth + 1).
    symbols = chosen % blocks + blocks * torch.arange(depth + 1, device=scores.device)
    beams = (chosen // blocks).expand_as(symbols).flatten(1)
    beyond = (symbols >= symbol_count).flatten(1)
    symbols = symbols.clamp(max=symbol_count - 1).flatten(1)
    candidates = totals.gather(1, beams) + scores.flatten(1).gather(1, beams * symbol_count + symbols)
    top, places = candidates.masked_fill_(beyond, -torch.inf).topk(chosen.shape[1])
    return top, beams.gather(1, places), symbols.gather(1, places)
