"""What a finished run has to show, read from its folder, so that it is the same whoever did the work."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Self

from punct_lightning.experiment.run_folder import RESULTS
from punct_lightning.text.files import read_lines


@dataclass(frozen=True)
class Outcome:
    folder: Path
    results: dict[str, Any]

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls(folder, RESULTS.read(folder))

    @property
    def estimates(self) -> dict[str, dict[str, float]]:
        """Each with `value`, `low` and `high`, named as in `translated/bleu` and `translated/upper/bleu`."""
        estimates: dict[str, dict[str, float]] = {}
        for name, output in self.results["outputs"].items():
            for system, evaluated in output["evaluation"]["systems"].items():
                prefix = name if system == output["system"] else f"{name}/{system}"
                estimates |= {f"{prefix}/{score}": value for score, value in evaluated["scores"].items()}
            if output.get("gap_closure"):
                estimates[f"{name}/gap_closure"] = output["gap_closure"]
        return estimates

    @property
    def scores(self) -> dict[str, float]:
        return {name: estimate["value"] for name, estimate in self.estimates.items()}

    @property
    def confusions(self) -> dict[str, tuple[list[str], list[list[int]]]]:
        """For each output its labels, and counts with a row for each label in the reference."""
        return {
            name: (confusion["labels"], confusion["counts"])
            for name, output in self.results["outputs"].items()
            if (confusion := output["evaluation"]["systems"][output["system"]].get("confusion"))
        }

    def examples(self, count: int) -> dict[str, list[tuple[str, ...]]]:
        """For each output its first lines, each with the reference."""

        def pairs(output: dict[str, Any]) -> list[tuple[str, ...]]:
            files = output["file"], output["references"][0]
            return list(islice(zip(*(read_lines(self.folder / file) for file in files), strict=False), count))

        return {name: pairs(output) for name, output in self.results["outputs"].items() if count}
