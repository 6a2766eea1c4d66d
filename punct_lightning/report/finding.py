"""Finding the finished runs of a sweep, or of any folder. `evaluate` imports this, so it stays light."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from punct_lightning.errors import InputError
from punct_lightning.experiment.run_folder import RESULTS
from punct_lightning.experiment.sweep_folder import Sweep, is_sweep, read_sweep

_MAX_DEPTH = 3  # Enough for outputs/runs/SWEEP/RUN, and it keeps `report ~` from reading a whole disk.


@dataclass
class Found:
    runs: dict[Path, Mapping[str, str]] = field(default_factory=dict)
    """With the config names, such as `model: ngram`, that a sweep has recorded for each."""
    left_out: list[str] = field(default_factory=list)
    """A line for each job that has no results, and for each run that no job stands for."""


def holds_runs(path: Path) -> bool:
    """Is it a sweep or a folder of runs, and no run itself?"""
    return not _is_run(path) and any(_runs_and_sweeps(path, _MAX_DEPTH))


def find_runs(folders: Sequence[Path]) -> Found:
    found = Found()
    in_sweeps = []
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"{folder}: no such folder")
        places = list(_runs_and_sweeps(folder.resolve(), _MAX_DEPTH))
        if not places:
            raise InputError(f"{folder}: holds no sweep and no run (no {RESULTS.file_name} in or under it)")
        for place in places:
            if is_sweep(place):
                _add_jobs(found, read_sweep(place))
            elif place.parent in places:
                in_sweeps.append(place)
            else:
                found.runs.setdefault(place, {})
    # A job that is done again, after a change of its text, settings or code, leaves its earlier run behind.
    found.left_out += [
        f"{run.name}: not the present run of any job of its sweep"
        for run in dict.fromkeys(in_sweeps)
        if run not in found.runs
    ]
    return found


def _add_jobs(found: Found, sweep: Sweep) -> None:
    found.left_out += sweep.damaged
    jobs = sweep.jobs
    uses = Counter(override for job in jobs for override in job.overrides)
    for job in jobs:
        # A job that waits may hold an earlier command's run, which only the job can tell to be up to date.
        if job.run and job.status != "waiting":
            found.runs[job.run] = found.runs.get(job.run) or job.choices
        else:
            state = f"failed: {job.error}" if job.status == "failed" else "unfinished"
            swept = [override for override in job.overrides if uses[override] < len(jobs)]
            found.left_out.append(f"{' '.join(swept or job.overrides) or job.id}: {state}")


def _is_run(folder: Path) -> bool:
    return (folder / RESULTS.file_name).is_file()


def _runs_and_sweeps(folder: Path, depth: int) -> Iterator[Path]:
    if _is_run(folder) or is_sweep(folder):
        yield folder.resolve()
    if depth and not _is_run(folder):
        for child in sorted(folder.glob("[!.]*/")):
            yield from _runs_and_sweeps(child, depth - 1)
