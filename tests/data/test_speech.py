import pytest

from punct_lightning.data.folder import CorpusFolder
from punct_lightning.data.speech import Speech
from punct_lightning.errors import InputError

TRANSCRIPT = {"test.en": "One, two.\nThree.\n\nFour.\n", "test.docs": "a\na\nsilent\nb\n"}
CTM = "b 1 0 1 four\na 1 2.5 1 three\n;; a comment\na 1 2 0.2 [noise]\n\na 2 1 .5 two 0.9\na 1 0 1 one\n"


@pytest.fixture
def read(tmp_path):
    def read(files):
        for name, text in (TRANSCRIPT | files).items():
            if text is not None:
                (tmp_path / name).write_bytes(text.encode())
        return Speech.read(CorpusFolder(tmp_path), "test", "en")

    return read


def texts(talks):
    return [(name, [passage.text for passage in passages]) for name, passages in talks.items()]


def test_a_set_needs_no_asr_output(read):
    speech = read({"test.asr.de": "eins\n"})
    assert speech.asr is None
    assert texts(speech.transcript) == [("a", ["One, two.", "Three."]), ("silent", [""]), ("b", ["Four."])]


@pytest.mark.parametrize("ctm", [CTM, "\ufeff" + CTM.replace("\n", "\r\n").replace(" ", "\t")])
def test_ctm_is_put_in_order_of_talks_and_time(read, ctm):
    asr = read({"Test.ASR.en.CTM": ctm}).asr
    assert texts(asr) == [("a", ["one", "two", "three"]), ("silent", []), ("b", ["four"])]
    assert asr["a"][1].seconds == (1, 1.5)


def test_asr_text_has_its_own_segments(read):
    asr = read({"test.asr.en": "\none\n\ntwo three\n", "test.asr.docs": "b\na\na\na\n"}).asr
    assert texts(asr) == [("a", ["one", "", "two three"]), ("silent", []), ("b", [""])]


@pytest.mark.parametrize("asr", [{"test.asr.en": "one\n"}, {"test.asr.en.ctm": "any 1 0 1 one\n"}])
def test_a_single_talk_needs_no_name(read, asr):
    assert texts(read({"test.docs": None, **asr}).asr) == [("talk", ["one"])]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"test.asr.en.ctm": CTM + "c 1 0 1 five\n"}, r"ctm has 'c', which .*test\.docs lacks"),
        ({"test.asr.en.ctm": "a 1 0 1 one\n"}, r"test\.docs has 'b', which .*ctm lacks"),
        ({"test.asr.en.ctm": "a 1 zero 1 one\n"}, "line 1 is not"),
        ({"test.asr.en.ctm": ";; nothing\n"}, "holds no words"),
        ({"test.asr.en.ctm": CTM, "test.asr.en": "one\n"}, "both exist"),
        ({"test.asr.en": "one\ntwo\nthree\nfour\n"}, r"test\.asr\.docs must give"),
        ({"test.asr.en": "one\ntwo\n", "test.asr.docs": "a\n"}, "unequal line counts"),
        ({"test.docs": "a\nb\nb\na\n"}, "talk 'a' are not all together"),
        ({"test.docs": "a\n\nb\nb\n"}, "line 2 names no talk"),
        ({"test.times": "0 1\n2 1\n0 0\n0 1\n"}, "line 2 is not `start end`"),
        ({"test.times": "3 4\n1 2\n0 0\n0 1\n"}, "line 2 starts earlier"),
    ],
)
def test_files_that_do_not_fit_together_are_refused(read, files, message):
    with pytest.raises(InputError, match=message):
        read(files)
