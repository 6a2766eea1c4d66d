"""`punct-lightning export`."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from punct_lightning.cli.shell import one_line_errors


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="punct-lightning export",
        description="Write a tagger as int8 ONNX, which `punctuate --model` runs without torch.",
    )
    parser.add_argument("model", type=Path, help="a run folder of train.py, or a saved system")
    parser.add_argument("-o", "--output", type=Path, required=True, help="a new folder")
    chosen = parser.parse_args(arguments)
    with one_line_errors():
        from punct_lightning.api.loading import load_system
        from punct_lightning.api.trained import find_punctuator
        from punct_lightning.neural.export.folder import export_tagger
        from punct_lightning.system.base import Conditions

        saved = find_punctuator(chosen.model)
        system = load_system(
            saved.folder, Conditions(seed=0, trainer={"accelerator": "cpu", "precision": 32})
        )
        export_tagger(system, chosen.output, saved.language, saved.capitalised)
    size = sum(file.stat().st_size for file in chosen.output.iterdir())
    print(f"Wrote {chosen.output} ({size / 1e6:.1f} MB)")
