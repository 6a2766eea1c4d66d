import numpy as np
import pytest

from punct_lightning.data.vocabulary import BOUNDARY, PADDING
from punct_lightning.experiment.run import plan
from punct_lightning.neural.datamodule import Examples, TextDataModule


@pytest.fixture
def stored(configure):
    return lambda *overrides: next(
        iter(plan(configure("strategy=punctuate", *overrides))[0].systems.values())
    )


def test_batches_hold_each_row_once_with_little_padding(stored):
    recipe = stored("model.training.batch_size=500").settings.training
    examples = Examples(np.random.default_rng(0).integers(1, 60, 3000), collate=None)
    data = TextDataModule(examples, examples, recipe, seed=0)
    batches = data.batches(examples, epoch=0)
    assert sorted(np.concatenate(batches)) == list(range(3000))
    padded = [len(rows) * examples.lengths[rows].max() for rows in batches]
    assert max(padded) <= 500
    assert sum(padded) < 1.02 * examples.lengths.sum()
    assert not np.array_equal(np.concatenate(batches), np.concatenate(data.batches(examples, epoch=1)))


def test_a_language_models_batches_continue_each_other(stored):
    fitted = stored("model=lstm_lm", "model.training.batch_size=3", "model.backpropagation_steps=7")
    task = fitted.make_task()
    model = fitted.system_class(fitted.settings, fitted.system_class.survey(fitted.settings, task))
    examples = model.examples(task.train)
    batches = list(TextDataModule(examples, examples, fitted.settings.training, seed=0).train_dataloader())
    inputs, targets = (np.concatenate(parts, 1).ravel() for parts in zip(*batches, strict=True))
    stream = [
        token for line in task.train.target for token in (*model.vocabulary.ids(line.tokens()), BOUNDARY)
    ]
    assert targets[targets != PADDING].tolist() == stream
    assert inputs.tolist() == [BOUNDARY, *targets[:-1]]


def test_the_linear_schedule_warms_up_holds_and_falls(stored):
    recipe = stored("model.training.learning_rate=2").settings.training
    assert [recipe.rate_at(step, 1000, 0) for step in (14, 200, 700, 1000)] == pytest.approx([1, 2, 1, 0])
    assert stored("model=seq2seq_paper_sgd").settings.training.rate_at(5, 1000, decays=2) == pytest.approx(
        0.49
    )
