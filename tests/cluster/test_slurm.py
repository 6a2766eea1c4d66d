"""Against the cluster that scripts/test_cluster.sh starts, named by PUNCT_TEST_CLUSTER, and never another."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from filelock import FileLock

from punct_lightning.cli.main import main
from punct_lightning.experiment.sweep_folder import read_sweep

ROOT = Path(__file__).parents[2]
TRAINING = [
    *("strategy=punctuate", "trainer=cpu", "trainer.precision=32"),
    *("model.hidden_size=16", "model.training.epochs=6"),
]
HELD = "model._target_=held_labeler.HeldLabeler"
ENDED = ("COMPLETED", "FAILED")
PATIENCE_SECONDS = 300


class Cluster:
    def __init__(self, config):
        # The variables of a real allocation, or a user's defaults for sbatch, could point elsewhere.
        own = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("SLURM", "SBATCH", "SRUN"))
        }
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        self.environment = {
            **own,
            "SLURM_CONF": str(config),
            "PATH": path,
            "PYTHONPATH": f"{ROOT}:{Path(__file__).parent}",
        }

    def __call__(self, *command):
        result = subprocess.run(command, env=self.environment, cwd=ROOT, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()

    def field(self, job, name):
        return self("squeue", "--noheader", "--states=all", f"--jobs={job}", f"--Format={name}:30")

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, self("squeue", "--states=all")
            time.sleep(0.1)

    def interrupt(self, job, how, log):
        """Once it is held in training, and until it is back in the queue."""
        restarts = int(self.field(job, "RestartCnt"))
        self.wait_until(lambda: log().count("held\n") > restarts or self.field(job, "State") in ENDED)
        assert self.field(job, "State") == "RUNNING", log()
        self(*how)
        self.wait_until(lambda: self.field(job, "State") in ("PENDING", *ENDED))
        assert self.field(job, "RestartCnt") == str(restarts + 1), log()
        self("scontrol", "update", f"JobId={job}", "StartTime=now")


PRE_EMPT = ("sbatch", "--partition=urgent", "--exclusive", "--output=/dev/null", "--wrap=true")


@pytest.fixture
def cluster():
    folder = os.environ.get("PUNCT_TEST_CLUSTER")
    if not folder:
        pytest.skip("needs scripts/test_cluster.sh start DIR, and PUNCT_TEST_CLUSTER=DIR")
    config = Path(folder, "slurm.conf").resolve()
    assert "ClusterName=punct-test" in config.read_text().splitlines()
    cluster = Cluster(config)
    # One test's urgent job would pre-empt another's.
    with FileLock(config.with_name("tests.lock")):
        yield cluster
        cluster("scancel", "--me")


@pytest.fixture
def unbroken(arguments, tmp_path):
    main(["train", *arguments, *TRAINING, f"store_dir={tmp_path}/other", f"output_dir={tmp_path}/unbroken"])
    return weights_of(tmp_path / "unbroken")


def weights_of(run):
    return next(run.glob("systems/*/weights.pt")).read_bytes()


def test_the_sbatch_example_survives_pre_emption_and_its_time_limit(cluster, arguments, unbroken, tmp_path):
    log = tmp_path / "log"
    log.touch()
    script = ("scripts/train.sbatch", *arguments, *TRAINING, HELD, f"output_dir={tmp_path}/run")
    job = cluster("sbatch", "--parsable", f"--output={log}", *script)
    cluster.interrupt(job, PRE_EMPT, log.read_text)
    cluster.interrupt(job, ("scancel", "--batch", "--signal=USR1", job), log.read_text)
    cluster.wait_until(lambda: cluster.field(job, "State") in ENDED)
    assert cluster.field(job, "State") == "COMPLETED", log.read_text()
    assert (log.read_text().count("Resuming from"), log.read_text().count("epoch 1/")) == (2, 1)
    assert weights_of(tmp_path / "run") == unbroken


def test_a_submitit_sweep_survives_both_and_names_its_failed_job(cluster, arguments, unbroken, tmp_path):
    def log():
        return "".join(path.read_text() for path in tmp_path.glob("sweep/.submitit/*_0/*_log.out"))

    sweep = ["-m", "hydra/launcher=slurm", "model.layers=2,0", f"output_dir={tmp_path}/sweep"]
    command = [sys.executable, "train.py", *sweep, *arguments, *TRAINING, HELD]
    with subprocess.Popen(
        command, env=cluster.environment, cwd=ROOT, stdout=subprocess.PIPE, text=True
    ) as submitter:
        try:
            cluster.wait_until(lambda: log() or submitter.poll() is not None)
            (job,) = (path.name for path in tmp_path.glob("sweep/.submitit/*_0"))
            cluster.interrupt(job, PRE_EMPT, log)
            cluster.interrupt(job, ("scancel", "--signal=USR2", job), log)
            printed, _ = submitter.communicate(timeout=PATIENCE_SECONDS)
        finally:
            submitter.kill()
    assert (submitter.returncode, "2 jobs: 1 finished, 1 failed." in printed) == (1, True)
    assert (log().count("Resuming from"), log().count("epoch 1/")) == (2, 1)
    assert weights_of(read_sweep(tmp_path / "sweep").jobs[0].run) == unbroken
