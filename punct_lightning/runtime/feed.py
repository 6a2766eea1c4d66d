"""Punctuating tokens as they come, in bounded memory."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

import numpy as np

from punct_lightning.runtime import spelling
from punct_lightning.runtime.choices import HISTORY, Choices, choose
from punct_lightning.runtime.cutting import Cutter, cut
from punct_lightning.runtime.menu import Menu
from punct_lightning.runtime.openers import PAIRED_WORDS, choose_openers
from punct_lightning.runtime.options import Model, Options
from punct_lightning.runtime.passage import Break, Breaks, Passage
from punct_lightning.runtime.reading import Live, Overlapping
from punct_lightning.runtime.rewriting import AS_GIVEN, rewritten
from punct_lightning.runtime.settled import Settled
from punct_lightning.runtime.slashes import Slashes
from punct_lightning.text.casing import Case
from punct_lightning.text.ragged import Integers

_TOKENS_AT_ONCE = 100_000


class Feed:
    """Takes tokens in, and gives each back once enough words follow it. One thread uses one feed."""

    def __init__(self, model: Model, options: Options, lookahead: int | None = None) -> None:
        self._model = model
        self._options = options
        self._menu = Menu.of(tuple(model.tagger.labels), options.marks)
        self._reading = Overlapping(model) if lookahead is None else Live(model, lookahead)
        self._paired_words = PAIRED_WORDS.get(model.language, 0) if lookahead is None else 0
        self._slashes = Slashes()
        # The buffer starts with settled tokens, which are kept as context.
        self._tokens: list[str] = []
        self._breaks: Breaks = np.zeros(0, np.int8)
        self._settled_tokens = 0
        self._settled_entries: Integers = np.zeros(0, np.intp)
        self._skipped_words = 0
        self._in_dialogue = False
        self._next_break = Break.RECORDING

    def push(self, tokens: Sequence[str], breaks: Breaks | None = None, flush: bool = False) -> Settled:
        """`flush` ends the turn after these tokens, and so settles all."""
        breaks = np.zeros(len(tokens), np.int8) if breaks is None else breaks
        tokens, breaks = self._slashes.parted(tokens, breaks)
        parts = []
        for start in range(0, len(tokens), _TOKENS_AT_ONCE):
            block = slice(start, start + _TOKENS_AT_ONCE)
            first = len(self._tokens)
            self._tokens += tokens[block]
            self._breaks = np.concatenate([self._breaks, breaks[block]])
            self._breaks[first] = max(self._breaks[first], self._next_break)
            self._next_break = Break.NONE
            parts.append(self._settle(flush and block.stop >= len(tokens)))
        if flush and self._settled_tokens < len(self._tokens):
            parts.append(self._settle(flush))
        if flush:
            self._next_break = max(self._next_break, Break.TURN)
        return self._slashes.joined(parts[0] if len(parts) == 1 else Settled.joined(parts))

    def read(self, pieces: Iterable[str]) -> Iterator[Settled]:
        """Plain text that arrives in pieces of any size. White space alone gives nothing."""
        cutter = Cutter()
        # The first line can name a speaker like any other, so it gets a line break too, and loses it again.
        cutter.push("\n")
        is_first = True
        for settled in self._read(pieces, cutter):
            if settled.texts and is_first:
                settled.texts[0], is_first = settled.texts[0][1:], False
            if settled.texts:
                yield settled

    def _read(self, pieces: Iterable[str], cutter: Cutter) -> Iterator[Settled]:
        for piece in pieces:
            tokens = cutter.push(piece)
            yield self.push(tokens, flush=self._reading.is_live and self._ends_turn(cutter.rest))
        if self._tokens or cutter.rest.strip():
            yield self.push(cut(cutter.rest), flush=True)

    def _ends_turn(self, rest: str) -> bool:
        blanks = rest.removesuffix(rest.lstrip())
        return blanks.count("\n") >= (1 if self._options.separate_lines else 2)

    def _settle(self, flush: bool) -> Settled:
        passage = Passage(self._tokens, self._breaks, self._model.language, self._options, self._in_dialogue)
        done = len(self._settled_entries)
        held = 0 if flush else self._reading.lookahead
        chosen = range(done, max(len(passage) - held, done))
        choices = Choices(np.zeros(0, np.intp), np.zeros(0, np.intp), np.zeros((0, 2), np.float32))
        if chosen:
            evidence = self._reading.evidence(passage, chosen, self._skipped_words)
            threshold = self._model.tagger.threshold
            choices = choose(passage, chosen, evidence, self._reading, self._menu, threshold, self._options)
        entries = np.concatenate([self._settled_entries, choices.entries])
        openers = choose_openers(passage, entries, self._menu, self._paired_words)

        # A word that may still get an opening mark waits for the end of its sentence.
        words = chosen if flush else range(done, max(chosen.stop - self._paired_words, done))
        choices = Choices._make(column[: len(words)] for column in choices)
        stop = passage.places[words.stop] if words.stop < len(passage) else len(self._tokens)
        self._settled_entries = entries[: words.stop]
        tokens = range(self._settled_tokens, stop)
        settled = self._written(passage, words, choices, openers[done : words.stop], tokens)
        self._settled_tokens = stop
        self._forget(passage, words.stop - max(2 * self._model.tagger.window, HISTORY))
        return settled

    def _written(
        self, passage: Passage, words: range, choices: Choices, openers: Integers, tokens: range
    ) -> Settled:
        new, menu = slice(words.start, words.stop), self._menu
        places = passage.places[new] - tokens.start
        types = passage.types[tokens.start : tokens.stop]
        texts, marks = (
            np.array(list(map(attrgetter(part), passage.spellings)), object)[types]
            for part in ("text", "mark")
        )
        ends, confidences = np.zeros(len(tokens), bool), np.ones((len(tokens), 2), np.float32)
        confidences[places] = choices.confidences

        entries = self._settled_entries
        closes = menu.ends[entries] | (passage.stretches.stops[: words.stop] == np.arange(words.stop) + 1)
        ends[passage.last_tokens[new][closes[new]] - tokens.start] = True
        opens = np.append(True, closes)[:-1]
        opens[1:] |= opens[:-1] & passage.has(spelling.ELIDED)[: words.stop][:-1]
        opens = opens[new] & (not self._options.keep_case)

        # An ellipsis that ends a sentence gets no full stop.
        added = choices.entries * ~passage.has(spelling.MARKED)[new]

        # Most words stay as they are, and most changes recur, so each distinct change is spelled out once.
        stays = (choices.cases == AS_GIVEN) | (choices.cases == Case.LOWER) & passage.has(spelling.LOWER)[new]
        changed = np.flatnonzero(~stays | opens | (openers > 0) | (added > 0))
        changes = np.stack([types[places], choices.cases, opens, openers, added])[:, changed]
        shape = (len(passage.spellings), AS_GIVEN + 1, 2, len(menu.marks), len(menu.marks))
        _, firsts, which = np.unique(np.ravel_multi_index(tuple(changes), shape), True, True)
        specials = self._model.tagger.special_spellings
        distinct = [
            rewritten(
                passage.spellings[token], case, first, menu.openers[before], menu.marks[after], specials
            )
            for token, case, first, before, after in changes[:, firsts].T.tolist()
        ]
        texts[places[changed]] = np.array(distinct, object)[which]
        marked = np.flatnonzero(added)
        marks[places[marked]] = np.array(menu.marks, object)[added[marked]]
        return Settled(texts.tolist(), marks, ends, confidences)

    def _forget(self, passage: Passage, words: int) -> None:
        """Drop the buffer's first words."""
        if words > 0:
            start = passage.stretches.starts[words]
            self._skipped_words = words - start if start >= 0 else words + self._skipped_words
            tokens = passage.places[words]
            self._tokens, self._breaks = self._tokens[tokens:], passage.token_breaks[tokens:].astype(np.int8)
            self._in_dialogue = bool(passage.in_dialogue[tokens])
            self._settled_tokens -= tokens
            self._settled_entries = self._settled_entries[words:]
