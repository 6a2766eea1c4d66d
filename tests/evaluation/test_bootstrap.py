import tracemalloc

import numpy as np
import pytest

from punct_lightning.evaluation import bootstrap
from punct_lightning.evaluation.bootstrap import estimate, paired_difference, resampled_totals


def test_totals_equal_resampling_by_index_whatever_the_block(monkeypatch):
    statistics = np.random.default_rng(0).random((30, 4))
    generator = np.random.default_rng(7)
    expected = [statistics.sum(0), *(statistics[generator.integers(30, size=30)].sum(0) for _ in range(25))]
    np.testing.assert_allclose(resampled_totals([statistics], 25, seed=7)[0], expected)
    monkeypatch.setattr(bootstrap, "_WEIGHTS_AT_ONCE", 100)
    np.testing.assert_allclose(resampled_totals([statistics], 25, seed=7)[0], expected)


def test_memory_does_not_grow_with_the_samples():
    statistics = np.ones((100_000, 2))
    tracemalloc.start()
    resampled_totals([statistics], 300, seed=0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 80e6  # All the weights at once would take 240 MB.


def test_interval_of_a_mean_agrees_with_the_normal_one():
    values = np.random.default_rng(0).normal(size=(1000, 1))
    interval = estimate(resampled_totals([values], 2000, seed=0)[0][:, 0] / 1000)
    margin = 1.96 * values.std() / np.sqrt(1000)
    assert (interval.low, interval.high) == pytest.approx(
        values.mean() + np.array([-margin, margin]), abs=0.006
    )


def rejection_rate(accuracy, other_accuracy, experiments):
    """Two simulated systems find each of a segment's marks with the given probabilities."""
    generator = np.random.default_rng(0)
    rejections = 0
    for seed in range(experiments):
        marks = generator.integers(1, 6, size=200)
        found = [generator.binomial(marks, probability) for probability in (accuracy, other_accuracy)]
        (totals,) = resampled_totals([np.column_stack([*found, marks])], 199, seed)
        rejections += paired_difference(*(totals[:, :2] / totals[:, 2:]).T).is_significant
    return rejections / experiments


def test_equally_good_systems_differ_in_about_five_percent_of_experiments():
    assert 0.03 < rejection_rate(0.6, 0.6, experiments=1000) < 0.07


def test_a_real_difference_is_found():
    assert rejection_rate(0.6, 0.72, experiments=50) > 0.9
