"""The files of WIT3, in which IWSLT releases its TED talks.

Neither kind is well-formed XML: `train.tags` has bare text between its tags, and `&` and `<` often go
unescaped. So they are read with patterns.
"""

import html
import re
from pathlib import Path

from punct_lightning.errors import InputError
from punct_lightning.text.files import read_lines

TalkLines = dict[str, list[str]]
"""The lines of each talk, by its id."""

_METADATA = "url|keywords|speaker|talkid|title|description|reviewer|translator"
_TAG_LINE = re.compile(rf"</?(doc|{_METADATA})(\s[^>]*)?/?>", re.IGNORECASE)
_WRAPPED_METADATA = re.compile(r"<(title|description)>[^<]*</\1>", re.IGNORECASE)
_TALK_ID = re.compile(r"<talkid>\s*([^<]+?)\s*</talkid>", re.IGNORECASE)
# Early releases put these on the first and the last line of a talk's text.
_TRANSCRIPT_TAG = re.compile(r"</?transcript>", re.IGNORECASE)
_SET_TAG = re.compile(r"<(/?)(doc|seg)((?:\s[^<>]*?)?)(/?)>", re.IGNORECASE)
_DOCUMENT_ID = re.compile(r"""docid\s*=\s*["']([^"']+)["']""", re.IGNORECASE)
# html.unescape alone would also rewrite text such as `R&not`, which has no semicolon.
_ENTITY = re.compile(r"&#?\w+;")


def read_training_talks(path: Path) -> TalkLines:
    """From `train.tags.*`. Empty lines stay, as the other language may have text there."""
    talks: TalkLines = {}
    lines = None
    for line in _WRAPPED_METADATA.sub("<title>", "\n".join(read_lines(path))).split("\n"):
        if talk_id := _TALK_ID.match(line):
            lines = talks.setdefault(talk_id[1], [])
        elif lines is not None and not _TAG_LINE.match(line) and not _TRANSCRIPT_TAG.fullmatch(line):
            lines.append(_plain(_TRANSCRIPT_TAG.sub("", line)))
        elif lines is None and line and not line.startswith("<"):
            raise InputError(f"{path}: text comes before the first <talkid>; plain text needs data=files")
    return _checked(path, talks)


def read_held_out_talks(path: Path) -> TalkLines:
    """From a dev or test set, `<doc docid="…">` around `<seg id="…">text</seg>`."""
    text = "\n".join(read_lines(path))
    talks: TalkLines = {}
    lines = opened = None
    for tag in _SET_TAG.finditer(text):
        closes, name, attributes, is_empty = tag.groups()
        is_segment = name.lower() == "seg"
        if opened and closes and is_segment and lines is not None:
            lines.append(_plain(text[opened.end() : tag.start()]))
            opened = None
        elif opened or (is_segment and (closes or lines is None)):
            raise _misplaced(path, text, opened or tag)
        elif is_segment and lines is not None:
            lines += [""] * len(is_empty)
            opened = None if is_empty else tag
        elif closes:
            lines = None
        elif talk_id := _DOCUMENT_ID.search(attributes):
            lines = talks.setdefault(talk_id[1].strip(), [])
    if lines is not None:
        raise InputError(f"{path}: the last <doc> is not closed, so the file is cut short")
    return _checked(path, talks)


def _misplaced(path: Path, text: str, tag: re.Match[str]) -> InputError:
    number = text.count("\n", 0, tag.start()) + 1
    return InputError(f"{path}: the <seg> on line {number} is not whole, or not inside a <doc docid=…>")


def _plain(text: str) -> str:
    return " ".join(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text).split())


def _checked(path: Path, talks: TalkLines) -> TalkLines:
    if not any(map(any, talks.values())):
        raise InputError(f"{path}: holds no talk with any text")
    return talks
