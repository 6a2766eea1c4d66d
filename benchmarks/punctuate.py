"""The speed and memory of `punct-lightning punctuate`, beside FullStop-base's architecture.

    python benchmarks/punctuate.py TEXT [--model en] [--parts command peer formats api memory]

TEXT is running text of at least --words words, whose marks and case are taken off. Times are by the clock,
and the command's include its start. The peer needs `transformers`, and downloads xlm-roberta-base.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tabulate import tabulate

from punct_lightning import Punctuator

COMMAND = [sys.executable, "-c", "from punct_lightning.cli.main import main; main()", "punctuate"]
PEER_CHUNK_WORDS = 230
REPEATS = 3
CUE_WORDS = 12

Row = tuple[str, str]


class Timing(NamedTuple):
    seconds: float
    first_output: float
    cpu_seconds: float


def time_command(arguments: Sequence[object]) -> Timing:
    before, start = os.times(), time.perf_counter()
    with subprocess.Popen([*COMMAND, *map(str, arguments)], stdout=subprocess.PIPE) as process:
        os.read(process.stdout.fileno(), 1)
        first_output = time.perf_counter() - start
        while process.stdout.read(1 << 20):
            pass
    if process.returncode:
        raise SystemExit(process.returncode)
    seconds, after = time.perf_counter() - start, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Timing(seconds, first_output, cpu)


def median_timing(arguments: Sequence[object]) -> Timing:
    timings = [time_command(arguments) for _ in range(REPEATS)]
    return Timing(*map(statistics.median, zip(*timings, strict=True)))


def peak_megabytes(arguments: Sequence[object]) -> float:
    """The command reports its own peak: Linux would count this process's memory into that of its child."""
    report = "; import sys; print(open('/proc/self/status').read(), file=sys.stderr)"
    command = [*COMMAND[:2], COMMAND[2] + report, *COMMAND[3:], *map(str, arguments)]
    status = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True).stderr
    return int(re.search(rb"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def peer_rate(words: Sequence[str]) -> float:
    """Once it is loaded and warm. An untrained head takes as long as FullStop's."""
    from transformers import AutoModelForTokenClassification, pipeline

    name = "FacebookAI/xlm-roberta-base"
    network = AutoModelForTokenClassification.from_pretrained(name, num_labels=6)
    label = pipeline("token-classification", model=network, tokenizer=name, device="cpu")
    chunks = [" ".join(chunk) for chunk in in_groups(words, PEER_CHUNK_WORDS)]
    label(chunks[0])
    start = time.perf_counter()
    for chunk in chunks:
        label(chunk)
    return len(words) / (time.perf_counter() - start)


def in_groups(words: Sequence[str], size: int) -> Iterator[Sequence[str]]:
    return (words[start : start + size] for start in range(0, len(words), size))


def as_cues(words: Sequence[str], decimal_mark: str) -> str:
    def clock(seconds: int) -> str:
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{decimal_mark}000"

    return "".join(
        f"{n + 1}\n{clock(4 * n)} --> {clock(4 * n + 4)}\n{' '.join(cue[:6])}\n{' '.join(cue[6:])}\n\n"
        for n, cue in enumerate(in_groups(words, CUE_WORDS))
    )


def as_whisper(words: Sequence[str]) -> str:
    segments = [
        {
            "text": " " + " ".join(cue),
            "words": [
                {"word": f" {word}", "start": 4 * n + i / 4, "end": 4 * n + 4} for i, word in enumerate(cue)
            ],
        }
        for n, cue in enumerate(in_groups(words, CUE_WORDS))
    ]
    return json.dumps({"text": " " + " ".join(words), "segments": segments})


FORMATS: dict[str, Callable[[Sequence[str]], str]] = {
    "srt": lambda words: as_cues(words, ","),
    "vtt": lambda words: "WEBVTT\n\n" + as_cues(words, "."),
    "ctm": lambda words: "".join(f"talk A {n / 3:.2f} 0.30 {word} 0.98\n" for n, word in enumerate(words)),
    "json": as_whisper,
    "tsv": lambda words: "".join(f"{word}\tO\n" for word in words),
}


def time_api(model: str, words: Sequence[str]) -> Iterator[Row]:
    punctuator = Punctuator.load(model)
    strings = [" ".join(group) for group in islice(in_groups(words, CUE_WORDS), 5_000)]
    ways: dict[str, tuple[Callable[[], object], int]] = {
        f"strings of {CUE_WORDS} words, in one list": (lambda: punctuator(strings), len(strings)),
        f"strings of {CUE_WORDS} words, a call each": (lambda: list(map(punctuator, strings)), len(strings)),
        "words of a stream, one by one": (lambda: list(punctuator.stream(words[:2_000])), len(words[:2_000])),
    }
    for name, (work, count) in ways.items():
        start = time.perf_counter()
        work()
        yield f"API: {count:,} {name}", f"{count / (time.perf_counter() - start):,.0f} a second"


def write_endless_line(path: Path, words: Sequence[str], count: int) -> None:
    """The text over and over, with one word in twenty new each time, so that no cache can hold them all."""
    with path.open("w", encoding="utf-8") as file:
        for start in range(0, count, len(words)):
            part = enumerate(words[: count - start], start)
            file.write("".join(f"{word} " if n % 20 else f"{word}{n:x} " for n, word in part))


def measure(options: argparse.Namespace, words: Sequence[str], folder: Path) -> Iterator[Row]:
    def rate(timing: Timing) -> str:
        return f"{len(words) / timing.seconds:,.0f} words a second ({timing.cpu_seconds:.1f} CPU seconds)"

    model = ["--model", options.model]
    plain = folder / "words.txt"
    plain.write_text(" ".join(words), encoding="utf-8")
    if "command" in options.parts:
        timing = median_timing([plain, *model])
        yield f"plain text, {len(words):,} words", rate(timing)
        yield "first output", f"{timing.first_output:.2f} s"
    if "formats" in options.parts:
        for suffix, written in FORMATS.items():
            plain.with_suffix(f".{suffix}").write_text(written(words), encoding="utf-8")
            yield suffix, rate(time_command([plain.with_suffix(f".{suffix}"), *model]))
        for layout in ("--sentences", "--json"):
            yield f"plain text, {layout}", rate(time_command([plain, layout, *model]))
    if "api" in options.parts:
        yield from time_api(options.model, words)
    if "memory" in options.parts:
        write_endless_line(folder / "line.txt", words, options.line_words)
        yield (
            f"{options.line_words:,} words on one line",
            f"{peak_megabytes([folder / 'line.txt', *model]):.0f} MB",
        )
    if "peer" in options.parts:
        theirs = peer_rate(words[: options.peer_words])
        yield f"xlm-roberta-base, {options.peer_words:,} words", f"{theirs:,.0f} words a second"
        if "command" in options.parts:
            yield "ratio", f"{len(words) / timing.seconds / theirs:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parts = ["command", "peer", "formats", "api", "memory"]
    parser.add_argument("text", type=Path)
    parser.add_argument("--model", default="en")
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--words", type=int, default=500_000)
    parser.add_argument("--peer-words", type=int, default=20 * PEER_CHUNK_WORDS)
    parser.add_argument("--line-words", type=int, default=10_000_000)
    options = parser.parse_args()

    found = re.finditer(r"\w+(?:[-'’.]\w+)*", options.text.read_text(encoding="utf-8").lower())
    words = [word[0] for word in islice(found, options.words)]
    with TemporaryDirectory() as folder:
        print(tabulate(measure(options, words, Path(folder))))


if __name__ == "__main__":
    main()
