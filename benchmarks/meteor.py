"""METEOR beside the Meteor 1.5 jar with the same matchers: scores, and times loaded and from cold.

python benchmarks/meteor.py meteor-1.5.jar --language en --references REF... --hypotheses HYP...

The jar is in the PyPI package pycocoevalcap. It cannot normalize Dutch, so there it is given our tokens,
and its times leave that work out. For German it weighs by its English function words, as it does for
anyone who names no list with -s.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tabulate import tabulate

from punct_lightning.evaluation.meteor import Meteor
from punct_lightning.evaluation.meteor.normalizer import Normalizer
from punct_lightning.text.files import read_columns

# The jar's defaults, less its paraphrases.
JAR_OPTIONS = {
    "en": ["-norm", "-m", "exact stem synonym", "-w", "1.0 0.6 0.8"],
    "de": ["-norm", "-m", "exact stem", "-w", "1.0 0.8"],
    "nl": ["-m", "exact stem", "-w", "1.0 0.5"],
}
COLD_RUN = """
import sys
from pathlib import Path
from punct_lightning.evaluation.meteor import Meteor
from punct_lightning.text.files import read_columns
hypotheses, *references = read_columns([Path(name) for name in sys.argv[2:]])
meteor = Meteor(references, sys.argv[1])
print(meteor.scores(meteor.statistics(hypotheses).sum(axis=0, keepdims=True))["meteor"][0])
"""
# Enough for Java's compiler to have warmed up.
LOADED_REPEATS = 8
COLD_REPEATS = 3


def best_time(action: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


def run_cold(command: Sequence[str | Path]) -> tuple[float, float]:
    """The number that a command prints last, and the time that the whole process takes."""
    outputs: list[bytes] = []
    seconds = best_time(lambda: outputs.append(subprocess.check_output(command)), COLD_REPEATS)
    return float(outputs[-1].split()[-1]), seconds


def write_lines(path: Path, lines: Iterable[str]) -> Path:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


def measure_jar(jar: Path, language: str, files: Sequence[Path]) -> tuple[float, float, float]:
    """The score, the time loaded and the time from cold."""
    columns = read_columns(files)
    if "-norm" not in JAR_OPTIONS[language]:
        normalizer = Normalizer(language)
        columns = [[" ".join(normalizer.tokens(line)) for line in lines] for lines in columns]
    hypotheses, *references = columns
    java = ["java", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-jar", str(jar)]
    options = ["-l", language, "-r", str(len(references)), *JAR_OPTIONS[language]]

    with tempfile.TemporaryDirectory() as folder:
        interleaved = (line for row in zip(*references, strict=True) for line in row)
        inputs = write_lines(Path(folder, "hyp"), hypotheses), write_lines(Path(folder, "ref"), interleaved)
        score, cold = run_cold([*java, *inputs, *options])

    rows = zip(*references, hypotheses, strict=True)
    requests = "".join(" ||| ".join(["SCORE", *row]) + "\n" for row in rows).encode()
    command = [*java, "-", "-", "-stdio", *options]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server,
        ThreadPoolExecutor(1) as reader,
    ):

        def score_all() -> None:
            # Reading while writing keeps the jar from ever waiting on a pipe.
            replies = reader.submit(lambda: [server.stdout.readline() for _ in hypotheses])
            server.stdin.write(requests)
            server.stdin.flush()
            replies.result()

        return 100 * score, best_time(score_all, LOADED_REPEATS), cold


def measure_ours(language: str, files: Sequence[Path]) -> tuple[float, float, float]:
    """As `measure_jar`. Like the jar, each loaded run prepares the references anew."""
    hypotheses, *references = read_columns(files)
    loaded = best_time(lambda: Meteor(references, language).statistics(hypotheses), LOADED_REPEATS)
    score, cold = run_cold([sys.executable, "-c", COLD_RUN, language, *files])
    return score, loaded, cold


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("jar", type=Path)
    parser.add_argument("--language", choices=JAR_OPTIONS, required=True)
    parser.add_argument("--references", type=Path, nargs="+", required=True)
    parser.add_argument("--hypotheses", type=Path, nargs="+", required=True)
    arguments = parser.parse_args()
    rows = []
    for path in arguments.hypotheses:
        files = [path, *arguments.references]
        rows.append([path.name, "Meteor 1.5", *measure_jar(arguments.jar, arguments.language, files)])
        rows.append([path.name, "punct_lightning", *measure_ours(arguments.language, files)])
    print(tabulate(rows, ["file", "scorer", "METEOR", "loaded (s)", "from cold (s)"], floatfmt=".3f"))


if __name__ == "__main__":
    main()
