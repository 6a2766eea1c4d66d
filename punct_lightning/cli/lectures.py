"""`punct-lightning lectures`."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from punct_lightning.cli.hydra_shell import hydra_errors_as_input_errors, quoted_if_needed, set_up_process
from punct_lightning.cli.shell import one_line_errors, orderly_termination
from punct_lightning.errors import InputError
from punct_lightning.experiment.config import RunSettings, compose_config
from punct_lightning.experiment.lecture_study import run_study
from punct_lightning.formats import Format, write_whole
from punct_lightning.report.lecture_study import PLOT_FILE, save_plot, study_index, study_page
from punct_lightning.store.keys import key_of

STUDY = Format("lecture study", 1, "study.json")
PAGE_FILE = "tables.md"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="punct-lightning lectures",
        description="Run the study of unsegmented speech, and write its tables and its plot.",
        epilog="example: punct-lightning lectures experiment=lectures_cpu data=files data.dir=DIR",
    )
    parser.add_argument(
        "overrides",
        nargs="*",
        metavar="KEY=VALUE",
        help="as for train, on top of experiment=lectures; model and segmenter concern the taggers alone",
    )
    given = parser.parse_args(sys.argv[1:] if arguments is None else arguments).overrides
    set_up_process()
    with one_line_errors(), orderly_termination(), hydra_errors_as_input_errors():
        overrides = ["experiment=lectures", *map(quoted_if_needed, given)]
        settings = RunSettings.of(compose_config(*overrides))
        overrides = [override for override in overrides if not override.startswith("output_dir=")]
        folder = settings.output_dir or settings.runs_dir / f"lectures-{key_of(overrides)[:10]}"
        _refuse_to_overwrite(folder, overrides)
        study = run_study(overrides, folder / "runs")
        STUDY.write(folder, {"overrides": overrides, **study_index(study, folder)})
        page = study_page(study)
        write_whole(folder / PAGE_FILE, page.encode())
        save_plot(study, folder / PLOT_FILE)
    print(f"\n{page}\nResults are in {folder}")


def _refuse_to_overwrite(folder: Path, overrides: list[str]) -> None:
    if (folder / STUDY.file_name).exists():
        if STUDY.read(folder).get("overrides") != overrides:
            raise InputError(f"{folder} holds the results of a different study; choose another output_dir")
    elif found := [name for name in (PAGE_FILE, PLOT_FILE) if (folder / name).exists()]:
        raise InputError(f"{folder / found[0]} would be overwritten; choose another output_dir")
