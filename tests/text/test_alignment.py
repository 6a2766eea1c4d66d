import random
from collections import Counter
from itertools import chain, pairwise

import pytest

from punct_lightning.text.alignment import align_gaps, align_words, projected_gaps
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.transcript import Transcript


def edit_distance(first, second):
    row = list(range(len(second) + 1))
    for i, word in enumerate(first, 1):
        above, row = row, [i]
        for j, other in enumerate(second, 1):
            row.append(min(above[j - 1] + (word != other), above[j] + 1, row[-1] + 1))
    return row[-1]


def random_transcript(generator):
    return Transcript.from_tokens(generator.choices("abcd,.?", k=generator.randrange(14)))


def test_word_alignment_is_monotone_and_cheapest():
    generator = random.Random(0)
    for _ in range(500):
        first, second = random_transcript(generator).words, random_transcript(generator).words
        pairs = align_words(first, second)
        assert all(i < next_i and j < next_j for (i, j), (next_i, next_j) in pairwise(pairs))
        unaligned = len(first) + len(second) - 2 * len(pairs)
        assert unaligned + sum(first[i] != second[j] for i, j in pairs) == edit_distance(first, second)


def test_word_alignment_ignores_case_and_a_final_dot():
    assert align_words(["uh", "STRASSE", "B.", "x"], ["Straße", "b"]) == [(1, 0), (2, 1)]


def test_no_sign_is_lost_and_the_last_gaps_meet():
    generator = random.Random(1)
    for _ in range(500):
        sides = random_transcript(generator), random_transcript(generator)
        pairs = align_gaps(*sides)
        for transcript, gaps in zip(sides, zip(*pairs, strict=True), strict=True):
            assert Counter(chain(*gaps)) == Counter(chain(*transcript.gaps))
            assert gaps[-1] == transcript.gaps[-1]


@pytest.mark.parametrize(
    ("hypothesis", "reference", "expected"),
    [
        ("yes, uh we can", "Yes, we can", [(",", ",")]),
        ("yes uh, we can", "Yes, we can", [(",", ",")]),
        ("yes, we can", "Yes sir, we can", [(",", ",")]),
        ("yes, we can", "Yes, sir, we can", [(",", ",,")]),
        ("yeah, we can", "Yes, we can", [(",", ",")]),
        ("we can.", "We can, sir.", [("", ","), (".", ".")]),
        ("", "Yes, sir.", [("", ","), ("", ".")]),
        ("plan B. Then go", "plan B, then go", [(".", ",")]),
        ("plan B. Then go", "plan b. Then go", [(".", ".")]),
        ("plan b. then go", "plan B. Then go", []),
        ("Mr Smith left", "Mr. Smith left", []),
    ],
)
def test_marks_meet_across_different_words(hypothesis, reference, expected):
    parse = tokenizer_for("en").parse
    pairs = align_gaps(parse(hypothesis), parse(reference))
    assert [("".join(first), "".join(second)) for first, second in pairs if first or second] == expected


def test_marks_are_projected_onto_the_words_that_a_decoder_changed():
    output = tokenizer_for("en").parse("Well, yes, we would; now.")
    words = ("well", "yes", "indeed", "we", "will", "now")
    assert list(projected_gaps(words, output)) == [(",",), (",",), (), (), (";",), (".",)]
