"""CTM files. Each channel of each recording is punctuated by itself, however their lines are mixed."""

from collections import defaultdict

from punct_lightning.runtime.documents.base import Document
from punct_lightning.runtime.documents.lines import join_lines, split_lines
from punct_lightning.runtime.passage import Break
from punct_lightning.runtime.settled import Settled
from punct_lightning.text.ctm import CtmWord, parse_ctm_line

# After the word come its confidence and type, and then its speaker.
_SPEAKER_FIELD = slice(3, 4)


class Ctm(Document):
    def _read(self, text: str) -> None:
        self._lines, self._endings = split_lines(text)
        channels: dict[tuple[str, str], list[tuple[int, CtmWord]]] = defaultdict(list)
        for index, line in enumerate(self._lines):
            if word := parse_ctm_line(line.replace("\ufeff", " "), self.origin, index + 1):
                channels[word.recording, word.channel].append((index, word))
        self._places: list[tuple[int, int]] = []
        for (recording, channel), words in channels.items():
            self._break(Break.RECORDING)
            self.sources += [{"recording": recording, "channel": channel}] * len(words)
            speaker: list[str] = []
            for index, word in words:
                if (named := self._lines[index][word.column :].split()[_SPEAKER_FIELD]) != speaker:
                    speaker = named
                    self._break(Break.TURN)
                self._add([word.word], (word.start, round(word.end, 6)))
                self._places.append((index, word.column))

    def written(self, settled: Settled) -> str:
        lines, endings = self._lines.copy(), self._endings.copy()
        for (index, column), old, new in zip(self._places, self.tokens, settled.texts, strict=True):
            if not new:  # a line that held only a mark, which is being replaced
                lines[index] = endings[index] = ""
            elif new != old:
                lines[index] = lines[index][:column] + new + lines[index][column + len(old) :]
        return join_lines(lines, endings)
