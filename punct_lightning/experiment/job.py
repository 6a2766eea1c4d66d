"""One job: a run with what surrounds it, namely its nodes, its tracker and the score that it returns."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from hydra.conf import HydraConf
from omegaconf import DictConfig, OmegaConf, open_dict

from punct_lightning.errors import InputError
from punct_lightning.experiment.config import group_values, resolved, target_and_values
from punct_lightning.experiment.run import PreparedRun, prepare
from punct_lightning.experiment.run_folder import RESULTS
from punct_lightning.experiment.tracking.base import TrackedJob, Tracker, tracking
from punct_lightning.experiment.tracking.outcome import Outcome

_SYSTEM_GROUPS = ("model", "translator")
DECIDED_BY_A_RUN = ("strategy", *_SYSTEM_GROUPS, "segmenter")
"""The groups that `from_run` brings."""

_NAMED_GROUPS = (*DECIDED_BY_A_RUN, "data", "trainer", "experiment")
# A part of the config, and the setting by which a strategy calls for it.
_SWITCHES = {"segmenter": "segments", "asr": "stream"}
_DEFAULT_OBJECTIVES = ("translated/plain_bleu", "translated/bleu", "punctuated/f1")


def unused_groups(config: DictConfig) -> set[str]:
    """The parts of the config that neither the strategy nor its bounds call for."""

    def used(node: Any) -> set[str]:
        if isinstance(node, dict):
            switched_on = {group for group, switch in _SWITCHES.items() if node.get(switch)}
            return {str(node.get("system")), *switched_on, *used(list(node.values()))}
        return set().union(*map(used, node)) if isinstance(node, list) else set()

    strategy = config.get("strategy")
    if config.get("from_run") or not isinstance(strategy, DictConfig):
        return set()
    return {*_SYSTEM_GROUPS, *_SWITCHES} - used(OmegaConf.to_container(strategy))


def used_choices(config: DictConfig, choices: Mapping[str, Any]) -> dict[str, str]:
    """The names of the options that the job uses, from all that Hydra has chosen."""
    unused = DECIDED_BY_A_RUN if config.get("from_run") else unused_groups(config)
    return {group: choices[group] for group in _NAMED_GROUPS if choices.get(group) and group not in unused}


def prepare_job(config: DictConfig, hydra: HydraConf) -> PreparedRun:
    """Its config has `choices` too, so that the saved one says which options it was composed of."""
    if config.from_run:
        _refuse_what_the_run_decides(hydra.overrides.task)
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
    names = [config.choices[group] for group in DECIDED_BY_A_RUN if group in config.choices]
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


def _refuse_what_the_run_decides(overrides: Sequence[str]) -> None:
    keys = [override.lstrip("+~").partition("=")[0] for override in overrides]
    for key in keys:
        if key.partition(".")[0] in (*DECIDED_BY_A_RUN, "seed") or key == "data.marks":
            raise InputError(f"{key} cannot be set with from_run, which applies the run as it is")
    if "data" not in keys:
        raise InputError("from_run needs the text to apply the run to: add data=files data.dir=DIR")
