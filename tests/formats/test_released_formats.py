"""Run folders written by released versions, with a system of every kind. Never regenerate them."""

from pathlib import Path

import pytest

from punct_lightning.experiment.config import compose_config
from punct_lightning.experiment.run import run
from punct_lightning.experiment.run_folder import read_outputs

RUNS = sorted(path.parent for path in Path(__file__).parent.glob("v*/*/results.json"))


@pytest.mark.parametrize("stored", RUNS, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_a_stored_run_opens_and_its_systems_repeat_its_output(stored, tmp_path):
    paths = {
        "from_run": stored,
        "data.dir": stored.parent / "corpus",
        "store_dir": tmp_path,
        "runs_dir": tmp_path,
    }
    config = compose_config(
        "data=files", "trainer.precision=32", *(f"{key}='{path}'" for key, path in paths.items())
    )
    before, after = read_outputs(stored), read_outputs(run(config).folder)
    assert before
    assert {name: output.path.read_text() for name, output in after.items()} == {
        name: output.path.read_text() for name, output in before.items()
    }
