"""Which source words translate which target words."""

from array import array
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np
from thot.alignment import EflomalAlignmentModel, SymmetrizationHeuristic, SymmetrizedAlignmentModel
from tqdm import tqdm

from punct_lightning.errors import InputError
from punct_lightning.statistical.compiled import Array
from punct_lightning.text.ragged import Ragged

# The aligner needs several times the memory of all the rest, so a large corpus is aligned part by part.
TOKENS_PER_SHARD = 20_000_000


class Links(NamedTuple):
    """Shape (links,): indexes into the `values` of each side's lines."""

    source: Array
    target: Array


def align_by_stripping(source: Ragged, target: Ragged, is_mark: Array) -> Links:
    """Each word is linked to itself, and marks to nothing. `is_mark` is indexed by word number."""
    is_word = ~is_mark[target.values]
    stripped = target.where(is_word)
    if not (
        np.array_equal(stripped.values, source.values) and np.array_equal(stripped.offsets, source.offsets)
    ):
        raise InputError("punctuates=true needs a source that is the target without its marks")
    return Links(np.arange(len(source.values)), np.flatnonzero(is_word))


def align_by_sampling(source: Ragged, target: Ragged, spellings: Sequence[str], seed: int) -> Links:
    """Eflomal (Östling and Tiedemann 2016) in both directions, joined by grow-diag-final-and.

    Words with the same entry in `spellings` count as one word. Empty and overlong pairs get no links.
    """
    limit = EflomalAlignmentModel().max_sentence_length
    lengths = np.array([source.lengths, target.lengths])
    rows = np.flatnonzero(((lengths > 0) & (lengths < limit)).all(axis=0))
    if not len(rows):
        raise InputError(f"no training pair has 1 to {limit - 1} tokens on both sides")
    source_places, target_places = array("q"), array("q")
    for shard in np.array_split(rows, ceil(lengths[:, rows].sum() / TOKENS_PER_SHARD)):
        # One after the other: the library holds the GIL, so threads would gain nothing.
        forward = _train(source.take(shard), target.take(shard), spellings, seed)
        backward = _train(target.take(shard), source.take(shard), spellings, seed)
        both = SymmetrizedAlignmentModel(forward, backward)
        both.heuristic = SymmetrizationHeuristic.GROW_DIAG_FINAL_AND
        for pair, row in enumerate(tqdm(shard, "symmetrizing", delay=2, leave=False, disable=None)):
            in_source, in_target = both.get_training_alignment(pair)[1].to_numpy().nonzero()
            source_places.frombytes((in_source + source.offsets[row]).tobytes())
            target_places.frombytes((in_target + target.offsets[row]).tobytes())
        del both, forward, backward
    return Links(np.asarray(source_places), np.asarray(target_places))


def _train(given: Ragged, generated: Ragged, spellings: Sequence[str], seed: int) -> EflomalAlignmentModel:
    model = EflomalAlignmentModel()
    model.seed = seed % 2**31
    model.num_samplers = 1
    model.deterministic = model.emit_training_alignments = True
    for row in range(len(given)):
        first, second = ([spellings[word] for word in side[row].tolist()] for side in (given, generated))
        model.add_sentence_pair(first, second)
    model.start_training()
    for _ in tqdm(range(model.scheduled_iterations), "aligning words", delay=2, leave=False, disable=None):
        model.train()
    model.end_training()
    return model
