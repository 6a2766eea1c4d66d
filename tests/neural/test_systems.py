"""Each model, through its real config, on a toy language whose punctuation follows from its words."""

import json
import random
from itertools import product

import pytest
import torch

from punct_lightning.api.loading import load_system
from punct_lightning.data.vocabulary import BOUNDARY, UNKNOWN
from punct_lightning.errors import InputError
from punct_lightning.evaluation.evaluator import Evaluator
from punct_lightning.experiment import CONF_DIR
from punct_lightning.experiment.run import plan
from punct_lightning.neural.tagging import choose_labels
from punct_lightning.neural.training import Supervisor
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.transcript import Transcript

NEURAL_MODELS = sorted(
    path.stem
    for path in (CONF_DIR / "model").glob("[!_]*.yaml")
    if "lstm" in path.stem or "seq2seq" in path.stem
)
TRAIN_FULLY = ("trainer=cpu", "trainer.precision=32")


def toy_line(draw):
    """A comma follows `so`, and a line that starts with `why` is a question."""
    first = draw.choice(["why", "now"])
    words = [draw.choice(["so,", "cats", "dogs", "run"]) for _ in range(draw.randrange(1, 5))]
    return " ".join([first, *words, "here?" if first == "why" else "here."])


@pytest.fixture
def fitted(configure, corpus_dir):
    draw = random.Random(0)
    for split, size in (("train", 300), ("dev", 30), ("test", 30)):
        (corpus_dir / f"{split}.nl").write_text("".join(f"{toy_line(draw)}\n" for _ in range(size)))

    def fitted(*overrides):
        pipeline, _ = plan(
            configure("data.target=null", "strategy=punctuate", "model.hidden_size=32", *overrides)
        )
        (system,) = pipeline.systems.values()
        return system

    return fitted


def same_weights(one, other):
    return all(map(torch.equal, one.state_dict().values(), other.state_dict().values()))


@pytest.mark.parametrize(
    ("model", "sizes"),
    [
        ("lstm_lm", "training.batch_size=2"),
        ("lstm_seq", "training.batch_size=100 layers=1 word_dropout=0"),
        ("bilstm_seq", "training.batch_size=100 layers=1 word_dropout=0"),
        ("seq2seq_constrained", "training.batch_size=100 layers=1 word_dropout=0"),
        ("seq2seq", "training.batch_size=100 embedding_dropout=0"),
    ],
)
def test_every_model_learns_the_rules(fitted, model, sizes):
    settings = f"{sizes} dropout=0 training.epochs=25 training.learning_rate=0.01".split()
    stored = fitted(f"model={model}", *TRAIN_FULLY, *(f"model.{setting}" for setting in settings))
    dev = stored.make_task().dev
    outputs = stored.system.predict(list(dev.source))
    assert sum(map(Transcript.__eq__, outputs, dev.target)) >= 27


@pytest.mark.parametrize("model", NEURAL_MODELS)
@pytest.mark.parametrize("precision", ["32", "bf16-mixed"])
def test_every_preset_trains_saves_and_loads(fitted, model, precision):
    stored = fitted(f"model={model}", f"trainer.precision={precision}")
    lines = [Transcript.from_tokens(line.split()) for line in ("why cats run", "", "unseen 東京", "so " * 40)]
    outputs = stored.system.predict(lines)
    assert load_system(stored.folder, stored.conditions).predict(lines) == outputs
    assert outputs[1] == lines[1]
    if stored.system.kind != "seq2seq":
        assert [output.words for output in outputs] == [line.words for line in lines]
        assert [len(output.gaps) for output in outputs] == [len(line.gaps) for line in lines]


@pytest.mark.parametrize("model", ["lstm_lm", "bilstm_seq", "seq2seq", "seq2seq_paper_sgd"])
def test_the_seed_decides_the_weights_even_across_an_interruption(fitted, model, tmp_path, monkeypatch):
    def train(store, seed):
        overrides = (f"model={model}", *TRAIN_FULLY, "model.training.epochs=3", f"seed={seed}")
        return fitted(*overrides, f"store_dir='{tmp_path / store}'").system

    unbroken = train("unbroken", 0)
    assert not same_weights(train("unbroken", 1), unbroken)

    epochs = []

    def break_once_in_second_epoch(self, trainer, *arguments):
        epochs.append(trainer.current_epoch)
        if epochs.count(1) == 2 and epochs[-1] == 1:
            raise OSError("power cut")

    monkeypatch.setattr(Supervisor, "on_train_batch_end", break_once_in_second_epoch)
    with pytest.raises(OSError, match="power cut"):
        train("broken", 0)
    assert same_weights(train("broken", 0), unbroken)
    assert epochs == sorted(epochs)


def test_training_stops_when_patience_runs_out(fitted, caplog):
    caplog.set_level("INFO")
    stored = fitted(*TRAIN_FULLY, "model.training.learning_rate=1e-30", "model.training.patience=2")
    assert stored.folder.exists()
    assert [message[:7] for message in caplog.messages if message.startswith("epoch")] == [
        "epoch 1",
        "epoch 2",
        "epoch 3",
    ]


def test_a_limit_on_steps_ends_training_with_a_dev_score(fitted, caplog):
    caplog.set_level("INFO")
    assert fitted(*TRAIN_FULLY, "+trainer.max_steps=2", "model.training.batch_size=20").folder.exists()
    (epoch,) = (message for message in caplog.messages if message.startswith("epoch"))
    assert "dev/f1" in epoch


def test_an_unknown_is_replaced_by_the_most_attended_source_word(fitted):
    system = fitted("model=seq2seq_paper_sgd", "model.decoding.beam_size=1").system
    with torch.no_grad():
        system.output.bias[UNKNOWN] = 100
        # With equal scores everywhere, the first source word has the most attention.
        system.decoder.key.weight.zero_()
    (output,) = system.predict([Transcript.from_tokens(["Zanzibar", "cats"])])
    assert set(output.words) == {"Zanzibar"}


def test_a_language_models_two_procedures_match_their_definitions(fitted):
    def system(beam):
        return fitted(
            "model=lstm_lm", *TRAIN_FULLY, "model.training.epochs=4", f"model.decoding.beam_size={beam}"
        ).system

    greedy, searching = system("null"), system(50)

    def scores_after(tokens):
        with torch.no_grad():
            hidden, _ = greedy(torch.tensor([[BOUNDARY, *greedy.vocabulary.ids(tokens)]]), None)
            return greedy.output(hidden[0]).log_softmax(-1)

    def log_probability(line):
        targets = [*greedy.vocabulary.ids(line.tokens()), BOUNDARY]
        return scores_after(line.tokens())[range(len(targets)), targets].sum()

    for words in (["why", "so", "here"], ["so", "cats"], ["here", "so", "now"]):
        tokens = []
        for word in words:
            tokens.append(word)
            while (likeliest := greedy.vocabulary.symbols[scores_after(tokens)[-1].argmax()]) in greedy.marks:
                tokens.append(likeliest)
        line = Transcript.from_tokens(words)
        assert greedy.predict([line])[0].tokens() == tokens
        options = map(line.with_gaps, product([(), *zip(greedy.marks)], repeat=len(line.gaps)))
        assert log_probability(searching.predict([line])[0]) >= max(map(log_probability, options)) - 1e-4


@pytest.mark.parametrize("model", ["lstm_lm", "seq2seq"])
def test_a_line_gets_the_same_output_alone_and_among_hundreds(fitted, model):
    stored = fitted(f"model={model}", *TRAIN_FULLY, "model.training.epochs=4")
    lines = list(stored.make_task().train.source)
    assert stored.system.predict(lines)[::30] == [stored.system.predict([line])[0] for line in lines[::30]]


def test_the_threshold_is_the_ratio_of_the_runner_up_to_no_mark():
    scores = torch.tensor([[0.6, 0.1, 0.3], [0.2, 0.7, 0.1]]).log()
    assert [choose_labels(scores, threshold).tolist() for threshold in (0.4, 0.6, 4.0)] == [
        [2, 1],
        [0, 1],
        [0, 0],
    ]


@pytest.mark.parametrize(
    ("model", "knob", "values"),
    [
        ("bilstm_seq", "tuned_threshold", [0.125, 0.25, 0.5, 1, 2]),
        ("seq2seq_constrained", "mark_bonus", [0, 0.6, 1.5]),
    ],
)
def test_the_tuned_value_gives_the_best_f1_on_dev(configure, sample_dir, model, knob, values):
    overrides = (
        f"data.dir='{sample_dir}'",
        f"model={model}",
        "model.training.epochs=2",
        "model.hidden_size=32",
    )
    (stored,) = plan(configure("strategy=punctuate", *TRAIN_FULLY, *overrides))[0].systems.values()
    dev = stored.make_task().dev
    evaluator = Evaluator(
        [[line.render() for line in dev.target]], "nl", MarkSet.parse(), ["punctuation"], samples=1
    )

    def f1(value):
        getattr(stored.system, knob).fill_(value)
        lines = [line.render() for line in stored.system.predict(list(dev.source))]
        return evaluator.compare({"system": lines}).score("system", "f1").value

    tuned = f1(float(getattr(stored.system, knob)))
    others = [f1(value) for value in values]
    assert tuned >= max(others) > min(others)


@pytest.mark.parametrize(("rate", "decays"), [(0.1, [0, 0, 0, 1, 2]), (1e-30, [0, 0, 1, 2, 3])])
def test_the_papers_rate_decays_once_dev_stalls_or_training_is_late(fitted, monkeypatch, rate, decays):
    rates = {}

    def note_rate(self, trainer, *arguments):
        rates[trainer.current_epoch] = trainer.optimizers[0].param_groups[0]["lr"]

    monkeypatch.setattr(Supervisor, "on_train_batch_end", note_rate)
    recipe = ("epochs=5", "decay.after_epoch=3", f"learning_rate={rate}")
    assert fitted(
        "model=seq2seq_paper_sgd", *TRAIN_FULLY, *(f"model.training.{item}" for item in recipe)
    ).folder
    assert [value / rate for value in rates.values()] == pytest.approx([0.7**count for count in decays])


def test_class_weights_make_rare_labels_likelier(fitted):
    def marks(power):
        weights = (f"model.class_weight_power={power}", "model.decoding.threshold=1")
        stored = fitted(
            *TRAIN_FULLY, "model.training.epochs=1", "model.training.learning_rate=0.002", *weights
        )
        return sum(
            len(gap)
            for line in stored.system.predict(list(stored.make_task().dev.source))
            for gap in line.gaps
        )

    assert marks(1) > marks(0)


class Touches:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_loading_runs_no_code_and_refuses_what_is_not_ours(fitted, tmp_path):
    folder = fitted().folder
    manifest = json.loads((folder / "model.json").read_text())
    torch.save(Touches(tmp_path / "ran"), folder / "weights.pt")
    with pytest.raises(InputError, match="damaged or not ours"):
        load_system(folder)
    assert not (tmp_path / "ran").exists()
    for change, cause in [
        ({"kind": "os.system"}, "unknown kind"),
        ({"format_version": 99}, "upgrade"),
        ({"format": "other"}, "not a punct_lightning model"),
    ]:
        (folder / "model.json").write_text(json.dumps(manifest | change))
        with pytest.raises(InputError, match=cause):
            load_system(folder)
