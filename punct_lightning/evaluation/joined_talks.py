"""A system's talk beside a reference's, each as one transcript, so that line ends need not agree."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from punct_lightning.evaluation.talks import Talk
from punct_lightning.text.alignment import LINE_END, align_gaps, align_words, join_lines
from punct_lightning.text.marks import Gap
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.transcript import Transcript


class JoinedTalk(NamedTuple):
    hypothesis: Transcript
    reference: Transcript
    reference_number: int
    segment_of_word: Sequence[int]
    """For each word of the reference, the number of its line. A talk without words has its first line."""

    def with_gaps_as(self, respell: Callable[[Gap], Gap]) -> "JoinedTalk":
        """`respell` rewrites the signs of each gap that has any. Line ends stay."""

        def respelled(side: Transcript) -> Transcript:
            return side.with_gaps(gap and respell(gap) + (LINE_END,) * (LINE_END in gap) for gap in side.gaps)

        return self._replace(hypothesis=respelled(self.hypothesis), reference=respelled(self.reference))

    def filled_gaps(self) -> Iterator[tuple[int, Gap, Gap, bool]]:
        """Where either side has a sign: the segment, both gaps, and whether the reference's line goes on."""
        segments = list(dict.fromkeys(self.segment_of_word))
        *pairs, last = align_gaps(self.hypothesis, self.reference)
        lines_ended = 0
        for predicted, expected in pairs:
            if predicted or expected:
                yield segments[lines_ended], predicted, expected, LINE_END not in expected
                lines_ended += expected.count(LINE_END)
        yield segments[-1], *last, False

    def paired_words(self) -> Iterator[tuple[int, str, str]]:
        """The segment and both spellings of each word that is kept or substituted."""
        words, reference_words = self.hypothesis.words, self.reference.words
        for i, j in align_words(words, reference_words):
            yield self.segment_of_word[j], words[i], reference_words[j]


class ParsedReferences:
    def __init__(self, references: Sequence[Sequence[str]], language: str) -> None:
        self._parse = tokenizer_for(language).parse
        self._references = [[self._parse(line) for line in lines] for lines in references]
        self.shape = len(references[0]), len(references)
        """Segments and references."""
        self.signature = f"nrefs:{len(references)}|lang:{language}"

    def beside(self, talks: Sequence[Talk]) -> Iterator[JoinedTalk]:
        """Each talk with each reference."""
        for talk in talks:
            hypothesis = join_lines([self._parse(line) for line in talk.lines])
            for reference_number, lines in enumerate(self._references):
                reference = join_lines([lines[number] for number in talk.segments])
                segment_of_word = [number for number in talk.segments for _ in lines[number].words]
                yield JoinedTalk(
                    hypothesis, reference, reference_number, segment_of_word or talk.segments[:1]
                )
