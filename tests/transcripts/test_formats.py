import json

import pytest

SRT = """\
1
00:00:01,000 --> 00:00:02,500 X1:40 X2:600
{\\an8}well we all went

2
00:00:02,500 --> 00:00:04,000
<font color="red">back home</font> and i
saw 12

3
00:00:05,000 --> 00:00:06,000
<i>- ask why</i>
- [door slams] no
"""
SRT_CHANGES = {
    "well": "Well,",
    "home<": "home.<",
    "and i": "And I",
    "12": "12.",
    "ask why": "Ask why?",
    " no": " No.",
}
VTT = """\
WEBVTT - well home
Language: nl

STYLE
::cue { color: white }

NOTE well this
is home

well home
00:01.000 --> 00:02.000 align:start
<v.loud Ann Lee>we left &amp; they</v>

01:00:02.000 --> 01:00:03.000
\x20
<v Ann Lee>came<01:00:02.500><c> too</c> <v Bob>good
"""
VTT_CHANGES = {">we": ">We", "too": "too.", "good": "Good."}
CTM = """\
;; well home
a 1 0.10 0.2 we 0.9
a 2\t0.15  0.2   they 0.8
a 1 0.30 0.2 left 0.9

a 2 0.40 0.2 <unk> 0.1
a 2 0.60 0.2 stayed
b 1 0.00 0.2 GO 1 lex ann
b 1 0.20 0.2 NOW 1 lex bob
"""
CTM_CHANGES = {
    " we ": " We ",
    "they": "They",
    "left": "left.",
    "stayed": "stayed.",
    "GO": "Go.",
    "NOW": "Now.",
}
TSV = "well\tO\nit\tPERIOD\n's\tO\nhome\tO\n\tCOMMA\n\ni\tO\ndo\tO\nn't\tO\n"
TSV_CHANGES = {
    "well\tO": "well\tCOMMA",
    "it\tPERIOD": "it\tO",
    "home\tO\n\tCOMMA": "home\tPERIOD\n\tO",
    "n't\tO": "n't\tPERIOD",
}


def whisper(*segments, indent=1):
    return (
        json.dumps(
            {
                "text": "".join(word for segment in segments for word in segment),
                "segments": [
                    {
                        "text": "".join(segment),
                        "tokens": [50364, 1],
                        "words": [
                            {"word": word, "start": n, "end": n + 0.5} for n, word in enumerate(segment)
                        ],
                    }
                    for segment in segments
                ],
                "note": "well für",
            },
            indent=indent,
            ensure_ascii=False,
        )
        + "\n"
    )


def changed(text, changes):
    for old, new in changes.items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text


FILES = {
    "txt": ("well we went\nhome\n", "Well, we went\nhome.\n"),
    "srt": (SRT, changed(SRT, SRT_CHANGES)),
    "vtt": (VTT, changed(VTT, VTT_CHANGES)),
    "ctm": (CTM, changed(CTM, CTM_CHANGES)),
    "tsv": (TSV, changed(TSV, TSV_CHANGES)),
    "json": (
        whisper([" well", " we"], [" went", " home", " follow", "-up", " 3", ".9"]),
        whisper([" Well,", " we"], [" went", " home.", " Follow", "-up", " 3", ".9."]),
    ),
}


@pytest.mark.parametrize("suffix", FILES)
@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n"), str.rstrip])
def test_only_the_words_change_in_a_file_or_a_pipe(command, tmp_path, suffix, saved):
    given, expected = map(saved, FILES[suffix])
    (tmp_path / f"talk.{suffix.upper()}").write_bytes(given.encode())
    assert command(f"talk.{suffix.upper()}").out == expected
    assert command(given=given).out == expected


@pytest.mark.parametrize("suffix", FILES)
def test_replacing_the_marks_of_a_result_gives_it_again(command, suffix):
    result = FILES[suffix][1]
    assert command("--replace", given=result).out == result


@pytest.mark.parametrize("kind", ["text", "srt", "vtt", "ctm", "json", "tsv"])
def test_white_space_gives_nothing(command, kind):
    result = command("--format", kind, given="\ufeff \n\t\n")
    assert (result.out, result.status) == ("", 0)


def test_context_runs_across_cues_but_not_across_voices_or_channels(command, scripted):
    command(given=VTT), command(given=CTM), command(given=TSV)
    assert scripted.model.tagger.seen == [
        *("we left they came too", "good"),
        *("we left", "they stayed", "go", "now"),
        "well it's home i don't",
    ]


def test_cues_may_lack_numbers_text_or_the_blank_line_between_them(command):
    text = "0:01,0 --> 0:02,0\nwe saw\n2\n00:00:02.000-->00:00:03.000\n\n\n3\n0:03,0 --> 0:04,0\n7\n?\n"
    assert command("--replace", given=text).out == changed(text, {"we": "We", "7": "7."})


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("a.srt", SRT.replace("02,500 --> 00:00:04", "02,500 -> 00:00:04"), "line 6 is not a valid time"),
        ("a.srt", SRT.replace("00:00:04,000", "00:00:0x,000"), "line 6 is not a valid time"),
        ("a.srt", SRT.replace("00:00:04,000", "00:00:02,000"), "line 6 has a time range that ends before"),
        ("a.srt", SRT.replace("00:00:02,500 --> 00:00:04,000\n", ""), "line 6 is not a valid time"),
        ("a.srt", SRT.replace("saw", "\nsaw"), "line 9 belongs to no cue"),
        ("a.srt", SRT[: SRT.index("00:00:06")], "line 11 is not a valid time"),
        ("a.vtt", VTT.replace("00:02.000 align", "00:61.000 align"), "line 11 is not a valid time"),
        ("a.vtt", SRT, "line 1 is not WEBVTT"),
        ("a.srt", SRT.replace("00:00:04,000", "4").replace("\n", "\n\n"), "line 11 is not a valid time"),
        ("a.ass", "[Script Info]\nTitle: a\n", "SubStation Alpha cannot be read"),
        ("a.ttml", '<?xml version="1.0"?>\n<tt/>', "XML cannot be read"),
        ("a.CSV", "start,end,text\n0,1,we left\n", "would shift its columns"),
        ("a.ctm", CTM.replace("0.30", "soon"), "line 4 is not"),
        ("a.tsv", TSV.replace("PERIOD", "STOP"), "line 2 ends in none"),
        ("a.json", '{\n"text": "we left",\n', "line 3"),
        ("a.json", '{"name": 1}', "not Whisper's JSON"),
        ("a.json", '{"segments": [{"start": 0}]}', "segment 1 has no text"),
        ("a.json", '{"segments": [{"text": "a", "words": [{"word": 1}]}]}', "no text in"),
        ("a.txt", "we left\n" * 9999 + "caf\udce9", "line 10000 is not UTF-8"),
        ("a.txt", "w\0e\0", "line 1 holds a NUL"),
    ],
    ids=lambda value: value[:20].encode("ascii", "replace").decode().replace("\0", ""),
)
def test_damage_is_named_in_one_line_and_the_old_output_stays(command, tmp_path, name, text, fault):
    (tmp_path / name).write_bytes(text.encode(errors="surrogateescape"))
    (tmp_path / "out").write_text("old")
    result = command(name, "-o", "out")
    assert result.status == 1
    assert result.err.startswith(f"error: {name}: ")
    assert fault in result.err
    assert result.err.count("\n") == 1
    assert (tmp_path / "out").read_text() == "old"
    assert {path.name for path in tmp_path.iterdir()} == {name, "out"}


def timed(*words):
    return [{"word": word, "start": 0} for word in words]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"text": "we left \ud83d"}, {"text": "We left. \ud83d"}),
        ({"text": "", "segments": []}, {"text": "", "segments": []}),
        ([{"text": "we"}, {"text": "left"}], [{"text": "We"}, {"text": "left."}]),
        ({"transcription": [{"text": " we left"}]}, {"transcription": [{"text": " We left."}]}),
        (
            {"text": "well, we left", "words": timed("well", "we", "left")},
            {"text": "Well, we left.", "words": timed("Well,", "we", "left.")},
        ),
        (
            {
                "segments": [{"words": timed("we", "left"), "speaker": "A"}, {"text": "no", "speaker": "B"}],
                "word_segments": timed("we", "left", "no"),
            },
            {
                "segments": [
                    {"words": timed("We", "left."), "speaker": "A"},
                    {"text": "No.", "speaker": "B"},
                ],
                "word_segments": timed("We", "left.", "No."),
            },
        ),
        (
            {"segments": [{"text": " well anna left", "words": timed(" well", " um", " ana", " left")}]},
            {"segments": [{"text": " Well, Anna left.", "words": timed(" Well,", " um", " ana", " left.")}]},
        ),
    ],
)
def test_the_layouts_of_whispers_relatives(command, given, expected):
    assert json.loads(command(given=json.dumps(given)).out) == expected


@pytest.mark.parametrize(
    "text", ["rates were 3.5 4.5 percent then\nand rose again\n", "10:30 was late", "{we} left"]
)
def test_text_that_resembles_another_format_is_text(command, scripted, text):
    assert command(given=text).out == scripted(text)
