"""SubRip and WebVTT. Only the words of the cues' text change."""

import html
import re
from itertools import count, pairwise

from punct_lightning.runtime.cutting import SPEAKER_LINE, TAG, cut
from punct_lightning.runtime.documents.base import Document
from punct_lightning.runtime.documents.lines import join_lines, split_lines
from punct_lightning.runtime.documents.rolling import repeated_lines, shown_as
from punct_lightning.runtime.layouts import Times
from punct_lightning.runtime.passage import Break
from punct_lightning.runtime.settled import Settled

_TIME = r"(?:(\d{1,9}):)?([0-5]?\d):([0-5]?\d)(?:[.,](\d{1,6}))?"
TIMING = re.compile(rf"\s*{_TIME}\s*-->\s*{_TIME}(?!\S)")
_MEANT_AS_TIMING = re.compile(r"\s*+(?:\d++:[\d:]++[.,]?\d*+\s*+(?:[-–—]++ ?>|→)|\S*+\s*+-->\s*+\d++:)")
_TAG = re.compile(TAG)
_VOICE = re.compile(r"<v(?:\.[^\s>]*)?\s([^>]*)>")
_NAME = re.compile(SPEAKER_LINE)
_NAMELESS_TURN = re.compile(rf"^\s*+(?:{TAG})*+[-–—]|>>|&gt;&gt;")
_LANGUAGE = re.compile(r"(?i)language:\s*(\S+)")
_WEBVTT_NOTE = re.compile(r"(?:WEBVTT|NOTE|STYLE|REGION)(?!\S)")


class SubRip(Document):
    def _read(self, text: str) -> None:
        self._lines, self._endings = split_lines(text)
        self._speech: dict[int, slice] = {}
        self._voice = self._name = ""
        self._repeated_names: dict[int, str] = {}
        cues = self._cues()
        self._repeats = repeated_lines(self._lines, [speech for _, speech in cues if speech])
        for times, speech in cues:
            for place, index in enumerate(index for index in speech if index not in self._repeats):
                self._read_speech(index, times, opens_cue=place == 0)

    def _cues(self) -> list[tuple[Times, list[int]]]:
        """Each with the indexes of its lines of text."""
        cues: list[tuple[Times, list[int]]] = []
        cue: Times | None = None
        in_note = after_blank = False
        # Joining files that Windows saved leaves byte order marks in the middle.
        lines = [line.lstrip("\ufeff") for line in self._lines]
        # Converting line ends twice puts a blank line after every line.
        step = 1 if any(map(str.strip, lines[1::2])) else 2
        for index, (line, following) in zip(count(0, step), pairwise([*lines[::step], ""])):
            if not line.strip():
                goes_on = cue and self._continues_cue(line, has_text=bool(cues[-1][1]))
                cue, in_note = cue if goes_on else None, False
            elif timing := TIMING.match(line):
                cue, in_note = self._times(timing, index), False
                cues.append((cue, []))
            elif _MEANT_AS_TIMING.match(line):
                self._refuse(index, "is not a valid time range")
            elif in_note or (not cue and self._opens_note(line)):
                in_note = True
            elif TIMING.match(following) and (not cue or after_blank or line.strip().isdigit()):
                cue = None  # the next cue's number or name
            elif cue:
                cues[-1][1].append(index)
            elif following.strip() and (line.strip().isdigit() or "->" in following):
                self._refuse(index + step, "is not a valid time range")
            else:
                self._refuse(index, "belongs to no cue: a time range is missing, or a blank line is too many")
            after_blank = not line.strip() and not TIMING.match(lines[index - step])
        return cues

    def written(self, settled: Settled) -> str:
        lines = self._lines.copy()
        for index, tokens in self._speech.items():
            line = self._repeated_names.get(index, "") + "".join(settled.texts[tokens])[1:]
            # A line that held only a mark would, once empty, end its cue.
            if line.strip():
                lines[index] = line
        for copy, first in self._repeats.items():
            lines[copy] = shown_as(lines[copy], lines[first])
        return join_lines(lines, self._endings)

    def spoken(self, settled: Settled) -> Settled:
        return settled._replace(texts=[html.unescape(_TAG.sub("", text)) for text in settled.texts])

    def _continues_cue(self, blank_line: str, has_text: bool) -> bool:
        """YouTube's captions, once converted, have cues that start with a blank line."""
        return not has_text

    def _opens_note(self, line: str) -> bool:
        return False

    def _read_speech(self, index: int, times: Times, opens_cue: bool) -> None:
        first = len(self.tokens)
        tokens = cut("\n" + self._lines[index])
        # Meeting recorders and WhisperX name the speaker in every cue, also where a sentence goes on.
        # A name that comes back after a cue without it opens a new turn, or is an ordinary word.
        name = tokens[0] if _NAME.fullmatch(tokens[0]) else ""
        if opens_cue and name and name == self._name:
            self._repeated_names[index], tokens[0] = name[1:], "\n"
        elif opens_cue or name:
            self._name = name if opens_cue else ""
        if self._name and _NAMELESS_TURN.search(self._lines[index]):
            self._name = ""
        if "<v" in self._lines[index]:
            for token in tokens:
                if (voice := _VOICE.search(token)) and voice[1].strip() != self._voice:
                    self._voice = voice[1].strip()
                    self._break(Break.TURN)
                self._add([token], times)
        else:
            self._add(tokens, times)
        self._speech[index] = slice(first, len(self.tokens))

    def _times(self, timing: re.Match[str], index: int) -> Times:
        fields = timing.groups("0")
        start, end = (
            round(int(hours) * 3600 + int(minutes) * 60 + float(f"{seconds}.{fraction}"), 6)
            for hours, minutes, seconds, fraction in (fields[:4], fields[4:])
        )
        if end < start:
            self._refuse(index, "has a time range that ends before it starts")
        return start, end


class WebVtt(SubRip):
    def _read(self, text: str) -> None:
        if not text.lstrip().startswith("WEBVTT"):
            self._refuse(0, "is not WEBVTT, with which a WebVTT file starts")
        super()._read(text)
        header = self._lines[: min(self._speech, default=0)]
        self.language = next((found[1] for found in map(_LANGUAGE.match, header) if found), None)

    def _continues_cue(self, blank_line: str, has_text: bool) -> bool:
        """Only an empty line ends a cue here, and YouTube's captions rely on that."""
        return bool(blank_line)

    def _opens_note(self, line: str) -> bool:
        return _WEBVTT_NOTE.match(line) is not None
