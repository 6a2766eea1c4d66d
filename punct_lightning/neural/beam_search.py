"""Beam search over a batch of sentences."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

Tensors = tuple[Tensor, ...]

# `topk` sorts element by element, while `amax` is vectorised; see `_top_k`.
_BLOCK = 32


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
    A sentence leaves the batch once no live hypothesis scores above its best finished one.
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
        rows = torch.arange(len(sentences), device=device)

        endings = (totals + scores[..., boundary]) / length**length_penalty  # (batch, beam)
        top, symbols = _top_k(scores, min(beam_size + 1, scores.shape[-1]))
        candidates = (totals[..., None] + top).flatten(1)
        # As in greedy search, a hypothesis may end only where ending is among the beam's best moves.
        cut_off = candidates.topk(min(beam_size, candidates.shape[1])).values[:, -1:]
        at_limit = length > max_lengths[sentences]
        endings.masked_fill_((totals + scores[..., boundary] < cut_off) & ~at_limit[:, None], -torch.inf)
        ending, ender = endings.max(1)
        improved = (ending > best_scores[sentences]).nonzero()[:, 0]
        best_scores[sentences[improved]] = ending[improved]
        best[sentences[improved], : length - 1] = history[improved, ender[improved]]

        candidates.masked_fill_(symbols.flatten(1) == boundary, -torch.inf)
        totals, chosen = candidates.topk(min(beam_size, candidates.shape[1]))
        live = ~at_limit & (totals[:, 0] / length**length_penalty > best_scores[sentences])
        if not live.all():
            rows, sentences, totals, chosen = rows[live], sentences[live], totals[live], chosen[live]
            context = tuple(part[live] for part in context)
            if not len(rows):
                break
        parents = rows[:, None], chosen // symbols.shape[-1]
        previous = symbols.flatten(1)[rows[:, None], chosen]
        state = tuple(_select(part, parents) for part in state)
        latest = torch.stack([previous, notes[parents]], -1)
        history = torch.cat([_select(history, parents), latest[:, :, None]], 2)

    lengths = (best[..., 0] != boundary).sum(1).tolist()
    return [Hypothesis(*best[row, :length].T.tolist()) for row, length in enumerate(lengths)]


def _select(values: Tensor, parents: tuple[Tensor, Tensor]) -> Tensor:
    """`values[parents]`, by copying whole rows."""
    rows, beams = parents
    return (
        values.flatten(0, 1)
        .index_select(0, (rows * values.shape[1] + beams).flatten())
        .unflatten(0, beams.shape)
    )


def _top_k(scores: Tensor, k: int) -> tuple[Tensor, Tensor]:
    """`scores.topk(k)`. The k best lie in the k blocks with the highest maxima, so only those are sorted."""
    blocks, remainder = divmod(scores.shape[-1], _BLOCK)
    if blocks < 4 * k:
        return scores.topk(k)
    # Block b is every element whose index is b modulo `blocks`.
    maxima = scores[..., : blocks * _BLOCK].unflatten(-1, (_BLOCK, blocks)).amax(-2)
    strides = torch.arange(_BLOCK, device=scores.device) * blocks
    indexes = (maxima.topk(k, sorted=False).indices[..., None] + strides).flatten(-2)
    leftover = torch.arange(blocks * _BLOCK, scores.shape[-1], device=scores.device)
    indexes = torch.cat([indexes, leftover.expand(*indexes.shape[:-1], remainder)], -1)
    top, places = scores.gather(-1, indexes).topk(k)
    return top, indexes.gather(-1, places)
