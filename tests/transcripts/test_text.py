"""Worked examples of running text. conftest.Scripted says what the model wants."""

import unicodedata

import pytest

from punct_lightning import Punctuator
from punct_lightning.errors import InputError
from punct_lightning.runtime.options import Model
from punct_lightning.text.tokenizer import tokenizer_for


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("well i went home nasa sold anna an iphone", "Well, I went home. NASA sold Anna an iPhone."),
        ("  we went\r\n\thome  they\nstayed \n", "  We went\r\n\thome.  They\nstayed. \n"),
        ("go home iphone sales rose", "Go home. iPhone sales rose."),
        ("ask o’neill", "Ask O’Neill."),
        ("go home ßo it is", "Go home. ßo it is."),
        (" \n\t", ""),
        ("... 🙂", "... 🙂"),
        # Tokens stay whole, and addresses keep their case.
        ("pay $1,250.50 or 3.9 % by 10:30 on 1/2/2030", "Pay $1,250.50 or 3.9 % by 10:30 on 1/2/2030."),
        ("go home https://a.org/B_c?x=1 has it", "Go home. https://a.org/B_c?x=1 has it."),
        ("home & garden rose today % or so", "Home & garden rose today % or so."),
        ("go home µm \x1b[32mtoday\x1b[0m we did", "Go home. µm \x1b[32mtoday.\x1b[0m We did."),
        ("me@a.org wrote in c++", "me@a.org wrote in c++."),
        ("we went home 🙂 then to 大阪", "We went home. 🙂 Then to 大阪."),
        ("in the u.s. they drive", "In the U.S. They drive."),
        ("we met at 5 p.m. then at 6 p.m.", "We met at 5 p.m. Then at 6 p.m."),
        ('say "5 p.m." and <i>6 p.m.</i> too', 'Say "5 p.m." And <i>6 p.m.</i> Too.'),
        (
            "go home main.py or home --help or home .env is",
            "Go home. main.py or home. --help or home. .env is.",
        ),
        # Each side of a slash has its own case, and only the last a mark.
        ("anna/nasa or home/berlin or anna/home we said", "Anna/NASA or home/Berlin or Anna/home. We said."),
        ("we read w/i and i/o", "We read w/i and i/o."),
        ("at 9 km/h. then home/ away", "At 9 km/h. Then home/ away."),
        ("see a.org/anna/berlin/ or /anna/berlin", "See a.org/anna/berlin/ or /anna/berlin."),
        ("src/anna/nasa or lib/berlin/app has it", "src/anna/nasa or lib/berlin/app has it."),
        ("we/anna/nasa have it", "We/Anna/NASA have it."),
        ("ask dr. lee or j. doe", "Ask dr. lee or j. doe."),
        # What is there stays, and nothing is doubled.
        ("well, we sold 40. that was it! the eBay deal", "Well, we sold 40. That was it! The eBay deal."),
        ("well - we left ; home , then", "Well - we left ; home , then."),
        ('"why?" she asked', '"Why?" she asked.'),
        ('he said "go home" and left', 'He said "go home". And left.'),
        ("well... maybe", "Well... maybe."),
        ("we went home [crowd laughs] then slept <unk>", "We went home. [crowd laughs] Then slept. <unk>"),
        ("we went home [laughs], then slept", "We went home [laughs], then slept."),
        ("NASA and ESA or the UN met", "NASA and ESA or the UN met."),
        # A sentence that its author finished is left alone, though the model would change it.
        ("We went home early as well today. well we did", "We went home early as well today. Well, we did."),
        ("we met Then we left", "We met. Then we left."),
        ("we met Anna there", "We met Anna there."),
        # Paragraphs and speakers.
        ("we left\n\nthey stayed", "We left.\n\nThey stayed."),
        ("Anna Lee: we left\nSPEAKER_02: they\nstayed", "Anna Lee: We left.\nSPEAKER_02: They\nstayed."),
        ("john: we left\nagent 2: they\n[eve]: so", "john: We left.\nagent 2: They.\n[eve]: So."),
        ("john: We left.\nmary: Fine\njohn: so", "john: We left.\nmary: Fine.\njohn: So."),
        ("The reason is\n<i>this: we left.</i>", "The reason is\n<i>this: we left.</i>"),
        ("Good. We flew to\nNew York: it rained.", "Good. We flew to\nNew York: it rained."),
        ("Good. We flew there\nAnna: So did we.", "Good. We flew there.\nAnna: So did we."),
        ("Notes\n\nBob: Good. We flew there\nAnna: so", "Notes.\n\nBob: Good. We flew there.\nAnna: So."),
        ("**john:** we left\n**mary**: so", "**john:** We left.\n**mary**: So."),
        ("Bob: Good. It is\nthis: we left.", "Bob: Good. It is\nthis: we left."),
        ("Good. We flew there\nANNA: so did we", "Good. We flew there.\nANNA: So did we."),
        ("**Ann Lee:** we left\n**Bob**: so", "**Ann Lee:** We left.\n**Bob**: So."),
        ("\ufeffAnn\xa0Lee: we left", "\ufeffAnn\xa0Lee: We left."),
        ("we left\nMAN (on radio): come in", "We left.\nMAN (on radio): Come in."),
        ("go home %HESITATION !SIL ++NOISE++ then", "Go home. %HESITATION !SIL ++NOISE++ Then."),
        ("he said: we left", "He said: we left."),
        ("- we left\n- they stayed >> we know", "- We left.\n- They stayed. >> We know."),
        (">> Host: we left\n- BOB: they stayed", ">> Host: We left.\n- BOB: They stayed."),
        ("go home (Applause) then rest (crowd laughing)", "Go home. (Applause) Then rest. (crowd laughing)"),
        ("SPEAKER 1\nwe left\nSpeaker 2\nso did i", "SPEAKER 1\nWe left.\nSpeaker 2\nSo did I."),
        ("Good. We came\n– as ever – late.", "Good. We came\n– as ever – late."),
        ("– Good. We came\n– so did we", "– Good. We came.\n– So did we."),
        ("we met (in berlin)", "We met (in Berlin)."),
        ("BACK IN THE 1990s WE LEFT", "Back in the 1990s we left."),
        ("it was\n-5 degrees", "It was\n-5 degrees."),
    ],
)
def test_keeping_marks(scripted, given, expected):
    assert scripted(given) == expected


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("Well. We met; Anna. Went home, the end!", "Well, we met Anna went home. The end."),
        ("We saw. NASA. The eBay. Berlin", "We saw NASA the eBay Berlin."),
        ('He said, "stop!" (twice). ¿Sí?', 'He said "stop" (twice) sí.'),
        ("We went home. Amazon.com has Readme.md.", "We went home. Amazon.com has Readme.md."),
        ("At 9 km/h. We and/or, they", "At 9 km/h we and/or they."),
        ("we , they . went home , then", "We they went home. Then."),
        ("Dr. Lee paid 3.50, e.g. at 10:30 :)", "Dr. Lee paid 3.50 e.g. at 10:30. :)"),
        ("import- and export &amp; such", "Import- and export &amp; such."),
    ],
)
def test_replacing_marks(scripted, given, expected):
    assert scripted(given, replace=True) == expected


@pytest.mark.parametrize(
    "text",
    ["hello", "well i went home nasa saw 東京 in 1999 at www.a.org", "we left\n\nit's late why", "a b. c d."],
)
def test_capitals_give_what_lower_case_gives(scripted, chaotic, text):
    for punctuator in (scripted, chaotic):
        assert punctuator(text.upper()) == punctuator(text)


def test_a_long_passage_in_capitals_is_lowered_among_others(scripted):
    shouted = "THEY HAD ALL GONE TO THE STRAßE BY THE TIME THAT WE CAME"
    assert scripted(f"we know {shouted} back") == f"We know {shouted.lower()} back."


def test_decomposed_accents_give_the_same_and_stay_decomposed(scripted):
    given, expected = "ein café über münchen-ost", "Ein café Über München-OST."
    assert scripted(given) == expected
    assert scripted(unicodedata.normalize("NFD", given)) == unicodedata.normalize("NFD", expected)
    assert set(scripted.model.tagger.seen) == {given}


@pytest.mark.parametrize(
    ("language", "given", "expected"),
    [
        ("nl", "'s avonds ga ik home ijs is lekker", "'s Avonds ga ik home. IJs is lekker."),
        ("nl", "in 's-heer en 's-gravenhage", "In 's-heer en 's-Gravenhage."),
        ("es", "ve a e\u0301. ruiz pa\u0301g. dos", "Ve a e\u0301. ruiz pa\u0301g. dos."),
        ("hi", "डॉ. sharma", "डॉ. sharma."),
        ("es", "la sra. ruiz", "La sra. ruiz."),
        (
            "fr",
            "tu viens\u202f? oui\xa0: « demain » je crois",
            "Tu viens\u202f? Oui\xa0: « demain » je crois.",
        ),
        ("de", "am 3. mai bzw. z.b. im haus", "Am 3. mai bzw. z.b. im Haus."),
        ("de", "Gut. Es bleibt die\nFrage: was nun?", "Gut. Es bleibt die\nFrage: was nun?"),
        ("de", "Eva: Gut. Es bleibt\nBob: ja", "Eva: Gut. Es bleibt.\nBob: Ja."),
        ("en", "it was 3. so did i. then", "It was 3. So did I. Then."),
    ],
)
def test_habits_of_a_language(scripted, language, given, expected):
    assert Punctuator(Model(scripted.model.tagger, language))(given) == expected


@pytest.mark.parametrize(
    ("wishes", "expected"),
    [
        ({"marks": "."}, "Well I ask why. We\ngo home. OK."),
        ({"marks": ",!"}, "Well, I ask why we\ngo home OK"),
        ({"marks": "?"}, "Well I ask why? We\ngo home OK"),
        ({"keep_case": True}, "well, i ask why? we\ngo home. OK."),
        ({"separate_lines": True}, "Well, I ask why? We.\nGo home. OK."),
    ],
)
def test_options(scripted, wishes, expected):
    assert scripted("well i ask why we\ngo home OK", **wishes) == expected


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("tell me why we left", "¿Tell me why? We left."),
        ("go home tell me why", "Go home. ¿Tell me why?"),
        ("well tell me why", "Well, ¿tell me why?"),
        ("We left. tell me why\n\nask why", "We left. ¿Tell me why?\n\n¿Ask why?"),
        ("well ¿tell me why", "Well, ¿tell me why?"),
        ("Tell me why?", "Tell me why?"),
    ],
)
def test_in_spanish_each_question_is_opened_once(scripted, given, expected):
    scripted.model.tagger.labels = ((), (",", "¿"), (".",), ("?",))
    assert Punctuator(Model(scripted.model.tagger, "es"))(given) == expected
    assert not scripted(given).startswith("¿")


@pytest.mark.parametrize("opening", ["Bob: ", "- ", "Notes\nBob: ", "Notes\n\nBob: "])
def test_in_a_dialogue_a_name_opens_a_turn_however_long_the_last_was(scripted, opening):
    text = opening + "We flew there. " * 200 + "And then\nAnna: so did we"
    assert " ".join(map(str, scripted.stream(text.splitlines(keepends=True)))).endswith(
        "then. Anna: So did we."
    )


def test_marks_that_the_model_lacks_are_refused(scripted):
    with pytest.raises(InputError, match="none of the marks ;"):
        scripted("we left", marks=";")


def test_the_model_reads_bare_words_and_never_across_a_known_boundary(scripted):
    scripted('"Hello," <i>Anna</i> [sighs] don’t\ngo. We did\nBob: no')
    assert scripted.model.tagger.seen == ["hello anna don't go", "we did", "no"]


def test_the_model_reads_a_slash_between_letters_as_training_text_has_it(scripted):
    text = "at 9 km/h and/or 24/7 for covid-19/flu"
    scripted(text)
    assert scripted.model.tagger.seen == [" ".join(tokenizer_for("en").parse(text).words)]


@pytest.mark.parametrize(
    "sentences",
    [
        ["We met at 5 p.m.", "Then we left."],
        ["Well...", "Maybe not…", "Who knows ...", "Not me."],
        ["We asked... Anna said no."],
        ["We went home... and slept."],
    ],
)
def test_where_a_dot_or_an_ellipsis_ends_a_sentence(scripted, sentences):
    assert scripted.sentences(" ".join(sentences)) == sentences


def test_in_raw_text_the_model_says_whether_an_ellipsis_ends_a_sentence(scripted):
    assert scripted.sentences("well... we went home... then slept") == [
        "Well... we went home...",
        "Then slept.",
    ]
