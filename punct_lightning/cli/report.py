"""The `report` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from punct_lightning.cli.shell import one_line_errors, print_in_utf8
from punct_lightning.report.study import DEFAULT_SAMPLES, read_study
from punct_lightning.report.writing import DEFAULT_SENTENCES, PAGE, as_markdown, write_report


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="punct-lightning report",
        description="Compare finished runs in one HTML page, and in Markdown, CSV and LaTeX tables.",
    )
    parser.add_argument(
        "folders", nargs="+", type=Path, metavar="FOLDER", help="a sweep, a run, or a folder of them"
    )
    parser.add_argument("--out", type=Path, help="where to write (default: report/ in the first FOLDER)")
    parser.add_argument(
        "--samples", type=int, default=DEFAULT_SAMPLES, help="of the bootstrap (default: %(default)s)"
    )
    parser.add_argument("--seed", type=int, default=0, help="of the bootstrap (default: %(default)s)")
    parser.add_argument(
        "--sentences",
        type=int,
        default=DEFAULT_SENTENCES,
        help="lines of each test set to show; 0 keeps corpus text out of the page (default: %(default)s)",
    )
    options = parser.parse_args(arguments)
    print_in_utf8()
    with one_line_errors():
        report_on(**vars(options))


def report_on(
    folders: Sequence[Path],
    samples: int = DEFAULT_SAMPLES,
    seed: int = 0,
    out: Path | None = None,
    sentences: int = DEFAULT_SENTENCES,
) -> None:
    """Write the report, and print the main table of each test set."""
    out = out or folders[0] / "report"
    study = read_study(*folders, samples=samples, seed=seed, cache=out / ".cache")
    sections = write_report(study, out, sentences)
    print(as_markdown(study, sections, brief=True), f"The report is {out / PAGE}", sep="\n")
