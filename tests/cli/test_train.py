import json
import subprocess
import sys
from pathlib import Path

import pytest
from omegaconf import OmegaConf

from punct_lightning.api.loading import load_system
from punct_lightning.cli.main import main

ROOT = Path(__file__).parents[2]


def test_the_script_prints_the_table_and_leaves_only_its_outputs(arguments, tmp_path):
    work = tmp_path / "work"
    work.mkdir()
    command = [sys.executable, ROOT / "train.py", *arguments, "model=bilstm_seq", "strategy=pre"]
    result = subprocess.run([*command, "output_dir=my résumé (1)"], cwd=work, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert all(word in result.stdout for word in ("baseline", "upper", "BLEU", "inside F1", "Gap closure"))
    assert "Warning" not in result.stderr
    assert [path.name for path in work.iterdir()] == ["my résumé (1)"]


def test_the_stop_of_a_corpus_own_script_is_predicted(arguments, corpus_dir, tmp_path):
    for path in corpus_dir.glob("*.nl"):
        path.write_text(path.read_text().replace(".", "।"))
    main(["train", *arguments, "strategy=punctuate", "model=ngram", f"output_dir={tmp_path / 'out'}"])
    assert json.loads((tmp_path / "out" / "results.json").read_bytes())["marks"] == [*".,?!:;()/-।"]
    assert "।\n" in (tmp_path / "out" / "punctuated.txt").read_text()


def test_a_folding_tagger_learns_the_stop_of_the_corpus_own_script(arguments, corpus_dir, tmp_path):
    for path in corpus_dir.glob("*.nl"):
        path.write_text(path.read_text().replace(".", "।"))
    folding = ["strategy=punctuate", "model=compact", "model.fold_marks=true"]
    main(["train", *arguments, *folding, f"output_dir={tmp_path / 'out'}"])
    labels = load_system(next((tmp_path / "out" / "systems").glob("model.*"))).labels
    assert ("।",) in labels
    assert (".",) not in labels


def test_the_marks_of_the_targets_script_do_not_depend_on_the_strategy(arguments, corpus_dir, tmp_path):
    for path in corpus_dir.glob("*.en"):
        path.write_text(path.read_text().replace(".", "।"))
    main(["train", *arguments, "strategy=punctuate", "model=ngram", f"output_dir={tmp_path / 'out'}"])
    assert "।" in json.loads((tmp_path / "out" / "results.json").read_bytes())["marks"]


@pytest.mark.parametrize("marks", [".,¿?", "[.,¿?]", "'.,¿?'", "['.',',','¿','?']"])
def test_marks_are_typed_as_they_are(arguments, tmp_path, marks):
    main(["train", *arguments, "strategy=punctuate", f"data.marks={marks}", f"output_dir={tmp_path / 'out'}"])
    assert json.loads((tmp_path / "out" / "results.json").read_bytes())["marks"] == [".", ",", "¿", "?"]


@pytest.mark.parametrize(
    ("files", "overrides", "expected"),
    [
        ({"train.en": b"one line\n"}, [], ["unequal line counts", "train.en has 1", "train.nl has 60"]),
        ({"test.en": b"one line\n"}, [], ["unequal line counts", "test.en"]),
        ({"train.docs": b"a\n"}, [], ["unequal line counts", "train.docs"]),
        ({"dev.nl": None}, [], ["dev.nl: no such file"]),
        ({"train.nl": b""}, [], ["train.nl: the file is empty"]),
        ({"test.nl": "één".encode("latin-1")}, [], ["test.nl: not UTF-8"]),
        ({}, ["data.dir=nowhere"], ["nowhere: no such folder"]),
        ({}, ["model=crf"], ["unknown model 'crf'", "bilstm_seq"]),
        ({}, ["model=_lstm_paper"], ["model", "_target_"]),
        ({}, ["~model"], ["model must be set"]),
        ({}, ["model=null"], ["model"]),
        ({}, ["strategy=punctuate", "translator.dropout=${{none}}"], ["translator.dropout"]),
        ({}, ["hydra/launcher=slurm"], ["add -m"]),
        ({}, ["+trainer.devices=0"], ["trainer.devices"]),
        ({}, ["trainer.limit_val_batches=0"], ["trainer.limit_val_batches"]),
        ({"test.nl": None, "test.ref2.nl": b"a\n"}, [], ["test.nl: no such file"]),
        ({}, ["data.marks=.,x"], ["unknown mark 'x'"]),
        ({}, ["data.target=null"], ["set data.target"]),
        ({}, ["model.colour=red"], ["model.colour"]),
        ({}, ["translator.dropout=2"], ["translator.dropout", "less than 1"]),
        ({}, ["trainer.precision=7"], ["trainer.precision"]),
        ({}, ["+trainer.colour=red"], ["trainer.colour"]),
        ({}, ["model=external"], ["model.file must be set"]),
        ({"tool": b"a\n"}, ["strategy=post", "model=external", "model.file={}/tool"], ["tool has 1", "12"]),
    ],
)
def test_bad_input_is_one_line_before_any_training(
    arguments, corpus_dir, tmp_path, capsys, files, overrides, expected
):
    for name, content in files.items():
        (corpus_dir / name).unlink() if content is None else (corpus_dir / name).write_bytes(content)
    with pytest.raises(SystemExit) as stop:
        main(["train", *arguments, *(override.format(corpus_dir) for override in overrides)])
    assert stop.value.code == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("error: ")
    assert all(part in line for part in expected), line
    assert not (tmp_path / "store" / "systems").exists()


def test_a_sweep_goes_on_past_a_failed_job_and_names_it(arguments, tmp_path, capsys):
    with pytest.raises(SystemExit) as stop:
        main(
            [
                "train",
                "-m",
                *arguments,
                "strategy=punctuate",
                "model.layers=1,0,2",
                f"hydra.sweep.dir={tmp_path}",
                f"output_dir={tmp_path}/sweep",
            ]
        )
    assert stop.value.code == 1
    assert "model.layers=0" in capsys.readouterr().err
    assert len(list(tmp_path.glob("sweep/*/results.json"))) == 2


def test_a_terminated_run_fails_and_the_same_command_resumes_it(arguments):
    training = ["strategy=punctuate", "trainer=cpu", "model.training.epochs=40"]
    command = [sys.executable, ROOT / "train.py", *arguments, *training]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("epoch 2/"))
        process.terminate()
        process.communicate()
    assert process.returncode == 143
    resumed = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "epoch 1/" not in resumed.stderr
    assert "epoch 40/" in resumed.stderr


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        (["from_run={}", "data=sample"], "not a punct_lightning run (no results.json"),
        (["from_run={}/other/results.json", "data=sample"], "results.json: not a punct_lightning run"),
        (["from_run={}/other", "data=sample"], "results.json: not a punct_lightning run"),
        (["from_run={}"], "add data=files"),
        (["from_run={}", "data=sample", "translator.decoding.beam_size=9"], "beam_size cannot be set"),
        (["from_run={}", "data=sample", "data.split_compounds=true"], "split_compounds cannot be set"),
    ],
)
def test_from_run_refuses_what_is_no_run_and_what_it_would_ignore(tmp_path, capsys, overrides, expected):
    (tmp_path / "other").mkdir()
    (tmp_path / "other" / "results.json").write_text("{}")
    with pytest.raises(SystemExit):
        main(["train", *(override.format(tmp_path) for override in overrides)])
    (line,) = capsys.readouterr().err.splitlines()
    assert expected in line


def test_from_run_refuses_another_target_language(capsys):
    with pytest.raises(SystemExit):
        main(["train", f"from_run={ROOT}/tests/formats/v1/hiero", "data=sample", "data.target=de"])
    assert "translates into en, but data.target is de" in capsys.readouterr().err


def test_from_run_hears_speech_as_the_run_did_unless_told_otherwise(corpus_dir, tmp_path):
    def train(name, *overrides):
        folder = tmp_path / name
        data = ["data=files", f"data.dir={corpus_dir}", "data.source=nl", "evaluation.samples=10"]
        main(["train", *data, f"store_dir={tmp_path}/store", f"output_dir={folder}", *overrides])
        return OmegaConf.load(folder / "config.yaml").asr, (folder / "punctuated.txt").read_text()

    stream = ["strategy=punctuate_stream", "model=bilstm_seq", "trainer=debug"]
    asr, text = train("first", *stream, "asr.wer=0.4", "asr.seed=3")
    assert train("again", f"from_run={tmp_path}/first", "trainer=debug") == (asr, text)
    # The default, which is still not the run's.
    typed, other = train("other", f"from_run={tmp_path}/first", "asr.wer=0.2")
    assert (typed.wer, typed.seed) == (0.2, 3)
    assert other != text


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"model:\n\torder: 3\n", 'talks.yaml", line 2'),
        (b"# caf\xe9\n", "not UTF-8"),
        (b"---\n# @package _global_\ndefaults:\n  - override /model: ngram\n", "nothing before it"),
    ],
)
def test_a_config_file_that_cannot_be_read_is_one_line(tmp_path, capsys, content, expected):
    (tmp_path / "experiment").mkdir()
    (tmp_path / "experiment" / "talks.yaml").write_bytes(content)
    with pytest.raises(SystemExit):
        main(["train", "--config-dir", str(tmp_path), "experiment=talks"])
    (line,) = capsys.readouterr().err.splitlines()
    assert expected in line


def test_an_experiment_saved_on_windows_is_read_in_every_process(arguments, tmp_path):
    (tmp_path / "experiment").mkdir()
    text = "# @package _global_\ndefaults:\n  - override /model: ngram\nseed: 3\n"
    (tmp_path / "experiment" / "talks.yaml").write_text(text, "utf-8-sig", newline="\r\n")
    sweep = ["experiment=talks", "hydra/launcher=joblib", "hydra.launcher.n_jobs=2", "strategy=punctuate"]
    main(["train", "--config-dir", str(tmp_path), "-m", *sweep, *arguments])
    (config,) = map(OmegaConf.load, tmp_path.glob("runs/*/punctuate-*/config.yaml"))
    assert (config.seed, config.choices.model) == (3, "ngram")


def test_a_tagger_opens_the_question_that_starts_a_line(tmp_path):
    for split, copies in (("train", 150), ("dev", 10), ("test", 1)):
        (tmp_path / f"{split}.es").write_text("¿Viene ella hoy?\nEs eso.\nEs ella.\n" * copies)
    data = ["data=files", f"data.dir='{tmp_path}'", "data.source=es", "data.marks=.¿?", "strategy=punctuate"]
    sizes = ["hidden_size=32", "window=16", "training.epochs=8", "training.batch_size=8"]
    folders = [f"store_dir='{tmp_path / 'store'}'", f"output_dir='{tmp_path / 'out'}'"]
    main(["train", *data, *folders, "model=compact", *(f"model.{size}" for size in sizes)])
    assert (tmp_path / "out" / "punctuated.txt").read_text() == (tmp_path / "test.es").read_text()
