"""The parts of one token: which of it is a word, what the model is shown, and where a mark may go."""

import html
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

from punct_lightning.runtime.abbreviations import owns_dot
from punct_lightning.runtime.cutting import MARKUP, ROLE, SMALL_NAME, SPEAKER_LINE, TAG
from punct_lightning.text.marks import COUNTERPARTS, OPENER_OF, SENTENCE_ENDS

CLOSING_MARKS = "".join([*COUNTERPARTS, "…", *COUNTERPARTS.values()])
OPENING_MARKS = "".join(OPENER_OF.values())
"""The tool writes and removes only these two kinds: marks that attach to a word and need no partner."""

# A token's traits are the bits of one plain integer, so that NumPy can test a whole text at once.
WORD = 1
MARKED = 2
"""It has a mark, a dash or a slash of its own, so it gets no other."""
ENDED = 4
"""It came with the end of a sentence, whether or not that is kept."""
LOWER = 8
"""It has no capital."""
QUIET = 16
"""At least half of its letters are small ones."""
CAPITALISED = 32
ELIDED = 64
"""Like Dutch `'s`, it passes a sentence's capital on."""
FIXED = 128
"""It is an address, a path, a file's name or a command's option, in which case has a meaning."""
NEW_LINE = 256
NEW_TURN = 512
"""It opens a paragraph, or shows that another person speaks."""
CLINGS = 1024
"""Like `%` or `&`, it is never parted from the word before it by a mark."""
AMBIGUOUS = 2048
"""Its sign of a new turn also occurs inside sentences, where a line may have wrapped just before it.

Among such signs, LOWER marks a name in small letters, and CAPITALISED one that is spelled like `Berlin`.
"""
DOTTED = 4096
"""It ends in a dot of its own, which may end a sentence as well."""
TRAILS_OFF = 8192
"""Its mark is an ellipsis, which may end a sentence or not."""
OPENED = 16384
"""It has an opening mark of its own."""
NAME = 32768
"""It is spelled like a speaker's name at the start of a line."""

_MAX_SPOKEN_CHARACTERS = 64
_MASK = "\0"
# As IBM's recogniser, Kaldi and Sphinx write what is no word.
_FILLER = r"(?<!\S)(?:(?i:%hesitation|!sil)|\+\+\w{1,20}\+\+)(?=[.,?!]?\Z)"
_SILENT = rf"{MARKUP}|{_FILLER}|&(?:amp|lt|gt|nbsp|lrm|rlm|quot|apos|#\w{{1,7}});"
_SILENT_PART = re.compile(_SILENT)
_MARKUP_PART = re.compile(MARKUP)
_SPOKEN_CHARACTER = r"\p{L}\p{N}\p{Sc}%‰&@#§+=×°℃℉№\u3380-\u33df"
_FIRST_SPOKEN = regex.compile(rf"(?<!\w)['’](?=(?i:[stnk](?:-|[.,]?$)))|[{_SPOKEN_CHARACTER}]")
_LAST_SPOKEN = regex.compile(rf"(?r)[{_SPOKEN_CHARACTER}]\p{{M}}*")
_CLOSING_TAGS = re.compile(rf"(?:{TAG}){{1,8}}+\Z")
_SPEAKER_LINE = re.compile(SPEAKER_LINE)
_TURN = re.compile(r"\n[^\S\n]*\n|\r[^\S\r\n]*\r(?![\r\n])|^\s*(?:>>|&gt;&gt;)")
_DIALOGUE_DASH = re.compile(rf"[\r\n][^\S\r\n]*+{_MASK}*+[-–—](?!\d)")
_LONG_DASH = re.compile(r"\s*+[–—]")
_NOUN_AND_COLON = re.compile(r"\s*+[A-ZÄÖÜ][a-zäöüß\u0308]++:")
_NOUNS_HAVE_A_CAPITAL = {"de"}
_SMALL_SPEAKER = re.compile(rf"\s*+(?:{_MASK}++ ?)?(?!(?i:{ROLE})){SMALL_NAME}:")
_PLAIN_NAME = regex.compile(r"\s*+(?=.*\p{Ll})\p{Lu}[\p{L}\p{M} .'’-]*+:")
# Slashes alone make no path: speech has `US/UK/EU`.
_PATH = r"\.\w+/|^[.~]*/|(?<![\w/])(?:(?:src|usr|tmp|mnt)/|(?:etc|var|opt|bin|lib|docs|tests)/[^/]+/)"
_ADDRESS = re.compile(rf"://|\w@\w|(?i:^www\.)|{_PATH}|[\\_]|\w\w\.[^\W\d]\w|^(?:--|\.)[^\W\d]")
_AFTER_OWN_DOT = "\"'’“”»«),:;?!\0< "
_SMILEY = r"[:;]-?[()]"
_OWN_MARK = re.compile(rf"{_SMILEY}|(\.{{2,}}|[{CLOSING_MARKS}‐‑–—-])")
_REPLACEABLE = re.compile(rf"({_SILENT}|{_SMILEY})|[{CLOSING_MARKS}{OPENING_MARKS}]")
_QUOTED_CRY = re.compile(r"[?!][\"'’”“»«)]")


class Spelling(NamedTuple):
    """`lead + core + trail + tags` is the token, less any marks that are being replaced."""

    lead: str
    core: str
    """The part whose case may change."""
    trail: str
    tags: str
    """A new mark goes before these, so that it is set in the word's own style."""
    spoken: str
    """What the model reads. It is empty unless the token is a word."""
    mark: str
    """The token's own."""
    traits: int
    text: str


@lru_cache(maxsize=1 << 16)
def _remembered(token: str, language: str, replace: bool) -> Spelling:
    core = token.lstrip(" ")
    if core.isalnum():
        lead = token[: -len(core)]
        return Spelling(lead, core, "", "", _spoken(core), "", WORD | _case_traits(core), token)
    return _taken_apart(token, language, replace)


def spelling_of(token: str, language: str, replace: bool) -> Spelling:
    """`replace` takes the token's own marks off."""
    find = _remembered if len(token) <= _MAX_SPOKEN_CHARACTERS else _taken_apart
    return find(token, language, replace)


def _taken_apart(token: str, language: str, replace: bool) -> Spelling:
    masked = _SILENT_PART.sub(lambda part: _MASK * len(part[0]), token)
    first = _FIRST_SPOKEN.search(masked)
    start = first.start() if first else len(token)
    traits = NEW_LINE * ("\n" in token or "\r" in token)
    traits |= NEW_TURN * bool(_TURN.search(token, 0, start))
    if traits & NEW_LINE and _SPEAKER_LINE.fullmatch(token):
        if not traits & NEW_TURN:
            traits |= _doubts_about_name(masked, language)
        return Spelling(token, "", "", "", "", "", traits | NEW_TURN | NAME, token)
    if not traits & NEW_TURN and _DIALOGUE_DASH.search(masked, 0, start + 1):
        traits |= NEW_TURN | AMBIGUOUS * bool(_LONG_DASH.match(token))
    last = _LAST_SPOKEN.search(masked)
    if not last:
        text = _without_marks(token) if replace else token
        if text.isspace() and not traits and text != token:
            text = ""
        mark, mark_traits = _own_mark(masked, replace)
        return Spelling(text, "", "", "", "", mark, traits | mark_traits, text)

    end = last.end()
    if token[end : end + 2].rstrip(_AFTER_OWN_DOT) == "." and owns_dot(token[start:end].lower(), language):
        end += 1
        traits |= DOTTED
    word = token[start:end]
    # Tags and entities inside a word must keep their case, so the core stops at the first.
    core = token[start : start + len(masked[start:end].partition(_MASK)[0])]
    spoken = word if core == word else html.unescape(_MARKUP_PART.sub("", word))
    lead, after = token[:start], token[end:]
    if replace:
        lead, after = "".join(sign for sign in lead if sign not in OPENING_MARKS), _without_marks(after)
    tags = found[0] if (found := _CLOSING_TAGS.search(after)) else ""
    trail = word[len(core) :] + after.removesuffix(tags)
    mark, mark_traits = _own_mark(masked[end:], replace)
    traits |= WORD | mark_traits | _case_traits(spoken)
    traits |= FIXED * bool(_ADDRESS.search(masked[:end].lstrip()[:_MAX_SPOKEN_CHARACTERS]))
    traits |= MARKED * (after == "/" and not traits & FIXED)
    traits |= OPENED * any(mark in lead for mark in OPENING_MARKS)
    traits |= CLINGS * (word in "%‰&×=℃℉" or word[0] == "°")
    traits |= ELIDED * (len(word) == 2 and word[0] in "'’")
    return Spelling(lead, core, trail, tags, _spoken(spoken), mark, traits, lead + core + trail + tags)


def _doubts_about_name(masked: str, language: str) -> int:
    """The traits of a speaker's name that could also be a sentence's own word and colon."""
    if language in _NOUNS_HAVE_A_CAPITAL and _NOUN_AND_COLON.fullmatch(masked):
        return AMBIGUOUS | MARKED
    if _SMALL_SPEAKER.fullmatch(masked):
        return AMBIGUOUS | MARKED | LOWER
    return (AMBIGUOUS | MARKED | CAPITALISED) * bool(_PLAIN_NAME.fullmatch(masked))


def _spoken(word: str) -> str:
    word = word[:_MAX_SPOKEN_CHARACTERS].lower()
    if word.isascii():
        return word
    # Half of a surrogate pair, which Python strings and JSON can hold, would stop a subword tokenizer.
    return unicodedata.normalize("NFC", word.encode(errors="replace").decode()).replace("’", "'")


def _case_traits(word: str) -> int:
    # Text in capitals often keeps its ß, and the small letters after a number: `1990s`, `2nd`.
    letters = word.replace("ß", "")
    if word == word.lower():
        return LOWER | QUIET * (letters.islower() and not word[0].isdigit())
    is_quiet = sum(map(str.islower, letters)) >= sum(map(str.isupper, letters))
    return QUIET * is_quiet | CAPITALISED * (word[0].isupper() and word[1:] == word[1:].lower())


def _without_marks(signs: str) -> str:
    return _REPLACEABLE.sub(r"\1", signs)


def _own_mark(signs: str, replace: bool) -> tuple[str, int]:
    """The mark that stays among the signs after a word, and the traits that the signs give it."""
    marks = _OWN_MARK.findall(signs)
    # In `"why?" she asked` the sentence goes on.
    ended = not SENTENCE_ENDS.isdisjoint(marks) and not _QUOTED_CRY.search(signs)
    if replace:
        marks = _OWN_MARK.findall(_without_marks(signs))
    mark = "".join(marks)
    return mark, ENDED * ended | MARKED * bool(mark) | TRAILS_OFF * mark.endswith(("..", "…"))
