"""`punct-lightning`."""

import argparse
from collections.abc import Sequence
from importlib import import_module

from punct_lightning import __version__
from punct_lightning.cli.shell import one_line_errors
from punct_lightning.errors import InputError

_COMMANDS = {
    "train": "train systems, run a strategy and score it",
    "evaluate": "score files or finished runs, with significance tests",
    "report": "write tables and an HTML page for a sweep",
    "lectures": "run the study of unsegmented speech, and write its tables and plot",
    "store": "list what the store holds, or free its space",
    "punctuate": "add marks and case to transcripts and subtitles",
    "translate": "punctuate a raw transcript and translate it",
    "export": "write a tagger as int8 ONNX",
}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="punct-lightning")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in _COMMANDS.items():
        commands.add_parser(name, help=purpose, add_help=False)
    chosen, rest = parser.parse_known_args(arguments)
    with one_line_errors():
        try:
            # A command is imported only when chosen, so that `evaluate` does not wait for what `train` needs.
            import_module(f"punct_lightning.cli.{chosen.command}").main(rest)
        except ModuleNotFoundError as error:
            package = (error.name or "").partition(".")[0]
            if package in ("", "punct_lightning"):
                raise
            raise InputError(
                f"`{chosen.command}` needs the full install, and {package} is missing; "
                "run `pip install .` in a checkout of punct-lightning"
            ) from None
