"""Captions saved as text: with time stamps at the starts of lines, or with a blank line after each.

Neither a stamp nor a blank line says anything about sentences here.
"""

import re

from punct_lightning.runtime.cutting import cut
from punct_lightning.runtime.documents.base import Document
from punct_lightning.runtime.documents.lines import join_lines, split_lines
from punct_lightning.runtime.passage import Break
from punct_lightning.runtime.settled import Settled

WHISPER_COLUMNS = re.compile(r"(?i) *start *\t *end *\t *text\b")

_TIME = r"\d{1,3}(?::\d\d){1,2}(?:[.,]\d{1,3})?"
_STAMP = re.compile(rf"\s*+(?:\(?{_TIME}(?: ?[,–-] ?{_TIME})?\)?(?!\S)|\d++\t\d++(?=\t))")
# As meeting recorders write it: `Anna Lee  0:03`, `Speaker 1 (00:03):`.
_HEADING = re.compile(rf"(?:[^\W_a-z]\S*+ ){{1,4}}(?: ++{_TIME}|\({_TIME}\):?)\s*+\Z")
_MAX_CAPTION_WIDTH = 60
_MAX_CAPTION_LINES = 2
# Fewer short paragraphs than this are more likely to be just that.
_MIN_CAPTIONS = 8


def are_captions(opening: str) -> bool:
    paragraphs = [part.splitlines() for part in re.split(r"\n\s*\n", opening.strip())]
    lines = [line for paragraph in paragraphs for line in paragraph]
    stamped = [bool(_STAMP.match(line) or _HEADING.match(line)) for line in lines]
    if sum(stamped) >= max(2, len(lines) / 4) or (lines and _HEADING.match(lines[0])):
        return True
    return (
        len(paragraphs) >= _MIN_CAPTIONS
        and max(map(len, paragraphs)) <= _MAX_CAPTION_LINES
        and max(map(len, lines)) <= _MAX_CAPTION_WIDTH
    )


class Captions(Document):
    def _read(self, text: str) -> None:
        self._lines, self._endings = split_lines(text)
        self._speech: list[tuple[int, int, slice]] = []
        is_table = WHISPER_COLUMNS.match(text) is not None
        for index, line in enumerate(self._lines):
            stamp = _STAMP.match(line)
            column = self._text_column(index) if is_table else stamp.end() if stamp else 0
            if _HEADING.match(line):
                self._break(Break.TURN)
            elif line[column:].strip():
                first = len(self.tokens)
                self._add(cut("\n" + line[column:]))
                self._speech.append((index, column, slice(first, len(self.tokens))))

    def _text_column(self, index: int) -> int:
        """In Whisper's table, however a spreadsheet has rewritten the times."""
        line = self._lines[index]
        if line.strip() and (line.count("\t") < 2 or line.rstrip().count("\t") > 2):
            self._refuse(index, "does not have the three columns start, end and text")
        return len(line) - len(line.split("\t", 2)[-1]) if index else len(line)

    def written(self, settled: Settled) -> str:
        lines = self._lines.copy()
        for index, column, tokens in self._speech:
            lines[index] = lines[index][:column] + "".join(settled.texts[tokens])[1:]
        return join_lines(lines, self._endings)
