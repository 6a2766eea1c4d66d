"""Phrase-based stack decoding (Koehn 2004).

Stack n holds the hypotheses that cover n source words. It is filled best first: every way to extend an
earlier hypothesis waits in a queue under an estimate that needs no language model, and only those that are
popped are scored in full (Moore and Quirk 2007).

A node's key is: the first word not covered; the coverage from there on, as bits; the language model's
state; and the last rule, where reordering makes it matter.
"""

from typing import NamedTuple

import numpy as np

from punct_lightning.statistical import features
from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.grammar.rules import GLUE_RULE, Grammar
from punct_lightning.statistical.lm.model import NgramModel, advance_over
from punct_lightning.statistical.search.forest import NONE, Forest, add_edge, close_cell, node_for
from punct_lightning.statistical.search.heap import Heap, pop, push

MAX_DISTORTION_LIMIT = 30
_FIRST_OPEN, _COVERED, _STATE, _LAST_RULE = range(4)
# The glue rule has no use here. It has no orientation scores, and is given an empty span at the start.
_NO_RULE = GLUE_RULE


class _Options(NamedTuple):
    spans: Array
    """Shape (rules + 1, 2): each rule's source start and stop."""
    scores: Array
    promises: Array
    best_rules: Array
    """Shape (start, length): the first rule for that span, or _NO_RULE."""
    future: Array
    """Shape (start, length): the best promise of any way to cover that span."""
    future_to_end: Array
    weights: Array
    distortion_limit: int


def decode_stacks(
    grammar: Grammar, model: NgramModel, weights: Array, distortion_limit: int, pop_limit: int, beam_size: int
) -> Forest:
    rules, scores, promises = grammar.ranked(weights)
    matches, length = grammar.matches, grammar.length
    widest = int((matches["stop"] - matches["start"]).max())
    spans, best_rules = np.zeros((len(rules) + 1, 2), np.int64), np.full((length, widest + 1), _NO_RULE)
    future, future_to_end = np.zeros((length + 1, distortion_limit + 1)), np.zeros(length + 1)
    options = _Options(spans, scores, promises, best_rules, future, future_to_end, weights, distortion_limit)
    forest = Forest.allocate(rules, length + 1, pop_limit, beam_size)
    forest.nodes["key"][0] = 0, 0, model.start_state, _NO_RULE
    _index_rules(matches, options)
    _estimate_futures(options)
    _fill_stacks(
        forest, model, options, Heap.allocate(pop_limit + beam_size * widest * (distortion_limit + 1))
    )
    return forest


@kernel
def _index_rules(matches: Array, options: _Options) -> None:
    for match in matches:
        options.best_rules[match.start, match.stop - match.start] = match.first_rule
        for rule in range(match.first_rule, match.stop_rule):
            options.spans[rule, 0], options.spans[rule, 1] = match.start, match.stop


@kernel
def _estimate_futures(options: _Options) -> None:
    length, future = len(options.best_rules), options.future
    for start in range(length - 1, -1, -1):
        future[start, 1:] = -np.inf
        options.future_to_end[start] = -np.inf
        for width in range(1, options.best_rules.shape[1]):
            if options.best_rules[start, width] != _NO_RULE:
                promise, stop = options.promises[options.best_rules[start, width]], start + width
                options.future_to_end[start] = max(
                    options.future_to_end[start], promise + options.future_to_end[stop]
                )
                for total in range(width, future.shape[1]):
                    future[start, total] = max(future[start, total], promise + future[stop, total - width])


@kernel
def _fill_stacks(forest: Forest, model: NgramModel, options: _Options, heap: Heap) -> None:
    for stack in range(1, len(forest.cells)):
        for width in range(1, min(stack + 1, options.best_rules.shape[1])):
            for rank in range(forest.cells[stack - width, 0], forest.cells[stack - width, 1]):
                _offer_spans(forest, options, forest.ranking[rank], width, heap)
        first_of_cell = forest.sizes[0]
        for _ in range(forest.pop_limit):
            if not heap.size[0]:
                break
            node, rule = divmod(pop(heap)[1], len(forest.rules))
            _extend(forest, model, options, node, rule, first_of_cell)
            spans = options.spans
            if spans[rule + 1, 0] == spans[rule, 0] and spans[rule + 1, 1] == spans[rule, 1]:
                _offer(forest, options, node, rule + 1, heap)
        close_cell(forest, stack, first_of_cell, heap)


@kernel
def _offer_spans(forest: Forest, options: _Options, node: int, width: int, heap: Heap) -> None:
    """Queue the best rule of each span of this width that the hypothesis may translate next."""
    key, limit = forest.nodes[node].key, options.distortion_limit
    first_open, length = key[_FIRST_OPEN], len(options.best_rules)
    # As in Moses, a phrase may leave words behind only if the jump back to them is within the limit.
    # END is never translated ahead of other words.
    last_start = max(first_open, min(first_open + limit, length - 1) - width)
    for start in range(first_open, last_start + 1):
        rule = options.best_rules[start, width]
        overlaps = (key[_COVERED] >> (start - first_open)) & ((1 << width) - 1)
        if rule != _NO_RULE and not overlaps and _reorder(options, key[_LAST_RULE], rule)[0] <= limit:
            _offer(forest, options, node, rule, heap)


@kernel
def _offer(forest: Forest, options: _Options, node: int, rule: int, heap: Heap) -> None:
    key = forest.nodes[node].key
    score = forest.nodes[node].score + _reordering_score(forest, options, key[_LAST_RULE], rule)
    outlook = _cover(options, key, rule)[2]
    push(heap, score + options.promises[rule] + outlook, node * len(forest.rules) + rule)


@kernel
def _extend(
    forest: Forest, model: NgramModel, options: _Options, node: int, rule: int, first_of_cell: int
) -> None:
    key, phrase = forest.nodes[node].key, forest.rules[rule]
    log_probability, state = advance_over(model, key[_STATE], phrase.symbols[: phrase.length])
    score = forest.nodes[node].score + _reordering_score(forest, options, key[_LAST_RULE], rule)
    score += options.scores[rule] + options.weights[features.LANGUAGE_MODEL] * log_probability
    first_open, covered, outlook = _cover(options, key, rule)
    reorders_later = options.distortion_limit > 0 and first_open < len(options.best_rules)
    head = node_for(
        forest, first_of_cell, (first_open, covered, state + 0, rule if reorders_later else _NO_RULE), outlook
    )
    edge = add_edge(forest, head, rule, score, log_probability)
    edge.appends, edge.tails[0], edge.tails[1] = 1, node, NONE
    if options.distortion_limit > 0:
        edge.features[features.DISTORTION], orientation = _reorder(options, key[_LAST_RULE], rule)
        edge.features[features.BACKWARD + orientation] = phrase.backward[orientation]
        edge.features[features.FORWARD + orientation] = forest.rules[key[_LAST_RULE]].forward[orientation]


@kernel
def _reorder(options: _Options, last_rule: int, rule: int) -> tuple[int, int]:
    """The length of the jump from one phrase to the next, and their orientation."""
    jump = abs(options.spans[rule, 0] - options.spans[last_rule, 1])
    if jump == 0 or options.distortion_limit == 0:
        return 0, features.MONOTONE
    swapped = options.spans[rule, 1] == options.spans[last_rule, 0]
    return jump, features.SWAP if swapped else features.DISCONTINUOUS


@kernel
def _reordering_score(forest: Forest, options: _Options, last_rule: int, rule: int) -> float:
    if options.distortion_limit == 0:
        return 0.0
    jump, orientation = _reorder(options, last_rule, rule)
    return (
        options.weights[features.DISTORTION] * jump
        + options.weights[features.BACKWARD + orientation] * forest.rules[rule].backward[orientation]
        + options.weights[features.FORWARD + orientation] * forest.rules[last_rule].forward[orientation]
    )


@kernel
def _cover(options: _Options, key: Array, rule: int) -> tuple[int, int, float]:
    """The coverage after a rule, and the future cost: of the open words, and of the jump to the first."""
    start, stop, first_open = options.spans[rule, 0], options.spans[rule, 1], key[_FIRST_OPEN]
    covered = key[_COVERED] | ((1 << (stop - start)) - 1) << (start - first_open)
    while covered & 1:
        covered >>= 1
        first_open += 1
    outlook = options.weights[features.DISTORTION] * abs(stop - first_open)
    open_from = offset = 0
    while covered >> offset:
        if covered >> offset & 1:
            outlook += options.future[first_open + open_from, offset - open_from]
            open_from = offset + 1
        offset += 1
    return first_open, covered, outlook + options.future_to_end[first_open + open_from]
