"""A sweep's jobs: naming them, recording how each ends, and doing none of them twice."""

import logging
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from hydra.conf import HydraConf
from omegaconf import DictConfig, OmegaConf

from punct_lightning.errors import InputError
from punct_lightning.experiment.choices import group_of, unused_groups, used_choices
from punct_lightning.experiment.credentials import refuse_credentials
from punct_lightning.experiment.job import dev_score, is_finished, on_its_nodes, prepare_job, tracked
from punct_lightning.experiment.run import FinishedRun, PreparedRun, execute
from punct_lightning.experiment.sweep_folder import Job
from punct_lightning.store.keys import key_of

log = logging.getLogger(__name__)

FOLDER_SETTINGS = ("output_dir", "runs_dir", "store_dir")
_WITHOUT_EFFECT = (*FOLDER_SETTINGS, "logger")


def bearing_on_results(overrides: Iterable[str], unused: Collection[str] = ()) -> tuple[str, ...]:
    return tuple(override for override in overrides if group_of(override) not in (*_WITHOUT_EFFECT, *unused))


def job_of(config: DictConfig, hydra: HydraConf, number: int) -> Job:
    """The record of the job that Hydra has composed.

    It keeps an earlier command's run, but waits: only the job can tell whether that run is out of date.
    """
    overrides = bearing_on_results(OmegaConf.to_container(hydra.overrides.task), unused_groups(config))  # type: ignore[arg-type]
    job = Job(id=key_of(sorted(overrides))[:10], overrides=overrides)
    with suppress(InputError):
        earlier = Job.read(Path(hydra.sweep.dir), job.id)
        job = job.changed(run=earlier.run, loggers=earlier.loggers)
    choices = used_choices(config, hydra.runtime.choices)
    return job.changed(choices=choices, command=hydra.job.name, number=number)


def run_in_sweep(config: DictConfig, hydra: HydraConf) -> tuple[FinishedRun | None, float | None]:
    """The run, if there was one to do, and its dev score. A failure is recorded, shown and raised."""
    sweep = Path(hydra.sweep.dir)
    refuse_credentials(config)
    job = job_of(config, hydra, hydra.job.num)
    if not OmegaConf.is_interpolation(config, "output_dir"):
        config.runs_dir, config.output_dir = config.output_dir or str(sweep), None
    log.info("Job %d: %s", job.number, " ".join(job.overrides))
    prepared = None
    try:
        with on_its_nodes(config) as leads:
            if not leads:
                return None, None
            prepared = prepare_job(config, hydra)
            return _lead(prepared, job, sweep)
    except Exception as error:
        is_bug = not isinstance(error, InputError | OSError)
        message = " ".join((repr(error) if is_bug else str(error)).split())
        log.error("Job %d failed: %s", job.number, message, exc_info=is_bug)
        # On a full disk the job stays unfinished instead.
        with suppress(InputError, OSError):
            job = job.changed(status="failed", error=message)
            job.with_run(None).write(sweep)
            # A dashboard that is out of reach must not take finished results out of the report.
            if prepared and is_finished(prepared):
                job.with_run(prepared.folder.resolve()).write(sweep)
        # Not every exception survives the way back from another process.
        raise InputError(message) from None


def _lead(prepared: PreparedRun, job: Job, sweep: Path) -> tuple[FinishedRun | None, float | None]:
    config, folder, finished = prepared.config, prepared.folder.resolve(), None
    logger = key_of(OmegaConf.to_container(config.logger) if config.get("logger") else None)
    if is_finished(prepared):
        log.info("It is finished already, in %s", prepared.folder)
        loggers = job.with_run(folder).loggers
        if logger not in loggers:
            with tracked(prepared, sweep.resolve().name):
                loggers += (logger,)
    else:
        job.changed(status="running").with_run(None).write(sweep)
        with tracked(prepared, sweep.resolve().name):
            finished, loggers = execute(prepared), (logger,)
    score = dev_score(folder, config.objective)
    job.changed(status="finished", run=folder, loggers=loggers).write(sweep)
    return finished, score
