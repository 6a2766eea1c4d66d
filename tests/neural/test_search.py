from itertools import product

import pytest
import torch

from punct_lightning.neural.beam_search import Step, beam_search
from punct_lightning.neural.insertion import MAX_MARKS_IN_GAP, insert_marks
from punct_lightning.text.transcript import Transcript

END = 0


def search(tables, limits, beam_size, length_penalty=0.0):
    """Sentence s has a trigram model: `tables[s, before previous, previous]` scores the next symbol."""

    def step(previous, context, state):
        return Step(
            tables[context[0][:, None], state[0], previous].log_softmax(-1), (previous,), notes=previous
        )

    start = (torch.full((len(limits), 1), END),)
    return beam_search(
        step, (torch.arange(len(limits)),), start, torch.tensor(limits), END, beam_size, length_penalty
    )


def log_probability(table, symbols):
    path = [END, END, *symbols, END]
    return sum(table[a, b].log_softmax(0)[c] for a, b, c in zip(path, path[1:], path[2:], strict=False))


@pytest.mark.parametrize("seed", range(10))
def test_a_wide_beam_finds_what_enumeration_finds(seed):
    tables = torch.randn(4, 4, 4, 4, generator=torch.Generator().manual_seed(seed)) * 2
    tables[:, END, END, END] -= 5
    limits = [4, 1, 3, 4]
    for table, limit, found in zip(tables, limits, search(tables, limits, beam_size=200), strict=True):
        outputs = [
            list(symbols) for length in range(limit + 1) for symbols in product((1, 2, 3), repeat=length)
        ]
        assert found.symbols == max(outputs, key=lambda symbols: log_probability(table, symbols))
        assert found.notes == [END, *found.symbols][:-1]


@pytest.mark.parametrize("symbols", [5, 270])
def test_a_beam_of_one_is_greedy(symbols):
    tables = torch.randn(1, 1, symbols, symbols, generator=torch.Generator().manual_seed(1))
    tables = torch.stack([tables[0].roll(shift, -1) for shift in range(20)]).expand(-1, symbols, -1, -1)
    for table, found in zip(tables, search(tables, [12] * 20, beam_size=1, length_penalty=1.0), strict=True):
        path = [END]
        while len(path) <= 12 and (symbol := int(table[0, path[-1]].argmax())) != END:
            path.append(symbol)
        assert found.symbols == path[1:]


def test_a_sentence_gets_the_same_output_alone_and_in_a_batch():
    tables = torch.randn(8, 6, 6, 6, generator=torch.Generator().manual_seed(2)) * 2
    limits = [3, 9, 1, 7, 9, 4, 2, 8]
    alone = [search(table[None], [limit], 3, 1.0)[0] for table, limit in zip(tables, limits, strict=True)]
    assert search(tables, limits, 3, 1.0) == alone


def test_the_length_penalty_prefers_the_output_that_is_likelier_for_each_symbol():
    tables = torch.full((1, 3, 3, 3), -9.0)
    tables[0, END, END] = torch.tensor([0.55, 0.45, 0.0]).log()
    tables[0, END, 1, 2] = tables[0, 1, 2, 1] = tables[0, 2, 1, END] = 0
    tables[0, END, END, END] -= 0.3
    tables[0, END, 1, 1] = -1
    assert search(tables, [5], 2, 0.0)[0].symbols == []
    assert search(tables, [5], 2, 1.0)[0].symbols == [1, 2, 1]


def test_insertion_keeps_the_words_however_eager_the_model_is_to_insert():
    lines = [Transcript.from_tokens(words) for words in ("a", "abc")]

    def eager(previous, gaps, context, state):
        scores = torch.tensor([-50.0, 0.0, -60.0]).repeat(*gaps.shape, 1)
        scores[gaps == 1] = torch.tensor([0.0, -50.0, -50.0])
        return scores, ()

    commas = (",",) * MAX_MARKS_IN_GAP
    outputs = insert_marks(lines, ",.", eager, (torch.zeros(2),), (), beam_size=1)
    assert outputs == [lines[0].with_gaps([commas, ()]), lines[1].with_gaps([commas, (), commas, commas])]
