"""What `train.py -m` does before and after its jobs, whichever launcher and sweeper run them."""

import shlex
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.experimental.callback import Callback
from omegaconf import DictConfig, OmegaConf

from punct_lightning.cli.hydra_shell import quoted
from punct_lightning.cli.shell import one_line_errors
from punct_lightning.errors import InputError
from punct_lightning.evaluation.comparison import LOWER_IS_BETTER
from punct_lightning.experiment.choices import group_of, key_in
from punct_lightning.experiment.config import group_values, omegaconf_errors_as_input_errors
from punct_lightning.experiment.credentials import refuse_credentials
from punct_lightning.experiment.sweep import FOLDER_SETTINGS, bearing_on_results
from punct_lightning.experiment.sweep_folder import open_sweep, read_sweep
from punct_lightning.store.keys import key_of


class SweepHooks(Callback):
    """Hydra makes a warning of any exception from a callback, but lets SystemExit through."""

    def on_run_start(self, config: DictConfig, **_: Any) -> None:
        with one_line_errors():
            refuse_credentials(config)
            # Hydra would ignore them, and train on a cluster's login node.
            for override in _overrides(config, "hydra"):
                if override.startswith(("hydra/launcher=", "hydra/sweeper=")):
                    raise InputError(f"{override} works only in a sweep, even one of a single job: add -m")

    def on_multirun_start(self, config: DictConfig, **_: Any) -> None:
        with one_line_errors():
            refuse_credentials(config)
            _refuse_nodes_that_share_a_sweep(config)
            _refuse_several_folders(config)
            _choose_folder(config)
            if "direction" in config.hydra.sweeper:
                _search_on_dev(config)
            open_sweep(Path(config.hydra.sweep.dir), config.hydra.job.name)

    def on_multirun_end(self, config: DictConfig, **_: Any) -> None:
        with one_line_errors():
            sweep = read_sweep(Path(config.hydra.sweep.dir))
        jobs = [job for job in sweep.jobs if job.command == config.hydra.job.name]
        common = set.intersection(*(set(job.overrides) for job in jobs)) if len(jobs) > 1 else set()
        missing = [job for job in jobs if job.status != "finished"]
        for job in missing:
            own = " ".join(override for override in job.overrides if override not in common)
            print(f"job {job.number} ({own}): {job.error or 'did not finish'}", file=sys.stderr)
        counts = Counter(job.status if job.status in ("finished", "failed") else "unfinished" for job in jobs)
        print(f"{len(jobs)} jobs: {', '.join(f'{count} {status}' for status, count in counts.items())}.")
        print(f"For their tables: punct-lightning report {shlex.quote(str(sweep.folder))}")
        if missing:
            print("The same command again does only what is missing.", file=sys.stderr)
            raise SystemExit(1)


def _overrides(config: DictConfig, kind: str) -> list[str]:
    """As they were typed. Iterating over the config's list would resolve their interpolations."""
    return list(map(str, OmegaConf.to_container(config.hydra.overrides[kind])))  # type: ignore[arg-type]


def _refuse_several_folders(config: DictConfig) -> None:
    """They do not bear on results, so the jobs would all be one."""
    for override in _overrides(config, "task"):
        name = group_of(override)
        if name in FOLDER_SETTINGS and OverridesParser.create().parse_override(override).is_sweep_override():
            raise InputError(
                f"{override}: a sweep has one {name}; quote a name with a comma: {name}=\"'a,b'\""
            )


def _choose_folder(config: DictConfig) -> None:
    """Named after the command and not the clock, so that the same command finds it again."""
    hydra = config.hydra
    tasks, own = _overrides(config, "task"), _overrides(config, "hydra")
    search = [override for override in own if "hydra/sweeper" in override or "sweeper.params" in override]
    experiment = str(hydra.runtime.choices.get("experiment") or "sweep").replace("/", "-")
    name = f"{experiment}-{key_of(sorted([*bearing_on_results(tasks), *search]))[:10]}"
    named = None if OmegaConf.is_interpolation(config, "output_dir") else config.output_dir
    with omegaconf_errors_as_input_errors():
        parent = named or hydra.sweep.dir or config.runs_dir
    if not parent:
        raise InputError("runs_dir: a sweep needs a folder")
    folder = Path(str(parent), "" if named or hydra.sweep.dir else name).expanduser()
    # Each job composes its config afresh, and repeats these overrides.
    for key, value in {"sweep.dir": str(folder), "job.name": name}.items():
        OmegaConf.update(hydra, key, value)
        hydra.overrides.hydra.append(f"hydra.{key}={quoted(value)}")


def _search_on_dev(config: DictConfig) -> None:
    """Left alone, Optuna would minimise BLEU, stop at a failed trial, and draw other trials each time."""
    hydra = config.hydra
    if "split" in map(key_in, _overrides(config, "task")):
        if config.split != "dev":
            raise InputError("a search chooses its settings on dev: leave split out")
    else:
        hydra.overrides.task.append("split=dev")
    is_error_rate = str(config.objective).rpartition("/")[2] in LOWER_IS_BETTER
    hydra.sweeper.direction = "minimize" if is_error_rate else "maximize"
    hydra.sweeper.max_failure_rate = hydra.sweeper.max_failure_rate or 1.0
    if hydra.sweeper.sampler.get("seed", 0) is None:
        hydra.sweeper.sampler.seed = config.seed


def _refuse_nodes_that_share_a_sweep(config: DictConfig) -> None:
    trainer = group_values(config, "trainer") if "trainer" in config else {}
    on_nodes = str(trainer.get("num_nodes", 1)) != "1"
    if on_nodes and "tasks_per_node" not in config.hydra.launcher:
        raise InputError(
            "in a sweep, a job on several nodes needs an allocation of its own: "
            "add hydra/launcher=slurm hydra.launcher.nodes=N"
        )
    if config.hydra.launcher.get("tasks_per_node", 1) != 1:
        raise InputError(
            "hydra.launcher.tasks_per_node must be 1: trainer=ddp starts a process for each device itself"
        )
