"""Finished runs, sorted into the test sets on which they can be compared."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from punct_lightning.errors import InputError
from punct_lightning.report.contest import Contest
from punct_lightning.report.finding import find_runs
from punct_lightning.report.outputs import Ground, Output, outputs_of
from punct_lightning.report.scores import Bootstrap
from punct_lightning.store.store import Store

# With fewer, no p-value is under 0.05. With more, the scores of a large sweep take gigabytes.
MIN_SAMPLES, DEFAULT_SAMPLES, MAX_SAMPLES = 40, 1000, 20_000


@dataclass(frozen=True)
class Study:
    name: str
    runs: int
    contests: list[Contest]
    left_out: list[str]
    """A line for each job or run that is not in the contests, with the reason."""
    bootstrap: Bootstrap

    def contest(self, key: str) -> Contest:
        """By its key, such as `punctuation-nl` or `translation-en`."""
        for contest in self.contests:
            if contest.key == key:
                return contest
        raise InputError(f"no test set {key!r}; choose from {', '.join(each.key for each in self.contests)}")


def read_study(
    *folders: Path, samples: int = DEFAULT_SAMPLES, seed: int = 0, cache: Path | None = None
) -> Study:
    """From sweeps, runs, or folders of them. `cache` keeps the scores that the runs did not bring."""
    if not MIN_SAMPLES <= samples <= MAX_SAMPLES or seed < 0:
        raise InputError(
            f"samples={samples} seed={seed}: a report takes {MIN_SAMPLES} to {MAX_SAMPLES:,} samples, "
            "and seeds start at 0"
        )
    found = find_runs(folders)
    outputs: list[Output] = []
    for run, choices in found.runs.items():
        try:
            outputs += outputs_of(run, choices)
        except InputError as error:
            found.left_out.append(str(error))
    if not outputs:
        raise InputError(
            f"no finished run to report on ({next(iter(found.left_out), 'the sweep has no jobs')})"
        )

    bootstrap = Bootstrap(samples, seed)
    contests = []
    keys, descriptions = Counter[str](), Counter[str]()
    with TemporaryDirectory() as scratch:
        for ground, rivals in _by_ground(outputs).items():
            key = re.sub(
                r"[^a-z-]", "", f"{'translation' if ground.translates else 'punctuation'}-{ground.language}"
            )
            key += "-simulated-asr" if ground.is_simulated else "-speech" * ground.is_speech
            about = rivals[0].about
            keys[key] += 1
            descriptions[about] += 1
            key += f"-{keys[key]}" * (keys[key] > 1)
            about += f", variant {descriptions[about]}" * (descriptions[about] > 1)
            contests.append(Contest(key, about, rivals, bootstrap, Store(cache or Path(scratch))))
    name = ", ".join(folder.resolve().name for folder in folders)
    return Study(name, len({output.run for output in outputs}), contests, found.left_out, bootstrap)


def _by_ground(outputs: Sequence[Output]) -> dict[Ground, list[Output]]:
    groups = defaultdict(list)
    for output in outputs:
        groups[output.ground].append(output)
    # The manual transcript is an oracle for any recogniser's output on the same talks.
    for ground in [ground for ground in groups if ground.asr]:
        groups[ground] += groups.get(ground._replace(asr=None, is_simulated=False), [])
    for ground in [ground for ground in groups if ground.asr]:
        groups.pop(ground._replace(asr=None, is_simulated=False), None)
    # Punctuation before translation, as in the papers, and the larger table first.
    return dict(sorted(groups.items(), key=lambda item: (item[0].translates, -len(item[1]))))
