"""The real configs on the bundled sample."""

import json
import shutil

import numpy as np
import pytest

from punct_lightning.api.loading import load_system
from punct_lightning.cli.main import main
from punct_lightning.errors import InputError
from punct_lightning.evaluation.punctuation import Punctuation
from punct_lightning.statistical import compiled
from punct_lightning.system.base import Conditions, Pairs, Task
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText
from punct_lightning.text.transcript import Transcript

PUNCTUATORS = ["model=ngram", "model=ngram_paper_fw_bw", "model=pbsmt", "model=pbsmt_clean", "model=hiero"]
TRANSLATORS = ["translator=pbsmt", "translator=pbsmt_clean", "translator=hiero"]
ALL = [*PUNCTUATORS, "model=ngram_paper_fw", *TRANSLATORS]


def line(text):
    return Transcript.from_tokens(text.split())


def packed(*lines):
    return PackedText.from_tokens(text.split() for text in lines)


def quickly(choice):
    return [choice] if "ngram" in choice else [choice, f"{choice.partition('=')[0]}.tuning.iterations=2"]


@pytest.fixture(scope="module")
def fitted(fit, punctuation_task, translation_task):
    """A system and its task."""
    made = {}

    def fitted(choice):
        task = translation_task if choice in TRANSLATORS else punctuation_task
        if choice not in made:
            made[choice] = fit(task, *quickly(choice))
        return made[choice], task

    return fitted


@pytest.mark.parametrize("choice", PUNCTUATORS)
def test_a_punctuator_learns_its_training_text(fitted, choice):
    system, task = fitted(choice)
    metric = Punctuation([[text.render() for text in task.train.target][:30]], "en", MarkSet.parse())
    statistics = metric.statistics([text.render() for text in system.predict(list(task.train.source)[:30])])
    assert metric.scores(statistics.sum(axis=0, keepdims=True))["inside_f1"] > 60


@pytest.mark.parametrize("choice", [*PUNCTUATORS, "model=ngram_paper_fw"])
def test_a_punctuator_never_changes_a_word(fitted, choice):
    system, task = fitted(choice)
    lines = [*task.dev.source, line("Zyzzyva's 5% </s> , naïve"), line("the people of " * 100)]
    assert [output.words for output in system.predict(lines)] == [given.words for given in lines]


@pytest.mark.parametrize("choice", TRANSLATORS)
def test_a_translator_learns_its_training_text_and_passes_unknown_words(fitted, choice):
    system, task = fitted(choice)
    outputs = system.predict(list(task.train.source)[:10])
    shared = [
        len({*a.words} & {*b.words}) / len({*b.words})
        for a, b in zip(outputs, task.train.target, strict=False)
    ]
    assert np.mean(shared) > 0.7
    units = len(system.knowledge.lexicon)
    assert {"Zyzzyva", "and", "Qux"} <= set(system.predict([line("Zyzzyva en Qux")])[0].words)
    assert len(system.knowledge.lexicon) == units


@pytest.mark.parametrize("choice", ["model=pbsmt", "translator=hiero"])
def test_nbest_lists_are_distinct_and_start_with_the_prediction(fitted, choice):
    system, task = fitted(choice)
    lines = list(task.dev.source)[:3]
    lists = system.predict_nbest(lines, 5)
    assert [outputs[0] for outputs in lists] == system.predict(lines)
    assert [len(set(outputs)) for outputs in lists] == [len(outputs) for outputs in lists] == [5] * 3
    for size in 0, -1:
        with pytest.raises(InputError, match="at least 1"):
            system.predict_nbest(lines, size)


@pytest.mark.parametrize("choice", ALL)
def test_empty_input(fitted, choice):
    system, _ = fitted(choice)
    assert system.predict([]) == []
    assert system.predict([line(""), line("the"), line("?")])[::2] == [line(""), line("")]


@pytest.mark.parametrize("choice", ALL)
def test_a_saved_system_predicts_the_same(fitted, choice, tmp_path):
    system, task = fitted(choice)
    system.save(tmp_path)
    lines = list(task.dev.source)[:5]
    assert load_system(tmp_path).predict(lines) == system.predict(lines)


@pytest.mark.parametrize("choice", ["model=ngram", "translator=pbsmt"])
def test_a_damaged_system_is_refused(fitted, choice, tmp_path):
    saved, copy = tmp_path / "saved", tmp_path / "copy"
    fitted(choice)[0].save(saved)
    archive, tables = (saved / "arrays.npz").read_bytes(), json.loads((saved / "tables.json").read_bytes())

    def refused(damage):
        shutil.copytree(saved, copy, dirs_exist_ok=True)
        damage()
        with pytest.raises(InputError, match="damaged"):
            load_system(copy)

    refused((copy / "arrays.npz").unlink)
    for content in b"", archive[:-999], archive[:5000] + bytes(50 * [7]) + archive[5050:]:
        refused(lambda content=content: (copy / "arrays.npz").write_bytes(content))
    for content in "{", "[]", *(json.dumps({**tables, key: ["a"]}) for key in {"words", "units"} & {*tables}):
        refused(lambda content=content: (copy / "tables.json").write_text(content))
    with np.load(saved / "arrays.npz") as file:
        arrays = dict(file)
    for name, array in arrays.items():
        wild = array.copy()
        wild[9] = np.nan if array.dtype.kind == "f" else 10**9
        refused(lambda name=name, wild=wild: np.savez(copy / "arrays.npz", **{**arrays, name: wild}))


@pytest.mark.parametrize(
    "choice", ["model=ngram", "model=pbsmt", "model=hiero", "translator=pbsmt", "translator=hiero"]
)
def test_a_corpus_of_one_line_and_empty_ones(fit, choice):
    pairs = Pairs(packed("a b c", "", ""), packed("a , b c .", "", "?"))
    system = fit(Task(pairs, pairs, "en", "en"), *quickly(choice))
    assert system.predict([line("a b c")])[0].words


def test_the_number_of_threads_changes_nothing(fit, fitted, monkeypatch):
    system, task = fitted("translator=pbsmt")
    expected = system.predict(list(task.dev.source))
    monkeypatch.setattr(compiled, "CORES", compiled.CORES % 2 + 2)
    threaded = fit(task, *quickly("translator=pbsmt"))
    assert np.array_equal(threaded.weights, system.weights)
    assert threaded.predict(list(task.dev.source)) == expected


def test_cleaning_takes_no_rules_from_long_pairs(fit):
    pairs = Pairs(packed("a b", "c d e"), packed("a , b .", "c : d e ."))
    system = fit(
        Task(pairs, pairs, "en", "en"), "model=pbsmt", "model.max_words=2", "model.tuning.iterations=0"
    )
    assert system.predict(list(pairs.source)) == [line("a , b ."), line("c d e .")]


def test_extra_text_reaches_the_language_model_and_the_key(fit, class_and_settings, tmp_path):
    pairs = Pairs(packed(*["x", "x", "k"] * 20), packed(*["big", "large", "house"] * 20))
    task, extra = Task(pairs, pairs, "nl", "en"), tmp_path / "extra.txt"
    overrides = "translator=pbsmt", "translator.tuning.iterations=0", f"translator.lm_texts=[{extra}]"
    system_class, settings = class_and_settings(*overrides)
    descriptions = []
    for word in "big", "large":
        extra.write_text(f"{word}, house\n" * 5)
        assert fit(task, *overrides).predict([line("x k")]) == [line(f"{word} house")]
        descriptions.append(system_class.describe(settings, Conditions(0, {})))
    assert descriptions[0] != descriptions[1]
    extra.write_text("\n")
    with pytest.raises(InputError, match=r"extra\.txt: the file is empty"):
        fit(task, *overrides)
    extra.unlink()
    with pytest.raises(InputError, match=r"extra\.txt"):
        system_class.describe(settings, Conditions(0, {}))


@pytest.mark.parametrize(
    "overrides",
    [("model=pbsmt", "model.distortion_limit=2"), ("translator=hiero", "translator.tuning.objective=f1")],
)
def test_contradictory_settings_are_refused(class_and_settings, overrides):
    with pytest.raises(InputError):
        class_and_settings(*overrides)


def test_a_punctuator_refuses_a_translation_task(fit, translation_task):
    with pytest.raises(InputError, match="without its marks"):
        fit(translation_task, "model=pbsmt")


@pytest.mark.parametrize(
    ("model", "translator", "strategy"), [("ngram", "hiero", "post"), ("pbsmt", "pbsmt", "pre")]
)
def test_a_strategy_runs_from_the_command_line(arguments, tmp_path, model, translator, strategy):
    common = [argument for argument in arguments if not argument.startswith("translator")]
    chosen = [f"model={model}", *quickly(f"translator={translator}"), f"strategy={strategy}"]
    main(["train", *common, *chosen, f"output_dir={tmp_path / 'out'}"])
    lines = (tmp_path / "out" / "translated.txt").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 12 and all(lines)
