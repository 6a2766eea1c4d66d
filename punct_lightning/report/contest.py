"""All systems that were scored on one test set, with their seeds pooled and every pair tested."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from punct_lightning.evaluation.bootstrap import SIGNIFICANCE_LEVEL, Estimate
from punct_lightning.evaluation.comparison import LOWER_IS_BETTER, Comparison, SystemScores
from punct_lightning.evaluation.confusion import Confusion
from punct_lightning.evaluation.metric import Statistics
from punct_lightning.report.naming import labels
from punct_lightning.report.outputs import Ground, Output, Setup, Speed
from punct_lightning.report.scores import Bootstrap, scores_of
from punct_lightning.report.significance import corrected_p_values, pool_seeds
from punct_lightning.store.store import Store
from punct_lightning.text.files import read_lines

# The lower and the upper ones, for a sweep in which no strategy names its bounds.
_USUAL_BOUNDS = (("baseline", "asr"), ("upper", "oracle1"))


@dataclass(frozen=True, eq=False)
class Entrant:
    """One setup, with all its seeds."""

    strategy: str
    punctuator: str
    translator: str
    """Each a label, or empty."""
    outputs: list[Output] = field(repr=False)
    """One for each seed, in order."""
    runs: frozenset[str] = field(repr=False)
    """The folders of all runs that hold any of them."""

    @property
    def approach(self) -> str:
        """Its name without the translator."""
        return " · ".join(filter(None, (self.strategy, self.punctuator)))

    @property
    def name(self) -> str:
        return " · ".join(filter(None, (self.approach, self.translator)))

    @property
    def is_oracle(self) -> bool:
        return self.outputs[0].is_oracle

    @property
    def speed(self) -> Speed | None:
        """The medians over the seeds."""
        speeds = [output.speed for output in self.outputs if output.speed]
        if not speeds:
            return None
        fitting = [speed.fit_seconds for speed in speeds if speed.fit_seconds is not None]
        decoding = float(np.median([speed.words_per_second for speed in speeds]))
        return Speed(float(np.median(fitting)) if fitting else None, decoding)

    def lines(self) -> list[str]:
        """The first seed's text."""
        return list(read_lines(self.outputs[0].path))


class Contest:
    """Scores are ranked and tested only within one of these."""

    def __init__(
        self, key: str, about: str, outputs: Sequence[Output], bootstrap: Bootstrap, store: Store
    ) -> None:
        self.key = key
        """Unique in its study, and fit for a file name."""
        self.about = about
        self.ground: Ground = outputs[0].ground
        self.entrants = _entrants(outputs)
        scores, signatures = scores_of([each for e in self.entrants for each in e.outputs], bootstrap, store)
        remaining = iter(scores)
        self._seeds: dict[Entrant, list[SystemScores]] = {
            entrant: [next(remaining) for _ in entrant.outputs] for entrant in self.entrants
        }
        pooled = {entrant.name: pool_seeds(seeds, bootstrap.seed) for entrant, seeds in self._seeds.items()}
        self.comparison = Comparison(pooled, signatures, len(self.reference), *bootstrap)
        self._places = {entrant: place for place, entrant in enumerate(self.entrants)}
        self._p_values: dict[str, Statistics] = {}

    @property
    def task(self) -> str:
        return "Translation" if self.ground.translates else "Punctuation"

    @property
    def main_score(self) -> str:
        return self.available("plain_bleu", "bleu")[0] if self.ground.translates else "f1"

    @cached_property
    def reference(self) -> list[str]:
        """The lines of the first."""
        return list(read_lines(self.entrants[0].outputs[0].scored.references[0]))

    @cached_property
    def columns(self) -> dict[str, list[Entrant]]:
        """The entrants of each translator."""
        columns = defaultdict(list)
        for entrant in self.entrants:
            columns[entrant.translator].append(entrant)
        return dict(columns)

    def available(self, *score_names: str) -> list[str]:
        return [name for name in score_names if name in self.comparison.score_names]

    def values(self, entrant: Entrant, score_name: str) -> Statistics:
        """On the test set, then on each resample."""
        return self.comparison.systems[entrant.name].scores[score_name]

    def merit(self, entrant: Entrant, score_name: str) -> float:
        """The score, signed so that more is better."""
        return float(self.values(entrant, score_name)[0]) * (-1 if score_name in LOWER_IS_BETTER else 1)

    def spread(self, entrant: Entrant, score_name: str) -> float | None:
        """The sample standard deviation over seeds."""
        values = [seed.scores[score_name][0] for seed in self._seeds[entrant]]
        return float(np.std(values, ddof=1)) if len(values) > 1 else None

    def confusion(self, entrant: Entrant) -> Confusion | None:
        """Of the first seed, like `Entrant.lines`."""
        return self._seeds[entrant][0].confusion

    def best(self, score_name: str, among: Sequence[Entrant] | None = None) -> Entrant | None:
        """Oracles do not compete."""
        rivals = [entrant for entrant in among or self.entrants if not entrant.is_oracle]
        return max(rivals, key=lambda entrant: self.merit(entrant, score_name), default=None)

    def p_value(self, entrant: Entrant, other: Entrant, score_name: str) -> float:
        """Corrected for testing every pair of entrants, and never under the pair's own."""
        if score_name not in self._p_values:
            scores = np.array([self.values(each, score_name) for each in self.entrants])
            self._p_values[score_name] = corrected_p_values(scores)
        corrected = self._p_values[score_name][self._places[entrant], self._places[other]]
        return max(float(corrected), self.comparison.difference(entrant.name, other.name, score_name).p_value)

    def differs(self, entrant: Entrant, other: Entrant, score_name: str) -> bool:
        return self.p_value(entrant, other, score_name) < SIGNIFICANCE_LEVEL

    def bounds(self, entrant: Entrant) -> tuple[Entrant | None, Entrant | None]:
        """The lower and the upper one with the same translator, as far as they were run."""
        rivals = self.columns[entrant.translator]
        setups = next(filter(None, (each.outputs[0].bounds for each in (entrant, *rivals))), ())

        def find(side: int) -> Entrant | None:
            if setups:
                found = [each for each in rivals if each.outputs[0].setup == setups[side]]
            else:
                found = [each for each in rivals if each.strategy in _USUAL_BOUNDS[side]]
            if len(found) > 1:
                found = [each for each in found if each.runs & entrant.runs]
            return found[0] if found else None

        return find(0), find(1)

    def gap_closure(self, entrant: Entrant) -> Estimate | None:
        """In percent. None without bounds, or if the gap between them is too small to tell."""
        lower, upper = self.bounds(entrant)
        if not lower or not upper or entrant is lower or entrant.is_oracle:
            return None
        share = self.comparison.gap_closure(entrant.name, lower.name, upper.name, self.main_score)
        return share and Estimate(100 * share.value, 100 * share.low, 100 * share.high)


def _entrants(outputs: Sequence[Output]) -> list[Entrant]:
    copies: dict[Setup, dict[tuple[int, str], list[Output]]] = defaultdict(lambda: defaultdict(list))
    for output in outputs:
        copies[output.setup][output.seed, output.text_key].append(output)
    strategies, punctuators, translators, conditions = map(labels, zip(*copies, strict=True))

    entrants: dict[str, Entrant] = {}
    for setup, texts in copies.items():
        groups = sorted(texts.values(), key=lambda group: group[0].seed)
        # Runs that agree in settings and seed but not in output come from other code or hardware.
        is_ambiguous = len({seed for seed, _ in texts}) < len(texts)
        for seeds in [[group] for group in groups] if is_ambiguous else [groups]:
            parts = [strategies[setup.strategy], punctuators[setup.punctuator], translators[setup.translator]]
            last = 2 if setup.translator.name else 1
            parts[last] = f"{parts[last]} {conditions[setup.conditions]}".strip()
            if is_ambiguous:
                parts[1] = f"{parts[1]} ({seeds[0][0].run.name})".strip()
            # A bound's own run knows more of it than a run that only has it as a bound.
            chosen = [max(group, key=lambda each: (bool(each.speed), bool(each.segments))) for group in seeds]
            runs = frozenset(str(output.run) for group in seeds for output in group)
            while (entrant := Entrant(parts[0], parts[1], parts[2], chosen, runs)).name in entrants:
                parts[1] += "'"
            entrants[entrant.name] = entrant

    # The order of the papers' tables: the lower bound, the oracles, then the rest as they were launched.
    lower = {*_USUAL_BOUNDS[0], *(output.bounds[0].strategy.name for output in outputs if output.bounds)}
    order = list(dict.fromkeys(output.setup.strategy.name for output in outputs))

    def place(entrant: Entrant) -> tuple[bool, bool, int]:
        strategy = entrant.outputs[0].setup.strategy
        return strategy.name not in lower, not entrant.is_oracle, order.index(strategy.name)

    return sorted(entrants.values(), key=place)
