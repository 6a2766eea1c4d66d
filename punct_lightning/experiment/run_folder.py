"""Reading the folder that records one run. `evaluate` imports this at every start, so it stays light."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from punct_lightning.errors import InputError
from punct_lightning.formats import RESULTS
from punct_lightning.text.marks import MarkSet

CONFIG_FILE = "config.yaml"


@dataclass(frozen=True)
class RunOutput:
    """One text that a run wrote, with what it takes to score it."""

    path: Path
    references: tuple[Path, ...]
    language: str
    marks: MarkSet
    documents: Path | None = None
    """The talk of each line, if the text is in segments of its own and must be cut to the references."""
    reference_documents: Path | None = None


def read_outputs(folder: Path) -> dict[str, RunOutput]:
    """The run's `punctuated` and `translated` texts, as far as it has them. The last is its final output."""
    results = RESULTS.read(folder)

    def read(output: dict[str, Any]) -> RunOutput:
        segments = output.get("segments")
        return RunOutput(
            folder / (segments or output)["file"],
            tuple(folder / reference for reference in output["references"]),
            output["language"],
            MarkSet.parse(results["marks"]),
            folder / segments["documents"] if segments else None,
            folder / segments["reference_documents"] if segments else None,
        )

    try:
        return {name: read(output) for name, output in results["outputs"].items()}
    except KeyError as error:
        raise InputError(f"{folder / RESULTS.file_name}: damaged (no {error})") from None
