import gzip

import numpy as np
import pytest

from punct_lightning.data.corpus import prepare_corpus
from punct_lightning.data.folder import CorpusFolder
from punct_lightning.data.held_out import HeldOutSet
from punct_lightning.data.mixing import Mix
from punct_lightning.data.units import UnitSplitter, join_units, learn_byte_pairs
from punct_lightning.errors import InputError
from punct_lightning.store.store import Store
from punct_lightning.text.files import read_lines


def prepare(folder, max_words=None, languages=("nl", "en"), **options):
    return prepare_corpus(
        CorpusFolder(folder), languages, max_words, Store(folder.parent / "store"), **options
    )


def test_empty_and_long_pairs_are_dropped_and_counted(corpus_dir):
    (corpus_dir / "train.nl").write_text("Een.\n\nDrie.\nVier is veel te lang.\nVijf.\n")
    (corpus_dir / "train.en").write_text("One.\nTwo.\n \nFour.\nFive.\n")
    (corpus_dir / "train.docs").write_text("a\na\nb\nb\nc\n")
    corpus = prepare(corpus_dir, max_words=4)
    assert [[line.render() for line in side.train] for side in corpus.sides.values()] == [
        ["een.", "vijf."],
        ["one.", "five."],
    ]
    assert corpus.summary["train"] == {
        "lines": 2,
        "words": 2,
        "documents": 2,
        "dropped_empty": 2,
        "dropped_long": 1,
    }
    assert corpus.summary["dev"]["lines"] == 10
    assert isinstance(corpus.sides["nl"].train.lines.values, np.memmap)


def test_the_fingerprint_follows_the_text_and_not_how_it_was_saved(corpus_dir):
    before = prepare(corpus_dir).sides["nl"].fingerprint
    content = (corpus_dir / "train.nl").read_bytes()
    (corpus_dir / "train.nl").unlink()
    (corpus_dir / "Train.NL.gz").write_bytes(gzip.compress(b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")))
    assert prepare(corpus_dir, languages=["nl"]).sides["nl"].fingerprint == before
    (corpus_dir / "Train.NL.gz").write_bytes(gzip.compress(content.replace(b",", b";", 1)))
    assert prepare(corpus_dir).sides["nl"].fingerprint != before


def test_a_file_that_exists_twice_is_refused(corpus_dir):
    (corpus_dir / "train.nl.gz").write_bytes(b"")
    with pytest.raises(InputError, match="both exist"):
        prepare(corpus_dir)


def test_test_lines_are_all_kept_with_their_extra_references(tmp_path):
    for name, text in {"test.nl": "a\n\nc\n", "test.en": "A\nB\n\n", "test.refB.en": "x\ny\nz\n"}.items():
        (tmp_path / name).write_text(text)
    held_out = HeldOutSet.read(CorpusFolder(tmp_path), "test", ["nl", "en"])
    assert held_out.references == {"nl": [["a", "", "c"]], "en": [["A", "B", ""], ["x", "y", "z"]]}


@pytest.mark.parametrize("language", ["nl", "de", "en"])
def test_the_samples_sets_are_disjoint(sample_dir, language):
    lines = [
        line for split in ("train", "dev", "test") for line in read_lines(sample_dir / f"{split}.{language}")
    ]
    assert len(set(lines)) == len(lines) > 1000


def test_units_join_to_the_same_words(corpus_dir):
    side = prepare(corpus_dir).sides["en"]
    moses = UnitSplitter("en")
    assert moses.split("minute's") == [" minute", "'s"]
    byte_pairs = learn_byte_pairs(moses.counts(side.train), 150)
    assert byte_pairs == learn_byte_pairs(moses.counts(side.train), 150)
    subwords = UnitSplitter("en", byte_pairs)
    assert subwords.split("the") == [" the"]
    assert len(subwords.counts(side.train)) <= 150
    for tokens in [*(line.tokens() for line in side.dev), ["東京▁x", "10:30", "🙂", "<s>", "ﬁ²"]]:
        assert join_units(unit for token in tokens for unit in subwords.split(token)).tokens() == tokens


@pytest.mark.parametrize(
    ("mix", "words", "documents"),
    [
        ({}, "a b c d x y", [0, 2, 3, 4, 6]),
        ({"in_domain_copies": 2}, "a b c d x y a b c d", [0, 2, 3, 4, 6, 8, 9, 10]),
        ({"in_domain": "^ted", "in_domain_copies": 2}, "a b c d x y a b d", [0, 2, 3, 4, 6, 8, 9]),
        ({"in_domain": "^ted", "general_copies": 0}, "a b d", [0, 2, 3]),
    ],
)
def test_in_domain_and_general_text_are_mixed_by_document(corpus_dir, tmp_path, mix, words, documents):
    (tmp_path / "general").mkdir()
    for language in ("nl", "en"):
        (corpus_dir / f"train.{language}").write_text("a\n\nb\nc\nd\n")
        (tmp_path / "general" / f"train.{language}").write_text("x\ny\n")
    (corpus_dir / "train.docs").write_text("ted1\nted1\nted1\nparliament\nted2\n")
    corpus = prepare(corpus_dir, mix=Mix(general_dirs=[tmp_path / "general"], **mix))
    assert [" ".join(line.render() for line in side.train) for side in corpus.sides.values()] == [words] * 2
    assert corpus.documents["train"].tolist() == documents
    assert corpus.summary["train"]["lines"] == documents[-1]


def test_a_domain_that_no_document_has_is_refused(corpus_dir):
    with pytest.raises(InputError, match="matches no name"):
        prepare(corpus_dir, mix=Mix(in_domain="ted"))
