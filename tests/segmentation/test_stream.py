import random
from itertools import pairwise

import numpy as np
import pytest

from punct_lightning.segmentation.recording import cut_at_pauses
from punct_lightning.segmentation.recutting import Noise, Recutting
from punct_lightning.segmentation.smart_case import SmartCaser
from punct_lightning.text.packed import PackedText


@pytest.mark.parametrize("seed", range(20))
def test_a_stream_gives_its_lines_back(stream, written, random_talks, seed):
    talks = random_talks(seed)
    assert written(stream(*talks)) == talks


def test_a_gap_keeps_one_listed_mark_and_empty_lines_vanish(stream, written):
    assert written(stream('"yes", (so),?! no; | | ... | , well,', "")) == ["yes, so? no | well,", ""]


def test_a_pause_of_just_the_threshold_cuts(stream, written):
    words = stream("a|b|c", "d|e", times=[(0, 0.1 + 0.2), (0.6, 1), (1.29, 2), (0, 1), (1, 2)])
    assert written(cut_at_pauses(words, 0.3)) == ["a | b c", "d e"]


def test_case_depends_on_nothing_but_the_word():
    caser = SmartCaser.learn(
        PackedText.from_tokens([["das", "Essen", "NATO", "Essen", "essen", "Sie", "sie"]])
    )
    draw = random.Random(0)
    for _ in range(10):
        line = [
            draw.choice([str.lower, str.upper, str.title])(word) for word in ("sie", "essen", "nato", "neu")
        ]
        assert next(iter(caser(PackedText.from_tokens([line])))).words == ("sie", "Essen", "NATO", "neu")


@pytest.mark.parametrize("seed", range(10))
def test_recutting_keeps_the_text_and_stays_inside_documents(stream, random_talks, marks, seed):
    text, owners = stream(*random_talks(seed), "t5w0.").segments()
    pieces, documents = Recutting(words=(3, 7), noise=None)(
        text, np.searchsorted(owners, range(7)), marks, seed
    )
    assert [token for line in pieces for token in line.tokens()] == [
        token for line in text for token in line.tokens()
    ]
    talks = [{word[:2] for word in piece.words} for piece in pieces]
    assert all(len(talk) == 1 for talk in talks)
    assert documents.tolist() == [*(i for i, talk in enumerate(talks) if talk not in talks[:i]), len(talks)]
    assert max(len(piece.words) for piece in pieces) <= 7


def test_the_end_of_a_piece_says_nothing_about_the_sentence(marks):
    text = PackedText.from_tokens([["a", "b", "c", "d", "e", "."]] * 4000)
    pieces, _ = Recutting(words=(10, 30), noise=None)(text, np.array([0, 4000]), marks, 0)
    assert np.mean([bool(piece.gaps[-1]) for piece in pieces]) == pytest.approx(1 / 5, abs=0.04)


def test_noisy_copies_follow_the_clean_text(marks, statistics):
    text = PackedText.from_tokens([[f"w{line}", "b", "c", "d", "."] for line in range(100)])
    recutting = Recutting(words=(5, 9), noise=Noise(copies=2, wer=0.2, statistics=statistics))
    pieces, documents = recutting(text, np.array([0, 100]), marks, 0)
    clean, first, second = (
        [token for piece in list(pieces)[start:stop] for token in piece.tokens()]
        for start, stop in pairwise(documents)
    )
    assert clean == [token for line in text for token in line.tokens()]
    assert clean != first != second
    assert 95 <= first.count(".") <= 100
