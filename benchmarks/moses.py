"""Training, tuning and decoding beside Moses: wall time and peak memory of each step, start-up included.

    python benchmarks/moses.py FOLDER --source nl --target en --system pbsmt \\
        --moses MOSES --lmplz PATH --eflomal PATH/eflomal-align

MOSES is a built checkout, with bin/ and scripts/. Without --target the system is a punctuator. Both sides
get the same tokens and all cores. Moses' tuning and decoding are stopped once they have taken --patience
times as long as ours, and their figures are then lower bounds.
"""

import argparse
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from threading import Timer
from typing import NamedTuple

from punct_lightning.api.loading import load_system
from punct_lightning.data.units import UnitSplitter
from punct_lightning.system.base import Conditions, Pairs, System, Task
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import MarkSet, is_sign
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.truecaser import Truecaser

CORES = len(os.sched_getaffinity(0))
STEPS = ("train", "tune", "decode")
TUNING_LINES = 574
UNLIMITED = 1e6  # seconds
ESCAPES = str.maketrans({"&": "&amp;", "|": "&#124;", "<": "&lt;", ">": "&gt;", "[": "&#91;", "]": "&#93;"})


class Cost(NamedTuple):
    seconds: float
    gibibytes: float
    """Of the largest process."""
    finished: bool


def measure(command: Sequence[object], folder: Path, limit: float = UNLIMITED) -> Cost:
    with (folder / "log").open("w") as log:
        started = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), cwd=folder, stdout=log, stderr=log, process_group=0
        )
    # A process that is killed along with its parent is missing from the usage that wait4 reports.
    peaks = []

    def stop() -> None:
        members = subprocess.run(["pgrep", "-g", str(process.pid)], capture_output=True, text=True).stdout
        statuses = "".join(Path(f"/proc/{member}/status").read_text() for member in members.split())
        peaks.extend(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses)))
        os.killpg(process.pid, signal.SIGKILL)

    (timer := Timer(limit, stop)).start()
    _, status, usage = os.wait4(process.pid, 0)
    timer.cancel()
    if status and not peaks:
        raise SystemExit((folder / "log").read_text()[-3000:])
    return Cost(time.perf_counter() - started, max([usage.ru_maxrss, *peaks]) / 2**20, not peaks)


def prepare(arguments: argparse.Namespace, folder: Path) -> None:
    """Tokenize and truecase once, and write the result for both sides. `f` is the source, `e` the target."""
    views = ("original", "original") if arguments.target else ("stripped", "listed")
    for side, language, view in zip("fe", languages(arguments), views, strict=True):
        split_word = UnitSplitter(language).split if arguments.target else lambda token: [token]
        for split in "train", "dev", "test":
            lines = list(read_lines(arguments.folder / f"{split}.{language}"))
            lines = lines[:TUNING_LINES] if split == "dev" else lines
            text = PackedText.from_tokens(map(tokenizer_for(language).tokens, lines))
            if split == "train":
                truecase = Truecaser.learn(text)
            text = truecase(text).view(view, MarkSet.parse())
            text.save(folder / f"packed.{split}.{side}")
            units = {token: " ".join(split_word(token)).strip().translate(ESCAPES) for token in text.types}
            rows = (" ".join(map(units.get, line.tokens())) for line in text)
            (folder / f"{split}.{side}").write_text("".join(f"{row}\n" for row in rows))


def languages(arguments: argparse.Namespace) -> tuple[str, str]:
    return arguments.source, arguments.target or arguments.source


def our_step(arguments: argparse.Namespace, folder: Path) -> None:
    train, dev, test = (
        Pairs(*(PackedText.load(folder / f"packed.{split}.{side}") for side in "fe"))
        for split in ("train", "dev", "test")
    )
    if arguments.step == "decode":
        outputs = load_system(folder / "tune").predict(list(test.source))
        (folder / "ours.txt").write_text("".join(f"{line.capitalised().render()}\n" for line in outputs))
        return
    # A saved system opens without Hydra.
    from punct_lightning.experiment.config import compose_config, target_and_values

    group = "translator" if arguments.target else "model"
    untuned = [f"{group}.tuning.iterations=0"] if arguments.step == "train" else []
    system_class, values = target_and_values(
        compose_config(f"{group}={arguments.system}", *untuned), group, System
    )
    settings, conditions = system_class.settings_type.checked(values), Conditions(seed=1, trainer={})
    if arguments.step == "train":
        task = Task(train, dev, *languages(arguments))
        system_class.fit(settings, task, conditions, folder).save(folder / "train")
    else:
        system = system_class.load_state(settings, conditions, folder / "train")
        system.tune(dev, languages(arguments)[1], conditions.seed)
        system.save(folder / "tune")


def moses_step(arguments: argparse.Namespace, folder: Path) -> None:
    scripts, moses = arguments.moses / "scripts" / "training", arguments.moses / "bin" / "moses"
    is_hiero = arguments.system == "hiero"
    filtering = f"{scripts}/filter-model-given-input.pl" + (" -Hierarchical" if is_hiero else "")
    flags = f"-threads {CORES} -v 0" + ("" if arguments.target or is_hiero else " -distortion-limit 0")
    if arguments.step == "train":
        (folder / "model").mkdir()
        write_alignment(arguments, folder)
        call(f"{arguments.lmplz} -o 5 -S 1G --text train.e --arpa lm.arpa")
        reordering = "-reordering msd-bidirectional-fe" if arguments.target else ""
        rules = "-hierarchical -glue-grammar -max-phrase-length 5" if is_hiero else reordering
        call(
            f"perl {scripts}/train-model.perl -root-dir . -corpus train -f f -e e -first-step 4 "
            f"-cores {CORES} -parallel -alignment grow-diag-final-and -lm 0:5:{folder}/lm.arpa:8 {rules}"
        )
    elif arguments.step == "tune":
        call(f"{filtering} for-dev model/moses.ini dev.f")
        call(
            f"perl {scripts}/mert-moses.pl dev.f dev.e {moses} for-dev/moses.ini --threads {CORES} "
            "--no-filter-phrase-table "
            f"--mertdir {moses.parent} --decoder-flags '{flags}' --maximum-iterations {4 if is_hiero else 7}"
        )
    else:
        # Tuning may have been stopped. Its last weights go with the whole table, filtered for the test set.
        weights = max(folder.glob("mert-work/*moses.ini"), key=lambda path: path.stat().st_mtime).read_text()
        setup = (folder / "model" / "moses.ini").read_text()
        (folder / "tuned.ini").write_text(
            setup.partition("[weight]")[0] + weights[weights.index("[weight]") :]
        )
        call(f"{filtering} filtered tuned.ini test.f")
        call(f"{moses} -f filtered/moses.ini {flags} < test.f > moses.txt")


def write_alignment(arguments: argparse.Namespace, folder: Path) -> None:
    sources, targets = (
        [line.split() for line in (folder / f"train.{side}").read_text().split("\n")[:-1]] for side in "fe"
    )
    aligned = folder / "model" / "aligned.grow-diag-final-and"
    if not arguments.target:
        words = ([j for j, token in enumerate(target) if not is_sign(token)] for target in targets)
        aligned.write_text("".join(" ".join(f"{i}-{j}" for i, j in enumerate(row)) + "\n" for row in words))
        return
    call(f"{arguments.eflomal} -s train.f -t train.e -f forward -r backward")
    directions = ((folder / name).read_text().splitlines() for name in ("forward", "backward"))
    with (folder / "both").open("w") as file:
        for source, target, *rows in zip(sources, targets, *directions, strict=True):
            file.write("1\n")
            for side, (words, row) in enumerate(zip((target, source), rows, strict=True)):
                links = [list(map(int, link.split("-"))) for link in row.split()]
                origins = {link[1 - side]: link[side] + 1 for link in links}
                print(
                    len(words),
                    *"w" * len(words),
                    "#",
                    *(origins.get(i, 0) for i in range(len(words))),
                    file=file,
                )
    call(f"{arguments.moses}/bin/symal -alignment=grow -diagonal=yes -final=yes -both=yes < both > {aligned}")
    aligned.write_text(re.sub(r"(?m)^.*\{##\} ", "", aligned.read_text()))


def call(command: str) -> None:
    subprocess.run(command, shell=True, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--source", required=True)
    parser.add_argument("--target")
    parser.add_argument("--system", choices=["pbsmt", "hiero"], default="pbsmt")
    for tool in "moses", "lmplz", "eflomal":
        parser.add_argument(f"--{tool}", type=Path, required=True, help="an absolute path")
    parser.add_argument("--patience", type=float, default=100)
    parser.add_argument("--keep", type=Path, help="a new folder that keeps the models and outputs")
    parser.add_argument("--step", help=argparse.SUPPRESS)
    parser.add_argument("--side", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.step:
        {"ours": our_step, "moses": moses_step}[arguments.side](arguments, Path.cwd())
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        prepare(arguments, folder)
        for step in STEPS:
            command = [sys.executable, Path(__file__).resolve(), *sys.argv[1:], "--step", step, "--side"]
            ours = measure([*command, "ours"], folder)
            limit = UNLIMITED if step == "train" else arguments.patience * ours.seconds
            theirs = measure([*command, "moses"], folder, limit)
            over = "" if theirs.finished else "over "
            print(
                f"{step:7} here {ours.seconds:6.1f} s {ours.gibibytes:5.2f} GiB   "
                f"Moses {over}{theirs.seconds:6.1f} s {theirs.gibibytes:5.2f} GiB   "
                f"ratio {over}{theirs.seconds / ours.seconds:.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
