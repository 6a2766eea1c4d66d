"""Training, tuning and decoding beside Moses, each step as a command, on the same tokens and all cores."""

import os
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import PYTHON, Bench
from benchmarks.inputs import SPLITS, Corpus
from benchmarks.systems import Choice
from benchmarks.table import Row, beside
from punct_lightning.api.loading import load_system
from punct_lightning.data.units import UnitSplitter
from punct_lightning.system.base import Conditions
from punct_lightning.text.files import read_lines, write_lines
from punct_lightning.text.marks import is_sign

CORES = len(os.sched_getaffinity(0))
TUNING_LINES = 574
ALIGNMENT = "model/aligned.grow-diag-final-and"
ESCAPES = str.maketrans({"&": "&amp;", "|": "&#124;", "<": "&lt;", ">": "&gt;", "[": "&#91;", "]": "&#93;"})


def punctuator(bench: Bench) -> Iterator[Row]:
    return _steps(bench, "model", "pbsmt")


def translators(bench: Bench) -> Iterator[Row]:
    for name in "pbsmt", "hiero":
        yield from _steps(bench, "translator", name)


def _steps(bench: Bench, group: str, name: str) -> Iterator[Row]:
    """Moses' training always runs to its end, since the other steps need it."""
    bench, system = Bench(bench.options, bench.scratch / name), f"{group}={name}"
    bench.scratch.mkdir()
    corpus, size, folder = Corpus.of(bench, group == "translator"), min(bench.usual_size, 1), bench.scratch
    _write_tokens(corpus, size, folder)
    for step, our_work, their_work in [
        ("train", (_train, Choice.of(system, f"{group}.tuning.iterations=0")), _train_moses),
        ("tune", (_tune, Choice.of(system)), _tune_moses),
        ("decode", (_decode,), _decode_moses),
    ]:
        ours, theirs = bench.fastest(bench.call, *our_work, corpus, size, folder), None
        if bench.options.moses:
            script = " && ".join(their_work(bench.options, name == "hiero", corpus.translates, folder))
            theirs = bench.run(["sh", "-c", script], 0 if step == "train" else bench.patience(ours))
        yield {"system": f"`{system}`", "step": step, **beside(ours, theirs)}


def _write_tokens(corpus: Corpus, size: float, folder: Path) -> None:
    """`f` is the source, and `e` the target."""
    for split in SPLITS:
        pairs = corpus.pairs(split, size, TUNING_LINES if split == "dev" else None)
        for side, language, text in zip("fe", corpus.languages, (pairs.source, pairs.target), strict=True):
            cut = UnitSplitter(language).split if corpus.translates else lambda token: [token]
            units = {token: " ".join(cut(token)).strip().translate(ESCAPES) for token in text.types}
            write_lines(
                folder / f"{split}.{side}", (" ".join(map(units.get, line.tokens())) for line in text)
            )


def _train(choice: Choice, corpus: Corpus, size: float, folder: Path) -> None:
    choice.fit(corpus.task(size, TUNING_LINES), folder).save(folder / "trained")


def _tune(choice: Choice, corpus: Corpus, size: float, folder: Path) -> None:
    system = choice.system_class.load_state(choice.settings, Conditions(1, {}), folder / "trained")
    system.tune(corpus.pairs("dev", size, TUNING_LINES), corpus.languages[1], 1)
    system.save(folder / "tuned")


def _decode(corpus: Corpus, size: float, folder: Path) -> None:
    outputs = load_system(folder / "tuned").predict(list(corpus.pairs("test", size).source))
    write_lines(folder / "ours.txt", (line.capitalised().render() for line in outputs))


def _train_moses(tools: Namespace, is_hiero: bool, translates: bool, folder: Path) -> Iterator[str]:
    (folder / "model").mkdir()
    if translates:
        yield f"{tools.eflomal} -s train.f -t train.e -f forward -r backward"
        yield f"{PYTHON} -c 'from {__name__} import join_directions; join_directions()'"
        options = "-alignment=grow -diagonal=yes -final=yes -both=yes"
        yield f"{tools.moses}/bin/symal {options} < both | sed 's/^.*{{##}} //' > {ALIGNMENT}"
    else:
        lines = (line.split() for line in read_lines(folder / "train.e"))
        words = ([j for j, token in enumerate(line) if not is_sign(token)] for line in lines)
        write_lines(folder / ALIGNMENT, (" ".join(f"{i}-{j}" for i, j in enumerate(row)) for row in words))
    yield f"{tools.lmplz} -o 5 -S 1G --discount_fallback --text train.e --arpa lm.arpa"
    reordering = "-reordering msd-bidirectional-fe" * translates
    rules = "-hierarchical -glue-grammar -max-phrase-length 5" if is_hiero else reordering
    yield (
        f"perl {tools.moses}/scripts/training/train-model.perl -root-dir . -corpus train -f f -e e "
        f"-first-step 4 -cores {CORES} -parallel -alignment grow-diag-final-and "
        f"-lm 0:5:{folder}/lm.arpa:8 {rules}"
    )


def _tune_moses(tools: Namespace, is_hiero: bool, translates: bool, folder: Path) -> Iterator[str]:
    yield _filter(tools, is_hiero, "for-dev model/moses.ini dev.f")
    yield (
        f"perl {tools.moses}/scripts/training/mert-moses.pl dev.f dev.e {tools.moses}/bin/moses "
        f"for-dev/moses.ini --threads {CORES} --no-filter-phrase-table --mertdir {tools.moses}/bin "
        f"--decoder-flags '{_flags(translates)}' --maximum-iterations {4 if is_hiero else 7}"
    )


def _decode_moses(tools: Namespace, is_hiero: bool, translates: bool, folder: Path) -> Iterator[str]:
    # Tuning may have been stopped. Its last weights go with the whole table, filtered for the test set.
    setups = [folder / "model" / "moses.ini", *folder.glob("mert-work/*moses.ini")]
    latest = max(setups, key=lambda path: path.stat().st_mtime).read_text()
    tuned = setups[0].read_text().partition("[weight]")[0] + latest[latest.index("[weight]") :]
    (folder / "tuned.ini").write_text(tuned)
    yield _filter(tools, is_hiero, "for-test tuned.ini test.f")
    yield f"{tools.moses}/bin/moses -f for-test/moses.ini {_flags(translates)} < test.f > moses.txt"


def _filter(tools: Namespace, is_hiero: bool, arguments: str) -> str:
    return (
        f"{tools.moses}/scripts/training/filter-model-given-input.pl {'-Hierarchical' * is_hiero} {arguments}"
    )


def _flags(translates: bool) -> str:
    return f"-threads {CORES} -v 0" + " -distortion-limit 0" * (not translates)


def join_directions() -> None:
    """From eflomal's two files to symal's input, in the working folder."""
    columns = (read_lines(Path(name)) for name in ("train.f", "train.e", "forward", "backward"))
    with Path("both").open("w") as file:
        for source, target, *rows in zip(*columns, strict=True):
            file.write("1\n")
            for side, (words, row) in enumerate(zip((target.split(), source.split()), rows, strict=True)):
                links = [list(map(int, link.split("-"))) for link in row.split()]
                origins = {link[1 - side]: link[side] + 1 for link in links}
                print(
                    len(words),
                    *"w" * len(words),
                    "#",
                    *(origins.get(i, 0) for i in range(len(words))),
                    file=file,
                )
