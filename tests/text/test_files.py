import gzip
import unicodedata

import pytest

from punct_lightning.errors import InputError
from punct_lightning.text.files import MAX_LINE_CHARACTERS, read_columns

TEXT = "één zin\n\nnog één\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("bom", TEXT.encode("utf-8-sig")),
        ("crlf", TEXT.replace("\n", "\r\n").encode()),
        ("decomposed", unicodedata.normalize("NFD", TEXT).encode()),
        ("unterminated", TEXT.rstrip().encode()),
        ("blank-lines-at-the-end", f"{TEXT}\n \n".encode()),
        ("packed.GZ", gzip.compress(TEXT.encode())),
    ],
)
def test_files_as_people_save_them_read_like_a_clean_one(tmp_path, name, content):
    (tmp_path / "clean").write_bytes(TEXT.encode())
    (tmp_path / name).write_bytes(content)
    assert read_columns([tmp_path / "clean", tmp_path / name]) == [["één zin", "", "nog één"]] * 2


def test_only_line_feeds_end_lines(tmp_path):
    (tmp_path / "text").write_bytes("a\x85b\u2028c\x0cd\re\nf\n".encode())
    assert [line.split() for line in read_columns([tmp_path / "text"])[0]] == [list("abcde"), ["f"]]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("latin", TEXT.encode("latin-1"), "not UTF-8"),
        ("wide", "a\nb\nc\n".encode("utf-16-le"), "not UTF-8"),
        ("empty", b"", "empty"),
        ("blank", b"\n \n\n", "empty"),
        ("short", b"a\nb\n", "unequal line counts"),
        ("mac", b"a\rb\rc\r", "CR alone"),
        ("long", b"a" * (MAX_LINE_CHARACTERS + 1), "line 1 is longer"),
        ("cut.gz", gzip.compress(TEXT.encode())[:-6], "damaged gzip"),
        ("missing", None, "No such file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_named_with_the_cause(tmp_path, name, content, cause):
    (tmp_path / "clean").write_bytes(TEXT.encode())
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause) as error:
        read_columns([tmp_path / "clean", tmp_path / name])
    assert str(tmp_path / name) in str(error.value)
