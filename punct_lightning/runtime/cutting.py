"""Cutting a user's text into tokens that join to exactly that text.

A token is a run of anything but white space, together with the white space before it. A tag, an annotation
in brackets and a speaker's name at the start of a line each stay in one token, spaces and all.
"""

import re

import regex

from punct_lightning.errors import InputError

MAX_TOKEN_CHARACTERS = 1_000_000

TAG = r"<[/\w][^<>\r\n]{0,200}+>|\{\\[^{}\r\n]{0,200}+\}|\x1b\[[\d;]{0,30}+m"
"""As in HTML, in SubStation Alpha, or for a terminal's colours."""
# Round brackets may hold speech, so they count only around a word for a sound.
_SOUNDS = (
    "applau|laugh|chuckl|cheer|sigh(?!t)|cough|music|inaudible|indistinct|crosstalk"
    "|beifall|gelächter|lach(?:t|en)|musik|unverständlich|gelach|muziek|onverstaanbaar"
)
_SOUND = rf"\((?:\w{{1,15}}+ )?(?i:{_SOUNDS})\w{{0,8}}+(?: \w{{1,15}}+)?\)"
MARKUP = rf"{TAG}|\[[^\[\]\r\n]{{0,200}}+\]|{_SOUND}"

_NAME = r"[^\W_a-z][\w.'’-]{0,30}+"
SMALL_NAME = r"[a-z][\w'’-]{0,30}+(?: \d{1,3}+)?"
"""Only one word, as `he said:` names no speaker."""
ROLE = "(?i:speaker|sprecher|spreker|spk)[ _]?"
_NUMBERED_SPEAKER = rf"{ROLE}\w{{1,10}}+"
_REMARK = r"(?: \([^()\r\n]{1,30}+\))?"
_FULL_NAME = rf"(?:{_NAME}[ \xa0]){{0,2}}{_NAME}{_REMARK}"
_SPEAKER = (
    rf"\ufeff?+(?:(?:{MARKUP}) ?)?(?:(?:>>>?|&gt;&gt;|-) ?)?"
    rf"(?:{_FULL_NAME}:|\*\*(?:{_FULL_NAME}|{SMALL_NAME})(?::\*\*|\*\*:)"
    rf"|{_NUMBERED_SPEAKER}:|\[{_NUMBERED_SPEAKER}\]:?"
    rf"|\[(?:{_NAME}|{SMALL_NAME})\]:|{ROLE}\d{{1,3}}+|{SMALL_NAME}:)"
)
SPEAKER_LINE = rf"[^\S\r\n]*+(?:[\r\n][^\S\r\n]*+)++{_SPEAKER}"

# The first alternative adds nothing but speed: it takes most tokens of most texts.
_TOKEN = re.compile(rf" [^\s<\[{{(]++(?!\S)|{SPEAKER_LINE}(?!\S)|\s*+(?:[^\s<\[{{(]++|{MARKUP}|\S)++|\s++")
# This can never match in full, so a partial match finds the first construct that more text could complete.
_UNFINISHED = regex.compile(rf"(?:[\r\n][^\S\r\n]*+{_SPEAKER}|{MARKUP})\Z.")
_LONGEST_CONSTRUCT = 400


def cut(text: str) -> list[str]:
    return _TOKEN.findall(text)


class Cutter:
    """Gives the tokens of `cut`, for a text that arrives in pieces."""

    def __init__(self) -> None:
        self.rest = ""
        """What the next piece may still add to."""

    def push(self, piece: str) -> list[str]:
        text = self.rest + piece
        tokens = cut(text)
        unfinished = _UNFINISHED.search(text, max(len(text) - _LONGEST_CONSTRUCT, 0), partial=True)
        doubtful = max(len(unfinished[0]) if unfinished else 0, 1)
        self.rest = ""
        while tokens and len(self.rest) < doubtful:
            self.rest = tokens.pop() + self.rest
        if len(self.rest) > MAX_TOKEN_CHARACTERS:
            raise InputError(f"a word or a run of blanks is longer than {MAX_TOKEN_CHARACTERS:,} characters")
        return tokens
