"""Telling a speaker's name or dash at the start of a line from a sentence that has merely wrapped there."""

import numpy as np
from numpy.typing import NDArray

from punct_lightning.runtime import spelling
from punct_lightning.system.tagger import Flags
from punct_lightning.text.ragged import Integers

# Fewer than a feed keeps as context.
_RECENT_TOKENS = 60
_TOKENS_OF_A_FULL_LINE = 4


def find_turns(
    traits: NDArray[np.uint16], breaks: Flags, opens_recording: Flags, was_dialogue: bool
) -> tuple[Flags, Flags]:
    """For each token: does it open a turn, and has its recording shown itself to be a dialogue before it?

    `was_dialogue` is the second answer for the first token, if its recording opened earlier.
    """
    recordings = last_of(opens_recording)
    signs = traits & spelling.NEW_TURN > 0
    turns = signs & ~_wrapped(traits, breaks, recordings)
    speakers = (turns | breaks) & (traits & spelling.NAME > 0) | signs & opens_recording
    in_dialogue = (_last_before(speakers) >= np.maximum(recordings, 0)) | (recordings < 0) & was_dialogue
    return turns | in_dialogue & _is_titled(traits), in_dialogue


def _is_titled(traits: NDArray[np.uint16]) -> Flags:
    """A name that is spelled like `Berlin:`."""
    both = spelling.NAME | spelling.CAPITALISED
    return traits & both == both


def _wrapped(traits: NDArray[np.uint16], breaks: Flags, recordings: Integers) -> Flags:
    """For each token: is its ambiguous sign of a turn only the rest of a sentence, on a new line?

    It is in a text that has its own sentence ends but none here, and that has shown no such sign of late.
    `recordings` holds the place where each token's recording starts.
    """
    ambiguous = traits & spelling.AMBIGUOUS > 0
    if not ambiguous.any():
        return ambiguous
    places = np.arange(len(traits))
    horizon = np.maximum(places - _RECENT_TOKENS, recordings)
    titled = _is_titled(traits)
    sign = np.where(titled, _last_before(titled), _last_before(ambiguous & ~titled))
    end = _last_before(traits & spelling.ENDED > 0)
    # For a name in lower case, the text's own capitals say as much as its sentence ends.
    capital = last_of((traits & spelling.CAPITALISED > 0) & (traits & spelling.QUIET > 0))
    edited = np.where(traits & spelling.LOWER, np.maximum(end, capital), end)
    is_wrapped = (horizon <= edited) & (end < places - 1) & (sign < horizon)
    is_wrapped &= ~titled | _runs_on(traits, breaks)
    # A horizon before the passage means that the token is old, and its break has what was decided then.
    return ambiguous & ((horizon < 0) | is_wrapped)


def last_of(flags: Flags) -> Integers:
    """For each place, the last one up to it that is flagged, or -1."""
    return np.maximum.accumulate(np.where(flags, np.arange(len(flags)), -1))


def _last_before(flags: Flags) -> Integers:
    return np.append(-1, last_of(flags)[:-1])


def _runs_on(traits: NDArray[np.uint16], breaks: Flags) -> Flags:
    """What `Berlin:` needs besides, being far more often a name: a full line before, and no capital after."""
    line = np.arange(len(traits)) - _last_before(traits & spelling.NEW_LINE > 0)
    # What comes after a break has no say, as a live text does not wait for it.
    allows = (traits & (spelling.LOWER | spelling.NEW_TURN) > 0) | breaks
    return (line >= _TOKENS_OF_A_FULL_LINE) & np.append(allows[1:], True)
