import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from omegaconf import OmegaConf

from punct_lightning.cli.main import main
from punct_lightning.experiment.sweep_folder import read_sweep
from punct_lightning.experiment.tracking.csv_files import CsvTracker
from punct_lightning.statistical.ngram import Ngram

ROOT = Path(__file__).parents[2]
PUNCTUATE = ("strategy=punctuate", "model=ngram")


@pytest.fixture
def sweep(arguments, tmp_path, capsys):
    """Runs a sweep, and returns its exit status and all that it printed."""

    def sweep(*overrides):
        try:
            main(["train", "-m", *arguments, *overrides])
            status = 0
        except SystemExit as stop:
            status = stop.code
        return status, "".join(capsys.readouterr())

    return sweep


def only_sweep(tmp_path):
    (folder,) = (tmp_path / "runs").iterdir()
    return read_sweep(folder)


def results_of(job):
    return json.loads((job.run / "results.json").read_bytes())


def test_cells_that_differ_only_in_an_unused_system_are_one_job(sweep, tmp_path):
    status, printed = sweep("model=ngram,ngram_paper_fw", "strategy=baseline,pre")
    assert (status, printed.count("Fitting ")) == (0, 3)
    jobs = only_sweep(tmp_path).jobs
    assert [(job.choices["strategy"], job.choices.get("model"), job.status) for job in jobs] == [
        ("baseline", None, "finished"),
        ("pre", "ngram", "finished"),
        ("pre", "ngram_paper_fw", "finished"),
    ]
    assert "model=ngram" in set(jobs[1].overrides) - set(jobs[0].overrides)
    assert OmegaConf.load(jobs[2].run / "config.yaml").choices == jobs[2].choices


def test_a_failure_is_named_and_the_same_command_does_only_what_is_missing(sweep, tmp_path, monkeypatch):
    fit = Ngram.fit

    def fail_at_order_3(settings, *others):
        if settings.order == 3:
            raise ZeroDivisionError("a bug")
        return fit(settings, *others)

    with monkeypatch.context() as patch:
        patch.setattr(Ngram, "fit", fail_at_order_3)
        status, printed = sweep(*PUNCTUATE, "model.order=2,3,4")
    assert status == 1
    assert "job 1 (model.order=3): ZeroDivisionError('a bug')" in printed
    assert "Traceback" in printed
    assert "3 jobs: 2 finished, 1 failed." in printed
    assert [job.status for job in only_sweep(tmp_path).jobs] == ["finished", "failed", "finished"]

    shutil.rmtree(tmp_path / "store")
    status, printed = sweep(*PUNCTUATE, "model.order=2,3,4")
    assert (status, printed.count("Fitting "), printed.count("finished already")) == (0, 1, 2)
    assert [(job.status, job.error) for job in only_sweep(tmp_path).jobs] == [("finished", None)] * 3


def test_a_finished_job_is_done_again_when_its_text_has_changed(sweep, corpus_dir, tmp_path):
    sweep(*PUNCTUATE)
    (before,) = only_sweep(tmp_path).jobs
    (corpus_dir / "test.nl").write_text("Ja, zo.\n")
    assert sweep(*PUNCTUATE)[0] == 0
    (after,) = only_sweep(tmp_path).jobs
    assert [results_of(job)["scored_on"]["lines"] for job in (before, after)] == [12, 1]


def test_a_job_that_never_started_is_not_called_finished_for_an_earlier_run(sweep, tmp_path, monkeypatch):
    sweep(*PUNCTUATE)
    (before,) = only_sweep(tmp_path).jobs
    monkeypatch.setattr("punct_lightning.cli.train.run_in_sweep", lambda *_: 1 / 0)
    status, printed = sweep(*PUNCTUATE)
    assert (status, "1 jobs: 1 unfinished." in printed) == (1, True)
    assert only_sweep(tmp_path).jobs == [before.changed(status="waiting")]


def test_a_damaged_job_is_named_and_the_same_command_mends_it(sweep, tmp_path):
    sweep(*PUNCTUATE, "model.order=2,3")
    before = only_sweep(tmp_path)
    path = before.folder / "jobs" / before.jobs[0].id / "job.json"
    path.write_text("{")
    spoiled = only_sweep(tmp_path)
    assert spoiled.jobs == before.jobs[1:]
    assert [line.partition(" (")[0] for line in spoiled.damaged] == [f"{path}: damaged"]
    status, printed = sweep(*PUNCTUATE, "model.order=2,3")
    assert (status, "Fitting " in printed, only_sweep(tmp_path)) == (0, False, before)


def test_a_failing_logger_leaves_finished_results_in_the_sweep(sweep, tmp_path, monkeypatch):
    sweep(*PUNCTUATE, "~logger")
    (before,) = only_sweep(tmp_path).jobs
    with monkeypatch.context() as patch:
        patch.setattr(CsvTracker, "log_outcome", lambda *_: 1 / 0)
        assert sweep(*PUNCTUATE)[0] == 1
    (failed,) = only_sweep(tmp_path).jobs
    assert (failed.status, failed.run, failed.loggers) == ("failed", before.run, before.loggers)
    assert sweep(*PUNCTUATE)[0] == 0
    assert (before.run / "logs" / "scores.csv").exists()


def test_a_named_folder_collects_commands_and_can_be_moved(sweep, tmp_path):
    named = f"output_dir={tmp_path}/mijn résumé (1)"
    assert sweep(*PUNCTUATE, named, "model.order=0,2")[0] == 1
    assert sweep(*PUNCTUATE, named, "model.order=2,3")[0] == 0
    moved = Path(named.partition("=")[2]).rename(tmp_path / "moved")
    jobs = read_sweep(moved).jobs
    assert Counter(job.status for job in jobs) == {"finished": 2, "failed": 1}
    assert {job.run for job in jobs if job.run} == {path.parent for path in moved.glob("*/results.json")}


def test_a_mistyped_name_is_refused_before_any_job(sweep, tmp_path):
    status, printed = sweep("strategy=punctuate", "model=ngram,crf")
    assert status == 1
    assert printed.startswith("error: unknown model 'crf'")
    assert not (tmp_path / "store").exists()


def test_seconds_are_those_of_the_job_that_did_the_work(sweep, tmp_path):
    sweep("strategy=punctuate", "model=ngram", "evaluation.samples=10,20")
    first, second = (results_of(job)["timings"] for job in only_sweep(tmp_path).jobs)
    assert first == second
    (timing,) = first.values()
    assert timing["decode_lines"] == 12
    assert min(timing["fit_seconds"], timing["decode_seconds"]) > 0


def test_parallel_jobs_that_race_for_a_system_fit_it_once(arguments, tmp_path):
    grid = ["model.order=3,0", "model.decoding.search=viterbi,fw"]
    launcher = ["hydra/launcher=joblib", "hydra.launcher.n_jobs=2"]
    command = [sys.executable, ROOT / "train.py", "-m", *arguments, *PUNCTUATE, *grid, *launcher]
    result = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert (result.returncode, result.stderr.count("Fitting ")) == (1, 1), result.stderr
    assert "4 jobs: 2 finished, 2 failed." in result.stdout
    assert "model.order: Input should be greater than 0" in only_sweep(tmp_path).jobs[3].error


def test_a_parallel_sweep_goes_on_after_one_of_its_processes_dies(arguments, tmp_path):
    (tmp_path / "dying.py").write_text(
        "import os\n"
        "from punct_lightning.statistical.ngram import Ngram\n"
        "class Dying(Ngram):\n"
        "    kind = 'dying'\n"
        "    @classmethod\n"
        "    def fit(cls, settings, *others):\n"
        "        return os._exit(9) if settings.order == 1 else super().fit(settings, *others)\n"
    )
    grid = ["model._target_=dying.Dying", "model.order=1,2,3,4,5,6"]
    launcher = ["hydra/launcher=joblib", "hydra.launcher.n_jobs=2"]
    command = [sys.executable, ROOT / "train.py", "-m", *arguments, *PUNCTUATE, *grid, *launcher]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    result = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert result.returncode == 1
    assert "job 0 (model.order=1): did not finish" in result.stderr
    assert [job.status for job in only_sweep(tmp_path).jobs].count("finished") >= 4


@pytest.mark.parametrize(
    ("objective", "score", "best"), [("null", "f1", max), ("punctuated/ser", "ser", min)]
)
def test_optuna_searches_on_dev_in_the_right_direction(sweep, tmp_path, objective, score, best):
    pytest.importorskip("optuna")
    search = [
        "hydra/sweeper=optuna",
        "hydra.sweeper.n_trials=8",
        "model.order=0,1,3",
        f"objective={objective}",
    ]
    _, printed = sweep(*PUNCTUATE, *search)
    found = only_sweep(tmp_path)
    assert Counter(job.status for job in found.jobs) == {"finished": 2, "failed": 1}, printed
    results = [results_of(job) for job in found.jobs if job.run]
    assert {result["scored_on"]["split"] for result in results} == {"dev"}
    values = {
        result["outputs"]["punctuated"]["evaluation"]["systems"]["punctuate"]["scores"][score]["value"]
        for result in results
    }
    assert len(values) == 2
    assert OmegaConf.load(found.folder / "optimization_results.yaml").best_value == best(values)
    _, printed_again = sweep(*PUNCTUATE, *search)
    assert "Fitting model" not in printed_again


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        (["hydra/sweeper=optuna", "split=test"], "on dev"),
        (["output_dir=a,b"], "a sweep has one output_dir"),
        (["logger=[tensorboard,wandb]"], "one logger"),
        (["trainer=ddp", "trainer.num_nodes=2"], "hydra/launcher=slurm"),
        (["hydra/launcher=submitit_local", "hydra.launcher.tasks_per_node=2"], "tasks_per_node must be 1"),
    ],
)
def test_a_sweep_that_cannot_work_is_refused_with_the_way_to_do_it(sweep, tmp_path, overrides, expected):
    if "optuna" in overrides[0]:
        pytest.importorskip("optuna")
    status, printed = sweep(*PUNCTUATE, *overrides)
    assert (status, len(printed.splitlines())) == (1, 1)
    assert expected in printed
    assert not (tmp_path / "runs").exists()


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        (["seed=range(1,1)"], "the sweep has no jobs"),
        (["runs_dir=${typo}"], "runs_dir: Interpolation key 'typo'"),
        (["runs_dir=null"], "runs_dir: a sweep needs a folder"),
        (["hydra/sweeper=optuna", "hydra.sweeper.n_trials=1", "model.order=0,-1"], "every trial"),
    ],
)
def test_a_sweep_with_nothing_to_show_ends_in_one_line(tmp_path, monkeypatch, capsys, overrides, expected):
    if "optuna" in overrides[0]:
        pytest.importorskip("optuna")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="1"):
        main(["train", "-m", *PUNCTUATE, *overrides])
    assert expected in capsys.readouterr().err.splitlines()[-1]
    assert {path.name for path in tmp_path.iterdir()} <= {"outputs"}
