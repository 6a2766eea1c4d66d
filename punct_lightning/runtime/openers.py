"""Spanish `¿` and `¡`, which stand before a word although a tagger labels only what follows one."""

import numpy as np

from punct_lightning.runtime import spelling
from punct_lightning.runtime.menu import Menu
from punct_lightning.runtime.passage import Passage
from punct_lightning.runtime.wrapping import last_of
from punct_lightning.system.tagger import NO_MARK
from punct_lightning.text.marks import OPENER_OF
from punct_lightning.text.ragged import Integers

PAIRED_WORDS = {"es": 60}
"""For a language whose rules demand the opening mark: the longest sentence that is given a missing one."""


def choose_openers(passage: Passage, entries: Integers, menu: Menu, paired_words: int) -> Integers:
    """For each word that has an entry, the entry whose opening mark goes before it.

    A sentence of at most `paired_words` that gets `?` or `!`, and has no opening mark, gets one at its start.
    """
    openers = np.full(len(entries), NO_MARK)
    if not any(menu.openers):
        return openers
    places = np.arange(len(entries))
    is_first = passage.stretches.starts[places] == places
    has_own = passage.has(spelling.OPENED)[places]
    before = np.append(NO_MARK, entries)[:-1]
    is_given = np.array(menu.openers, object).astype(bool)[before] & ~is_first & ~has_own
    openers[is_given] = before[is_given]

    firsts = last_of(is_first | menu.ends[before])
    is_short = (firsts >= 0) & (places - firsts < paired_words)
    for last in np.flatnonzero(menu.ends[entries] & ~passage.has(spelling.MARKED)[places] & is_short):
        opener, sentence = OPENER_OF.get(menu.marks[entries[last]]), slice(firsts[last], last + 1)
        if opener in menu.openers and not (is_given[sentence] | has_own[sentence]).any():
            openers[sentence.start] = menu.openers.index(opener)
    return openers
