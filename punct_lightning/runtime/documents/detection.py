"""Which format a file has."""

import re
from pathlib import PurePath

from punct_lightning.errors import InputError
from punct_lightning.runtime.documents.base import Document
from punct_lightning.runtime.documents.captions import WHISPER_COLUMNS, Captions, are_captions
from punct_lightning.runtime.documents.ctm import Ctm
from punct_lightning.runtime.documents.subtitles import SubRip, WebVtt
from punct_lightning.runtime.documents.whisper import WhisperJson
from punct_lightning.runtime.documents.word_labels import WordLabels
from punct_lightning.text.word_labels import LABEL_MARKS

TEXT, CAPTIONS = "text", "captions"
DOCUMENTS: dict[str, type[Document]] = {
    "srt": SubRip,
    "vtt": WebVtt,
    "ctm": Ctm,
    "json": WhisperJson,
    "tsv": WordLabels,
    CAPTIONS: Captions,
}
"""By the suffix of their files."""

_CTM_LINE = r"(?:;;.*\s+)*+\S+[ \t]+\S+(?:[ \t]+\d+(?:\.\d*)?){2}(?:[ \t]+\S+){1,4}[ \t]*(?:[\r\n]\s*+|\Z)"
_OPENINGS = {
    "vtt": r"WEBVTT(?!\S)",
    "srt": r"(?:\d+\s+)?\d+:\d+[\d:.,]* *-+>",
    "json": r'(?:\[\s*)?\{\s*"',
    "ctm": rf"(?=(?s:.*)\d\.\d)(?:{_CTM_LINE}){{2}}|(?=.*\d\.\d+\s+\d+\.\d){_CTM_LINE}\Z",
    "tsv": rf"[^\t\n]*\t(?:{'|'.join(LABEL_MARKS)})[ \t]*(?:[\r\n]|\Z)",
}
_UNREAD = {"SubStation Alpha": r"(?i)\[script info\]", "XML": r"<\?xml|<tt[\s>]"}


def format_of(name: str, opening: str, is_live: bool) -> str:
    """By the suffix, or else by how the content starts: read as plain text, subtitles would be ruined."""
    suffix = PurePath(name).suffix.lower().removeprefix(".")
    if WHISPER_COLUMNS.match(opening):
        return CAPTIONS
    if suffix in DOCUMENTS:
        return suffix
    for kind, start in _OPENINGS.items():
        if re.match(start, opening.lstrip()):
            return kind
    if suffix == "csv":
        raise InputError(f"{name}: new commas would shift its columns; for plain text, pass --format text")
    for kind, start in _UNREAD.items():
        if re.match(start, opening.lstrip()):
            raise InputError(f"{name}: {kind} cannot be read; convert it to SRT or WebVTT")
    # How much of a live text has come by now is chance, which must not decide how it is read.
    return CAPTIONS if not is_live and are_captions(opening) else TEXT
