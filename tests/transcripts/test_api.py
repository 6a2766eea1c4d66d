from collections import namedtuple
from types import SimpleNamespace

import pytest

from punct_lightning.errors import InputError

TimedWord = namedtuple("TimedWord", "start end word")


def test_a_list_is_separate_transcripts(scripted):
    assert scripted(["we left", "", "THEY STAYED", "NASA did"]) == [
        "We left.",
        "",
        "They stayed.",
        "NASA did.",
    ]
    assert scripted([]) == []


def test_sentences(scripted):
    text = "we went\nhome [sighs] dr. lee asked why\n\nAnna: no idea"
    assert scripted.sentences(text) == ["We went home. [sighs]", "Dr. lee asked why?", "Anna: No idea."]
    assert scripted.sentences("Ask Dr. Anna in the U.S. Then go.") == ["Ask Dr. Anna in the U.S.", "Then go."]


@pytest.mark.parametrize(
    "make",
    [
        lambda word, start, end: (word, start, end),
        lambda word, start, end: {"word": f" {word}", "start": start, "end": end, "probability": 1},
        lambda word, start, end: SimpleNamespace(text=word, start=start, end=end),
        lambda word, start, end: TimedWord(start, end, word),
    ],
)
def test_timed_words_keep_their_times(scripted, make):
    words = scripted.words(make(word, n, n + 0.5) for n, word in enumerate(["well", "", "new york", "won!"]))
    assert [(str(word), word.mark, word.start, word.end, word.ends_sentence) for word in words] == [
        ("Well,", ",", 0, 0.5, False),
        ("", "", 1, 1.5, False),
        ("new york", "", 2, 2.5, False),
        ("won!", "!", 3, 3.5, True),
    ]
    assert [word.confidence for word in words] == [0.82, 1, 0.9, 1]


def test_a_new_speaker_starts_a_sentence(scripted):
    heard = [
        {"word": word, "speaker": speaker} for word, speaker in zip("abcd", [0, None, 1, 1], strict=True)
    ]
    assert list(map(str, scripted.words(heard))) == ["A", "b.", "C", "d."]


def test_a_stream_yields_each_word_once_the_look_ahead_has_come(scripted):
    given, taken = ["well", "i", "went", "home", "then", "we", "slept"], []
    stream = scripted.stream((taken.append(word) or word for word in given), lookahead=2)
    assert [(word.text, len(taken)) for word in stream] == [
        *[("Well,", 3), ("I", 4), ("went", 5), ("home.", 6), ("Then", 7), ("we", 7), ("slept.", 7)]
    ]


def test_a_live_stream_goes_on_after_a_flush(scripted):
    live = scripted.live(lookahead=2)
    steps = [
        live.push("we went"),
        live.push(("there", 1, 2)),
        live.flush(),
        live.flush(),
        live.push("so did NASA"),
    ]
    assert [list(map(str, words)) for words in steps] == [[], ["We"], ["went", "there."], [], ["So"]]
    assert steps[2][1].end == 2
    assert list(map(str, live.flush())) == ["did", "NASA."]


def test_words_and_streams_heed_the_lines_of_a_string(scripted):
    text = "Anna Lee: we left\n\nthey stayed\nhere\n"
    for wishes in ({}, {"separate_lines": True}):
        expected = " ".join(scripted(text, **wishes).split())
        assert " ".join(map(str, scripted.words(text, **wishes))) == expected
        assert " ".join(map(str, scripted.stream(text.splitlines(keepends=True), **wishes))) == expected


def test_misuse_is_named(scripted):
    with pytest.raises(TypeError, match=r"Punctuator\.words"):
        scripted([("we", 0, 1)])
    for call in (scripted, scripted.words, scripted.live().extend):
        with pytest.raises(TypeError, match="not a mapping"):
            call({"text": "we left"})
    with pytest.raises(TypeError, match="no word"):
        scripted.words([{"start": 1}])
    with pytest.raises(InputError, match="at least 1"):
        scripted.live(lookahead=0)
