"""Hierarchical chart decoding with cube pruning (Chiang 2007).

For each stop there is a cell for every span that ends there, and one for the whole line up to there, which
only the glue rule fills. A node's key is its language model fragment.
"""

from typing import NamedTuple

import numpy as np

from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.features import LANGUAGE_MODEL
from punct_lightning.statistical.grammar.rules import GLUE_RULE, MAX_GAPS, Grammar
from punct_lightning.statistical.lm.fragments import NO_WORDS, append_fragment, append_word
from punct_lightning.statistical.lm.model import EMPTY, NgramModel
from punct_lightning.statistical.search.forest import NONE, Forest, add_edge, close_cell, node_for
from punct_lightning.statistical.search.heap import Heap, pop, push

# A range of rules, times the nodes of the cell in each of their gaps.
_CUBE = np.dtype(
    [("cell", np.int64), ("first_rule", np.int64), ("stop_rule", np.int64), ("gaps", np.int64, MAX_GAPS)]
)

_CANDIDATE = np.dtype(
    [
        ("cube", np.int64),
        ("rule", np.int64),
        ("ranks", np.int64, MAX_GAPS),
        ("fillers", np.int64, MAX_GAPS),
        ("fragment", np.int64, 3),
        ("log_probability", np.float64),
    ]
)


class _Chart(NamedTuple):
    cubes: Array
    """Sorted by cell. A cell's gaps are earlier cells."""
    scores: Array
    """Of each rule."""
    language_model_weight: float
    candidates: Array
    candidate_count: Array
    heap: Heap


def decode_chart(
    grammar: Grammar, model: NgramModel, weights: Array, pop_limit: int, beam_size: int
) -> Forest:
    rules, scores, _ = grammar.ranked(weights)
    cubes = _list_cubes(grammar.matches)
    most = np.bincount(cubes["cell"]).max() + (1 + MAX_GAPS) * pop_limit
    candidates, count = np.empty(most, _CANDIDATE), np.zeros(1, np.int64)
    forest = Forest.allocate(rules, cubes["cell"][-1] + 1, pop_limit, beam_size)
    forest.nodes["key"][0] = EMPTY, 1, model.start_state, 0
    _fill_chart(
        forest, model, _Chart(cubes, scores, weights[LANGUAGE_MODEL], candidates, count, Heap.allocate(most))
    )
    return forest


def _list_cubes(matches: Array) -> Array:
    stride = int((matches["stop"] - matches["start"]).max()) + 1

    def span_cells(starts: Array, stops: Array) -> Array:
        """They lie between the cells of the line up to stop - 1 and up to stop, which are stride apart."""
        return np.where(starts < stops, (stops - 1) * stride + stops - starts, NONE)

    applied = np.empty(len(matches), _CUBE)
    applied["cell"] = span_cells(matches["start"], matches["stop"])
    applied["first_rule"], applied["stop_rule"] = matches["first_rule"], matches["stop_rule"]
    applied["gaps"] = span_cells(matches["gaps"][..., 0], matches["gaps"][..., 1])
    cells, examples = np.unique(applied["cell"], return_index=True)
    glued = np.empty(len(cells), _CUBE)
    glued["cell"] = matches["stop"][examples] * stride
    glued["first_rule"], glued["stop_rule"] = GLUE_RULE, GLUE_RULE + 1
    glued["gaps"] = np.column_stack([matches["start"][examples] * stride, cells])
    cubes = np.concatenate([applied, glued])
    return cubes.take(np.argsort(cubes["cell"], kind="stable"))


@kernel
def _fill_chart(forest: Forest, model: NgramModel, chart: _Chart) -> None:
    for cube in range(len(chart.cubes)):
        _offer(forest, model, chart, cube, chart.cubes[cube].first_rule, (0, 0))
        cell = chart.cubes[cube].cell
        if cube + 1 == len(chart.cubes) or chart.cubes[cube + 1].cell != cell:
            _fill_cell(forest, model, chart, cell)


@kernel
def _fill_cell(forest: Forest, model: NgramModel, chart: _Chart, cell: int) -> None:
    first_of_cell = forest.sizes[0]
    for _ in range(forest.pop_limit):
        if not chart.heap.size[0]:
            break
        score, number = pop(chart.heap)
        best = chart.candidates[number]
        head = node_for(forest, first_of_cell, (best.fragment[0], best.fragment[1], best.fragment[2], 0), 0.0)
        edge = add_edge(forest, head, best.rule, score, best.log_probability)
        edge.appends, edge.tails[0], edge.tails[1] = 0, best.fillers[0], best.fillers[1]
        # Each point of a cube is reached along one path only, so none is queued twice.
        first, second = best.ranks[0], best.ranks[1]
        _offer(forest, model, chart, best.cube, best.rule, (first, second + 1))
        if second == 0:
            _offer(forest, model, chart, best.cube, best.rule, (first + 1, second))
            if first == 0 and best.rule + 1 < chart.cubes[best.cube].stop_rule:
                _offer(forest, model, chart, best.cube, best.rule + 1, (first, second))
    close_cell(forest, cell, first_of_cell, chart.heap)
    chart.candidate_count[0] = 0


@kernel
def _offer(
    forest: Forest, model: NgramModel, chart: _Chart, cube: int, rule: int, ranks: tuple[int, int]
) -> None:
    """Score and queue a rule with the nodes of these ranks in its gaps, if there are such nodes."""
    candidate = chart.candidates[chart.candidate_count[0]]
    score = chart.scores[rule]
    for gap in range(MAX_GAPS):
        cell = chart.cubes[cube].gaps[gap]
        if ranks[gap] >= (1 if cell == NONE else forest.cells[cell, 1] - forest.cells[cell, 0]):
            return
        candidate.ranks[gap], candidate.fillers[gap] = ranks[gap], NONE
        if cell != NONE:
            candidate.fillers[gap] = forest.ranking[forest.cells[cell, 0] + ranks[gap]]
            score += forest.nodes[candidate.fillers[gap]].score

    log_probability, fragment = 0.0, NO_WORDS
    for symbol in forest.rules[rule].symbols[: forest.rules[rule].length]:
        if symbol >= 0:
            change, fragment = append_word(model, fragment, symbol)
        else:
            key = forest.nodes[candidate.fillers[~symbol]].key
            change, fragment = append_fragment(model, fragment, (key[0], key[1], key[2]))
        log_probability += change
    candidate.cube, candidate.rule, candidate.log_probability = cube, rule, log_probability
    candidate.fragment[0], candidate.fragment[1], candidate.fragment[2] = fragment
    push(chart.heap, score + chart.language_model_weight * log_probability, chart.candidate_count[0])
    chart.candidate_count[0] += 1
