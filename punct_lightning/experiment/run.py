"""One run, from a composed config to a folder of results."""

import copy
import logging
from pathlib import Path
from typing import Any, NamedTuple

from omegaconf import DictConfig, OmegaConf

from punct_lightning import __version__
from punct_lightning.data.corpus import SPLITS
from punct_lightning.data.held_out import HeldOutSet
from punct_lightning.data.sources import CorpusSource
from punct_lightning.errors import InputError
from punct_lightning.experiment.applying import adopt
from punct_lightning.experiment.config import RunSettings, group_values, resolved, target_and_values
from punct_lightning.experiment.pipeline import Pipeline
from punct_lightning.experiment.planning import asr_settings, plan_pipeline
from punct_lightning.experiment.publishing import claim_run_folder
from punct_lightning.experiment.run_folder import CONFIG_FILE, RESULTS
from punct_lightning.experiment.scored_output import ScoredOutput
from punct_lightning.experiment.scoring import score_lines, score_talks
from punct_lightning.experiment.strategy import Strategy
from punct_lightning.segmentation.recording import Recording
from punct_lightning.store.keys import code_revision, key_of
from punct_lightning.store.store import Store
from punct_lightning.system.base import Conditions

log = logging.getLogger(__name__)

_CORPUS_SUMMARY = (
    "{split}: {lines:,} lines, {words:,} words; "
    "dropped {dropped_empty:,} with an empty side and {dropped_long:,} too long"
)


class PreparedRun(NamedTuple):
    config: DictConfig
    """With what it left to the data filled in."""
    pipeline: Pipeline
    held_out: HeldOutSet
    recording: Recording | None
    """The held-out set's source, if the strategy takes it as speech."""
    scored_on: dict[str, Any]
    run_id: str
    folder: Path


class FinishedRun(NamedTuple):
    folder: Path
    outputs: list[ScoredOutput]


def run(config: DictConfig) -> FinishedRun:
    return execute(prepare(config))


def plan(config: DictConfig) -> tuple[Pipeline, HeldOutSet]:
    """Check every file and setting, and prepare the corpus. Fills in what `config` leaves to the data."""
    settings = RunSettings.of(config)
    store = Store(settings.store_dir)
    conditions = Conditions(settings.seed, group_values(config, "trainer"))
    if settings.from_run:
        return _from_finished_run(config, settings.from_run, settings.split, conditions, store)
    return _from_config(config, settings.split, conditions, store)


def prepare(config: DictConfig) -> PreparedRun:
    """All that can be known of a run before anything is trained."""
    config = copy.deepcopy(config)
    pipeline, held_out = plan(config)
    settings = RunSettings.of(config)
    scored_on = {"split": settings.split, "lines": len(held_out), "fingerprint": key_of(held_out.references)}
    recording = None
    if held_out.speech:
        recording = Recording(
            held_out.speech, pipeline.languages["source"], pipeline.marks, asr_settings(config)
        )
        scored_on |= recording.describe(pipeline.strategy.uses_asr)
    run_id = key_of(
        {
            "strategy": pipeline.strategy.model_dump(),
            "systems": {slot: fitted.identity for slot, fitted in pipeline.systems.items()},
            "segmenter": pipeline.segmenting and pipeline.segmenting.as_dict(),
            "training": pipeline.training,
            "test": [scored_on, pipeline.marks.marks, settings.evaluation.model_dump()],
            "code": [__version__, code_revision(__name__)],
        }
    )
    folder = settings.output_dir or settings.runs_dir / f"{pipeline.strategy.name}-{run_id[:10]}"
    return PreparedRun(config, pipeline, held_out, recording, scored_on, run_id, folder)


def execute(prepared: PreparedRun) -> FinishedRun:
    config, pipeline, held_out, recording, scored_on, run_id, folder = prepared
    settings = RunSettings.of(config)
    store = Store(settings.store_dir)
    config_text = OmegaConf.to_yaml(resolved(config, complete=False))
    with claim_run_folder(folder, run_id) as staging:
        for split in SPLITS:
            log.info(_CORPUS_SUMMARY.format(split=split, **pipeline.training[split]))
        if recording:
            outputs = score_talks(pipeline, held_out, recording, settings.evaluation, store)
        else:
            outputs = score_lines(pipeline, held_out, settings.evaluation, store)
        (staging / CONFIG_FILE).write_text(config_text, encoding="utf-8")
        results = {
            "run_id": run_id,
            "version": __version__,
            "seed": pipeline.training["seed"],
            "scored_on": scored_on,
            **pipeline.save(staging),
            "outputs": {output.name: output.write(staging) for output in outputs},
        }
        RESULTS.write(staging, results)
    return FinishedRun(folder, outputs)


def _from_config(
    config: DictConfig, split: str, conditions: Conditions, store: Store
) -> tuple[Pipeline, HeldOutSet]:
    strategy = Strategy.checked(group_values(config, "strategy"), "strategy.")
    source = _corpus_source(config)
    if len(strategy.roles) > len(source.languages):
        instead = "punctuate_stream" if strategy.stream else "punctuate"
        raise InputError(f"strategy={strategy.name} translates: set data.target, or use strategy={instead}")
    folder = source.locate(store)
    held_out = HeldOutSet.read(folder, split, source.languages[: len(strategy.roles)], bool(strategy.stream))
    return plan_pipeline(config, strategy, source, folder, conditions, store, len(held_out)), held_out


def _from_finished_run(
    config: DictConfig, finished: Path, split: str, conditions: Conditions, store: Store
) -> tuple[Pipeline, HeldOutSet]:
    pipeline = Pipeline.load(finished, conditions)
    adopt(config, pipeline)
    source = _corpus_source(config)
    as_speech = bool(pipeline.strategy.stream)
    return pipeline, HeldOutSet.read(source.locate(store), split, source.languages, as_speech)


def _corpus_source(config: DictConfig) -> CorpusSource:
    source_class, values = target_and_values(config, "data", CorpusSource)  # type: ignore[type-abstract]
    return source_class.checked(values, "data.")
