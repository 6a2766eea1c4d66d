import numpy as np
import pytest
from sacrebleu import corpus_bleu

from punct_lightning.statistical.tuning.line_search import Pool, line_search
from punct_lightning.statistical.tuning.mert import optimise
from punct_lightning.statistical.tuning.objectives import MarkF1, TokenBleu
from punct_lightning.text.ragged import Ragged

LINES, CANDIDATES = 8, 6


def random_pool(random):
    """Whole-number features, so that lines are often parallel or meet in one point."""
    references = Ragged.from_rows(random.integers(0, 3, (LINES, 9)).repeat(CANDIDATES, axis=0).tolist())
    candidates = Ragged.from_rows(
        random.integers(0, 3, random.integers(5, 12)) for _ in range(len(references))
    )
    features = np.column_stack(
        [random.integers(-3, 4, (len(references), 3)), random.normal(size=len(references))]
    )
    return Pool(features, TokenBleu().statistics(candidates, references), np.arange(LINES + 1) * CANDIDATES)


def scores_at(pool, weights):
    """For weights of shape (points, features)."""
    chosen = (weights @ pool.features.T).reshape(-1, LINES, CANDIDATES).argmax(axis=2) + pool.offsets[:-1]
    return TokenBleu().scores(pool.statistics[chosen].sum(axis=1))


@pytest.mark.parametrize("seed", range(12))
def test_line_search_matches_a_fine_grid(seed):
    random = np.random.default_rng(seed)
    pool, weights = random_pool(random), random.normal(size=4)
    direction = np.eye(4)[0] if seed % 2 else random.normal(size=4)
    step, score = line_search(pool, TokenBleu(), weights, direction, reach=5)
    grid = scores_at(pool, weights + np.linspace(-5, 5, 20_000)[:, np.newaxis] * direction)
    assert abs(step) < 5
    assert score == pytest.approx(grid.max())
    assert score == pytest.approx(scores_at(pool, weights + step * direction)[0])


def test_optimising_gains_and_leaves_an_idle_feature_alone():
    random = np.random.default_rng(0)
    pool = random_pool(random)
    pool.features[:, 1] = np.arange(LINES).repeat(CANDIDATES)
    weights = np.ones(4)
    tuned = optimise(pool, TokenBleu(), weights, 3, random)
    assert scores_at(pool, tuned) > scores_at(pool, weights)
    assert tuned[1] == 1


def test_bleu_is_sacrebleus():
    lines = np.random.default_rng(0).integers(0, 3, (2, 20, 12)).tolist()
    candidates, references = [row[:10] for row in lines[0]], lines[1]
    totals = TokenBleu().statistics(Ragged.from_rows(candidates), Ragged.from_rows(references)).sum(axis=0)
    spelled = [[" ".join(map(str, row)) for row in side] for side in (candidates, references)]
    assert TokenBleu().scores(totals[np.newaxis])[0] == pytest.approx(
        corpus_bleu(spelled[0], spelled[1:]).score
    )


def test_f1_needs_the_right_mark_in_the_right_gap():
    objective = MarkF1(np.array([False, True, True]))
    candidates = Ragged.from_rows([[0, 1, 0, 2], [0, 0, 1], [0, 2, 0, 1, 2], [0, 0]])
    statistics = objective.statistics(candidates, Ragged.from_rows([[0, 1, 0, 2]] * 4))
    assert objective.scores(statistics) == pytest.approx([100, 0, 40, 0])
