"""One job: a run with what surrounds it, namely its nodes, its tracker and the score that it returns."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from hydra.conf import HydraConf
from omegaconf import DictConfig, open_dict

from punct_lightning.errors import InputError
from punct_lightning.experiment.applying import heed_overrides
from punct_lightning.experiment.choices import PIPELINE_GROUPS, unused_groups, used_choices
from punct_lightning.experiment.config import group_values, resolved, target_and_values
from punct_lightning.experiment.run import PreparedRun, prepare
from punct_lightning.experiment.run_folder import RESULTS
from punct_lightning.experiment.tracking.base import TrackedJob, Tracker, tracking
from punct_lightning.experiment.tracking.outcome import Outcome

_DEFAULT_OBJECTIVES = ("translated/plain_bleu", "translated/bleu", "punctuated/f1")


def prepare_job(config: DictConfig, hydra: HydraConf) -> PreparedRun:
    """Its config has `choices` too, so that the saved one says which options it was composed of."""
    heed_overrides(config, hydra.overrides.task)
    with open_dict(config):
        config.choices = used_choices(config, hydra.runtime.choices)
    return prepare(config)


@contextmanager
def on_its_nodes(config: DictConfig) -> Iterator[bool]:
    """Yields whether this process runs the job. If not, it has lent its devices to the one that did."""
    values = group_values(config, "trainer")
    if values.keys().isdisjoint({"devices", "num_nodes"}):
        yield True
        return
    # These load torch, which a job of statistical systems does without.
    from punct_lightning.neural.hardware import TrainerSettings
    from punct_lightning.neural.nodes import follow, leading, node_rank

    hardware = TrainerSettings.resolve(values)
    if node := node_rank(hardware) if hardware.processes > 1 else 0:
        follow(node)
        yield False
    else:
        with leading(hardware) if hardware.num_nodes > 1 else nullcontext():
            yield True


def is_finished(prepared: PreparedRun) -> bool:
    has_results = (prepared.folder / RESULTS.file_name).exists()
    return has_results and RESULTS.read(prepared.folder).get("run_id") == prepared.run_id


def tracked(prepared: PreparedRun, sweep: str | None) -> AbstractContextManager[None]:
    """Sends the run to the config's logger, during and after the block that executes it."""
    config = prepared.config
    if not config.get("logger"):
        return nullcontext()
    tracker_class, values = target_and_values(config, "logger", Tracker)  # type: ignore[type-abstract]
    settings = tracker_class.settings_type.checked(values, "logger.")
    unused = unused_groups(config)
    shown = {key: value for key, value in resolved(config, complete=False).items() if key not in unused}
    names = [config.choices[group] for group in PIPELINE_GROUPS if group in config.choices]
    job = TrackedJob(
        name="-".join([*names, prepared.run_id[:10]]).replace("/", "-"),
        sweep=sweep,
        config=shown,
        folder=prepared.folder,
        workplaces={
            slot: [prepared.folder / "systems" / slot, *fitted.workplaces]
            for slot, fitted in prepared.pipeline.systems.items()
        },
    )
    return tracking(tracker_class(settings, job))


def dev_score(folder: Path, objective: str | None) -> float | None:
    """What a job returns to a sweeper. None for a run on the test set, which must never steer a search."""
    outcome = Outcome.read(folder)
    if outcome.results["scored_on"]["split"] != "dev":
        return None
    scores = outcome.scores
    for name in [objective] if objective else _DEFAULT_OBJECTIVES:
        if name in scores:
            return scores[name]
    raise InputError(f"objective: the run has no score {objective}; choose from {', '.join(scores)}")
