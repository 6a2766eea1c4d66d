"""The IWSLT benchmark's files. The tokens stay exactly as they are, and the labels are written anew."""

from punct_lightning.runtime.documents.base import Document
from punct_lightning.runtime.documents.lines import join_lines, split_lines
from punct_lightning.runtime.settled import Settled
from punct_lightning.text.word_labels import FOLDED_MARKS, LABEL_MARKS, join_clitics, parse_word_labels

_LABELS = {mark: label for label, mark in LABEL_MARKS.items()}


class WordLabels(Document):
    def _read(self, text: str) -> None:
        self._lines, self._endings = split_lines(text)
        words, self._last_tokens = join_clitics(parse_word_labels(self._lines, self.origin)[0])
        self._add(words)

    def written(self, settled: Settled) -> str:
        marks = dict(zip(self._last_tokens, settled.marks, strict=True))
        lines = self._lines.copy()
        for token, index in enumerate(index for index, line in enumerate(lines) if line.strip()):
            before, tab, _ = lines[index].rstrip().rpartition("\t")
            lines[index] = before + tab + _LABELS[FOLDED_MARKS.get(marks.get(token, "")[:1], "")]
        return join_lines(lines, self._endings)
