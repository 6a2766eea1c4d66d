"""Scoring any number of systems on one test set."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, cast

from punct_lightning.errors import InputError
from punct_lightning.evaluation.bootstrap import resampled_totals
from punct_lightning.evaluation.comparison import Comparison, SystemScores
from punct_lightning.evaluation.metric import Metric, Statistics, TalkMetric
from punct_lightning.evaluation.talks import Talk, Talks, match_talks
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.talks import group_lines

if TYPE_CHECKING:
    from punct_lightning.evaluation.punctuation import Punctuation

METRICS = ("punctuation", "bleu", "chrf", "ter", "meteor")
"""The usual choice for output that has the references' lines."""
TALK_METRICS = (*METRICS, "plain_bleu", "wer", "boundaries")
"""The usual choice for output in a segmentation of its own."""

_CHOICES = f"choose from {', '.join(TALK_METRICS)}, case"


class Evaluator:
    """`references` holds one list of lines for each reference, and `documents` the talk of each line.

    With `fold_marks`, a gap holds at most one of `, . ?`, as in the IWSLT benchmark.
    """

    def __init__(
        self,
        references: Sequence[Sequence[str]],
        language: str,
        marks: MarkSet,
        metrics: Sequence[str] = METRICS,
        samples: int = 1000,
        seed: int = 0,
        documents: Sequence[str] | None = None,
        fold_marks: bool = False,
    ) -> None:
        if not references or not references[0]:
            raise InputError("there are no reference lines to score against")
        if not metrics:
            raise InputError(f"no metric is named; {_CHOICES}")
        if samples < 1 or seed < 0:
            raise InputError(f"samples={samples} seed={seed}: samples start at 1, and seeds at 0")
        self._references = references
        self._segments = len(references[0])
        for number, lines in enumerate(references, 1):
            self._check_length(f"reference {number}", lines)
        if documents is not None:
            self._check_length("the list of documents", documents)
        self._segments_of_talk = group_lines(range(self._segments), documents)
        self._metrics = {
            name: _load_metric(name, references, language, marks, fold_marks) for name in metrics
        }
        self._samples = samples
        self._seed = seed

    def compare(self, systems: Mapping[str, Sequence[str]]) -> Comparison:
        """From each system's name and lines. The others are tested against the first."""
        for name, lines in systems.items():
            self._check_length(name, lines)
        return self._comparison(
            {
                name: self._score([metric.statistics(lines) for metric in self._metrics.values()])
                for name, lines in systems.items()
            }
        )

    def compare_talks(
        self, systems: Mapping[str, Talks], resegmented: Mapping[str, Sequence[str]] | None = None
    ) -> Comparison:
        """The same for output in any segmentation. The bootstrap still draws the references' lines.

        A caller who already has what `resegment` gives for a system can pass it, to save cutting twice.
        """
        matched = {name: match_talks(talks, self._segments_of_talk, name) for name, talks in systems.items()}
        return self._comparison(
            {
                name: self._score(list(self._talk_statistics(talks, (resegmented or {}).get(name))))
                for name, talks in matched.items()
            },
            signature_suffix=f"|resegmented:{len(self._segments_of_talk)}",
        )

    def resegment(self, talks: Talks) -> list[str]:
        """A system's text, cut to the references' lines as it is for BLEU, chrF, TER and METEOR."""
        return self._cut(match_talks(talks, self._segments_of_talk, "the output"))

    def _cut(self, talks: Sequence[Talk]) -> list[str]:
        # Output that has the references' lines should not wait for rapidfuzz.
        from punct_lightning.evaluation.resegmentation import cut_talks

        return cut_talks(talks, self._references)

    def _talk_statistics(self, talks: Sequence[Talk], lines: Sequence[str] | None) -> Iterator[Statistics]:
        for metric in self._metrics.values():
            if isinstance(metric, TalkMetric):
                yield metric.talk_statistics(talks)
            else:
                lines = lines or self._cut(talks)
                yield metric.statistics(lines)

    def _score(self, statistics: Sequence[Statistics]) -> SystemScores:
        resampled = resampled_totals(statistics, self._samples, self._seed)
        scores: dict[str, Statistics] = {}
        confusion = None
        for (name, metric), totals in zip(self._metrics.items(), resampled, strict=True):
            scores |= metric.scores(totals)
            if name == "punctuation":
                confusion = cast("Punctuation", metric).confusion(totals[0])
        return SystemScores(scores, confusion)

    def _comparison(self, systems: Mapping[str, SystemScores], signature_suffix: str = "") -> Comparison:
        signatures = {name: metric.signature + signature_suffix for name, metric in self._metrics.items()}
        return Comparison(systems, signatures, self._segments, self._samples, self._seed)

    def _check_length(self, name: str, lines: Sequence[str]) -> None:
        if len(lines) != self._segments:
            raise InputError(
                f"unequal line counts: {name} has {len(lines)}, reference 1 has {self._segments}"
            )


def _load_metric(
    name: str, references: Sequence[Sequence[str]], language: str, marks: MarkSet, fold_marks: bool
) -> Metric:
    # Importing Numba or Moses takes longer than scoring a test set, so each metric pays only for its own.
    match name:
        case "punctuation":
            from punct_lightning.evaluation.punctuation import Punctuation

            return Punctuation(references, language, marks, fold_marks)
        case "bleu":
            from punct_lightning.evaluation.bleu import Bleu

            return Bleu(references, language)
        case "chrf":
            from punct_lightning.evaluation.chrf import Chrf

            return Chrf(references)
        case "ter":
            from punct_lightning.evaluation.ter import Ter

            return Ter(references)
        case "meteor":
            from punct_lightning.evaluation.meteor import Meteor

            return Meteor(references, language)
        case "plain_bleu":
            from punct_lightning.evaluation.plain_words import PlainBleu

            return PlainBleu(references, language)
        case "wer":
            from punct_lightning.evaluation.plain_words import Wer

            return Wer(references, language)
        case "boundaries":
            from punct_lightning.evaluation.boundaries import Boundaries

            return Boundaries(references, language)
        case "case":
            from punct_lightning.evaluation.capitals import Capitals

            return Capitals(references, language)
    raise InputError(f"unknown metric {name!r}; {_CHOICES}")
