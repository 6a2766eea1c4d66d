"""The study of unsegmented speech (Cho et al. 2012) as a set of ordinary runs."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, get_args

from omegaconf import DictConfig
from pydantic import Field, PositiveInt

from punct_lightning.errors import InputError
from punct_lightning.evaluation.comparison import Comparison
from punct_lightning.experiment.choices import group_of
from punct_lightning.experiment.config import compose_config, group_values
from punct_lightning.experiment.run import prepare, run
from punct_lightning.experiment.scored_output import ScoredOutput
from punct_lightning.settings import Settings

log = logging.getLogger(__name__)

Input = Literal["stripped", "stops", "listed"]
INPUTS: tuple[Input, ...] = get_args(Input)
BLEU = "plain_bleu"

_SET_BY_THE_STUDY = ("strategy", "split", "from_run")
_FOR_TAGGERS_ONLY = ("model", "segmenter")


class StudySettings(Settings):
    voter: list[str]
    thresholds: Annotated[list[PositiveInt], Field(min_length=1)]
    swept_inputs: list[Input]
    votes: Annotated[dict[str, list[str]], Field(min_length=1)]
    tagger: list[str]
    taggers: dict[str, list[str]]


class ScoredRun(NamedTuple):
    """One run of the study."""

    folder: Path
    punctuated: ScoredOutput
    translated: ScoredOutput


RunsByInput = dict[Input, ScoredRun]


@dataclass(frozen=True)
class LectureStudy:
    asr: ScoredRun
    oracles: dict[str, RunsByInput]
    """`oracle1` and `oracle2`."""
    transcript: ScoredRun
    sweep: dict[int, RunsByInput]
    """By the threshold of the vote."""
    dev: dict[str, ScoredRun]
    test: dict[str, RunsByInput]
    """Like `dev`, by the segmenter's name."""
    votes: list[str]
    """The names of the segmenters that vote."""

    @property
    def best(self) -> str:
        """The segmenter with the highest BLEU on dev."""
        return max(self.dev, key=lambda name: self.dev[name].translated.score(BLEU).value)

    @property
    def best_vote(self) -> str:
        """The vote with the highest boundary F1 on dev."""
        return max(self.votes, key=lambda name: self.dev[name].punctuated.score("boundary_f1").value)


def side_by_side(outputs: Mapping[str, ScoredOutput]) -> Comparison:
    """Runs on one test set draw the same resamples, so their scores are paired as if from one run."""
    systems = {name: output.comparison.systems[output.system] for name, output in outputs.items()}
    return replace(next(iter(outputs.values())).comparison, systems=systems)


def run_study(overrides: Sequence[str], runs_dir: Path) -> LectureStudy:
    """Overrides of `model` and `segmenter` are for the taggers. All others are for every run."""
    for override in overrides:
        if (group := group_of(override)) in _SET_BY_THE_STUDY:
            raise InputError(f"{override}: the study sets {group} itself; use `train` for a single run")
    for_taggers = [override for override in overrides if group_of(override) in _FOR_TAGGERS_ONLY]
    shared = [override for override in overrides if override not in for_taggers]
    settings = StudySettings.checked(group_values(compose_config(*shared), "study"), "study.")

    def configured(*own: str) -> DictConfig:
        config = compose_config(*shared, *own)
        config.update(output_dir=None, runs_dir=str(runs_dir))
        # The study has the bounds as runs of their own.
        if "bounds" in config.strategy:
            config.strategy.bounds = None
        return config

    def cell(*own: str) -> ScoredRun:
        log.info("Running %s", " ".join(own))
        folder, outputs = run(configured(*own))
        return ScoredRun(folder, *outputs)

    def row(*own: str, inputs: Sequence[Input] = INPUTS) -> RunsByInput:
        return {view: cell(*own, f"strategy.input={view}") for view in inputs}

    voter = ["strategy=segment", *settings.voter]
    # The user's values come last, so that they overrule those of `study.tagger`.
    repeated = [override for override in overrides if override in for_taggers or override.startswith("asr.")]
    tagger = ["strategy=segment", *settings.tagger, *repeated]
    votes = {f"vote: {name}": [*voter, *own] for name, own in settings.votes.items()}
    segmenters = votes | {f"tagger: {name}": [*tagger, *own] for name, own in settings.taggers.items()}
    swept = {least: [*voter, f"segmenter.threshold={least}"] for least in sorted(settings.thresholds)}
    # A wrong setting is to be found now, not after an hour of training.
    for own in (*segmenters.values(), swept[max(swept)]):
        prepare(configured(*own))
    # The counts of marks need the output that has them all.
    swept_inputs = [view for view in INPUTS if view in (*settings.swept_inputs, "listed")]
    return LectureStudy(
        asr=cell("strategy=asr"),
        oracles={name: row(f"strategy={name}") for name in ("oracle1", "oracle2")},
        transcript=cell("strategy=transcript"),
        sweep={least: row(*own, inputs=swept_inputs) for least, own in swept.items()},
        dev={name: cell(*own, "split=dev") for name, own in segmenters.items()},
        test={name: row(*own) for name, own in segmenters.items()},
        votes=list(votes),
    )
