import json
import shutil

import pytest
import sacrebleu
from omegaconf import OmegaConf

from punct_lightning import __version__
from punct_lightning.cli import evaluate
from punct_lightning.errors import InputError
from punct_lightning.experiment.run import run
from punct_lightning.settings import Settings
from punct_lightning.system.base import System
from punct_lightning.text.files import read_lines


class Echo(System):
    """Returns its input, and so shows what each strategy feeds it."""

    kind = "echo"
    settings_type = Settings

    def __init__(self, settings):
        self.settings = settings

    @classmethod
    def fit(cls, settings, task, conditions, folder):
        first_pair = [next(iter(text)).render() for text in (task.train.source, task.train.target)]
        (folder / "first_pair.json").write_text(json.dumps(first_pair))
        return cls(settings)

    def predict(self, transcripts):
        return list(transcripts)

    def save_state(self, folder):
        pass

    @classmethod
    def load_state(cls, settings, conditions, folder):
        return cls(settings)


@pytest.fixture
def echoing(configure):
    def echoing(*overrides, groups=("model", "translator")):
        config = configure(*overrides)
        for group in groups:
            config[group] = {"_target_": f"{__name__}.Echo"}
        return run(config).folder

    return echoing


def results_of(folder):
    return json.loads((folder / "results.json").read_text())


def stored_systems(tmp_path):
    return sorted((tmp_path / "store" / "systems").glob("*/model.json"))


NL, NL_LISTED, NL_BARE = 'ja, "zo".', "ja, zo.", "ja zo"
EN, EN_LISTED, EN_BARE = 'yes, "so".', "yes, so.", "yes so"


@pytest.mark.parametrize(
    ("strategy", "pairs", "output", "reference"),
    [
        ("baseline", [[NL, EN]], "Nee dus nu", "No, then. Now!"),
        ("upper", [[NL, EN]], "Nee, dus. Nu!", "No, then. Now!"),
        ("pre", [[NL_BARE, NL_LISTED], [NL, EN]], "Nee dus nu", "No, then. Now!"),
        ("implicit", [[NL_BARE, EN]], "Nee dus nu", "No, then. Now!"),
        ("unpunctuated", [[NL_BARE, EN_BARE]], "Nee dus nu", "No then now"),
        ("post", [[NL_BARE, EN_BARE], [EN_BARE, EN_LISTED], [NL, EN]], "Nee dus nu", "No, then. Now!"),
        ("punctuate", [[NL_BARE, NL_LISTED]], "Nee dus nu", "Nee, dus. Nu!"),
    ],
)
def test_each_strategy_trains_on_and_is_fed_what_the_study_says(
    echoing, corpus_dir, strategy, pairs, output, reference
):
    for name, text in {
        "train.nl": NL,
        "train.en": EN,
        "test.nl": "Nee, dus. Nu!",
        "test.en": "No, then. Now!",
    }.items():
        (corpus_dir / name).write_text(text)
    folder = echoing(f"strategy={strategy}")
    assert sorted(
        json.loads(path.read_text()) for path in folder.glob("systems/*/first_pair.json")
    ) == sorted(pairs)
    *_, final = results_of(folder)["outputs"].values()
    assert (folder / final["file"]).read_text() == f"{output}\n"
    assert (folder / final["references"][0]).read_text() == f"{reference}\n"
    assert ("gap_closure" in final) == (strategy in ("pre", "post"))


def test_strategies_share_their_systems(echoing, tmp_path):
    counts = []
    for strategy in ("pre", "baseline", "upper", "punctuate", "post", "unpunctuated", "implicit"):
        echoing(f"strategy={strategy}")
        counts.append(len(stored_systems(tmp_path)))
    assert counts == [2, 2, 2, 2, 4, 4, 5]


def test_only_what_a_setting_determines_is_trained_again(configure, tmp_path):
    changes = [
        "split=test",
        "translator.decoding.beam_size=1",
        "split=dev",
        "model.layers=1",
        "data.marks='.,'",
        "seed=0",
    ]
    counts, folders = [], set()
    for change in changes:
        folders.add(run(configure(change)).folder)
        counts.append(len(stored_systems(tmp_path)))
    assert counts == [2, 2, 2, 3, 4, 6]
    assert len(folders) == len(changes)


def test_a_run_folder_is_complete_and_can_be_scored_again(configure, corpus_dir, tmp_path, capsys):
    (corpus_dir / "test.nl").write_text("Ja, dat klopt.\n\n...\nNee.\n")
    (corpus_dir / "test.en").write_text("Yes, that is so.\nWell.\n\nNo.\n")
    folder = run(configure(f"output_dir='{tmp_path / 'out'}'", "seed=0")).folder
    results = results_of(folder)
    assert (results["seed"], results["version"], results["scored_on"]["lines"]) == (0, __version__, 4)
    assert results["training"]["fingerprint"]
    assert "${" not in (folder / "config.yaml").read_text()
    assert OmegaConf.load(folder / "config.yaml").model.hidden_size == 128
    assert [len(list(read_lines(folder / f"{name}.txt"))) for name in results["outputs"]] == [4, 4]
    evaluation = results["outputs"]["translated"]["evaluation"]
    assert list(evaluation["systems"]) == ["baseline", "pre", "upper"]
    assert "tok:13a" in evaluation["signatures"]["bleu"]

    evaluate.main([f"hyp={folder}", "output=punctuated", "format=json", "samples=50"])
    (again,) = json.loads(capsys.readouterr().out)["systems"].values()
    assert again == results["outputs"]["punctuated"]["evaluation"]["systems"]["pre"]


def test_a_perfect_external_punctuator_closes_the_whole_gap(configure, corpus_dir):
    # With the same text on both sides, echoing is a perfect translator.
    text = "".join(f"Yes, this is line {number}. Truly, it is.\n" for number in range(30))
    for name in ("test.nl", "test.en", "tool.txt"):
        (corpus_dir / name).write_text(text)
    config = configure("model=external", f"model.file='{corpus_dir / 'tool.txt'}'")
    config.translator = {"_target_": f"{__name__}.Echo"}
    folder, (_, translated) = run(config)
    assert (folder / "translated.txt").read_text() == text
    assert "Gap closure: 100% [100%, 100%]" in translated.summary()
    baseline = sacrebleu.corpus_bleu(list(read_lines(folder / "bounds/baseline.txt")), [text.splitlines()])
    assert translated.comparison.score("baseline", "bleu").value == pytest.approx(baseline.score)


def test_a_gap_that_is_too_small_is_said_to_be_so(configure):
    folder, (_, translated) = run(configure())
    assert "too small to tell" in translated.summary()
    assert results_of(folder)["outputs"]["translated"]["gap_closure"] is None


def test_an_external_file_of_another_text_is_refused(configure, corpus_dir):
    with pytest.raises(InputError, match=r"test\.en: .* another text"):
        run(configure("model=external", f"model.file='{corpus_dir / 'test.en'}'"))


def test_a_finished_run_is_applied_to_a_new_test_set_without_its_store(configure, corpus_dir, tmp_path):
    beam = "translator.decoding.beam_size=2"
    run(configure())
    first = run(configure(beam)).folder
    expected = run(configure(beam, "split=dev")).folder
    new = tmp_path / "new"
    new.mkdir()
    for language in ("nl", "en"):
        shutil.copy(corpus_dir / f"dev.{language}", new / f"test.{language}")
    shutil.rmtree(tmp_path / "store")
    applied = run(configure(f"from_run='{first}'", f"data.dir='{new}'")).folder
    assert not stored_systems(tmp_path)
    assert results_of(applied)["outputs"] == results_of(expected)["outputs"]
    assert (applied / "translated.txt").read_text() == (expected / "translated.txt").read_text()


def test_results_and_other_files_are_never_overwritten(echoing, tmp_path):
    out = f"output_dir='{tmp_path / 'out'}'"
    before = (echoing(out, "strategy=upper") / "translated.txt").read_text()
    assert echoing(out, "strategy=upper") == tmp_path / "out"
    with pytest.raises(InputError, match="different run"):
        echoing(out, "strategy=baseline")
    (tmp_path / "out" / "results.json").unlink()
    with pytest.raises(InputError, match="would be overwritten"):
        echoing(out, "strategy=baseline")
    assert (tmp_path / "out" / "translated.txt").read_text() == before
