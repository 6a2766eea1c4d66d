"""From a config and a corpus to a pipeline. Every setting is checked, and nothing is trained yet."""

import logging
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from omegaconf import DictConfig

from punct_lightning.data.corpus import prepare_corpus
from punct_lightning.data.folder import CorpusFolder
from punct_lightning.data.sources import CorpusSource
from punct_lightning.data.speech import Speech
from punct_lightning.errors import InputError
from punct_lightning.experiment.config import corpus_size, group_values, target_and_values
from punct_lightning.experiment.pipeline import Pipeline
from punct_lightning.experiment.segmenting import Segmenting
from punct_lightning.experiment.strategy import Role, Stage, Strategy, StreamInput
from punct_lightning.experiment.systems import FittedSystem, SavedSystem, StoredSystem
from punct_lightning.experiment.tasks import Tasks
from punct_lightning.segmentation.recording import AsrSettings, Recording
from punct_lightning.segmentation.recutting import Noise, Recutting
from punct_lightning.segmentation.segmenter import Segmenter
from punct_lightning.segmentation.smart_case import SmartCaser
from punct_lightning.segmentation.stream import Stream
from punct_lightning.settings import Settings, UserPath
from punct_lightning.store.keys import key_of
from punct_lightning.store.store import Store
from punct_lightning.system.base import Conditions, System
from punct_lightning.text.compounds import CompoundSplitter
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.truecaser import Truecaser

log = logging.getLogger(__name__)


class SavedModel(Settings):
    """Stands in a config for a system that was trained elsewhere."""

    dir: UserPath


def asr_settings(config: DictConfig) -> AsrSettings:
    return AsrSettings.checked(group_values(config, "asr"), "asr.")


def plan_pipeline(
    config: DictConfig,
    strategy: Strategy,
    source: CorpusSource,
    folder: CorpusFolder,
    conditions: Conditions,
    store: Store,
    test_lines: int,
) -> Pipeline:
    marks = listed = MarkSet.parse(source.marks)
    corpus = prepare_corpus(folder, source.languages, source.max_words, store, source.mix)
    if config.corpus_size == "auto":
        config.corpus_size = corpus_size(corpus.summary["train"]["words"])
    roles: tuple[Role, ...] = ("source", "target")
    languages = {
        role: code for role, code in zip(roles, corpus.sides, strict=False) if role in strategy.roles
    }
    sides = {role: corpus.sides[language] for role, language in languages.items()}
    # Of both languages whatever the strategy, so that all strategies share their punctuator and scores.
    for side in corpus.sides.values():
        marks = marks.for_script_of(side.train.counts(), len(side.train))
    if added := marks.marks[len(listed.marks) :]:
        log.info("The corpus writes %s for some of data.marks, so these count too", " ".join(added))

    stages = strategy.distinct_stages()
    chosen = {stage.system: _chosen_system(config, stage.system, conditions) for stage in stages}
    for system_class, settings, _ in chosen.values():
        system_class.check_input(settings, test_lines)
    segmenter = None
    if stage := strategy.segmenting_stage:
        segmenter_class, values = target_and_values(config, "segmenter", Segmenter)  # type: ignore[type-abstract]
        segmenter = segmenter_class.checked(values, "segmenter.")
        segmenter.check(chosen[stage.system].system_class)

    train = sides["source"].train
    smart_caser = SmartCaser.learn(train) if strategy.stream else None
    compounds = None
    if source.split_compounds and any(stage.translates and chosen[stage.system].learns for stage in stages):
        compounds = CompoundSplitter.learn(smart_caser(train) if smart_caser else train)
    recutting = _recutting(segmenter, asr_settings(config)) if segmenter else None
    tasks = Tasks(corpus, languages, marks, smart_caser, compounds, recutting)
    systems = {stage.slot: chosen[stage.system].fitted(stage, tasks, conditions, store) for stage in stages}

    truecasers = {role: side.truecaser for role, side in sides.items()}
    if smart_caser:
        truecasers["source"] = smart_caser
    segmenting = None
    if segmenter and strategy.stream:
        segmenting = Segmenting(segmenter, systems[strategy.stages[0].slot], marks)
        if segmenter.needs_tuning:
            dev = Recording(
                Speech.read(folder, "dev", source.source), source.source, marks, asr_settings(config)
            )
            segmenting.dev = partial(_dev_stream, dev, strategy.stream, truecasers["source"])
            segmenting.tuned_on = dev.describe(strategy.stream.words == "asr")
    training = {
        "seed": conditions.seed,
        "fingerprint": key_of([side.fingerprint for side in sides.values()]),
        **corpus.summary,
    }
    if elsewhere := sorted(group for group, choice in chosen.items() if choice.saved):
        training["trained_elsewhere"] = elsewhere
    return Pipeline(strategy, languages, marks, truecasers, compounds, systems, segmenting, training)


class _Choice(NamedTuple):
    """What a config group names."""

    system_class: type[System[Any]]
    settings: Settings
    saved: SavedSystem | None

    @property
    def learns(self) -> bool:
        return self.system_class.learns and not self.saved

    def fitted(self, stage: Stage, tasks: Tasks, conditions: Conditions, store: Store) -> FittedSystem:
        return self.saved or StoredSystem(
            name=f"{stage.system} ({self.system_class.kind}: {tasks.title(stage)})",
            system_class=self.system_class,
            settings=self.settings,
            conditions=conditions,
            task_description=tasks.describe(stage),
            make_task=partial(tasks.make, stage),
            store=store,
        )


def _chosen_system(config: DictConfig, group: str, conditions: Conditions) -> _Choice:
    target: Any
    target, values = target_and_values(config, group, System, SavedModel)  # type: ignore[type-abstract]
    if target is SavedModel:
        saved = SavedSystem(SavedModel.checked(values, f"{group}.").dir, conditions)
        return _Choice(type(saved.system), saved.settings, saved)
    # A saved system is opened by its kind, so one that it inherits would open it as its parent.
    if "kind" not in vars(target):
        raise InputError(f"{group}._target_: give the class {target.__name__} a `kind` of its own")
    return _Choice(target, target.settings_type.checked(values, f"{group}."), None)


def _recutting(segmenter: Segmenter, asr: AsrSettings) -> Recutting:
    noise = Noise(copies=asr.noisy_copies, wer=asr.wer, statistics=asr.statistics)
    return Recutting(words=segmenter.training_words, noise=noise if noise.copies else None)


def _dev_stream(dev: Recording, origin: StreamInput, caser: Truecaser) -> Stream:
    stream = dev.stream(origin.words, "transcript")
    return replace(stream, words=caser(stream.words))
