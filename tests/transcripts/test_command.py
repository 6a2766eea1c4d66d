import json
import os
import sys

import pytest

from punct_lightning.cli import punctuate

CUES = """\
WEBVTT
Language: nl

00:01.000 --> 00:02.500
<v A>go home <i>why</i> &amp; we

00:03.000 --> 00:04.000
left
"""


def test_one_sentence_a_line(command):
    assert command("--sentences", given="go\nhome  why we\n\nleft").out == "Go home.\nWhy?\nWe.\nLeft.\n"
    assert command("--sentences", given=CUES).out == "Go home.\nWhy? &\nWe left.\n"


def test_json_has_marks_confidences_and_times(command):
    result = json.loads(command("--json", given="r 1 0.5 0.25 well\nr 1 1.0 0.5 no!\n").out)
    assert result["format_version"] == 1
    assert [tuple(word.values()) for word in result["words"]] == [
        ("Well,", ",", False, 0.82, 0.98, 0.5, 0.75, "r", "1"),
        ("no!", "!", True, 1, 0.98, 1, 1.5, "r", "1"),
    ]
    assert json.loads(command("--json", given=" ").out)["words"] == []
    assert len(json.loads(command("--json", given="we left " * 2000).out)["words"]) == 4000


@pytest.mark.parametrize(
    "layout",
    [
        {"chunks": [{"text": " yes", "timestamp": [0.5, 2]}]},
        {"transcription": [{"text": " yes", "offsets": {"from": 500, "to": 2000}}]},
        [{"text": " yes", "start": 0.5, "end": 2}],
        [{"word": "yes", "start": 0.5, "end": 2}],
    ],
)
def test_json_has_the_times_of_whispers_relatives(command, layout):
    (word,) = json.loads(command("--json", given=json.dumps(layout)).out)["words"]
    assert (word["text"], word["start"], word["end"]) == ("Yes.", 0.5, 2)
    assert command(given=json.dumps(layout)).out == json.dumps(layout).replace("yes", "Yes.")


def test_json_names_the_recording_of_each_word_of_a_ctm(command):
    given = "a 1 0.5 0.2 we\nb 2 0.1 0.2 they\na 1 0.7 0.1 ,\na 1 0.8 0.2 left\n"
    words = json.loads(command("--json", "--replace", given=given).out)["words"]
    assert [(word["text"], word["recording"], word["channel"]) for word in words] == [
        ("We", "a", "1"),
        ("left.", "a", "1"),
        ("They.", "b", "2"),
    ]


@pytest.mark.parametrize(
    ("stream", "message"), [("stdin", "input is closed"), ("stdout", "output is closed")]
)
def test_a_closed_standard_stream_is_named(command, monkeypatch, capsysbinary, stream, message):
    command(given="we left")
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="1"):
        patch.setattr(sys, stream, None)
        punctuate.main([])
    assert message in capsysbinary.readouterr().err.decode()


def test_options_reach_the_model(command):
    options = ["--replace", "--keep-case", "--marks", ".", "--separate-lines", "--lookahead", "2"]
    assert command(*options, given="well! i ask why we\nleft").out == "well i ask why. we.\nleft."


@pytest.mark.parametrize(
    ("arguments", "given", "model"),
    [
        ([], "we", "en"),
        ([], CUES, "nl"),
        ([], '{"result": {"language": "de"}, "transcription": [{"text": " ja"}]}', "de"),
        (["--lang", "de"], CUES, "de"),
        (["--model", "run", "--lang", "de"], "we", "run"),
    ],
)
def test_which_model_is_loaded(command, arguments, given, model):
    assert command(*arguments, given=given).loaded == [model]


def test_several_files_go_to_standard_output_or_a_folder(command, tmp_path):
    (tmp_path / "a.txt").write_text("we left")
    (tmp_path / "b.txt").write_text("they stayed\n")
    assert command("a.txt", "--keep-case", "b.txt").out == "we left.\nthey stayed.\n"
    command("a.txt", "b.txt", "-o", "done")
    assert {path.name: path.read_text() for path in (tmp_path / "done").iterdir()} == {
        "a.txt": "We left.",
        "b.txt": "They stayed.\n",
    }


def test_a_file_can_be_replaced_through_a_link_and_keeps_its_mode(command, tmp_path):
    (file := tmp_path / "a.txt").write_text("we left")
    file.chmod(0o600)
    (tmp_path / "link").symlink_to(file)
    command("a.txt", "-o", "link")
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("We left.", 0o600)


def test_a_pipe_is_written_to_and_not_replaced(command, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    command("-o", "pipe", given="we left")
    assert os.read(reader, 100) == b"We left."
    os.close(reader)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.txt"], "missing.txt: No such file"),
        (["other"], "other: Is a directory"),
        (["a.txt", "-o", "nowhere/a.txt"], "nowhere/a.txt: No such file"),
        (["a.txt", "other/a.txt", "-o", "done"], "would both be written"),
        (["a.txt", "other/a.txt", "-o", "a.txt"], "need a folder"),
        (["a.txt", "--sentences", "-o", "."], "would overwrite the input"),
        (["a.txt", "--stream", "--format", "srt"], "--stream reads plain text"),
        (["a.txt", "-o", ""], "-o is empty"),
        (["a.txt", "--marks", "x"], "unknown mark"),
    ],
)
def test_refusals(command, tmp_path, arguments, message):
    (tmp_path / "other").mkdir()
    for name in ("a.txt", "other/a.txt"):
        (tmp_path / name).write_text("we left")
    result = command(*arguments)
    assert (result.status, result.out, (tmp_path / "a.txt").read_text()) == (1, "", "we left")
    assert message in result.err
