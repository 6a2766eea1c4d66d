"""What must hold for any text, with a model that is as erratic as a model can be."""

import random
import re
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np
import pytest

from punct_lightning.errors import InputError
from punct_lightning.runtime import feed
from punct_lightning.runtime.cutting import Cutter, cut
from punct_lightning.runtime.feed import Feed
from punct_lightning.runtime.options import Options
from punct_lightning.runtime.settled import Settled
from punct_lightning.runtime.spelling import CLOSING_MARKS, OPENING_MARKS
from punct_lightning.segmentation.pooling import pooled_tags
from punct_lightning.system.tagger import Stretches, choose_marks
from punct_lightning.text.packed import PackedText

AWKWARD = [
    *" \n\t\r\x00\x1c\x85\xa0\u2028\u200b\u200d\u0301\ufeff\ud83d.,?!:;…¿-–'’\"()[]<>{}&%/@_ßẞİıŉǅǰﬁΣςµK🙂東",
    *(
        "\n\n",
        "\r\n",
        " . ",
        " - ",
        "\n– ",
        "\n- ",
        ">>",
        "<i>",
        "</i>",
        "<v A B>",
        "[two words]",
        "{\\an8}",
        "&amp;",
        "&#39;",
    ),
    *(
        "\nAnna Lee: ",
        "\n[00:01] speaker 1: ",
        "\n>> Bob: ",
        "(loud cheers)",
        "U.S.",
        "km/h",
        " a/b/c",
        " and/or",
        "... ",
        "\njohn: ",
        "\n**Ann Lee:** ",
        ". it is late we\nRome: ",
        "\nagent 1: ",
        "dr.",
        "3.9",
        "http://a.b/C",
        "'s",
        "ij",
        "iPhone",
        "NASA",
    ),
]
WORDS = ["we", "went", "home", "it", "is", "late", "12"]
MARKS = re.compile(f"[{CLOSING_MARKS}{OPENING_MARKS}]")


def arbitrary_text(seed, length):
    chance = random.Random(seed)
    oddness, case = chance.choice([0.02, 0.2, 0.9]), chance.choice([str, str, str.upper, str.capitalize])
    parts = []
    for _ in range(chance.randrange(length)):
        if chance.random() > oddness:
            parts.append(chance.choice([case] * 15 + [str])(chance.choice(WORDS)) + " ")
        elif chance.random() < 0.7:
            parts.append(chance.choice(AWKWARD))
        else:
            parts.append(chr(chance.randrange(chance.choice([0x250, 0x3000, 0x110000]))))
    return "".join(parts)


def in_pieces(text, seed):
    chance = random.Random(seed)
    cuts = sorted(chance.choices(range(len(text) + 1), k=chance.choice([1, 5, 40])))
    return [text[start:stop] for start, stop in pairwise([0, *cuts, len(text)])]


def is_subsequence(short, long):
    rest = iter(long)
    return all(character in rest for character in short)


def test_nothing_changes_but_case_and_added_marks(chaotic):
    texts = [text for seed in range(1500) if (text := arbitrary_text(seed, 40)).strip()]
    for given, output in zip(texts, chaotic(texts), strict=True):
        assert MARKS.sub("", output).casefold() == MARKS.sub("", given).casefold()
        assert is_subsequence(given.casefold(), output.casefold())
        assert len(output.split()) == len(given.split())
    for given, output in zip(texts, chaotic(texts, keep_case=True), strict=True):
        assert MARKS.sub("", output) == MARKS.sub("", given)


@pytest.mark.parametrize("replace", [False, True])
def test_no_word_is_touched_between_its_first_and_last_letter(chaotic, replace):
    def words(text):
        return [word.casefold() for word in re.findall(r"[^\W_](?:\S*[^\W_])?", text)]

    texts = [re.sub(r"[<\[{&]|\(loud", "", arbitrary_text(seed, 40)) for seed in range(1000)]
    for given, output in zip(texts, chaotic(texts, replace=replace), strict=True):
        assert words(output) == words(given)
        assert "".join(MARKS.sub("", output).casefold().split()) == "".join(
            MARKS.sub("", given).casefold().split()
        )


def test_every_character_survives_at_the_start_of_a_sentence(scripted):
    characters = [character for code in range(0x1F000) if (character := chr(code)).swapcase() != character]
    text = " ".join(f"{character}x home" for character in characters)
    assert scripted(text).replace(".", "").casefold() == text.casefold()


def test_tokens_do_not_depend_on_how_text_arrives():
    for seed in range(400):
        text, cutter = arbitrary_text(seed, 60), Cutter()
        tokens = [
            token
            for piece in (text if seed % 4 == 0 else in_pieces(text, seed))
            for token in cutter.push(piece)
        ]
        assert tokens + cut(cutter.rest) == cut(text)
        assert "".join(cut(text)) == text


@pytest.mark.parametrize("lookahead", [None, 1, 8])
def test_results_do_not_depend_on_how_text_arrives(chaotic, lookahead):
    for seed in range(40):
        text = arbitrary_text(seed, 260)
        options = Options(replace=seed % 3 == 0, separate_lines=seed % 5 == 0)
        whole, parts = (
            Settled.joined(Feed(chaotic.model, options, lookahead).read(pieces))
            for pieces in ([text], in_pieces(text, seed))
        )
        assert parts.texts == whole.texts
        assert parts.ends.tolist() == whole.ends.tolist()
        np.testing.assert_allclose(parts.confidences, whole.confidences, rtol=1e-5)


def test_a_long_text_in_blocks_gets_the_marks_of_pooling_it_whole(chaotic, monkeypatch):
    monkeypatch.setattr(feed, "_TOKENS_AT_ONCE", 37)
    words = random.Random(0).choices(WORDS, k=700)
    tagger = chaotic.model.tagger
    tags = pooled_tags(tagger, Stretches.whole(PackedText.from_tokens([words])), tagger.window, 3)
    tags.marks[:, 0] += tags.marks[:, 5]  # brackets are never written
    expected = [["", ",", ".", "?", ".", "!"][i] for i in choose_marks(np.delete(tags.marks, 5, 1), 0.4)]
    assert [word.mark for word in chaotic.words(words)][:-1] == expected[:-1]


def test_a_list_gives_what_its_strings_give_alone_even_on_many_threads(chaotic):
    texts = [arbitrary_text(seed, 30) for seed in range(100)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(chaotic, texts)) == chaotic(texts)


def test_memory_does_not_grow_with_one_endless_line(scripted):
    def peak(pieces):
        tracemalloc.start()
        for _ in Feed(scripted.model, Options()).read("we went home " * 200 for _ in range(pieces)):
            scripted.model.tagger.seen.clear()
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(30) < 1.5 * peak(3)


def test_an_endless_word_is_refused(scripted):
    with pytest.raises(InputError, match="longer than 1,000,000"):
        list(Feed(scripted.model, Options()).read(["x" * 600_000] * 100))
