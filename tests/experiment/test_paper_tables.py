"""The experiment configs, expanded into jobs by the real sweeper and planned, but not trained."""

import os
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from hydra import initialize_config_dir
from hydra.core.global_hydra import GlobalHydra
from hydra.core.plugins import Plugins
from hydra.types import HydraContext, RunMode

from punct_lightning.experiment import CONF_DIR
from punct_lightning.experiment.config import compose_config
from punct_lightning.experiment.run import plan
from punct_lightning.store.keys import key_of


def cells_of(experiment, *overrides):
    arguments = [f"experiment={experiment}", *overrides]
    with initialize_config_dir(str(CONF_DIR), version_base="1.3"):
        loader = GlobalHydra.instance().config_loader()
        config = loader.load_configuration("train", arguments, RunMode.MULTIRUN)
        assert config.hydra.mode == RunMode.MULTIRUN
        context = HydraContext(loader, callbacks=None)
        sweeper = Plugins.instance().instantiate_sweeper(
            hydra_context=context, task_function=None, config=config
        )
        return sweeper.cells(arguments)


@pytest.mark.parametrize("size", ["", "_cpu"])
def test_the_translation_table_has_160_cells(size):
    cells = [dict(override.split("=") for override in cell) for cell in cells_of(f"translation{size}")]
    alone = dict.fromkeys(["baseline", "upper", "implicit", "unpunctuated"], 5)
    assert Counter(cell["strategy"] for cell in cells) == {**alone, "pre": 70, "post": 70}
    assert len({(cell["model"], cell["translator"]) for cell in cells if cell["strategy"] == "post"}) == 70


@pytest.mark.parametrize(("experiment", "language"), [("punctuation_nl_cpu", "nl"), ("punctuation_en", "en")])
def test_the_14_punctuators_are_10_fitted_systems(tmp_path, experiment, language):
    systems = []
    for cell in cells_of(experiment):
        pipeline, _ = plan(compose_config(*cell, "data=sample", f"store_dir='{tmp_path}'"))
        assert pipeline.languages == {"source": language}
        systems += pipeline.systems.values()
    assert len({key_of(system.identity) for system in systems}) == 14
    assert len({key_of(system.description) for system in systems}) == 10


@pytest.mark.parametrize(
    ("overrides", "rate", "width", "data"),
    [
        (["experiment=translation", "strategy=pre"], 1.0, 500, None),
        (["experiment=translation", "strategy=post"], 0.9, 500, None),
        (["experiment=translation_cpu", "strategy=post"], 0.9, 128, 20_000),
        (["experiment=punctuation_en"], 0.9, 500, None),
        (["experiment=punctuation_nl_cpu"], 1.0, 128, 20_000),
    ],
)
def test_sizes_and_the_english_rate_follow_the_paper(overrides, rate, width, data):
    config = compose_config(*overrides, "model=seq2seq_paper_sgd", "translator=seq2seq_paper_sgd")
    assert (config.model.training.learning_rate, config.model.hidden_size) == (rate, width)
    assert (config.data.dev_size, config.data.test_size, config.data.get("train_size")) == (574, 500, data)
    assert config.translator.training.learning_rate == 1
    if "translation" in overrides[0]:
        assert config.translator.hidden_size == width


def test_the_study_script_asks_for_sweeps_that_compose_and_goes_on_after_a_failure(tmp_path):
    calls, command = tmp_path / "calls", tmp_path / "punct-lightning"
    command.write_text(f'#!/bin/sh\n(IFS="|"; echo "$*") >> "{calls}"\n[ "$1" = report ]\n')
    command.chmod(0o755)
    script = Path(__file__).parents[2] / "scripts" / "first_study.sh"
    environment = {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    finished = subprocess.run([script, "cpu", "my study", "data=sample"], env=environment, check=False)
    assert finished.returncode == 1

    jobs, reported = Counter(), []
    for verb, first, *rest in (line.split("|") for line in calls.read_text().splitlines()):
        if verb == "report":
            reported.append(first)
        else:
            cells = cells_of(first.removeprefix("experiment="), *rest)
            jobs[compose_config(*cells[-1]).output_dir] += len(cells)
    assert list(jobs) == reported
    assert [jobs[f"my study/{name}"] for name in ("punctuation", "sentence_ends", "grid")] == [38, 8, 160]
