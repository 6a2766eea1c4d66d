"""The shipped English model, beside FullStop-base's architecture."""

import json
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from math import ceil
from pathlib import Path

from benchmarks.bench import COMMAND, Bench, timed
from benchmarks.inputs import corpus_file, repeated
from benchmarks.table import Row
from punct_lightning import Punctuator
from punct_lightning.text.files import read_lines

PUNCTUATE = (*COMMAND, "punctuate", "--lang", "en")
USUAL_WORDS, USUAL_ENDLESS_WORDS = 50_000, 1_000_000
PEER_CHUNK_WORDS, PEER_CHUNKS = 230, 20
CUE_WORDS = 12


def formats(bench: Bench) -> Iterator[Row]:
    """Whole commands. The peer is timed once it is loaded and warm."""
    peer = None
    if name := bench.options.fullstop:
        words = _words(bench, min(bench.usual_size, 1) * PEER_CHUNKS * PEER_CHUNK_WORDS)
        peer = bench.call(_peer_rate, name, words)
        yield {"input": "the peer", "words": len(words), "words a second": peer.output, "MB": peer.megabytes}
    jobs = {suffix: (suffix, []) for suffix in FORMATS} | {"txt with `--json`": ("txt", ["--json"])}
    for size in reversed(bench.extreme_sizes):
        words = _words(bench, size * USUAL_WORDS)
        for name, (suffix, options) in jobs.items():
            file = bench.scratch / f"words.{suffix}"
            file.write_text(FORMATS[suffix](words), encoding="utf-8")
            cost = bench.fastest(bench.run, [*PUNCTUATE, file, *options])
            rate = len(words) / cost.seconds
            row = {"input": name, "words": len(words), "words a second": rate, "MB": cost.megabytes}
            yield row | ({"ratio": rate / peer.output} if peer else {})


def api(bench: Bench) -> Iterator[Row]:
    punctuator, words = Punctuator.load("en"), _words(bench, bench.usual_size * USUAL_WORDS)
    strings = [" ".join(group) for group in _in_groups(words, CUE_WORDS)]
    for name, work, items in [
        (f"strings of {CUE_WORDS} words, in one list", punctuator, strings),
        ("the same, with a call for each", lambda items: list(map(punctuator, items)), strings),
        ("words of a live stream", lambda items: list(punctuator.stream(items)), words[: len(strings) // 2]),
    ]:
        yield {"": name, "number": len(items), "a second": len(items) / timed(work, items)[0]}


def endless_line(bench: Bench) -> Iterator[Row]:
    """With one word in twenty new each time, so that no cache can hold them all."""
    count, file = ceil(bench.sizes[-1] * USUAL_ENDLESS_WORDS), bench.scratch / "line.txt"
    words = enumerate(_words(bench, count))
    file.write_text(" ".join(word if n % 20 else f"{word}{n:x}" for n, word in words), encoding="utf-8")
    first_output = min(_seconds_to_first_output(file) for _ in range(bench.options.repeats))
    cost = bench.run([*PUNCTUATE, file])
    yield {
        "words on one line": count,
        "seconds to the first output": first_output,
        "seconds": cost.seconds,
        "MB": cost.megabytes,
    }


def _words(bench: Bench, count: float) -> list[str]:
    lines = read_lines(bench.options.transcript or corpus_file(bench, "train", "en"))
    return repeated(
        (word for line in lines for word in re.findall(r"\w+(?:[-'’.]\w+)*", line.lower())), count
    )


def _seconds_to_first_output(file: Path) -> float:
    started = time.perf_counter()
    with subprocess.Popen([*PUNCTUATE, file], stdout=subprocess.PIPE) as process:
        os.read(process.stdout.fileno(), 1)
        seconds = time.perf_counter() - started
        process.kill()
    return seconds


def _peer_rate(name: str, words: Sequence[str]) -> float:
    """An untrained head takes as long as FullStop's."""
    from transformers import AutoModelForTokenClassification, pipeline

    network = AutoModelForTokenClassification.from_pretrained(name, num_labels=6)
    label = pipeline("token-classification", model=network, tokenizer=name, device="cpu")
    chunks = [" ".join(chunk) for chunk in _in_groups(words, PEER_CHUNK_WORDS)]
    label(chunks[0])
    return len(words) / timed(lambda: list(map(label, chunks)))[0]


def _in_groups(words: Sequence[str], size: int) -> Iterator[Sequence[str]]:
    return (words[start : start + size] for start in range(0, len(words), size))


def _as_cues(words: Sequence[str], decimal_mark: str) -> str:
    def clock(seconds: int) -> str:
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{decimal_mark}000"

    return "".join(
        f"{n + 1}\n{clock(4 * n)} --> {clock(4 * n + 4)}\n{' '.join(cue[:6])}\n{' '.join(cue[6:])}\n\n"
        for n, cue in enumerate(_in_groups(words, CUE_WORDS))
    )


def _as_whisper(words: Sequence[str]) -> str:
    segments = [
        {
            "text": " " + " ".join(cue),
            "words": [
                {"word": f" {word}", "start": 4 * n + i / 4, "end": 4 * n + 4} for i, word in enumerate(cue)
            ],
        }
        for n, cue in enumerate(_in_groups(words, CUE_WORDS))
    ]
    return json.dumps({"text": " " + " ".join(words), "segments": segments})


FORMATS: dict[str, Callable[[Sequence[str]], str]] = {
    "txt": " ".join,
    "srt": lambda words: _as_cues(words, ","),
    "vtt": lambda words: "WEBVTT\n\n" + _as_cues(words, "."),
    "ctm": lambda words: "".join(f"talk A {n / 3:.2f} 0.30 {word} 0.98\n" for n, word in enumerate(words)),
    "json": _as_whisper,
    "tsv": lambda words: "".join(f"{word}\tO\n" for word in words),
}
