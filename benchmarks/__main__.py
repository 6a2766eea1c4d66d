"""Print the tables of docs/performance.md. Linux only.

A peer that is not given is left out. Each table is saved in --out after every row. Made-up inputs and trained
weights are kept there too, so use one folder for each set of input files.
"""

import argparse
import sys
import tempfile
import time
import traceback
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name

import punct_lightning.data
from benchmarks.bench import Bench
from benchmarks.table import markdown
from benchmarks.warm_up import compile_kernels

SAMPLE = Path(punct_lightning.data.__file__).with_name("sample")
SECTIONS = {
    "punctuate": "punctuate:formats",
    "api": "punctuate:api",
    "endless": "punctuate:endless_line",
    "evaluate": "metrics:commands",
    "metrics": "metrics:loaded",
    "resegment": "resegment:talks",
    "neural": "models:neural",
    "eole": "eole:seq2seq",
    "statistical": "models:statistical_punctuators",
    "translators": "models:statistical_translators",
    "moses": "moses:punctuator",
    "moses-translators": "moses:translators",
    "lm": "lm:estimation",
    "segmenters": "segmenters:speed",
    "pretrained": "pretrained:greedy_search",
    "prepare": "prepare:corpus",
    "report": "report:sweep",
    "startup": "startup:commands",
}


def absolute(name: str) -> Path:
    if not Path(name).exists():
        raise argparse.ArgumentTypeError(f"{name} does not exist")
    return Path(name).absolute()


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=SECTIONS, default=SECTIONS, metavar="SECTION", help=", ".join(SECTIONS))
    add("--out", type=Path, default=Path("outputs/benchmarks"), help="default: %(default)s")
    add("--sizes", type=float, nargs="+", default=[0.1, 1, 10], help="times the usual size (%(default)s)")
    add("--repeats", type=int, default=3, help="of a command that takes under 2 s; the fastest counts")
    add("--patience", type=float, default=25, help="stop a peer after these seconds, or 2.5 times ours")
    add = parser.add_argument_group("inputs").add_argument
    add("--corpus", type=absolute, default=SAMPLE, help="a folder as for data=files; by default the sample")
    add("--languages", nargs=2, default=["nl", "en"], metavar=("SOURCE", "TARGET"))
    add("--translation", type=absolute, help="of the test set; by default its damaged references")
    add("--text", type=absolute, help="for `lm`, of which a tenth is the usual size; by default the corpus")
    add("--transcript", type=absolute, help="English, for the shipped model; by default the corpus")
    add("--encoder", help="for model=transformer, such as FacebookAI/roberta-base")
    add("--translator", help="English to German, for `pretrained`, such as google-t5/t5-small")
    add = parser.add_argument_group("peers").add_argument
    add("--eole", type=absolute, help="the program")
    add("--moses", type=absolute, help="a built checkout; needs --lmplz, and --eflomal for translators")
    add("--lmplz", type=absolute, help="KenLM's program")
    add("--eflomal", type=absolute, help="the program eflomal-align")
    add("--meteor", type=absolute, help="meteor-1.5.jar, as in the package pycocoevalcap")
    add("--mweralign", type=absolute, help="the program")
    add("--fullstop", help="FacebookAI/xlm-roberta-base, or a folder that holds it")
    return parser.parse_args(arguments)


def run_section(name: str, options: argparse.Namespace) -> None:
    started, rows = time.perf_counter(), []
    with tempfile.TemporaryDirectory() as scratch:
        for row in resolve_name(f"benchmarks.sections.{SECTIONS[name]}")(Bench(options, Path(scratch))):
            rows.append(row)
            (options.out / f"{name}.md").write_text(f"{markdown(rows)}\n", encoding="utf-8")
    table = markdown(rows) if rows else "Left out: see --help for what it needs."
    print(f"## {name} ({time.perf_counter() - started:.0f} s)\n\n{table}\n", flush=True)


def main(arguments: Sequence[str] | None = None) -> None:
    options = parse(arguments)
    options.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        Bench(options, Path(scratch)).call(compile_kernels, SAMPLE, Path(scratch))
    failed = []
    for name in options.only:
        try:
            run_section(name, options)
        except Exception:
            traceback.print_exc()
            failed.append(name)
    if failed:
        sys.exit(f"failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
