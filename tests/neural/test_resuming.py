import resource

import pytest
import torch

from punct_lightning.experiment.run import plan
from punct_lightning.neural.checkpoints import CHECKPOINT
from punct_lightning.neural.training import Supervisor


@pytest.fixture
def stored(configure, tmp_path):
    def stored(store, *overrides):
        training = ("trainer=cpu", "trainer.precision=32", "model.training.epochs=3", "model.hidden_size=16")
        config = configure("strategy=punctuate", *training, f"store_dir='{tmp_path / store}'", *overrides)
        (system,) = plan(config)[0].systems.values()
        return system

    return stored


@pytest.fixture
def steps(monkeypatch):
    """The steps that were taken. Training breaks off once before each of those in `steps.breaks`."""

    class Steps(list):
        breaks = ()

    steps = Steps()

    def before_step(self, trainer, *_):
        if trainer.global_step in steps.breaks:
            steps.breaks.remove(trainer.global_step)
            raise OSError("power cut")
        steps.append(trainer.global_step)

    monkeypatch.setattr(Supervisor, "on_after_backward", before_step)
    return steps


def weights_of(stored):
    return (stored.folder / "weights.pt").read_bytes()


@pytest.mark.parametrize("model", ["bilstm_seq", "lstm_lm"])
def test_training_resumes_within_an_epoch_and_repeats_no_step(stored, steps, model):
    expected = weights_of(stored("unbroken", f"model={model}"))
    unbroken, epoch = list(steps), len(steps) // 3
    assert epoch > 2
    steps.clear()
    steps.breaks = {1, 2, epoch, epoch + 1, 3 * epoch - 1}
    while steps.breaks:
        with pytest.raises(OSError, match="power cut"):
            weights_of(stored("broken", f"model={model}", "trainer.checkpoint_minutes=0"))
    assert weights_of(stored("broken", f"model={model}")) == expected
    assert steps == unbroken


@pytest.mark.parametrize("damage", ["flip", "cut"])
def test_a_damaged_checkpoint_is_not_resumed_from(stored, steps, damage):
    expected = weights_of(stored("unbroken"))
    steps.breaks = {steps[-1]}
    with pytest.raises(OSError, match="power cut"):
        weights_of(broken := stored("broken"))
    checkpoint = broken.workplaces[0] / CHECKPOINT
    content = bytearray(checkpoint.read_bytes())
    weights = max(torch.load(checkpoint)["state_dict"].values(), key=torch.numel)
    place = content.index(weights.numpy().tobytes())
    content[place] ^= 1
    checkpoint.write_bytes(content if damage == "flip" else content[:place])
    steps.clear()
    assert weights_of(stored("broken")) == expected
    assert steps[0] == 0


@pytest.mark.parametrize("model", ["bilstm_seq", "ngram"])
def test_a_write_that_fails_half_way_leaves_no_finished_system(configure, tmp_path, model):
    def system():
        (system,) = plan(configure("strategy=punctuate", f"model={model}"))[0].systems.values()
        return system

    limits, first = resource.getrlimit(resource.RLIMIT_FSIZE), system()
    # To a program a limit on the size of files looks like a full disk: a short write, then an error.
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            assert first.folder
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not first.workplaces[1].exists()
    assert system().system.predict(list(first.make_task().dev.source))
