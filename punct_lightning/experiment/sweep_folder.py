"""The folder that records a sweep: a small file for each job, beside the jobs' run folders.

Each job writes only its own file, so jobs need no lock, and paths are relative, so the folder can move.
"""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import ConfigDict, Field

from punct_lightning.errors import InputError
from punct_lightning.formats import Format
from punct_lightning.settings import Settings

SWEEP = Format("sweep", 1, "sweep.json")
JOB = Format("sweep job", 1, "job.json")

_JOBS = "jobs"


class Job(Settings):
    model_config = ConfigDict(extra="ignore")

    id: str
    overrides: tuple[str, ...]
    """Those that bear on its results."""
    choices: dict[str, str] = Field(default_factory=dict)
    """The option chosen in each config group that it uses, defaults included."""
    status: Literal["waiting", "running", "finished", "failed"] = "waiting"
    """A job that is killed stays as it was."""
    error: str | None = None
    run: Path | None = None
    """The folder of its results. A job that waits may have an earlier command's."""
    command: str = ""
    """Names the last command that asked for this job."""
    number: int = 0
    """Its place among that command's jobs."""
    loggers: tuple[str, ...] = ()
    """A key for each logger that has its scores."""

    @classmethod
    def read(cls, sweep: Path, job_id: str) -> Self:
        folder = job_folder(sweep, job_id)
        job = cls.checked(JOB.read(folder), f"{folder / JOB.file_name}: ")
        return job.changed(run=job.run and (sweep / job.run).resolve())

    def write(self, sweep: Path) -> None:
        folder = job_folder(sweep, self.id)
        folder.mkdir(parents=True, exist_ok=True)
        run = self.run and Path(os.path.relpath(self.run.resolve(), sweep.resolve())).as_posix()
        JOB.write(folder, {**self.model_dump(mode="json"), "run": run})

    def changed(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def with_run(self, run: Path | None) -> Self:
        """No logger has the scores of another run than its own."""
        return self if run == self.run else self.changed(run=run, loggers=())


@dataclass(frozen=True)
class Sweep:
    name: str
    folder: Path
    jobs: list[Job]
    """In the order of their launch."""
    damaged: list[str]
    """What is wrong with each job's file that cannot be read. Running the job again mends it."""


def is_sweep(folder: Path) -> bool:
    return (folder / SWEEP.file_name).is_file()


def open_sweep(folder: Path, name: str) -> None:
    """Make `folder` a sweep's, unless it is one."""
    folder.mkdir(parents=True, exist_ok=True)
    if not is_sweep(folder):
        SWEEP.write(folder, {"name": name})


def read_sweep(folder: Path) -> Sweep:
    name = str(SWEEP.read(folder).get("name", folder.name))
    jobs, damaged = [], []
    for path in sorted(folder.glob(f"{_JOBS}/*/{JOB.file_name}")):
        try:
            jobs.append(Job.read(folder, path.parent.name))
        except InputError as error:
            damaged.append(str(error))
    return Sweep(name, folder, sorted(jobs, key=lambda job: (job.command, job.number, job.id)), damaged)


def job_folder(sweep: Path, job_id: str) -> Path:
    return sweep / _JOBS / job_id
