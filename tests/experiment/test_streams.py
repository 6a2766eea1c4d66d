import json
import shutil
from functools import cache

import pytest
from omegaconf import OmegaConf

from punct_lightning.cli import evaluate
from punct_lightning.errors import InputError
from punct_lightning.experiment.config import compose_config
from punct_lightning.experiment.run import run
from punct_lightning.settings import Settings
from punct_lightning.system.base import System


class Recorder(System):
    """As a translator it copies its input. As a punctuator it knows one sentence end and one comma."""

    kind = "recorder"
    settings_type = Settings

    def __init__(self, settings, punctuates):
        self.settings, self.punctuates = settings, punctuates

    @classmethod
    def fit(cls, settings, task, conditions, folder):
        (folder / "source.json").write_text(json.dumps([line.render() for line in task.train.source]))
        return cls(settings, task.source_language == task.target_language)

    def predict(self, lines):
        gaps = {"goed": (".",), "ja": (",",)}
        marked = [line.with_gaps([(), *(gaps.get(word, ()) for word in line.words)]) for line in lines]
        return marked if self.punctuates else list(lines)

    def save_state(self, folder):
        (folder / "punctuates.json").write_text(json.dumps(self.punctuates))

    @classmethod
    def load_state(cls, settings, conditions, folder):
        return cls(settings, json.loads((folder / "punctuates.json").read_text()))


TRANSCRIPT = "Ja, het gaat goed.\nKomt Anna? Zij komt.\n\nTot dan.\n"


@cache
def composed(*groups):
    """Composing takes longer than these runs do."""
    data = ["data=files", "data.source=nl", "data.target=en"]
    return compose_config(*data, "evaluation.samples=50", "segmenter=vote", "segmenter.threshold=5", *groups)


@pytest.fixture
def speech(corpus_dir, tmp_path):
    files = {
        "train.nl": "Ja, Anna komt. Met Anna?\n",
        "train.en": "Yes.\n",
        "test.nl": TRANSCRIPT,
        "test.en": TRANSCRIPT,
        "test.docs": "a\na\nsilent\nb\n",
        "test.asr.nl": "ja het\n\nstaat goed komt anna zij\nkomt\nTot Dan!\n",
        "test.asr.docs": "a\na\na\na\nb\n",
    }
    for name, text in files.items():
        (corpus_dir / name).write_text(text)

    shared = [f"data.dir={corpus_dir}", f"store_dir={tmp_path / 'store'}", f"runs_dir={tmp_path / 'runs'}"]

    def speech(*overrides, recorders=("model", "translator")):
        groups = [override for override in overrides if override.startswith(("strategy=", "model="))]
        values = OmegaConf.from_dotlist([*shared, *(each for each in overrides if each not in groups)])
        config = OmegaConf.merge(composed(*groups), values)
        for group in recorders:
            config[group] = {"_target_": f"{__name__}.Recorder"}
        return run(config)

    return speech


def results_of(folder):
    return json.loads((folder / "results.json").read_text())


def first_talk(folder):
    *lines, silent, last = (folder / "segments/translated.txt").read_text().splitlines()
    assert (silent, last.rstrip(".")) == ("", "Tot dan")
    return " | ".join(lines)


LISTED, STOPS, STRIPPED = "ja, Anna komt. met Anna?", "ja Anna komt. met Anna?", "ja Anna komt met Anna"


@pytest.mark.parametrize(
    ("strategy", "view", "learned", "fed"),
    [
        ("asr", "stripped", STRIPPED, "Ja het | Staat goed komt Anna zij | Komt"),
        ("oracle1", "stripped", STRIPPED, "Ja het staat goed | Komt Anna zij komt"),
        ("oracle1", "stops", STOPS, "Ja het staat goed. | Komt Anna? Zij komt."),
        ("oracle1", "listed", LISTED, "Ja, het staat goed. | Komt Anna? Zij komt."),
        ("transcript", "listed", LISTED, "Ja, het gaat goed. | Komt Anna? Zij komt."),
        ("oracle2", "listed", LISTED, "Ja, het | Gaat goed. Komt Anna? Zij | Komt."),
        ("oracle2", "stops", STOPS, "Ja het | Gaat goed. Komt Anna? Zij | Komt."),
        ("oracle2", "stripped", STRIPPED, "Ja het | Gaat goed komt Anna zij | Komt"),
        ("segment", "stripped", STRIPPED, "Ja het staat goed | Komt Anna zij komt"),
        ("segment", "stops", STOPS, "Ja het staat goed. | Komt Anna zij komt."),
        ("segment", "listed", LISTED, "Ja, het staat goed. | Komt Anna zij komt."),
    ],
)
def test_each_input_goes_to_a_translator_that_learned_from_its_like(speech, strategy, view, learned, fed):
    folder, outputs = speech(f"strategy={strategy}", f"strategy.input={view}")
    assert first_talk(folder) == fed
    system = folder / f"systems/translator.source.{view}.target.original"
    assert json.loads((system / "source.json").read_text()) == [learned]
    assert len((folder / "translated.txt").read_text().splitlines()) == 4
    assert outputs[0].score("wer").value == pytest.approx(10 * ("Staat" in fed.title()))
    assert results_of(folder)["scored_on"]["simulated_asr"] is False


def test_simulated_asr_always_says_so_and_ignores_the_runs_seed(speech, corpus_dir):
    (corpus_dir / "test.asr.nl").unlink()
    for strategy, is_simulated in {
        "asr": True,
        "oracle2": True,
        "segment": True,
        "transcript": False,
    }.items():
        folder, outputs = speech(f"strategy={strategy}")
        assert results_of(folder)["scored_on"]["simulated_asr"] == is_simulated
        assert [("simulated" in output.summary()) for output in outputs] == [is_simulated] * 2
    first, same, other = (
        speech("strategy=asr", "asr.wer=0.5", change).outputs[0].lines
        for change in ("seed=1", "seed=2", "asr.seed=1")
    )
    assert first == same != other


def test_a_talk_without_any_pause_is_too_long_to_translate(speech, corpus_dir):
    (corpus_dir / "test.asr.nl").unlink()
    words = "".join(f"a 1 {start} 1 en\n" for start in range(4001))
    (corpus_dir / "test.asr.nl.ctm").write_text(f"{words}b 1 0 1 tot\n")
    with pytest.raises(InputError, match="4,001 tokens"):
        speech("strategy=asr")


def test_cuts_that_are_the_transcripts_own_are_not_taken_for_pauses(speech, corpus_dir):
    shutil.copy(corpus_dir / "test.nl", corpus_dir / "test.asr.nl")
    shutil.copy(corpus_dir / "test.docs", corpus_dir / "test.asr.docs")
    with pytest.raises(InputError, match="the answer"):
        speech("strategy=punctuate_stream", "asr.cuts_are_pauses=true")


def test_simulation_is_named_when_only_the_bounds_or_the_tuning_use_it(speech, corpus_dir):
    _, (tuned,) = speech("strategy=punctuate_stream", "segmenter.threshold=null")
    assert "tuned on simulated" in tuned.summary()
    (corpus_dir / "test.asr.nl").unlink()
    for strategy, is_simulated in {"segment": True, "punctuate_stream": False}.items():
        folder, _ = speech(f"strategy={strategy}", "strategy.stream.words=transcript")
        assert results_of(folder)["scored_on"]["simulated_asr"] == is_simulated


def test_a_sweep_of_thresholds_gathers_its_votes_once(speech, tmp_path):
    folders = {speech("strategy=punctuate_stream", f"segmenter.threshold={votes}").folder for votes in (1, 9)}
    assert len(folders) == 2
    assert len(list(tmp_path.glob("store/outputs/*/evidence.npy"))) == 1


def test_a_punctuator_learns_from_pieces_with_any_noisy_copies(speech, corpus_dir):
    (corpus_dir / "train.nl").write_text("Een twee drie vier vijf zes zeven.\n")
    folder, _ = speech("strategy=punctuate_stream", "segmenter.training_words=[3,3]", "asr.noisy_copies=1")
    pieces = json.loads(next(folder.glob("systems/model.*/source.json")).read_text())
    assert pieces[:3] == ["een twee drie", "vier vijf zes", "zeven"]
    assert len(pieces) > 3


def test_evaluate_scores_a_streams_run_folder_alike(speech, capsys):
    folder, (_, translated) = speech("strategy=segment")
    evaluate.main([f"hyp={folder}", "metrics=plain_bleu", "format=json", "samples=50"])
    (again,) = json.loads(capsys.readouterr().out)["systems"].values()
    assert again["scores"]["plain_bleu"]["value"] == translated.score("plain_bleu").value > 0


def test_compounds_are_split_for_the_translator_alone_and_from_run_repeats_it(speech, corpus_dir, tmp_path):
    (corpus_dir / "train.nl").write_text("De tafel, de laken.\n" * 9 + "Het tafellaken.\n")
    (corpus_dir / "train.en").write_text("Yes.\n" * 10)
    (corpus_dir / "test.asr.nl").write_text("ja tafellaken goed\n\n\nkomt\ntot dan\n")
    folder, _ = speech("strategy=segment", "data.split_compounds=true", "segmenter.threshold=null")
    assert first_talk(folder) == "Ja, tafel laken goed. | Komt."
    assert "tafellaken" in (folder / "punctuated.txt").read_text()
    for path in [*corpus_dir.glob("train.*"), *corpus_dir.glob("dev.*")]:
        path.unlink()
    shutil.rmtree(tmp_path / "store")
    applied, _ = speech(f"from_run='{folder}'", recorders=())
    assert results_of(applied)["outputs"] == results_of(folder)["outputs"]
    assert results_of(applied)["segmenter"]["tuned_on"]["simulated_asr"]


def test_a_saved_punctuator_is_used_as_it_is_and_named_as_such(speech):
    trained, _ = speech("strategy=segment")
    system = next(trained.glob("systems/model.*"))
    folder, _ = speech("strategy=segment", "model=saved", f"model.dir='{system}'", recorders=["translator"])
    assert first_talk(folder) == first_talk(trained)
    assert results_of(folder)["training"]["trained_elsewhere"] == ["model"]


def test_pooling_refuses_a_model_without_probabilities_before_training(configure, tmp_path):
    with pytest.raises(InputError, match="segmenter=vote"):
        run(configure("strategy=segment", "model=ngram"))
    assert not (tmp_path / "store" / "systems").exists()


@pytest.mark.parametrize(
    ("model", "segmenter"),
    [
        ("bilstm_seq", "pooled"),
        ("compact", "pooled"),
        ("ngram", "vote"),
        ("pbsmt", "vote"),
        ("lstm_lm", "vote"),
        ("seq2seq", "vote"),
    ],
)
def test_every_kind_of_punctuator_keeps_the_words_of_a_ctm_file(configure, corpus_dir, model, segmenter):
    for split in ("dev", "test"):
        (corpus_dir / f"{split}.nl").write_text("Ja, het gaat goed.\nTot dan.\n")
        (corpus_dir / f"{split}.en").write_text("Yes.\nBye.\n")
        words = {0: "ja", 1: "het", 2: "gaat", 3: "goed", 6: "tot", 7: "dan"}
        ctm = "".join(f"call A {start} 1 {word}\n" for start, word in reversed(words.items()))
        (corpus_dir / f"{split}.asr.nl.ctm").write_text(ctm)
    folder, (output,) = run(
        configure("strategy=punctuate_stream", f"model={model}", f"segmenter={segmenter}")
    )
    assert output.score("wer").value == 0
    assert bool(results_of(folder)["segmenter"]["settings"].get("pause_model")) == (segmenter == "pooled")
