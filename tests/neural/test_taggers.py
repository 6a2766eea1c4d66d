"""The taggers and their exports, on a toy language whose marks and case follow from its words."""

import json
import random
import shutil

import numpy as np
import pytest
import torch

from punct_lightning.api.loading import load_system
from punct_lightning.cli.main import main
from punct_lightning.data.vocabulary import UNKNOWN
from punct_lightning.errors import InputError
from punct_lightning.experiment.config import compose_config
from punct_lightning.experiment.run import plan
from punct_lightning.neural.compact import Compact
from punct_lightning.neural.training import Supervisor
from punct_lightning.runtime.exported import NETWORK_FILE, ExportedTagger
from punct_lightning.segmentation.pooling import pooled_tags
from punct_lightning.system.base import Pairs
from punct_lightning.system.tagger import Stretches, choose_marks
from punct_lightning.text.casing import recased
from punct_lightning.text.packed import PackedText
from punct_lightning.text.transcript import Transcript

WORDS = ["so,", "cats", "iPhone", "Anna", "run:"]
SIZES = {
    "compact": "training.epochs=1 training.batch_size=16 case_weight=2 hidden_size=32 dropout=0 "
    "word_dropout=0 window=16 fold_marks=true",
    "transformer": "frozen_layers=null dropout=0 window=12 fold_marks=true case_weight=1",
    "bilstm_seq": "hidden_size=32 dropout=0",
    "lstm_seq_paper": "hidden_size=32 embedding_size=16 training.batch_size=4",
}


def toy_lines(seed, count):
    draw = random.Random(seed)
    ends = ["here.", "there?"]
    return [
        " ".join(["now", *draw.choices(WORDS, k=draw.randrange(1, 5)), draw.choice(ends)])
        for _ in range(count)
    ]


def stretches(*texts):
    return Stretches.whole(PackedText.from_tokens(text.split() for text in texts))


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    """A tiny BERT with random weights, which cuts `cats` in two."""
    transformers = pytest.importorskip("transformers")
    folder = tmp_path_factory.mktemp("encoder")
    pieces = "[PAD] [UNK] [CLS] [SEP] [MASK] a . so cat ##s iphone anna run now here there"
    vocabulary = {piece: number for number, piece in enumerate(pieces.split())}
    transformers.BertTokenizer(vocabulary).save_pretrained(folder)
    sizes = {"hidden_size": 32, "intermediate_size": 40, "num_hidden_layers": 2, "num_attention_heads": 2}
    torch.manual_seed(0)
    transformers.BertModel(transformers.BertConfig(vocab_size=len(vocabulary), **sizes)).save_pretrained(
        folder
    )
    return folder


@pytest.fixture(scope="module")
def fitted(tmp_path_factory, request):
    folder = tmp_path_factory.mktemp("toy")
    for seed, (split, count) in enumerate([("train", 400), ("dev", 30), ("test", 5)]):
        (folder / f"{split}.en").write_text("\n".join(toy_lines(seed, count)))

    def fitted(model, *overrides, store="store"):
        settings = (
            f"training.epochs=4 training.batch_size=64 training.learning_rate=0.01 {SIZES[model]}".split()
        )
        if model == "transformer":
            settings.append(f"name='{request.getfixturevalue('encoder')}'")
        config = compose_config(
            *("data=files", f"data.dir='{folder}'", "data.source=en", f"store_dir='{folder / store}'"),
            *("strategy=punctuate", "trainer=cpu", "trainer.precision=32", f"model={model}"),
            *(f"model.{setting}" for setting in (*settings, *overrides)),
        )
        (stored,) = plan(config)[0].systems.values()
        return stored

    return fitted


@pytest.mark.parametrize("model", ["compact", "transformer"])
def test_marks_and_case_come_back_on_an_unbroken_stream(fitted, model):
    tagger = load_system(fitted(model).folder)
    expected = " ".join(toy_lines(9, 20)).replace(":", ",").split()
    words = [word.lower().strip(",.?") for word in expected]
    tags = pooled_tags(tagger, stretches(" ".join(words)), tagger.window, 4)
    labels = choose_marks(tags.marks, tagger.threshold)
    assert expected == [
        recased(word, case, tagger.special_spellings) + "".join(tagger.labels[label])
        for word, case, label in zip(words, tags.cases.argmax(1), labels, strict=True)
    ]


@pytest.mark.parametrize("model", ["compact", "transformer"])
def test_prediction_keeps_any_words(fitted, model):
    texts = ["", "now", "東京 \u200b [SEP] " + "x-" * 400 + "x", "now so cats there " * 30]
    lines = [Transcript.from_tokens(text.split()) for text in texts]
    outputs = fitted(model).system.predict(lines)
    assert [output.words for output in outputs] == [line.words for line in lines]
    assert outputs[-1].render() == " ".join(["now so, cats there?"] * 30)


@pytest.mark.parametrize("model", SIZES)
def test_an_export_agrees_with_its_checkpoint_and_ignores_the_batch(fitted, model, tmp_path):
    stored = fitted(model)
    main(["export", str(stored.folder), "-o", str(tmp_path / "exported")])
    exported, original = ExportedTagger.load(tmp_path / "exported"), stored.system
    draw = random.Random(0)
    words = ["so", "cats", "Anna", "run", "here", "there", "unseen"]
    texts = ["", *(" ".join(draw.choices(words, k=draw.choice([1, 5, 12]))) for _ in range(80))]
    together = exported.tag(stretches(*texts))
    for ours, theirs in zip(together, original.tag(stretches(*texts)), strict=True):
        assert ours == pytest.approx(theirs, abs=0.06)
    alone = np.concatenate([exported.tag(stretches(text)).marks for text in texts])
    assert alone == pytest.approx(together.marks, abs=1e-5)
    for name in ("labels", "threshold", "window", "overlap"):
        assert getattr(exported, name) == getattr(original, name)


def test_a_labelers_probabilities_give_its_predictions(fitted):
    labeler = fitted("bilstm_seq").system
    text = "now so cats run Anna there"
    labels = choose_marks(labeler.tag(stretches(text)).marks, labeler.threshold)
    (line,) = labeler.predict([Transcript.from_tokens(text.split())])
    assert [labeler.labels[label] for label in labels] == list(line.gaps[1:])
    assert line.render() == "now so, cats run: Anna there?"


def test_export_overwrites_nothing_and_damage_is_one_line(fitted, tmp_path, capsys):
    arguments = ["export", str(fitted("compact").folder), "-o", str(tmp_path)]
    main(arguments)
    with pytest.raises(SystemExit):
        main(arguments)
    assert "exists already" in capsys.readouterr().err
    (tmp_path / NETWORK_FILE).write_bytes((tmp_path / NETWORK_FILE).read_bytes()[:-99])
    with pytest.raises(InputError, match="damaged"):
        ExportedTagger.load(tmp_path)


def test_frozen_layers_keep_their_pretrained_weights(fitted, encoder):
    from safetensors.torch import load_file

    before = load_file(encoder / "model.safetensors")
    after = fitted("transformer", "frozen_layers=1", "training.epochs=1").system.encoder.state_dict()
    changed = {name for name, weights in after.items() if not torch.equal(weights, before[name])}
    assert changed
    assert all(name.startswith("encoder.layer.1.") for name in changed)


def test_a_saved_layout_that_would_fetch_a_backbone_is_refused(fitted, tmp_path):
    folder = shutil.copytree(fitted("transformer").folder, tmp_path / "changed")
    tables = json.loads((folder / "tables.json").read_text())
    (folder / "tables.json").write_text(json.dumps({**tables, "encoder": {"model_type": "dpt"}}))
    with pytest.raises(InputError, match="not a text encoder"):
        load_system(folder)


def test_word_vectors_end_up_in_the_saved_embeddings(fitted, encoder, tmp_path):
    stored = fitted("compact", f"word_vectors='{encoder}'", "training.epochs=1")
    tagger = Compact.fit(stored.settings, stored.make_task(), stored.conditions, tmp_path)
    text = stretches("now so cats Anna unseen here")
    before, embeddings = tagger.tag(text).marks, tagger.embedding.weight.detach().clone()
    tagger.save(tmp_path / "saved")
    saved = load_system(tmp_path / "saved", stored.conditions)
    assert saved.tag(text).marks == pytest.approx(before, abs=1e-4)
    assert not torch.equal(saved.embedding.weight, embeddings)


def test_training_hides_rare_words_more_often_than_common_ones(fitted):
    stored = fitted("compact", "rare_count=100", "word_dropout=0.1")
    tables = Compact.survey_words(stored.settings, {"the": 9900, "Anna": 60, "anna": 40})
    tagger, read = Compact(stored.settings, stored.system.tables | tables), []
    tagger.setup("fit")
    tagger.embedding.register_forward_pre_hook(lambda _, inputs: read.append(inputs[0][:, 0]))
    torch.manual_seed(0)
    tagger(*tagger.reader(["the", "anna"])(np.tile([0, 1], (4000, 1)), np.zeros((4000, 2), np.int64)))
    hidden = (read[0] == UNKNOWN).view(-1, 2).float().mean(0)
    assert hidden.tolist() == pytest.approx([0.11, 0.6], abs=0.03)


def test_windows_stay_in_their_documents_and_are_told_only_of_true_edges(fitted):
    tagger = fitted("compact").system
    lines = [[f"{document}-{line}-{word}" for word in range(5)] for document in range(9) for line in range(7)]
    text, seen = PackedText.from_tokens(lines), []
    tagger.reader = lambda types: lambda words, edges: seen.extend(zip(words, edges, strict=True)) or ()
    examples = tagger.train().examples(Pairs(text, text, np.arange(0, 64, 7)))
    torch.manual_seed(0)
    for _ in range(20):
        examples.collate(np.arange(len(examples.lengths)))
    windows = [([text.types[word].split("-") for word in words], edges) for words, edges in seen]
    assert all(words[0][0] == words[-1][0] for words, _ in windows)
    assert {words[0][2] for words, edges in windows if edges[0]} == {"0"}
    assert {words[-1][2] for words, edges in windows if edges[-1]} == {"4"}
    assert {words[0][2] for words, _ in windows} == set("01234")


def test_a_resumed_run_draws_the_same_windows_and_takes_the_same_steps(fitted, monkeypatch):
    unbroken = fitted("compact", "training.epochs=2", store="unbroken").system

    def cut_power(self, trainer, *arguments):
        if trainer.current_epoch:
            raise OSError("power cut")

    with monkeypatch.context() as patched, pytest.raises(OSError, match="power cut"):
        patched.setattr(Supervisor, "on_train_batch_end", cut_power)
        _ = fitted("compact", "training.epochs=2", store="broken").system
    resumed = fitted("compact", "training.epochs=2", store="broken").system
    assert all(map(torch.equal, unbroken.state_dict().values(), resumed.state_dict().values()))
