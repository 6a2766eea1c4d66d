"""Meteor's choice among candidate matches: a beam search along the reference.

A candidate without a rival for either of its words is always kept. Beyond that, the best alignment has
the most exact matches, then the fewest chunks (runs of matches that are adjacent on both sides), then the
least displacement. Meteor's paper counts matches of every kind in the first criterion, but its program,
which is the source of published scores, rounds the credit for an inexact match down to nothing. So a
contested stem or synonym survives only where it adds no chunk.
"""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from punct_lightning.evaluation.meteor.matching import EXACT, HYPOTHESIS, MATCHER, REFERENCE, Numbers
from punct_lightning.store.machine_code import compiled

Beam = NDArray[np.int64]

BEAM_SIZE = 40
# The columns of a beam. COST holds the first two criteria: finished chunks, less a reward for each
# exact match that outweighs any number of chunks. CHOICE is a row of the candidates, or _SKIP.
_COST, _DISPLACEMENT, _PARENT, _CHOICE = range(4)
_EXACT_REWARD = 1 << 32
_SKIP = -1


@compiled
def align(candidates: Numbers, hypothesis_length: int, reference_length: int) -> Numbers:
    """The rows of `candidates` that make up the best alignment, in order."""
    claims = np.zeros(hypothesis_length, np.int32)
    for row in range(len(candidates)):
        claims[candidates[row, HYPOTHESIS]] += 1

    beams = np.zeros((reference_length + 2, BEAM_SIZE, 4), np.int64)
    beams[0, 0, _CHOICE] = _SKIP
    size = 1
    # For each path of the beam, a bit for each hypothesis word that it has matched.
    taken = np.zeros((BEAM_SIZE, hypothesis_length // 64 + 1), np.int64)
    next_taken = np.zeros_like(taken)
    end = 0
    # The step past the last word has no candidates, and so finishes the last chunk.
    for position in range(reference_length + 1):
        start = end
        while end < len(candidates) and candidates[end, REFERENCE] == position:
            end += 1
        is_certain = end - start == 1 and claims[candidates[start, HYPOTHESIS]] == 1
        beam, next_beam = beams[position], beams[position + 1]
        size = _extend(beam[:size], taken, candidates, start, end, is_certain, next_beam)
        for path in range(size):
            for block in range(taken.shape[1]):
                next_taken[path, block] = taken[next_beam[path, _PARENT], block]
            if next_beam[path, _CHOICE] != _SKIP:
                partner = candidates[next_beam[path, _CHOICE], HYPOTHESIS]
                next_taken[path, partner >> 6] |= 1 << (partner & 63)
        taken, next_taken = next_taken, taken
    return _trace_back(beams, candidates)


@compiled
def _extend(
    beam: Beam, taken: Beam, candidates: Numbers, start: int, end: int, is_certain: bool, next_beam: Beam
) -> int:
    """Fills `next_beam` with the best ways to take one of `candidates[start:end]` or none. Gives its size."""
    size = 0
    for path in range(len(beam)):
        cost, displacement = beam[path, _COST], beam[path, _DISPLACEMENT]
        previous = beam[path, _CHOICE]
        in_chunk = previous != _SKIP
        for choice in range(start, end):
            partner = candidates[choice, HYPOTHESIS]
            if taken[path, partner >> 6] >> (partner & 63) & 1:
                continue
            ends_chunk = in_chunk and partner != candidates[previous, HYPOTHESIS] + 1
            reward = _EXACT_REWARD if candidates[choice, MATCHER] == EXACT else 0
            size = _insert(next_beam, size, cost + ends_chunk - reward, displacement, path, choice)
            # Meteor charges a candidate's displacement to the alternatives after it, not to the candidate.
            # That decides which ties stay in the beam, so equal scores need the same bookkeeping.
            displacement += abs(partner - candidates[choice, REFERENCE])
        if not is_certain:
            size = _insert(next_beam, size, cost + in_chunk, displacement, path, _SKIP)
    return size


@partial(compiled, inline="always")
def _insert(beam: Beam, size: int, cost: int, displacement: int, parent: int, choice: int) -> int:
    """Puts a path behind all that are as good, dropping the worst of a full beam; returns the new size."""
    rank = size
    while rank > 0 and (cost, displacement) < (beam[rank - 1, _COST], beam[rank - 1, _DISPLACEMENT]):
        if rank < BEAM_SIZE:
            for column in range(4):
                beam[rank, column] = beam[rank - 1, column]
        rank -= 1
    if rank < BEAM_SIZE:
        beam[rank, _COST], beam[rank, _DISPLACEMENT] = cost, displacement
        beam[rank, _PARENT], beam[rank, _CHOICE] = parent, choice
    return min(size + 1, BEAM_SIZE)


@compiled
def _trace_back(beams: Beam, candidates: Numbers) -> Numbers:
    matches = np.empty((len(beams), 3), np.int32)
    first = len(matches)
    path = 0
    for step in range(len(beams) - 1, 0, -1):
        choice, path = beams[step, path, _CHOICE], beams[step, path, _PARENT]
        if choice != _SKIP:
            first -= 1
            for column in range(3):
                matches[first, column] = candidates[choice, column]
    return matches[first:]
