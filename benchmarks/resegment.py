"""Resegmenting through the command line, side by side with mweralign (GPL; install it elsewhere).

    python benchmarks/resegment.py ENV/bin/mweralign --hyp OUTPUT --ref REFERENCE --docs DOCUMENTS

OUTPUT has the reference's lines, which are joined talk by talk and then cut again. Times are CPU seconds,
the least of a few runs. The benchmark stops if our cuts cost more edits than mweralign's.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from itertools import accumulate, cycle, islice
from pathlib import Path

from rapidfuzz.distance import Levenshtein
from tabulate import tabulate

from punct_lightning.evaluation.talks import group_lines
from punct_lightning.text.files import read_columns

EVALUATE = Path(__file__).parents[1] / "evaluate.py"
HEADERS = ["", "tool", "edits", "lines as they were", "seconds", "peak MB"]


def measure(command: Sequence[object], output: Path) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    with output.open("wb") as file:
        process = subprocess.Popen(list(map(str, command)), stdout=file, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command[0]} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def compare(name: str, rows: Sequence[Sequence[str]], mweralign: Path, repeats: int) -> list[list[object]]:
    """Each row is a line of output, its references and its talk."""
    lines, *references, documents = zip(*rows, strict=True)
    texts = {
        "hyp": [" ".join(talk) for talk in group_lines(lines, documents).values()],
        "docs": documents,
        "all_refs": [" ### ".join(wordings) for wordings in zip(*references, strict=True)],
        **{f"ref{number}": reference for number, reference in enumerate(references)},
    }
    table = []
    with tempfile.TemporaryDirectory() as folder:
        hyp, docs, all_refs, *refs = paths = [Path(folder, file) for file in texts]
        for path, text in zip(paths, texts.values(), strict=True):
            path.write_text("\n".join(text) + "\n", encoding="utf-8")
        ours = [
            f"hyp={hyp}",
            f"ref_docs={docs}",
            *(f"ref={ref}" for ref in refs),
            "resegment=true",
            "format=text",
        ]
        commands = {
            "mweralign": [mweralign, "-m", "none", "-t", hyp, "-r", all_refs, "-d", docs],
            "ours": [sys.executable, EVALUATE, *ours],
        }
        output = Path(folder, "output")
        for tool, command in commands.items():
            cost = min(measure(command, output) for _ in range(repeats))
            cut = [
                line.lower().split() for line in output.read_text(encoding="utf-8").split("\n")[: len(lines)]
            ]
            edits = sum(
                min(Levenshtein.distance(words, wording.lower().split()) for wording in wordings)
                for words, *wordings in zip(cut, *references, strict=True)
            )
            restored = sum(words == line.lower().split() for words, line in zip(cut, lines, strict=True))
            table.append([name, tool, edits, restored / len(lines), *cost])
    if table[1][2] > table[0][2]:
        raise SystemExit(f"our cuts cost more:\n{tabulate(table, HEADERS)}")
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("mweralign", type=Path)
    parser.add_argument("--hyp", type=Path, required=True)
    parser.add_argument("--ref", type=Path, nargs="+", required=True)
    parser.add_argument("--docs", type=Path, help="without it, the text is one talk")
    parser.add_argument("--words", type=int, help="also repeat the text to one talk of this many words")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()

    columns = read_columns([options.hyp, *options.ref])
    (documents,) = read_columns([options.docs]) if options.docs else [["talk"] * len(columns[0])]
    rows = list(zip(*columns, documents, strict=True))
    name = f"{len(set(documents))} talk(s), {len(' '.join(columns[1]).split()):,} words"
    table = compare(name, rows, options.mweralign, options.repeats)
    if options.words:
        totals = accumulate(len(line.split()) for line in cycle(columns[1]))
        size = next(size for size, total in enumerate(totals, 1) if total >= options.words)
        long_talk = [(*row[:-1], "talk") for row in islice(cycle(rows), size)]
        table += compare(f"1 talk, {options.words:,} words", long_talk, options.mweralign, repeats=1)
    print(tabulate(table, HEADERS, floatfmt=("", "", "", ".1%", ".2f", ".0f")))


if __name__ == "__main__":
    main()
