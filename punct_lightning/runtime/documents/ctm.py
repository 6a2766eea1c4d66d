"""CTM files. Each channel of each recording is punctuated by itself, however their lines are mixed."""

from array import array
from collections import defaultdict
from sys import intern

from punct_lightning.runtime.documents.base import Document
from punct_lightning.runtime.documents.lines import join_lines, split_lines
from punct_lightning.runtime.layouts import Times
from punct_lightning.runtime.passage import Break
from punct_lightning.runtime.settled import Settled
from punct_lightning.text.ctm import parse_ctm_line

# After the word come its confidence and type, and then its speaker.
_SPEAKER_FIELD = slice(3, 4)


class _Turn:
    """In columns: an object for each word would take most of the memory, and the garbage collector's time."""

    def __init__(self, speaker: list[str]) -> None:
        self.speaker = speaker
        self.tokens: list[str] = []
        self.times: list[Times] = []
        self.indexes = array("i")
        """Of each token's line."""


class Ctm(Document):
    def _read(self, text: str) -> None:
        self._lines, self._endings = split_lines(text)
        self._columns = array("i", [0]) * len(self._lines)
        channels: dict[tuple[str, str], list[_Turn]] = defaultdict(list)
        for index, line in enumerate(self._lines):
            if word := parse_ctm_line(line.replace("\ufeff", " "), self.origin, index + 1):
                turns = channels[word.recording, word.channel]
                speaker = line[word.column :].split()[_SPEAKER_FIELD]
                if not turns or speaker != turns[-1].speaker:
                    turns.append(_Turn(speaker))
                turns[-1].tokens.append(intern(word.word))
                turns[-1].times.append((word.start, round(word.end, 6)))
                turns[-1].indexes.append(index)
                self._columns[index] = word.column

        self._indexes = array("i")
        for (recording, channel), turns in channels.items():
            self._break(Break.RECORDING)
            for turn in turns:
                self._break(Break.TURN)
                self.tokens += turn.tokens
                self.times += turn.times
                self.sources += [{"recording": recording, "channel": channel}] * len(turn.tokens)
                self._indexes += turn.indexes

    def written(self, settled: Settled) -> str:
        lines, endings = self._lines.copy(), self._endings.copy()
        for index, old, new in zip(self._indexes, self.tokens, settled.texts, strict=True):
            if not new:  # a line that held only a mark, which is being replaced
                lines[index] = endings[index] = ""
            elif new != old:
                column = self._columns[index]
                lines[index] = lines[index][:column] + new + lines[index][column + len(old) :]
        return join_lines(lines, endings)
