"""Which format a file has."""

import re
from pathlib import PurePath

from punct_lightning.runtime.documents.base import Document
from punct_lightning.runtime.documents.ctm import Ctm
from punct_lightning.runtime.documents.subtitles import SubRip, WebVtt
from punct_lightning.runtime.documents.whisper import WhisperJson
from punct_lightning.runtime.documents.word_labels import WordLabels
from punct_lightning.text.word_labels import LABEL_MARKS

TEXT = "text"
DOCUMENTS: dict[str, type[Document]] = {
    "srt": SubRip,
    "vtt": WebVtt,
    "ctm": Ctm,
    "json": WhisperJson,
    "tsv": WordLabels,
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


def format_of(name: str, opening: str) -> str:
    """By the suffix, or else by how the content starts: read as plain text, subtitles would be ruined."""
    suffix = PurePath(name).suffix.lower().removeprefix(".")
    if suffix in DOCUMENTS:
        return suffix
    return next((kind for kind, start in _OPENINGS.items() if re.match(start, opening.lstrip())), TEXT)
