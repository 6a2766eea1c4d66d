import numpy as np
import pytest

from punct_lightning.evaluation.bootstrap import estimate, resampled_totals
from punct_lightning.evaluation.comparison import SystemScores
from punct_lightning.report.significance import corrected_p_values, pool_seeds


def resampled_means(per_segment, samples, seed=0):
    """(systems, 1 + samples), from (segments, systems)."""
    return resampled_totals([per_segment], samples, seed)[0].T / len(per_segment)


def stepped_down_one_pair_at_a_time(scores):
    """The step-down procedure, taken literally."""
    pairs = [(a, b) for a in range(len(scores)) for b in range(a)]
    observed, null = {}, {}
    for a, b in pairs:
        difference = scores[a] - scores[b]
        observed[a, b] = abs(difference[0]) / difference[1:].std()
        null[a, b] = abs(difference[1:] - difference[0]) / difference[1:].std()
    pairs.sort(key=observed.get, reverse=True)
    p_values, previous = {}, 0
    for rank, pair in enumerate(pairs):
        largest = np.max([null[other] for other in pairs[rank:]], axis=0)
        previous = p_values[pair] = max(previous, ((largest >= observed[pair]).sum() + 1) / scores.shape[1])
    return p_values


@pytest.mark.parametrize("systems", [2, 5, 26])
def test_equals_the_plain_algorithm(systems):
    generator = np.random.default_rng(systems)
    scores = resampled_means(generator.normal(np.linspace(0, 0.6, systems), 1, (100, systems)), 200)
    p_values = corrected_p_values(scores)
    for (a, b), expected in stepped_down_one_pair_at_a_time(scores).items():
        assert p_values[a, b] == p_values[b, a] == pytest.approx(expected)


def test_equal_systems_seldom_give_any_false_finding():
    generator = np.random.default_rng(0)
    trials = [resampled_means(generator.normal(size=(150, 8)), 200, seed) for seed in range(150)]
    assert 0.01 < np.mean([corrected_p_values(scores).min() < 0.05 for scores in trials]) < 0.1


def test_a_clear_winner_is_found_among_thousands_of_pairs():
    per_segment = np.random.default_rng(0).normal(size=(400, 80))
    per_segment[:, 0] += 1
    assert (corrected_p_values(resampled_means(per_segment, 1000))[0, 1:] < 0.01).all()


def test_identical_systems_do_not_differ_and_constant_ones_do():
    scores = np.array([np.zeros(101), np.zeros(101), np.full(101, 100.0)])
    p_values = corrected_p_values(scores)
    assert p_values[0, 1] == 1
    assert p_values[0, 2] < 0.05
    assert corrected_p_values(scores[:1]).tolist() == [[1]]


def test_the_interval_of_a_mean_covers_the_luck_of_the_seeds():
    seeds = [SystemScores({"f1": np.full(1001, value)}, None) for value in (50.0, 60.0, 70.0)]
    pooled = estimate(pool_seeds(seeds, 0).scores["f1"])
    assert (pooled.value, pooled.low, pooled.high) == pytest.approx((60, 50, 70))
