import random

import numpy as np
import pytest

from punct_lightning.text.marks import MarkSet
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Ragged
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.transcript import Transcript
from punct_lightning.text.truecaser import Truecaser


def pack(*lines):
    return PackedText.from_tokens(map(tokenizer_for("en").tokens, lines))


def rows_of(ragged):
    return [ragged[row].tolist() for row in range(len(ragged))]


@pytest.mark.parametrize("seed", range(20))
def test_ragged_arrays_behave_like_lists(seed):
    draw = random.Random(seed)
    rows, table = ([draw.choices(range(5), k=draw.randrange(4)) for _ in range(5)] for _ in range(2))
    ragged = Ragged.from_rows(rows)
    assert rows_of(ragged.where(ragged.values > 1)) == [[v for v in row if v > 1] for row in rows]
    assert rows_of(ragged.take(np.array([3, 0, 3]))) == [rows[3], rows[0], rows[3]]
    assert rows_of(ragged.expand(Ragged.from_rows(table))) == [
        [u for v in row for u in table[v]] for row in rows
    ]
    assert ragged.sums(np.arange(5) ** 2).tolist() == [sum(v * v for v in row) for row in rows]
    width = max(map(len, rows))
    assert ragged.padded(-1, end=9).tolist() == [[*row, 9, *[-1] * (width - len(row))] for row in rows]


@pytest.mark.parametrize("seed", range(20))
def test_views_and_labels_agree_with_single_transcripts(seed, tmp_path):
    draw = random.Random(seed)
    lines = [Transcript.from_tokens(draw.choices('ab.,"–', k=draw.randrange(6))) for _ in range(seed % 5 + 1)]
    PackedText.from_transcripts(lines).save(tmp_path)
    text, marks = PackedText.load(tmp_path), MarkSet.parse(".-")
    assert list(text) == lines
    assert list(text.view("listed", marks)) == [
        line.with_gaps(map(marks.select, line.gaps)) for line in lines
    ]
    assert [line.tokens() for line in text.view("stripped", marks)] == [list(line.words) for line in lines]
    gaps, labels = text.gap_labels()
    assert [tuple(gaps[label] for label in row) for row in rows_of(labels)] == [line.gaps for line in lines]


def test_truecasing_removes_the_capitals_that_punctuation_explains():
    truecaser = Truecaser.learn(pack("The cat met Anna and the dog, as I said.", "Dogs bark. Dogs bite."))
    text = pack('The end. Anna left! Unseen words: Dogs ("Quoted") I met Bob. NATO in the U.S. The end')
    (line,) = truecaser(text).view("stripped", MarkSet.parse())
    assert line.render() == "the end Anna left unseen words dogs quoted I met Bob NATO in the U.S. the end"


def test_stripped_input_is_the_same_wherever_the_sentences_end():
    truecaser = Truecaser.learn(pack("so we met Anna"))
    together, apart = truecaser(pack("We left zebras stay Anna too", "We left. Zebras stay. Anna too")).view(
        "stripped", MarkSet.parse()
    )
    assert together == apart


def test_dutch_capitals_go_and_come_back_and_codes_keep_theirs():
    line = "Klaar. 's Avonds niet (A5-0231). IJzer roest."
    (truecased,) = Truecaser(frozenset())(PackedText.from_tokens([tokenizer_for("nl").tokens(line)]))
    assert " ".join(truecased.words) == "klaar 's avonds niet A5-0231 ijzer roest"
    assert truecased.capitalised().render() == line
