"""The hypergraph of a search. Hypotheses that nothing later can tell apart are edges into one node.

A decoder fills it cell by cell, a cell being a stack or a span of the chart. Node 0 is the empty
translation, and the last node is the complete one.
"""

from typing import Any, NamedTuple

import numpy as np

from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.features import FEATURE_COUNT, LANGUAGE_MODEL
from punct_lightning.statistical.grammar.rules import MAX_GAPS
from punct_lightning.statistical.hashing import are_equal, hash_of
from punct_lightning.statistical.search.heap import Heap, pop, push

NONE = -1
KEY_SIZE = 4

NODE = np.dtype(
    [
        ("key", np.int64, KEY_SIZE),  # all that the search can still depend on; each decoder has its own
        ("score", np.float64),  # of its best edge
        ("outlook", np.float64),  # an estimate of the score still to come
        ("best_edge", np.int64),
    ]
)

EDGE = np.dtype(
    [
        ("score", np.float64),  # of the best derivation that ends in this edge
        ("next_best", np.int64),  # the next edge into the same node
        ("rule", np.int32),
        ("appends", np.int32),  # 1 if the rule follows the first tail, 0 if the tails fill its gaps
        ("tails", np.int64, MAX_GAPS),  # the nodes that it builds on, or NONE
        ("features", np.float32, FEATURE_COUNT),  # what the edge itself adds
    ]
)


class Forest(NamedTuple):
    rules: Array
    nodes: Array
    edges: Array
    sizes: Array
    """The number of nodes and of edges so far."""
    cells: Array
    """Shape (cells, 2): the range of `ranking` that holds each cell's surviving nodes, the best first."""
    ranking: Array
    slots: Array
    """A hash table of nodes by key. Nodes of earlier cells count as free slots."""
    pop_limit: int
    beam_size: int

    @classmethod
    def allocate(cls, rules: Array, cell_count: int, pop_limit: int, beam_size: int) -> "Forest":
        """With node 0 alone in cell 0, waiting for its key."""
        most = cell_count * pop_limit + 1
        nodes, ranking = np.empty(most, NODE), np.empty(most, np.int64)
        cells = np.zeros((cell_count, 2), np.int64)
        nodes[0], ranking[0], cells[0] = (0, 0, 0, NONE), 0, (0, 1)
        slots = np.full(2 << pop_limit.bit_length(), NONE)
        return cls(
            rules, nodes, np.empty(most, EDGE), np.array([1, 0]), cells, ranking, slots, pop_limit, beam_size
        )


@kernel
def node_for(forest: Forest, first_of_cell: int, key: tuple[int, int, int, int], outlook: float) -> int:
    """The open cell's node with this key, which is added if need be."""
    spare = forest.nodes[forest.sizes[0]]
    for index in range(KEY_SIZE):
        spare.key[index] = key[index]
    mask = len(forest.slots) - 1
    slot = hash_of(spare.key) & mask
    while forest.slots[slot] >= first_of_cell:
        if are_equal(forest.nodes[forest.slots[slot]].key, spare.key):
            return forest.slots[slot]
        slot = (slot + 1) & mask
    spare.outlook, spare.best_edge = outlook, NONE
    forest.slots[slot] = forest.sizes[0]
    forest.sizes[0] += 1
    return forest.slots[slot]


@kernel
def add_edge(forest: Forest, head: int, rule: int, score: float, log_probability: float) -> Any:
    """An edge with the features of its rule and the language model. The caller sets what it builds on."""
    number = forest.sizes[1]
    forest.sizes[1] += 1
    edge, node = forest.edges[number], forest.nodes[head]
    edge.score, edge.rule = score, rule
    for feature in range(FEATURE_COUNT):
        edge.features[feature] = forest.rules[rule].features[feature]
    edge.features[LANGUAGE_MODEL] = log_probability
    if node.best_edge == NONE or score > node.score:
        edge.next_best, node.best_edge, node.score = node.best_edge, number, score
    else:
        better = forest.edges[node.best_edge]
        while better.next_best != NONE and forest.edges[better.next_best].score >= score:
            better = forest.edges[better.next_best]
        edge.next_best, better.next_best = better.next_best, number
    return edge


@kernel
def close_cell(forest: Forest, cell: int, first_of_cell: int, heap: Heap) -> None:
    """Rank the cell's nodes and keep the beam. Leaves the heap empty."""
    heap.size[0] = 0
    for node in range(first_of_cell, forest.sizes[0]):
        push(heap, forest.nodes[node].score + forest.nodes[node].outlook, node)
    stop = min(forest.sizes[0], first_of_cell + forest.beam_size)
    for rank in range(first_of_cell, stop):
        forest.ranking[rank] = pop(heap)[1]
    forest.cells[cell, 0], forest.cells[cell, 1] = first_of_cell, stop
    heap.size[0] = 0
