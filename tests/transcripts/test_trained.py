"""Every kind of punctuator that train.py makes, and its translators."""

import re
from pathlib import Path

import pytest

from punct_lightning import Punctuator
from punct_lightning.api.projected import Projected
from punct_lightning.api.truecased import Truecased
from punct_lightning.cli import export, translate
from punct_lightning.errors import InputError
from punct_lightning.runtime.options import Model
from punct_lightning.text.transcript import Transcript

RUNS = Path(__file__).parents[1] / "formats" / "v1"
SLOT = "systems/model.source.stripped.source.listed"
RAW = re.sub(r"[^\w\s]", "", (RUNS / "corpus" / "test.nl").read_text()).lower()


class Careless:
    """Drops one word, alters another, and ends whatever it is given with a full stop."""

    def predict(self, transcripts):
        texts = (" ".join(line.words).replace("um ", "").replace("Berlin", "bern ,") for line in transcripts)
        return [Transcript.from_tokens(f"{text.replace('home', 'home !')} .".split()) for text in texts]


def test_a_free_decoders_marks_move_onto_the_users_words():
    punctuator = Punctuator(Model(Truecased(Projected(Careless()), ["Berlin"]), "en"))
    output = punctuator("so um we left berlin and went home " * 20 + "again")
    assert output == "So um we left Berlin, and went home! " * 20 + "Again."


@pytest.mark.parametrize("run", ["labeler", "language_model", "constrained", "ngram", f"labeler/{SLOT}"])
def test_a_runs_punctuator_gives_the_marks_that_it_gave_in_the_run(run):
    punctuator = Punctuator.load(RUNS / run)
    assert punctuator.model.language == "nl"
    in_run = (RUNS / run.split("/")[0] / "punctuated.txt").read_text().lower()
    output = punctuator(RAW, separate_lines=True).lower()
    assert re.sub(r"[.?!]?\n", "\n", output) == re.sub(r"[.?!,]?\n", "\n", in_run)


def test_an_export_punctuates_like_its_run(tmp_path):
    export.main([str(RUNS / "labeler"), "-o", str(tmp_path / "export")])
    exported, trained = Punctuator.load(tmp_path / "export"), Punctuator.load(RUNS / "labeler")
    assert exported.model.language == "nl"
    assert exported(RAW, separate_lines=True) == trained(RAW, separate_lines=True)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("xx", "no model ships"),
        (RUNS / "corpus", "not a punct_lightning model"),
        (RUNS / "hiero", "has no punctuator"),
        (RUNS / "hiero/systems/translator.source.original.target.original", "is a translator"),
        (RUNS / "external_and_pbsmt", "another tool's output"),
    ],
)
def test_what_cannot_punctuate_is_refused(name, message):
    with pytest.raises(InputError, match=message):
        Punctuator.load(name)


def test_translating_raw_text_gives_the_runs_translation_of_its_sentences(tmp_path):
    (tmp_path / "talk.txt").write_text(RAW)
    arguments = ["--run", RUNS / "seq2seq", "--model", RUNS / "labeler", "--separate-lines", "-o", tmp_path]
    translate.main(list(map(str, [tmp_path / "talk.txt", *arguments])))
    assert (tmp_path / "talk.en.txt").read_text() == (RUNS / "seq2seq" / "translated.txt").read_text()


def test_an_overlong_sentence_is_cut_at_a_comma_or_else_at_the_limit():
    parts = translate._short_parts("a " * 49 + "b, " + "c " * 100)
    assert [len(part.split()) for part in parts] == [50, 80, 20]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [([RUNS / "labeler"], "has no translator"), ([RUNS / "seq2seq", "--lang", "de"], "translates from nl")],
)
def test_translate_refuses(arguments, message, capsys):
    with pytest.raises(SystemExit):
        translate.main(["--run", *map(str, arguments)])
    assert message in capsys.readouterr().err
