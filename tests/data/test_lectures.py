import pytest

from punct_lightning.data.lectures import Lectures
from punct_lightning.errors import InputError
from punct_lightning.experiment.config import compose_config, group_values
from punct_lightning.store.store import Store
from punct_lightning.text.files import read_lines

# Model-written text in the layouts of three generations of releases.
TRAIN = """\
<url>http://example.org/talks/one</url>
<keywords>talks, R&D</keywords>
<talkid>1</talkid>
<title>A title</title>
<description>A description
on two lines.</description>
<transcript>{0}
{1}</transcript>
 <doc docid="2" genre="lectures">
<url>http://example.org/talks/two</url>
<speaker>Someone</speaker>
<talkid>2</talkid>
{2}
<reviewer></reviewer>
<translator href="http://example.org/profiles/1">Someone Else</translator>
</doc>
<talkid>20</talkid>
{3}
"""
SET = """\
<?xml version="1.0" encoding="UTF-8"?>
<mteval>
<srcset setid="a-set" srclang="german">
<doc docid="{talk}" genre="lectures">
<description>Q&A</description>
<talkid>{talk}</talkid>
<seg id="1"> {0} </seg>
<seg id="2"/>
<seg id="3"> {1} </seg>
</doc>
</srcset>
</mteval>
"""
TEXTS = {
    "de": ["Forschung &amp; Lehre.", "Ist 1 < 2 bei R&D?", "", "Schon gehört."],
    "en": ["Research & teaching.", "Is 1 &lt; 2 in R&not?", "(Applause)", "Heard before."],
}


@pytest.fixture
def release(tmp_path):
    folder = tmp_path / "de-en"
    folder.mkdir()
    for language, lines in TEXTS.items():
        (folder / f"train.tags.de-en.{language}").write_text(TRAIN.format(*lines), encoding="utf-8")
        for name, talk in (("TED.dev2010", 10), ("TED.tst2010", 20), ("TEDX.tst2010b", 30)):
            text = SET.format(*lines, talk=talk)
            (folder / f"IWSLT17.{name}.de-en.{language}.xml").write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def locate(release, tmp_path):
    def locate(**changes):
        values = group_values(compose_config("data=lectures", f"data.dir='{release}'"), "data")
        del values["_target_"]
        folder = Lectures.checked(values | changes).locate(Store(tmp_path / "store")).path
        return {path.name: list(read_lines(path)) for path in folder.iterdir() if path.suffix != ".json"}

    return locate


def test_a_release_becomes_plain_text_with_documents(locate):
    files = locate()
    assert files["train.de"] == ["Forschung & Lehre.", "Ist 1 < 2 bei R&D?", ""]
    assert files["train.en"] == ["Research & teaching.", "Is 1 < 2 in R&not?", "(Applause)"]
    # Talk 20 is the test set's.
    assert files["train.docs"] == ["1", "1", "2"]
    assert files["test.de"] == ["Forschung & Lehre.", "", "Ist 1 < 2 bei R&D?"]
    assert (files["dev.docs"], files["test.docs"]) == (["10"] * 3, ["20"] * 3)


def test_either_direction_one_language_and_several_sets(locate):
    assert locate(source="en", target="de") == locate()
    files = locate(source="en", target=None, test=["tst2010", "TEDX.tst2010b"])
    assert files["test.docs"] == ["20"] * 3 + ["30"] * 3
    assert "test.de" not in files


def test_files_as_windows_saves_them(locate, release):
    clean = locate()
    for path in release.iterdir():
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert locate() == clean


def test_recogniser_output_is_passed_through_and_watched(locate, release):
    for words in ("forschung", "lehre"):
        (release / "test.asr.de").write_text(words)
        assert locate()["test.asr.de"] == [words]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("train.tags.de-en.en", "(Applause)", "a\nb", "the talk 2 has 1 in .* and 2 in"),
        ("train.tags.de-en.en", "<talkid>1</talkid>", "text", "before the first <talkid>"),
        ("IWSLT17.TED.dev2010.de-en.en.xml", 'docid="10"', 'docid="11"', "the talk 10 has 3 in .* and 0 in"),
        ("IWSLT17.TED.dev2010.de-en.en.xml", "teaching. </seg>", "", "line 7 is not whole"),
        ("IWSLT17.TED.dev2010.de-en.en.xml", "</doc>", "", "cut short"),
    ],
)
def test_damaged_files(locate, release, file, old, new, message):
    path = release / file
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(InputError, match=message):
        locate()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"test": "tst2099"}, "tst2099.de-en.de.xml: no such file"),
        ({"source": "nl"}, "no train.tags file for nl and en"),
        ({"test": "dev2010"}, "share the talk 10"),
    ],
)
def test_bad_settings(locate, changes, message):
    with pytest.raises(InputError, match=message):
        locate(**changes)
