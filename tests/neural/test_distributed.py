"""Two real processes on the CPU, against one."""

import json
import operator
import os
import socket
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
import torch

from punct_lightning.cli.main import main
from punct_lightning.experiment.run import plan
from punct_lightning.experiment.sweep_folder import read_sweep
from punct_lightning.neural.hardware import TrainerSettings
from punct_lightning.neural.nodes import on_every_device
from punct_lightning.store.store import SCRATCH
from punct_lightning.system.curves import read_curves

ROOT = Path(__file__).parents[2]
CPU = ("trainer.accelerator=cpu", "trainer.precision=32", "+trainer.log_every_n_steps=1")
# Plain SGD without clipping: the change in the weights is the sum of the gradients.
SGD = "hidden_size=16 dropout=0 training.optimizer=sgd training.clip_norm=1e9 training.epochs=2"
MODELS = {
    # Batches this small often have one row, or an odd number.
    "bilstm_seq": f"{SGD} word_dropout=0 training.learning_rate=0.1 training.batch_size=60",
    "seq2seq": f"{SGD} embedding_dropout=0 training.batch_unit=rows training.batch_size=59",
    # Each process draws its own sampled softmax, so only what follows from the first weights can agree.
    "lstm_lm": f"{SGD} training.learning_rate=1e-30 training.batch_size=3",
}


def test_gradients_and_metrics_match_one_process_and_one_rank_writes(configure, tmp_path):
    def stored(model, trainer):
        settings = (f"model.{setting}" for setting in MODELS[model].split())
        config = configure("strategy=punctuate", f"model={model}", f"trainer={trainer}", *CPU, *settings)
        (system,) = plan(config)[0].systems.values()
        return system

    fits = []
    for model in MODELS:
        shared = stored(model, "ddp")
        (tmp_path / model / SCRATCH).mkdir(parents=True)
        given = (shared.settings, shared.make_task(), shared.conditions, tmp_path / model)
        fits.append(partial(shared.system_class._train_as_worker, *given))
    # One pair of workers trains them all, because starting a worker takes longer than training.
    on_every_device(partial(list, map(operator.call, fits)), TrainerSettings(devices=2), tmp_path)

    for model in MODELS:
        alone = stored(model, "cpu")
        assert alone.description != stored(model, "ddp").description
        torch.manual_seed(alone.conditions.seed)
        start = alone.system_class(alone.settings, alone.system.tables).state_dict()
        changes = [
            torch.cat([(value - start[name]).flatten() for name, value in torch.load(path).items()])
            for path in (alone.folder / "weights.pt", tmp_path / model / SCRATCH / "weights.pt")
        ]
        assert model == "lstm_lm" or changes[0].norm() > 0.01
        assert (changes[0] - changes[1]).norm() <= 1e-4 * changes[0].norm() + 1e-9

        expected, found = read_curves(alone.folder), read_curves(tmp_path / model)
        assert list(found) == list(expected)
        for step, values in expected.items():
            if model == "lstm_lm":
                del values["train/loss"], found[step]["train/loss"]
            assert found[step] == pytest.approx(values, rel=1e-4)
        (log,) = (tmp_path / model).glob("curves/*/metrics.csv")
        assert len(log.read_text().splitlines()) == 1 + len(expected) + 2


def test_a_sweep_trains_on_two_devices_without_starting_itself_again(arguments, tmp_path, capfd):
    training = ["strategy=punctuate", "trainer=ddp", *CPU, "trainer.max_epochs=1", "model.hidden_size=16"]
    main(["train", "-m", *arguments, *training, "model.decoding.threshold=0.5,1", f"output_dir={tmp_path}/s"])
    printed = "".join(capfd.readouterr())
    assert [printed.count(line) for line in ("Job 0:", "Fitting ", "epoch 1/1", "Results are in")] == [
        1,
        1,
        1,
        2,
    ]
    assert "Warning" not in printed
    assert [job.status for job in read_sweep(tmp_path / "s").jobs] == ["finished"] * 2


def test_two_nodes_train_together_and_the_first_writes(arguments, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    training = ["strategy=punctuate", "trainer=ddp", *CPU, "trainer.max_epochs=1", "model.hidden_size=16"]
    command = [
        sys.executable,
        ROOT / "train.py",
        *arguments,
        *training,
        "trainer.devices=1",
        "trainer.num_nodes=2",
    ]
    cluster = {
        "MASTER_ADDR": "127.0.0.1",
        "MASTER_PORT": str(port),
        "GLOO_SOCKET_IFNAME": socket.if_nameindex()[0][1],
    }
    nodes = [
        subprocess.Popen(
            [*command, f"output_dir={tmp_path}/node{node}"],
            env={**os.environ, **cluster, "NODE_RANK": str(node)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        for node in range(2)
    ]
    try:
        first, second = (node.communicate(timeout=600)[0] for node in nodes)
    finally:
        for node in nodes:
            node.kill()
    assert [node.returncode for node in nodes] == [0, 0], first + second
    assert ("epoch 1/1" in first, second) == (True, "")
    assert [path.name for path in tmp_path.glob("node*")] == ["node0"]
    (entry,) = tmp_path.glob("store/systems/*/entry.json")
    assert json.loads(entry.read_bytes())["description"]["settings"]["trainer"]["processes"] == 2


@pytest.mark.parametrize(
    ("variables", "overrides", "expected"),
    [
        ({}, ["trainer.num_nodes=2"], "NODE_RANK=0 to 1"),
        ({"SLURM_STEP_NUM_TASKS": "2"}, [], "--ntasks-per-node=1"),
        ({"SLURM_JOB_NUM_NODES": "2"}, [], "with srun"),
        ({"TORCHELASTIC_RUN_ID": "a"}, [], "without torchrun"),
        ({}, ["+trainer.strategy=ddp"], "use trainer=ddp"),
    ],
)
def test_a_launch_that_would_hang_is_refused_at_once(
    arguments, monkeypatch, capsys, variables, overrides, expected
):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit):
        main(["train", *arguments, "trainer=ddp", *overrides])
    (line,) = capsys.readouterr().err.splitlines()
    assert expected in line
