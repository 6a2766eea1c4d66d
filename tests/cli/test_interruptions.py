"""Real processes, killed again and again at seeded random moments, must end as an unbroken run does."""

import json
import multiprocessing
import os
import random
import signal
import time
from itertools import cycle

import pytest

from punct_lightning.cli.train import main

SIGNALS = (signal.SIGKILL, signal.SIGTERM, signal.SIGINT)
KILLS = 9


@pytest.fixture(scope="module")
def processes():
    """Forked from a server that has done the imports, or most of the test's time would go to them."""
    context = multiprocessing.get_context("forkserver")
    modules = ("cli.train", "neural.labeler", "statistical.pbsmt")
    context.set_forkserver_preload(["torch._dynamo", *(f"punct_lightning.{name}" for name in modules)])
    return context


def names_under(folder):
    return {
        os.path.join(parent, name).replace(".unfinished", "")  # noqa: PTH118
        for parent, folders, files in os.walk(folder)
        for name in (*folders, *files)
        if not name.endswith(".part")
    }


def outcome(folder):
    """Every text, model and score of the runs in the folder."""
    files = {}
    for results in folder.rglob("results.json"):
        run = results.parent
        files[run.name] = json.loads(results.read_bytes())["outputs"]
        for path in run.rglob("*"):
            if path.suffix in (".txt", ".pt", ".npz", ".json") and path != results:
                files[run.name, path.relative_to(run)] = path.read_bytes()
    return files


@pytest.mark.parametrize("seed", range(int(os.environ.get("PUNCT_TEST_KILL_SEEDS", 1))))
def test_a_sweep_that_is_killed_at_any_stage_ends_like_an_unbroken_one(processes, corpus_dir, tmp_path, seed):
    def command(name):
        return [
            *("-m", "data=files", f"data.dir={corpus_dir}", "data.source=nl", "data.target=en"),
            *("strategy=pre,upper", "evaluation.samples=20", "translator.tuning.iterations=1"),
            *("trainer=cpu", "trainer.precision=32", "trainer.checkpoint_minutes=0.0005"),
            *("model.hidden_size=16", "model.training.epochs=8"),
            *(f"store_dir={tmp_path / name}/store", f"output_dir={tmp_path / name}/sweep"),
        ]

    def start(name):
        process = processes.Process(target=main, args=(command(name),))
        process.start()
        return process

    (unbroken := start("unbroken")).join()
    assert unbroken.exitcode == 0
    # Moments are counted in files and not in seconds, so that every stage is hit on a machine of any speed.
    draw = random.Random(seed)
    size = len(names_under(tmp_path / "unbroken"))
    moments = [int((part + draw.random()) * size / KILLS) for part in range(KILLS)]
    statuses = []
    for moment, number in zip(moments, cycle(draw.sample(SIGNALS, 3)), strict=False):
        before = names_under(tmp_path / "broken")
        process = start("broken")
        while process.is_alive() and len(before | names_under(tmp_path / "broken")) < max(
            moment, len(before) + 1
        ):
            time.sleep(0.005)
        time.sleep(draw.uniform(0, 0.03))
        if process.is_alive():
            os.kill(process.pid, number)
        process.join()
        assert process.exitcode in (0, -number, 128 + number)
        statuses.append(process.exitcode)
        if not process.exitcode:
            break
    assert len(set(statuses) - {0}) >= len(SIGNALS)

    (last := start("broken")).join()
    assert last.exitcode == 0
    assert outcome(tmp_path / "broken/sweep") == outcome(tmp_path / "unbroken/sweep") != {}
    assert not list((tmp_path / "broken/store").rglob("*.unfinished"))
