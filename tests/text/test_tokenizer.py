import random

import pytest
from sacremoses import MosesTokenizer

from punct_lightning.errors import InputError
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import MarkSet, usual_openers
from punct_lightning.text.tokenizer import tokenizer_for


@pytest.mark.parametrize(
    "word",
    [
        *("3.9", "e.g.", "10:30", "follow-up", "1,000", "don't", "93/42/EEC", "1999–2000", "-5", "5%"),
        *("Mr.", "mr.", "U.S.", "R&D", "a@b.org", "https://a.org/b?c=1", "States'", "naïve", "東京", "🙂"),
    ],
)
def test_words_that_hold_no_marks(word):
    transcript = tokenizer_for("en").parse(f"see {word} here")
    assert transcript.words == ("see", word, "here")
    assert not any(transcript.gaps)


@pytest.mark.parametrize(
    ("language", "line", "tokens"),
    [
        ("en", "(Yes, he said.) No!", "( Yes , he said . ) No !"),
        ("en", "it ends. then more", "it ends . then more"),
        ("en", "and/or... so do I.", "and / or ... so do I ."),
        ("en", "So do I. The end", "So do I . The end"),
        ("en", "No. 5 said no. Fine", "No. 5 said no . Fine"),
        ("en", "the 'big ones' and the cats' food", "the ' big ones ' and the cats' food"),
        ("nl", "'s Avonds: in- en export, collega's", "'s Avonds : in- en export , collega's"),
        ("de", "Am 3. Mai, z.B. „hier“.", "Am 3. Mai , z.B. „ hier “ ."),
        ("es", "¿Qué? ¡Sí!", "¿ Qué ? ¡ Sí !"),
    ],
)
def test_worked_examples_tokenize_and_come_back(language, line, tokens):
    tokenizer = tokenizer_for(language)
    assert tokenizer.tokens(line) == tokens.split()
    assert tokenizer.parse(line).render() == line


def test_a_gap_holds_several_marks_and_one_may_precede_the_first_word():
    assert tokenizer_for("en").parse("(Applause).").gaps == (("(",), (")", "."))


@pytest.mark.parametrize("language", ["nl", "de", "en"])
def test_pieces_are_moses_tokens_and_rendering_restores_the_sample(language, sample_dir):
    tokenizer, moses = tokenizer_for(language), MosesTokenizer(language)
    lines = list(read_lines(sample_dir / f"train.{language}"))
    same = sum(
        [piece for token in tokenizer.tokens(line) for piece in tokenizer.pieces(token)]
        == moses.tokenize(line, escape=False)
        for line in lines
    )
    assert same / len(lines) > 0.98
    assert [tokenizer.parse(line).render() for line in lines] == lines


def test_no_character_is_lost_or_invented():
    draw = random.Random(0)
    alphabet = "aAs1 .,:-–/'’\"()?%é\u0301東🙂\u00a0"
    for _ in range(3000):
        line = "".join(draw.choices(alphabet, k=draw.randrange(20)))
        tokenizer = tokenizer_for(draw.choice(["en", "nl", "de"]))
        assert "".join(tokenizer.tokens(line)) == "".join(line.split())


def test_capitals_follow_sentence_ends_only():
    transcript = tokenizer_for("en").parse("yes, so. iPhone? anti-EU (talk)")
    assert transcript.capitalised().render() == "Yes, so. iPhone? Anti-EU (talk)"


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("vienes? sí. y ana? no!", "¿vienes? sí. ¿y ana? no!"),
        ("bueno, ¿vienes? ¿y ana?", "bueno, ¿vienes? ¿y ana?"),
        ("", ""),
    ],
)
def test_each_question_is_opened_once(given, expected):
    assert tokenizer_for("es").parse(given).opened({"¿"}).render() == expected


def test_a_stray_opening_mark_is_no_habit():
    assert usual_openers([(("?",), 9), (("¿",), 4), ((".", "¿"), 4), (("!",), 9), (("¡",), 1)]) == {"¿"}


def test_marks_are_selected_in_one_spelling():
    assert MarkSet.parse(". - …").select(('"', "—", "...", ",", ".")) == ("-", "…", ".")


@pytest.mark.parametrize(
    ("listed", "counts", "expected"),
    [
        (".,?", {"।": 9_000, ".": 300, ",": 5_000}, ".,?।"),
        (".,?", {".": 9_000, "،": 5_000, "؟": 200, "؛": 100}, ".,?،؟"),
        (".,!", {".": 9_000, "。": 50, "！": 2}, ".,!。"),
        (",", {"।": 9_000}, ","),
    ],
)
def test_a_listed_mark_brings_its_counterparts_that_are_no_strays(listed, counts, expected):
    assert MarkSet.parse(listed).for_script_of(counts, lines=10_000).marks == tuple(expected)


@pytest.mark.parametrize("marks", [".,x", ["comma"], "%", ""])
def test_unknown_marks_are_refused(marks):
    with pytest.raises(InputError, match="mark"):
        MarkSet.parse(marks)
