"""Which source words translate which target words."""

from array import array
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from thot.alignment import EflomalAlignmentModel
from thot.common import WordAlignmentMatrix
from tqdm import tqdm

from punct_lightning.errors import InputError
from punct_lightning.text.ragged import Integers, Ragged

# The aligner needs several times the memory of all the rest, so a large corpus is aligned part by part.
TOKENS_PER_SHARD = 10_000_000
# Under this many tokens, starting processes takes longer than they save.
TOKENS_FOR_PROCESSES = 100_000
# Each takes up to 80 bytes for a token of its shard, and joblib keeps it, with that memory, for minutes
# after its last shard: while the rest of the training is at its own peak.
MAX_PROCESSES = 6


class Links(NamedTuple):
    """Shape (links,): indexes into the `values` of each side's lines."""

    source: Integers
    target: Integers


def align_by_stripping(source: Ragged, target: Ragged, is_mark: NDArray[np.bool_]) -> Links:
    """Each word is linked to itself, and marks to nothing. `is_mark` is indexed by word number."""
    is_word = ~is_mark[target.values]
    stripped = target.where(is_word)
    if not (
        np.array_equal(stripped.values, source.values) and np.array_equal(stripped.offsets, source.offsets)
    ):
        raise InputError("punctuates=true needs a source that is the target without its marks")
    return Links(np.arange(len(source.values)), np.flatnonzero(is_word))


def align_by_sampling(
    source: Ragged, target: Ragged, spellings: Sequence[str], seed: int, cores: int
) -> Links:
    """Eflomal (Östling and Tiedemann 2016) in both directions, joined by grow-diag-final-and.

    Words with the same entry in `spellings` count as one word. Empty and overlong pairs get no links.
    """
    # Loading a system should not wait for this.
    from joblib import Parallel, delayed

    limit = EflomalAlignmentModel().max_sentence_length
    lengths = np.array([source.lengths, target.lengths])
    rows = np.flatnonzero(((lengths > 0) & (lengths < limit)).all(axis=0))
    if not len(rows):
        raise InputError(f"no training pair has 1 to {limit - 1} tokens on both sides")
    tokens = lengths[:, rows].sum()
    shards = np.array_split(rows, ceil(tokens / TOKENS_PER_SHARD))
    # Processes, because the library holds the GIL.
    processes = min(cores, 2 * len(shards), MAX_PROCESSES) if tokens >= TOKENS_FOR_PROCESSES else 1
    sampled = Parallel(processes, return_as="generator", max_nbytes=None)(
        delayed(_sample)(given.take(shard), generated.take(shard), spellings, seed, is_first)
        for shard in shards
        for given, generated, is_first in ((source, target, True), (target, source, False))
    )
    source_places, target_places = array("q"), array("q")
    for shard, forward, backward in zip(shards, sampled, sampled, strict=True):
        for pair, row in enumerate(tqdm(shard, "symmetrizing", delay=2, leave=False, disable=None)):
            in_source, in_target = _joined(forward[pair].tolist(), backward[pair].tolist())
            source_places.frombytes((in_source + source.offsets[row]).tobytes())
            target_places.frombytes((in_target + target.offsets[row]).tobytes())
    return Links(np.asarray(source_places), np.asarray(target_places))


def _sample(given: Ragged, generated: Ragged, spellings: Sequence[str], seed: int, shown: bool) -> Ragged:
    """For each generated word, the given word that it comes from, counted from 1, or 0 for none."""
    model = EflomalAlignmentModel()
    model.seed = seed % 2**31
    model.num_samplers = 1
    model.deterministic = model.emit_training_alignments = True
    for row in range(len(given)):
        first, second = ([spellings[word] for word in side[row].tolist()] for side in (given, generated))
        model.add_sentence_pair(first, second)
    model.start_training()
    iterations = range(model.scheduled_iterations)
    for _ in tqdm(iterations, "aligning words", delay=2, leave=False, disable=None if shown else True):
        model.train()
    model.end_training()
    return Ragged.from_rows(model.get_training_alignment(pair)[1].to_list() for pair in range(len(given)))


def _joined(forward: list[int], backward: list[int]) -> tuple[Integers, ...]:
    links, others = (
        WordAlignmentMatrix(len(a), len(b)) for a, b in ((backward, forward), (forward, backward))
    )
    links.put_list(forward)
    others.put_list(backward)
    others.transpose()
    links.grow_diag_final_and(others)
    return links.to_numpy().nonzero()
