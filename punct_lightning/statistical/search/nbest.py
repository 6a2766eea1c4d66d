"""The best distinct translations in a forest: algorithm 3 of Huang and Chiang (2005), without recursion.

Very many derivations spell the same words. So every node, not just the last, keeps only the best derivation
of each of its translations, and works out its next one when a later node asks for it.
"""

from typing import NamedTuple

import numpy as np

from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.features import FEATURE_COUNT
from punct_lightning.statistical.grammar.rules import MAX_GAPS, MAX_TARGET_LENGTH
from punct_lightning.statistical.search.forest import NONE, Forest
from punct_lightning.text.ragged import Ragged

_HASH_BASE = 0x2545F4914F6CDD1D
_OUT_OF_ROOM = -1

# Derivation n is the best one of node n. The others follow in the order in which they are made.
_DERIVATION = np.dtype(
    [
        ("score", np.float64),
        # A polynomial hash of its words, and the base to the power of their number.
        ("hash", np.int64),
        ("shift", np.int64),
        ("edge", np.int64),
        ("parts", np.int64, MAX_GAPS),  # a derivation of each of the edge's tails
        ("next", np.int64),  # in its node's queue, and once it is accepted, in its node's ranking
    ]
)

_PROGRESS = np.dtype(
    [
        ("queue", np.int64),  # the best candidate for the node's next derivation
        ("latest", np.int64),  # the last one taken from the queue, or NONE once the node has no more
    ]
)


class NBest(NamedTuple):
    translations: Ragged
    """The best first, without END."""
    features: Array
    """Shape (translations, features), of each one's best derivation."""


class _Workspace(NamedTuple):
    derivations: Array
    used: Array
    """Shape (1,): the derivations made so far."""
    progress: Array
    stack: Array


def best_translations(forest: Forest, line_length: int, size: int) -> NBest:
    node_count, most_words = forest.sizes[0], line_length * MAX_TARGET_LENGTH
    progress, stack = np.empty(node_count, _PROGRESS), np.empty(most_words + 2 * line_length, np.int64)
    found, room = _OUT_OF_ROOM, size * line_length
    while found == _OUT_OF_ROOM:
        room *= 4
        workspace = _Workspace(
            np.empty(node_count + room, _DERIVATION), np.array([node_count]), progress, stack
        )
        found = _rank(forest, workspace, size)
    words, offsets = np.empty(found * most_words, np.int32), np.zeros(found + 1, np.int64)
    features = np.zeros((found, FEATURE_COUNT))
    _spell(forest, workspace, words, offsets, features)
    return NBest(Ragged(words[: offsets[-1]].copy(), offsets), features)


@kernel
def _rank(forest: Forest, workspace: _Workspace, size: int) -> int:
    """Rank up to `size` derivations of the last node, and return their number."""
    for node in range(len(workspace.progress)):
        workspace.progress[node].queue, workspace.progress[node].latest = NONE, node
        if node == 0:
            empty = workspace.derivations[node]
            empty.score, empty.hash, empty.shift, empty.edge, empty.next = 0.0, 0, 1, NONE, NONE
            workspace.progress[node].latest = NONE
        else:
            edge = forest.nodes[node].best_edge
            _derive(forest, workspace.derivations, node, edge, _best_parts(forest, edge))
    for found in range(1, size):
        workspace.stack[0], depth = len(workspace.progress) - 1, 1
        while depth:
            if workspace.used[0] + MAX_GAPS + 1 > len(workspace.derivations):
                return _OUT_OF_ROOM
            node = workspace.stack[depth - 1]
            workspace.stack[depth] = _tail_to_wait_for(forest, workspace, node)
            if workspace.stack[depth] != NONE:
                depth += 1
            elif _take_next(forest, workspace, node):
                depth -= 1
        if workspace.progress[-1].latest == NONE:
            return found
    return size


@kernel
def _best_parts(forest: Forest, edge: int) -> tuple[int, int]:
    return forest.edges[edge].tails[0], forest.edges[edge].tails[1]


@kernel
def _may_advance(forest: Forest, derivation: Array, part: int) -> bool:
    """The first part moves on only while the second is at its best, so no candidate is made twice."""
    tails = forest.edges[derivation["edge"]].tails
    return tails[part] != NONE and (part == 1 or derivation["parts"][1] == tails[1])


@kernel
def _tail_to_wait_for(forest: Forest, workspace: _Workspace, node: int) -> int:
    """A node that must find its next derivation before this one can, or NONE."""
    latest = workspace.derivations[workspace.progress[node].latest]
    for part in range(MAX_GAPS):
        if _may_advance(forest, latest, part) and workspace.derivations[latest.parts[part]].next == NONE:
            tail = forest.edges[latest.edge].tails[part]
            if workspace.progress[tail].latest != NONE:
                return tail
    return NONE


@kernel
def _take_next(forest: Forest, workspace: _Workspace, node: int) -> bool:
    """Queue the latest derivation's neighbours and take the best. False if that repeats a translation."""
    derivations, progress = workspace.derivations, workspace.progress[node]
    latest = derivations[progress.latest]
    first, second = latest.parts[0], latest.parts[1]
    if _may_advance(forest, latest, 0) and derivations[first].next != NONE:
        _enqueue(forest, workspace, node, latest.edge, (derivations[first].next, second))
    if _may_advance(forest, latest, 1) and derivations[second].next != NONE:
        _enqueue(forest, workspace, node, latest.edge, (first, derivations[second].next))
    next_edge = forest.edges[latest.edge].next_best
    if next_edge != NONE and (first, second) == _best_parts(forest, latest.edge):
        _enqueue(forest, workspace, node, next_edge, _best_parts(forest, next_edge))

    progress.latest = progress.queue
    if progress.latest == NONE:
        return True
    taken = derivations[progress.latest]
    progress.queue, taken.next = taken.next, NONE
    ranked = derivations[node]
    while ranked.hash != taken.hash:
        if ranked.next == NONE:
            ranked.next = progress.latest
            return True
        ranked = derivations[ranked.next]
    return False


@kernel
def _enqueue(forest: Forest, workspace: _Workspace, node: int, edge: int, parts: tuple[int, int]) -> None:
    derivations, number = workspace.derivations, workspace.used[0]
    workspace.used[0] += 1
    _derive(forest, derivations, number, edge, parts)
    better, worse = NONE, workspace.progress[node].queue
    while worse != NONE and derivations[worse].score >= derivations[number].score:
        better, worse = worse, derivations[worse].next
    derivations[number].next = worse
    if better == NONE:
        workspace.progress[node].queue = number
    else:
        derivations[better].next = number


@kernel
def _derive(
    forest: Forest, derivations: Array, number: int, edge_number: int, parts: tuple[int, int]
) -> None:
    derivation, edge = derivations[number], forest.edges[edge_number]
    derivation.edge, derivation.score, derivation.next = edge_number, edge.score, NONE
    for index in range(MAX_GAPS):
        derivation.parts[index] = parts[index]
        if parts[index] != NONE:
            derivation.score += derivations[parts[index]].score - derivations[edge.tails[index]].score
    hashed, shift = (derivations[parts[0]].hash, derivations[parts[0]].shift) if edge.appends else (0, 1)
    for symbol in forest.rules[edge.rule].symbols[: forest.rules[edge.rule].length]:
        if symbol >= 0:
            hashed, shift = hashed * _HASH_BASE + symbol, shift * _HASH_BASE
        else:
            part = derivations[parts[~symbol]]
            hashed, shift = hashed * part.shift + part.hash, shift * part.shift
    derivation.hash, derivation.shift = hashed, shift


@kernel
def _spell(forest: Forest, workspace: _Workspace, words: Array, offsets: Array, features: Array) -> None:
    """Write out the last node's ranking. The stack holds words, and ~d for derivation d."""
    stack, ranked, count = workspace.stack, len(workspace.progress) - 1, 0
    for rank in range(len(features)):
        stack[0], depth = ~ranked, 1
        while depth:
            depth -= 1
            if stack[depth] >= 0:
                words[count] = stack[depth]
                count += 1
            elif workspace.derivations[~stack[depth]].edge != NONE:
                derivation = workspace.derivations[~stack[depth]]
                edge = forest.edges[derivation.edge]
                for feature in range(FEATURE_COUNT):
                    features[rank, feature] += edge.features[feature]
                rule = forest.rules[edge.rule]
                for symbol in rule.symbols[: rule.length][::-1]:
                    stack[depth] = symbol if symbol >= 0 else ~derivation.parts[~symbol]
                    depth += 1
                if edge.appends:
                    stack[depth] = ~derivation.parts[0]
                    depth += 1
        count -= 1  # drops END
        offsets[rank + 1], ranked = count, workspace.derivations[ranked].next
