"""Each tracker with its real client, by reading back what it wrote. wandb stays offline."""

import csv
import json
import struct
import threading
from collections import defaultdict

import pytest
from omegaconf import OmegaConf

from punct_lightning.cli.main import main
from punct_lightning.errors import InputError
from punct_lightning.experiment.credentials import refuse_credentials
from punct_lightning.experiment.tracking.csv_files import CsvTracker
from punct_lightning.neural.training import Supervisor
from punct_lightning.system.curves import read_curves

TRAINING = ("trainer.max_epochs=2", "model.hidden_size=16", "+trainer.log_every_n_steps=1")
PUNCTUATOR = "model.source.stripped.source.listed"
KEY = "0123456789abcdef0123456789abcdef01234567"


@pytest.fixture
def train(arguments, tmp_path):
    return lambda *overrides: main(["train", *overrides, *arguments, *TRAINING, f"output_dir={tmp_path}/out"])


@pytest.fixture
def offline_wandb(tmp_path, monkeypatch):
    wandb = pytest.importorskip("wandb")
    monkeypatch.setenv("WANDB_MODE", "offline")
    monkeypatch.setenv("WANDB_API_KEY", KEY)
    for name in ("DATA", "CACHE", "CONFIG"):
        monkeypatch.setenv(f"WANDB_{name}_DIR", str(tmp_path / "wandb_home"))
    yield
    wandb.teardown()


def score_of(run, output, score):
    output = json.loads((run / "results.json").read_bytes())["outputs"][output]
    return output["evaluation"]["systems"][output["system"]]["scores"][score]["value"]


def wandb_records(path):
    """The file is a LevelDB log: after a header, blocks of 32 KiB that hold records or parts of them."""
    from wandb.proto.wandb_internal_pb2 import Record

    data, position, parts, records = path.read_bytes(), 7, b"", defaultdict(list)
    while position + 7 <= len(data):
        if (left := -position % 32768) < 7:
            position += left
        _, length, kind = struct.unpack_from("<IHB", data, position)
        parts += data[position + 7 : position + 7 + length]
        position += 7 + length
        if kind in (1, 4):
            record = Record.FromString(parts)
            records[record.WhichOneof("record_type")].append(
                getattr(record, record.WhichOneof("record_type"))
            )
            parts = b""
    return records


def as_dict(items):
    return {item.key or ".".join(item.nested_key): json.loads(item.value_json) for item in items}


def test_csv_is_the_default_and_has_every_stage(train, tmp_path):
    train()
    run = tmp_path / "out"
    scores, points = (
        list(csv.DictReader((run / "logs" / name).read_text().splitlines()))
        for name in ("scores.csv", "curves.csv")
    )
    values = {row["score"]: float(row["value"]) for row in scores}
    assert values["translated/bleu"] == score_of(run, "translated", "bleu")
    assert "translated/upper/bleu" in values
    epochs = [row["stage"] for row in points if row["name"] == "dev/perplexity"]
    assert epochs == [PUNCTUATOR] * 2 + ["translator.source.original.target.original"] * 2


def test_curves_reach_a_tracker_while_training_goes_on(train, monkeypatch):
    seen, arrived = threading.Event(), []
    monkeypatch.setattr(CsvTracker, "poll_seconds", 0.01)
    monkeypatch.setattr(CsvTracker, "log_step", lambda *_: seen.set())
    monkeypatch.setattr(Supervisor, "on_train_end", lambda *_: arrived.append(seen.wait(30)))
    train("strategy=punctuate")
    assert arrived == [True]


def test_curves_survive_a_torn_line_and_repeated_steps(tmp_path):
    attempts = {2: "loss,step\n9,0\n8,1\n7,2\n6,3", 10: "f1,loss,step\r\n,5,2\r\n40,,2\r\n4", 11: ""}
    for number, text in attempts.items():
        (tmp_path / f"curves/version_{number}").mkdir(parents=True)
        (tmp_path / f"curves/version_{number}/metrics.csv").write_text(text)
    assert read_curves(tmp_path) == {0: {"loss": 9}, 1: {"loss": 8}, 2: {"loss": 5, "f1": 40}}


def test_tensorboard_gets_curves_scores_and_text(train, tmp_path):
    events = pytest.importorskip("tensorboard.backend.event_processing.event_accumulator")
    train("strategy=punctuate", "logger=tensorboard")
    (folder,) = (tmp_path / "runs" / "tensorboard").iterdir()
    log = events.EventAccumulator(str(folder)).Reload()
    assert len(log.Scalars(f"{PUNCTUATOR}/dev/f1")) == 2
    assert log.Scalars("punctuated/f1")[0].value == pytest.approx(
        score_of(tmp_path / "out", "punctuated", "f1")
    )
    (examples,) = log.Tensors("punctuated/examples/text_summary")
    text = examples.tensor_proto.string_val[0].decode()
    assert (tmp_path / "out" / "punctuated.txt").read_text().splitlines()[0] in text
    assert all(line.startswith("    ") for line in text.splitlines() if line)


@pytest.mark.usefixtures("offline_wandb")
def test_wandb_gets_one_run_for_each_job_even_if_it_trains_nothing(train, tmp_path):
    sweep = ("-m", "strategy=pre,punctuate", "logger=wandb")
    train(*sweep)
    train(*sweep)
    runs = {}
    for path in tmp_path.glob("out/wandb/offline-run-*/*.wandb"):
        records = wandb_records(path)
        run = records["run"][0]
        config = as_dict(run.config.update)
        summary = as_dict(item for record in records["summary"] for item in record.update)
        history = [as_dict(record.item) for record in records["history"]]
        strategy = config["choices"]["strategy"]
        assert strategy not in runs
        runs[strategy] = {
            name.partition("/")[0] for row in history for name in row if "dev/perplexity" in name
        }
        (folder,) = tmp_path.glob(f"out/{strategy}-*")
        assert (run.run_group, records["exit"][0].exit_code) == ("out", 0)
        assert (config["model"]["hidden_size"], "translator" in config) == (16, strategy == "pre")
        assert summary["punctuated/f1"] == score_of(folder, "punctuated", "f1")

        tables = path.parent / "files/media/table/punctuated"
        confusion, examples = (
            json.loads(next(tables.glob(f"{name}*")).read_bytes())["data"]
            for name in ("confusion", "examples")
        )
        references = (folder / "references/punctuated.1.txt").read_text()
        assert sum(count for actual, _, count in confusion if actual == ",") == references.count(", ")
        assert [row[0] for row in examples] == (folder / "punctuated.txt").read_text().splitlines()
    assert {strategy: len(stages) for strategy, stages in runs.items()} == {"pre": 2, "punctuate": 1}
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


@pytest.mark.usefixtures("offline_wandb")
def test_a_failed_wandb_run_says_so_and_goes_on_under_its_id(train, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError("power cut")

    with monkeypatch.context() as patch:
        patch.setattr(Supervisor, "on_train_end", fail)
        with pytest.raises(SystemExit):
            train("strategy=punctuate", "logger=wandb", f"logger.dir={tmp_path}")
    (path,) = tmp_path.glob("wandb/offline-run-*/*.wandb")
    failed = wandb_records(path)
    path.unlink()
    train("strategy=punctuate", "logger=wandb", f"logger.dir={tmp_path}")
    (resumed,) = map(wandb_records, tmp_path.glob("wandb/offline-run-*/*.wandb"))
    assert [records["exit"][0].exit_code for records in (failed, resumed)] == [1, 0]
    assert failed["run"][0].run_id == resumed["run"][0].run_id


@pytest.mark.parametrize(
    "overrides",
    [
        ["logger=wandb", "+logger.api_key=abc-xyz"],
        ["+note=${oc.env:WANDB_API_KEY}"],
        ["-m", "+note=fine,${oc.env:WANDB_API_KEY}"],
        ["-m", "+note='https://me:abc-xyz@localhost'"],
        ["-m", "hydra/launcher=submitit_local", "hydra.job.env_copy=[WANDB_API_KEY]"],
        ["-m", "+hydra.job.env_set.NOTE='export HF_TOKEN=abc-xyz'"],
    ],
)
def test_a_config_with_a_credential_is_refused_without_showing_it(
    train, tmp_path, monkeypatch, capsys, overrides
):
    monkeypatch.setenv("WANDB_API_KEY", KEY)
    with pytest.raises(SystemExit):
        train(*overrides)
    (line,) = capsys.readouterr().err.splitlines()
    assert "holds a key, token or password" in line
    written = [line, *(path.read_text() for path in tmp_path.rglob("*") if path.is_file())]
    assert not [text for text in written if KEY in text or "abc-xyz" in text]


@pytest.mark.parametrize(
    "line",
    ["export GITHUB_TOKEN={}", "wandb login --relogin {}", "hf auth login --token {}", "x://me:{}@host"],
)
def test_a_cluster_jobs_setup_may_name_a_secret_but_not_hold_it(line):
    def setup(secret):
        return OmegaConf.create({"hydra": {"launcher": {"setup": [line.format(secret), "eos_token=end"]}}})

    refuse_credentials(setup("$MINE"))
    with pytest.raises(InputError, match=r"hydra\.launcher\.setup\.0 holds"):
        refuse_credentials(setup(f"{KEY}$x"))
