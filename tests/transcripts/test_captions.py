"""Captions as video sites, broadcasters and meeting recorders hand them out."""

import pytest

ROLLING = """\
WEBVTT

00:00.000 --> 00:02.000 align:start position:0%
\x20
{0}<00:00:01.000><c> {1}</c>

00:02.000 --> 00:02.010 align:start position:0%
{0} {1}
\x20

00:02.010 --> 00:04.000 align:start position:0%
{0} {1}
{2}<00:00:03.000><c> {3}</c>

00:04.000 --> 00:04.010 align:start position:0%
{2} {3}
\x20
"""
ROLL_UP = """\
1
00:00:01,000 --> 00:00:02,000

{0}

2
00:00:02,000 --> 00:00:03,000
{0}
{1}

3
00:00:03,000 --> 00:00:04,000
{0}
{1}
{2}

4
00:00:04,000 --> 00:00:05,000
{1}
{2}
{3}
"""
DOUBLE_SPACED = "1\n0:01,0 --> 0:02,0\n{0}\n{1}\n\n2\n0:02,0 --> 0:03,0\n{2} {3}\n".replace("\n", "\n\n")
LAYOUTS = [
    ROLLING,
    ROLL_UP,
    DOUBLE_SPACED,
    "0:00\n{0} {1}\n0:03\n{2}\n1:00:10\n{3}\n",
    "12:58 {0} {1}\n(13:03) {2} {3}\n",
    "0:00:00.599,0:00:04.160\n{0} {1}\n\n0:00:04.160,0:00:06.770\n{2} {3}\n",
    "start\tend\ttext\n0\t3000\t{0} {1}\n3000\t6000\t{2} {3}\n",
    "Start\tEnd\tText\n0.0\t3,000\t{0} {1}\n\t\t\n3E+03\t\t{2} {3}\n",
]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("layout", LAYOUTS, ids=range(len(LAYOUTS)))
def test_each_word_is_read_once_and_the_layout_stays(command, scripted, layout, ending):
    layout = layout.replace("\n", ending)
    given = layout.format("well", "i", "went", "home")
    assert command(given=given).out == layout.format("Well,", "I", "went", "home.")
    assert scripted.model.tagger.seen == ["well i went home"]
    assert command("--sentences", given=given).out == "Well, I went home.\n"


def test_whispers_table_is_not_taken_for_word_labels(command, tmp_path):
    (tmp_path / "talk.tsv").write_text("start\tend\ttext\n0\t900\twe left\n")
    assert command("talk.tsv").out == "start\tend\ttext\n0\t900\tWe left.\n"


def test_a_further_column_in_whispers_table_is_not_punctuated_as_speech(command):
    result = command(given="start\tend\ttext\n0\t900\twe left\tchecked\n")
    assert (result.status, result.out) == (1, "")
    assert "line 2 does not have the three columns" in result.err


@pytest.mark.parametrize(("name", "other"), [("Anna Lee:", "Bob:"), ("[SPEAKER_00]:", "[SPEAKER_01]:")])
def test_a_sentence_goes_on_where_each_cue_names_the_same_speaker(command, name, other):
    lines = [f"{name} {{}}", f"{name} {{}}", f"{other} {{}}", "- {}", f"{other} {{}}"]
    layout = "".join(f"{n}\n0:0{n},0 --> 0:0{n + 1},0\n{line}\n\n" for n, line in enumerate(lines, 1))
    given = layout.format("we", "left", "so", "yes", "no")
    assert command(given=given).out == layout.format("We", "left.", "So.", "Yes.", "No.")
    assert command("--sentences", given=given).out.startswith(f"{name} We left.\n")
    assert command("--separate-lines", given=given).out == layout.format("We.", "Left.", "So.", "Yes.", "No.")


@pytest.mark.parametrize(
    ("lines", "sentences"),
    [
        (["MAN: who", "me", "MAN: come in"], "MAN: Who me.\nMAN: Come in.\n"),
        (["so\nthis: we go", "or\nthis: we stay"], "So.\nthis: We go or.\nthis: We stay.\n"),
    ],
)
def test_a_name_is_kept_unless_it_opened_the_cue_before(command, lines, sentences):
    given = "".join(f"{n}\n0:0{n},0 --> 0:0{n + 1},0\n{line}\n\n" for n, line in enumerate(lines, 1))
    assert command("--sentences", given=given).out == sentences


def test_a_line_that_is_said_again_counts_again(command):
    cues = "".join(f"{n}\n0:0{n},0 --> 0:0{n + 1},0\nask why\n\n" for n in range(1, 5))
    assert command("--sentences", given=cues).out == "Ask why?\n" * 4


def test_a_heading_with_a_time_names_a_speaker(command):
    layout = "Speaker 1  0:03  \n{}\n\nAnna Lee (00:09):\n{}\n"
    assert command(given=layout.format("we left", "so did i")).out == layout.format("We left.", "So did I.")


def test_blank_lines_between_many_short_lines_end_no_sentence(command):
    given = "and we\n\n" * 8
    assert command(given=given).out == "And we\n\n" + "and we\n\n" * 6 + "and we.\n\n"
    assert command("--format", "text", given=given).out == "And we.\n\n" * 8
