import json
import shutil

import pytest

from punct_lightning.cli.main import main


@pytest.fixture
def study(tmp_path, corpus_dir):
    """From Dutch to the same text, for which a few lines of training are enough."""
    for split in ("train", "dev", "test"):
        shutil.copy(corpus_dir / f"{split}.nl", corpus_dir / f"{split}.en")
    arguments = [
        *("experiment=lectures_cpu", "data=files", f"data.dir={corpus_dir}", "data.source=nl"),
        *("translator.tuning.iterations=0", "trainer=debug", "evaluation.samples=50"),
        *("study.voter=['segmenter=vote','model=ngram']", "study.thresholds=[1,9]"),
        *(f"~study.votes.{name}" for name in ("threshold_6", "period_1_comma_6", "cut_at_commas")),
        "~study.taggers.at_most_25_words",
        *(f"store_dir={tmp_path / 'store'}", f"output_dir={tmp_path / 'out'}"),
    ]
    return lambda *overrides: main(["lectures", *arguments, *overrides])


def test_the_tables_show_what_the_runs_hold(study, tmp_path):
    study("model=bilstm_seq")
    out = tmp_path / "out"
    index, page = json.loads((out / "study.json").read_text()), (out / "tables.md").read_text()
    runs = index["runs"]

    def bleu(run):
        output = json.loads((out / run / "results.json").read_text())["outputs"]["translated"]
        return output["evaluation"]["systems"][output["system"]]["scores"]["plain_bleu"]["value"]

    def cells(name):
        *_, line = (line for line in page.splitlines() if line.startswith(f"| {name} "))
        return [cell.strip() for cell in line.split("|")[2:-1]]

    assert "simulated" in page
    assert cells("oracle 2: without commas")[0].startswith(
        f"{bleu(runs['oracles']['oracle2']['stops']):.2f} ["
    )
    assert cells("tagger: tuned")[:3] == [
        f"{bleu(run):.2f}" for run in runs["test"]["tagger: tuned"].values()
    ]
    for threshold, row in runs["sweep"].items():
        text = (out / row["listed"] / "segments/punctuated.txt").read_text()
        assert cells(threshold)[1] == str(text.count(","))
    assert bleu(runs["dev"][index["best"]]) == max(map(bleu, runs["dev"].values()))
    assert "Simulated ASR" in (out / "bleu_by_threshold.svg").read_text()
    with pytest.raises(SystemExit):
        study("asr.wer=0.1")
    assert (out / "tables.md").read_text() == page


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("split=dev", "sets split itself"),
        ("study.thresholds=[11]", "10 votes"),
        ("segmenter.overlap=2", "overlap"),
    ],
)
def test_a_wrong_setting_is_one_line_before_any_training(study, tmp_path, capsys, override, message):
    with pytest.raises(SystemExit):
        study(override)
    assert message in capsys.readouterr().err
    assert not (tmp_path / "store" / "systems").exists()
