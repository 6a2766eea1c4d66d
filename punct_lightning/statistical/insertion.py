"""Three ways to put marks between words with an n-gram model.

Each takes a line's words followed by END, and returns the marks before each of them. All are word numbers.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from punct_lightning.statistical.compiled import Array, kernel
from punct_lightning.statistical.lm.model import EMPTY, END, NgramModel, advance, advance_over
from punct_lightning.text.marks import MAX_MARKS_IN_GAP
from punct_lightning.text.ragged import Ragged

Marks = Sequence[int]


class NextTokenSearch:
    """The paper's `fw`: after each word, insert marks for as long as one is the likeliest next token."""

    def __init__(self, model: NgramModel, marks: Marks, sees_end: bool) -> None:
        self._model = model
        self._marks = np.array(marks, dtype=np.int32)
        self._sees_end = sees_end
        self._contexts = np.ascontiguousarray(model.ngrams["context"][1:])
        self._likeliest = lru_cache(maxsize=1 << 18)(self._likeliest_token)
        self._unigrams = model.ngrams["log_probability"][1 : model.vocabulary_size + 1].copy()

    def __call__(self, words: Array) -> list[Marks]:
        state = self._model.start_state
        gaps: list[Marks] = [[]]
        for word, following in zip(words[:-1].tolist(), words[1:].tolist(), strict=True):
            _, state = advance(self._model, state, word)
            gap: list[int] = []
            while (
                len(gap) < MAX_MARKS_IN_GAP
                and (token := self._likeliest(state, following == END)) in self._marks
            ):
                gap.append(token)
                _, state = advance(self._model, state, token)
            gaps.append(gap)
        return gaps

    def distribution(self, state: int) -> Array:
        """The log-probability of every word."""
        if state == EMPTY:
            return self._unigrams.copy()
        ngram = self._model.ngrams[state]
        scores = self.distribution(ngram["suffix"])
        scores += ngram["backoff"]
        first, stop = self._contexts.searchsorted(np.array([state, state + 1], dtype=np.int32)) + 1
        seen = self._model.ngrams[first:stop]
        scores[seen["word"]] = seen["log_probability"]
        return scores

    def _likeliest_token(self, state: int, at_end: bool) -> int:
        scores = self.distribution(state)
        if self._sees_end and at_end:
            possible = np.append(END, self._marks)
            return int(possible[scores[possible].argmax()])
        if self._sees_end:
            scores[END] = -np.inf
        return int(scores.argmax())


def window_search(model: NgramModel, fillings: Ragged, sees_end: bool, words: Array) -> list[Marks]:
    """The paper's `fw+bw`: from left to right, fill each gap so that it and the next words are likeliest.

    The marks already chosen are part of the history. Those of the gaps ahead are taken to be none.
    """
    visible = words if sees_end else words[:-1]
    state = model.start_state
    gaps: list[Marks] = []
    for position, word in enumerate(words):
        ahead = visible[position : position + model.order - 1]
        scores, _ = _try_fillings(model, np.array([state]), fillings, ahead)
        gap = fillings[int(scores.argmax())]
        gaps.append(gap.tolist())
        _, state = advance_over(model, state, np.append(gap, word))
    return gaps


def viterbi_search(model: NgramModel, fillings: Ragged, sees_end: bool, words: Array) -> list[Marks]:
    """The likeliest of all the ways to fill all the gaps."""
    visible = words if sees_end else words[:-1]
    states, totals = np.array([model.start_state]), np.zeros(1)
    survivors = []  # for each gap and each state after it: previous state * len(fillings) + filling
    for position in range(len(words)):
        scores, reached = _try_fillings(model, states, fillings, visible[position : position + 1])
        scores = (scores + totals[:, np.newaxis]).ravel()
        ranking = np.argsort(-scores, kind="stable")
        states, firsts = np.unique(reached.ravel()[ranking], return_index=True)
        survivors.append(ranking[firsts])
        totals = scores[survivors[-1]]
    gaps: list[Marks] = []
    best = int(totals.argmax())
    for choices in reversed(survivors):
        best, filling = divmod(int(choices[best]), len(fillings))
        gaps.append(fillings[filling].tolist())
    return gaps[::-1]


def _try_fillings(model: NgramModel, states: Array, fillings: Ragged, ahead: Array) -> tuple[Array, Array]:
    """The log-probability of a filling and the words ahead, and the next state. Shape (states, fillings)."""
    scores = np.empty((len(states), len(fillings)))
    reached = np.empty(scores.shape, np.int64)
    _score_fillings(model, states, fillings.values, fillings.offsets, ahead, scores, reached)
    return scores, reached


@kernel
def _score_fillings(
    model: NgramModel,
    states: Array,
    marks: Array,
    offsets: Array,
    ahead: Array,
    scores: Array,
    reached: Array,
) -> None:
    for row in range(len(states)):
        for column in range(len(offsets) - 1):
            in_gap, state = advance_over(model, states[row], marks[offsets[column] : offsets[column + 1]])
            after_gap, reached[row, column] = advance_over(model, state, ahead)
            scores[row, column] = in_gap + after_gap
