"""What released versions wrote: runs with each kind of system, a sweep, an export. Never regenerate them."""

import re
import shutil
from pathlib import Path

import pytest

from punct_lightning import Punctuator
from punct_lightning.cli.main import main
from punct_lightning.experiment.config import compose_config
from punct_lightning.experiment.run import run
from punct_lightning.experiment.run_folder import read_outputs

HERE = Path(__file__).parent
RUNS = sorted(path.parent for path in HERE.glob("v*/*/results.json"))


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


@pytest.mark.parametrize("stored", sorted(HERE.glob("v*/exported")), ids=lambda path: path.parent.name)
def test_a_stored_export_repeats_its_output(stored):
    expected = stored.with_suffix(".txt").read_text()
    assert Punctuator.load(stored)(re.sub("[.,?]", "", expected.lower())) == expected


@pytest.mark.parametrize("stored", sorted(HERE.glob("v*/sweep")), ids=lambda path: path.parent.name)
def test_a_stored_sweep_is_reported(stored, tmp_path, capsys):
    main(["report", str(shutil.copytree(stored, tmp_path / "sweep"))])
    printed = capsys.readouterr().out
    assert "order=1" in printed
    assert "order=2" in printed
