import pytest

from punct_lightning.data.texts import Texts
from punct_lightning.errors import InputError
from punct_lightning.store.store import Store


@pytest.fixture
def mixed(tmp_path):
    def mixed(**settings):
        defaults = {
            "source": "en",
            "target": None,
            "marks": ".",
            "max_words": None,
            "dev": None,
            "test": None,
        }
        source = Texts.checked({**defaults, "dir": tmp_path, "held_out_lines": 10, **settings})
        folder = source.locate(Store(tmp_path / "store"))
        return [folder.text(split, "en").read_text().splitlines() for split in ("train", "dev", "test")]

    for name in "ab":
        (tmp_path / name).write_text("".join(f"{name} {number}.\n" for number in range(420)))
    return mixed


def test_files_are_weighted_and_held_out_lines_are_never_trained_on(mixed):
    train, dev, test = mixed(train=[{"file": "a", "repeat": 2.5}, {"file": "b", "shuffle": True}])
    assert [sum(line[0] == name for line in train) for name in "ab"] == [1000, 400]
    assert len({*train, *dev, *test}) == len(set(train)) + len(dev) + len(test) == 840
    assert dev[:10] == [f"a {number}." for number in range(410, 420)]
    assert train[-400:] != [f"b {number}." for number in range(400)]


def test_word_labels_become_sentences_in_the_spelling_of_running_text(mixed, tmp_path):
    rows = ["well COMMA", "it O", "'s O", "late PERIOD", "", "is O", "n't O", "it QUESTION", "yes O"]
    (tmp_path / "dev.TSV").write_text("\ufeff" + "\r\n".join(row.replace(" ", "\t") for row in rows))
    train, dev, _ = mixed(train=["a"], dev="dev.TSV", test="b")
    assert dev == ["well, it's late.", "isn't it?", "yes"]
    assert len(train) == 420


def test_a_sentence_that_ends_in_an_abbreviation_gets_a_stop_of_its_own(mixed, tmp_path):
    (tmp_path / "dev").write_text("In the U.S. it is.\nIn the U.S.\nWell...\nAsk the Dr.\n")
    train, dev, test = mixed(train=["dev"], dev="dev", test="dev")
    assert dev[1] == test[1] == "In the U.S."
    assert train == ["In the U.S. it is.", "In the U.S. .", "Well...", "Ask the Dr."]


def test_a_missing_or_short_file_is_named(mixed):
    with pytest.raises(InputError, match="a: too short"):
        mixed(train=["a"], held_out_lines=300)
    with pytest.raises(FileNotFoundError, match="missing"):
        mixed(train=["missing"])
