from itertools import chain, product
from pathlib import Path

import numpy as np
import pytest

from punct_lightning.errors import InputError
from punct_lightning.statistical.insertion import NextTokenSearch, viterbi_search, window_search
from punct_lightning.statistical.lm.kneser_ney import estimate
from punct_lightning.statistical.lm.model import END, advance, advance_over
from punct_lightning.text.ragged import Ragged

WORDS, COMMA, STOP = [3, 4, 5], 6, 7
FILLINGS = [[], [COMMA], [STOP], [COMMA, STOP]]


@pytest.fixture(params=range(6))
def case(request):
    random = np.random.default_rng(request.param)
    lines = Ragged.from_rows(random.integers(3, 8, 8).tolist() for _ in range(12))
    return estimate(lines, 8, 2 + request.param % 3), np.array([*random.choice(WORDS, 4), END], np.int32)


def interleave(gaps, words):
    return list(chain.from_iterable([*gap, word] for gap, word in zip(gaps, words, strict=False)))


def score(model, tokens):
    return advance_over(model, model.start_state, np.array(tokens, np.int32))[0]


@pytest.mark.parametrize("sees_end", [True, False])
def test_viterbi_finds_the_best_of_all_fillings(case, sees_end):
    model, words = case

    def total(gaps):
        return score(model, interleave(gaps, words)[: None if sees_end else -1])

    found = viterbi_search(model, Ragged.from_rows(FILLINGS), sees_end, words)
    assert total(found) == pytest.approx(max(map(total, product(FILLINGS, repeat=len(words)))))


def test_window_search_makes_the_rest_of_the_line_likeliest_at_each_gap(case):
    model, words = case
    gaps = window_search(model, Ragged.from_rows(FILLINGS), True, words)
    for position, gap in enumerate(gaps):
        before = interleave(gaps[:position], words)
        scores = [score(model, [*before, *filling, *words[position:]]) for filling in FILLINGS]
        assert scores[FILLINGS.index(gap)] == pytest.approx(max(scores))


def test_next_token_search_inserts_exactly_the_likeliest_tokens(case):
    model, words = case
    gaps = NextTokenSearch(model, [COMMA, STOP], sees_end=False)(words)
    tokens = interleave(gaps, words)
    for position in range(1, len(tokens)):
        _, state = advance_over(model, model.start_state, np.array(tokens[:position], np.int32))
        scores = np.array([advance(model, state, word)[0] for word in range(8)])
        if tokens[position] >= COMMA:
            assert scores[tokens[position]] == pytest.approx(scores.max())
        elif min(tokens[max(position - 4, 0) : position]) < COMMA:
            assert scores[:COMMA].max() == pytest.approx(scores.max())


def test_an_exported_model_punctuates_alike_when_imported(fit, punctuation_task, tmp_path):
    system = fit(punctuation_task, "model=ngram", "model.vocabulary_size=300")
    system.write_arpa(tmp_path / "model.arpa")
    imported = fit(punctuation_task, "model=ngram", f"model.arpa={tmp_path / 'model.arpa'}")
    lines = list(punctuation_task.dev.source)
    assert imported.predict(lines) == system.predict(lines)


def test_an_imported_model_without_marks_is_refused(fit, punctuation_task):
    with pytest.raises(InputError, match=r"lmplz\.arpa.*none of the training text's marks"):
        fit(punctuation_task, "model=ngram", f"model.arpa={Path(__file__).parent / 'recorded/lmplz.arpa'}")
