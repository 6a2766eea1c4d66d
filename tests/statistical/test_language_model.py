"""recorded/lmplz.arpa is the output of `lmplz -o 3 < recorded/text.txt`, a text of random syllables."""

import math
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from punct_lightning.data.vocabulary import Vocabulary
from punct_lightning.errors import InputError
from punct_lightning.statistical.lm.arpa import read_arpa, write_arpa
from punct_lightning.statistical.lm.arpa_lines import LineSpeller
from punct_lightning.statistical.lm.counting import count_ngrams
from punct_lightning.statistical.lm.kneser_ney import estimate
from punct_lightning.statistical.lm.model import END, START, NgramModel, advance, advance_over
from punct_lightning.text.ragged import Ragged

RECORDED = Path(__file__).parent / "recorded"
TEXT = (RECORDED / "text.txt").read_text().splitlines()
PRUNED = """\\data\\
ngram 1=5
ngram 2=2
ngram 3=1

\\1-grams:
-99 <s> -0.1
-1 </s>
-0.5 a -0.2
-0.6 b -0.3
-0.7 c

\\2-grams:
-0.25 a b -0.4
-0.35 <s> a

\\3-grams:
-0.05 a b c

\\end\\
"""


def model_of(lines, order):
    vocabulary = Vocabulary(sorted({word for line in lines for word in line.split()}))
    rows = Ragged.from_rows(vocabulary.ids(line.split()) for line in lines)
    return estimate(rows, len(vocabulary), order), vocabulary


def entries(path):
    rows = [line.split("\t") for line in path.read_text().splitlines() if "\t" in line]
    return {row[1]: [float(row[0]) * (row[1] != "<s>"), *map(float, row[2:])] for row in rows}


def log10_probability(model, vocabulary, line):
    words = np.array([*vocabulary.ids(line.split()), END], dtype=np.int32)
    return advance_over(model, model.start_state, words)[0] / math.log(10)


def test_agrees_with_lmplz(tmp_path):
    write_arpa(*model_of(TEXT, 3), tmp_path / "ours.arpa")
    ours, theirs = entries(tmp_path / "ours.arpa"), entries(RECORDED / "lmplz.arpa")
    assert ours.keys() == theirs.keys()
    for ngram, logs in theirs.items():
        assert ours[ngram] == pytest.approx(logs, abs=1e-5), ngram


@pytest.mark.parametrize("order", [1, 2, 5, 9])
@pytest.mark.parametrize("lines", [TEXT[:40], ["a"], ["a a a", "", "a a a"], [""]])
def test_probabilities_sum_to_one_in_every_state(lines, order):
    model, vocabulary = model_of(lines, order)
    for state in np.unique(model.ngrams["state"]).tolist()[::5]:
        total = sum(math.exp(advance(model, state, word)[0]) for word in range(len(vocabulary)))
        assert total == pytest.approx(1, abs=1e-5)


def test_an_imported_model_scores_like_an_estimated_one():
    imported, estimated = read_arpa(RECORDED / "lmplz.arpa"), model_of(TEXT, 3)
    for line in [*TEXT[:9], "zo unseen ba ba be", ""]:
        assert log10_probability(*imported, line) == pytest.approx(
            log10_probability(*estimated, line), abs=1e-4
        )


def test_backs_off_in_a_pruned_model(tmp_path):
    (tmp_path / "pruned.arpa").write_text(PRUNED)
    model = read_arpa(tmp_path / "pruned.arpa")
    assert log10_probability(*model, "a b c") == pytest.approx(-0.35 - 0.25 - 0.05 - 1)
    assert log10_probability(*model, "a b a") == pytest.approx(-0.35 - 0.25 - (0.4 + 0.3 + 0.5) - (0.2 + 1))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\\data\\", "text", "no .data. line"),
        ("\\end\\", "", "ends too soon"),
        ("2=2", "2=1", "line 15: .* where the 3-grams should start"),
        ("2=2", "2=3", "line 17: .* is not a 2-gram"),
        ("3=1", "3=9999999999999", "line 20: .* is not a 3-gram"),
        ("a b c", "a b d", "line 18: the word 'd' has no unigram"),
        ("a b c", "b a c", "line 18: the context .* is missing"),
        ("-0.35", "x", "line 15: .* not a number"),
        ("-0.4", "nan", "line 14: .* not a number"),
    ],
)
def test_refuses_a_broken_arpa_file_by_its_line(tmp_path, old, new, cause):
    (tmp_path / "broken.arpa").write_text(PRUNED.replace(old, new))
    with pytest.raises(InputError, match=rf"broken\.arpa.*{cause}"):
        read_arpa(tmp_path / "broken.arpa")


def test_spacing_and_line_ends_do_not_matter(tmp_path):
    (tmp_path / "plain.arpa").write_text(PRUNED)
    (tmp_path / "odd.arpa").write_bytes(
        PRUNED.replace(" a", " \t a").replace("\n", "\r\n").encode("utf-8-sig")
    )
    plain, odd = (read_arpa(tmp_path / name)[0] for name in ("plain.arpa", "odd.arpa"))
    assert np.array_equal(plain.ngrams, odd.ngrams)


@pytest.mark.parametrize("seed", range(5))
def test_counts_equal_those_of_a_dictionary(seed):
    random = np.random.default_rng(seed)
    lines = [random.integers(3, 6, random.integers(7)).tolist() for _ in range(30)]
    closed = [(START, *line, END) for line in lines]
    seen = Counter(line[i : i + n] for line in closed for n in range(1, 5) for i in range(len(line) - n + 1))
    predecessors = Counter(ngram[1:] for ngram in seen)
    below = [()]
    for length, counted in enumerate(count_ngrams(Ragged.from_rows(lines), 7, 4), 1):
        ngrams = [(*below[context], word) for context, _, word, _ in counted.tolist()]
        assert [below[suffix] for suffix in counted["suffix"]] == [ngram[1:] for ngram in ngrams]
        if length > 1:
            assert ngrams == sorted(ngram for ngram in seen if len(ngram) == length)
            assert counted["count"].tolist() == [predecessors[ngram] or seen[ngram] for ngram in ngrams]
        below = ngrams


@pytest.mark.parametrize("name", ["model.arpa", "model.arpa.gz"])
def test_a_model_written_in_many_blocks_reads_back(tmp_path, monkeypatch, name):
    monkeypatch.setattr("punct_lightning.statistical.lm.arpa_lines._BYTES_IN_A_BLOCK", 1000)
    model, vocabulary = model_of([*TEXT, "é" * 30], 3)
    write_arpa(model, vocabulary, tmp_path / name)
    again, read = read_arpa(tmp_path / name)
    assert read.symbols == vocabulary.symbols
    for field, values in model.arrays().items():
        assert again.ngrams[field] == pytest.approx(values, abs=1e-4)


@pytest.mark.parametrize("cores", [1, 7])
def test_the_saved_fields_give_back_the_estimated_model(monkeypatch, cores):
    monkeypatch.setattr("punct_lightning.statistical.compiled.CORES", cores)
    model, _ = model_of(TEXT, 5)
    assert np.array_equal(NgramModel.from_arrays(model.arrays()).ngrams, model.ngrams)


def test_a_repeated_ngram_costs_no_other_its_backoff(tmp_path):
    """Composing accents can make two lines of a file the same."""
    repeated = PRUNED.replace("3=1", "3=3").replace("-0.05 a b c\n", "-0.05 a b c\n" * 3)
    (tmp_path / "repeated.arpa").write_text(repeated)
    model = read_arpa(tmp_path / "repeated.arpa")
    assert log10_probability(*model, "a b a") == pytest.approx(-0.35 - 0.25 - (0.4 + 0.3 + 0.5) - (0.2 + 1))


def words_and_model(spellings, seed=0):
    vocabulary = Vocabulary(spellings)
    words = np.random.default_rng(seed).integers(3, len(vocabulary), (40, 6))
    return estimate(Ragged.from_rows(words.tolist()), len(vocabulary), 3), vocabulary


@pytest.mark.parametrize("seed", range(3))
def test_lines_equal_pythons_for_words_of_every_length(tmp_path, seed):
    model, vocabulary = words_and_model(
        ["é" * (n % 2) + "abcdefghijk"[n % 11] * n for n in range(1, 35)], seed
    )
    write_arpa(model, vocabulary, tmp_path / "model.arpa")
    spellings, texts, expected = ["<s>", "<unk>", "</s>", *vocabulary.symbols[3:]], [""], []
    for context, word, probability, backoff, length, *_ in model.ngrams[1:].tolist():
        texts.append(f"{texts[context]} {spellings[word]}".lstrip())
        fields = f"{probability / np.log(10):.7f}", texts[-1], f"{backoff / np.log(10):.7f}"
        expected.append("\t".join(fields[: 3 if length < model.order else 2]))
    lines = (tmp_path / "model.arpa").read_text("utf-8").splitlines()
    assert [line for line in lines if "\t" in line] == expected


@pytest.mark.parametrize("name", ["model.arpa", "model.arpa.gz"])
def test_an_interrupted_export_leaves_the_earlier_file(tmp_path, monkeypatch, name):
    def interrupted(*_):
        raise KeyboardInterrupt

    (tmp_path / name).write_text("earlier")
    monkeypatch.setattr(LineSpeller, "lines", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write_arpa(*words_and_model(["a", "b"]), tmp_path / name)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "earlier"}


def test_an_export_to_a_link_goes_to_its_target(tmp_path):
    (tmp_path / "link.arpa").symlink_to("target.arpa")
    write_arpa(*words_and_model(["a", "b"]), tmp_path / "link.arpa")
    assert (tmp_path / "target.arpa").read_text().endswith("\\end\\\n")
