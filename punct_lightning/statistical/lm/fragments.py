"""Scoring pieces of a line whose left context comes later, as in a chart (Heafield et al. 2011).

A fragment's words are first scored without context. It is then known by three numbers:
- `left`, the longest n-gram that it starts with, whose words are scored again once there is context;
- `closed`, 1 if more words follow that n-gram, which context can only charge backoff weights;
- `right`, the model's state after it.

This needs a model in which every suffix of an n-gram is an n-gram too, as in an estimated one.
"""

from punct_lightning.statistical.compiled import kernel
from punct_lightning.statistical.lm.model import ABSENT, EMPTY, NgramModel, advance, find

Fragment = tuple[int, int, int]

NO_WORDS = (EMPTY, 0, EMPTY)


@kernel
def append_word(model: NgramModel, fragment: Fragment, word: int) -> tuple[float, Fragment]:
    left, closed, right = fragment
    log_probability, right = advance(model, right, word)
    if not closed:
        longer = find(model, left, word) if model.ngrams[left].length + 1 < model.order else ABSENT
        if longer == ABSENT:
            closed = 1
        else:
            left = longer
    return log_probability, (left, closed, right)


@kernel
def append_fragment(model: NgramModel, fragment: Fragment, following: Fragment) -> tuple[float, Fragment]:
    """The change in the log-probability of `following` now that it has context, and the two as one."""
    if fragment[0] == EMPTY and not fragment[1]:
        return 0.0, following
    left, closed, right = following
    change, left_length = 0.0, model.ngrams[left].length
    for length in range(1, left_length + 1):
        prefix = model.ngrams[left]
        while prefix.length > length:
            prefix = model.ngrams[prefix.context]
        log_probability, fragment = append_word(model, fragment, prefix.word)
        change += log_probability - prefix.log_probability
    if not closed:
        return change, fragment
    context = model.ngrams[fragment[2]]
    while context.length > left_length:
        change += context.backoff
        context = model.ngrams[context.suffix]
    return change, (fragment[0], closed, right)
