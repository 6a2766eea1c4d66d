"""Cutting a translation back to its reference's lines, beside mweralign."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Levenshtein

from benchmarks.bench import COMMAND, Bench
from benchmarks.inputs import repeated, translation_and_reference
from benchmarks.table import Row, beside
from punct_lightning.text.files import write_lines
from punct_lightning.text.talks import group_lines

USUAL_WORDS = 5000
TALKS_IN_A_TEST_SET = 4


def talks(bench: Bench) -> Iterator[Row]:
    """Stops if our cuts cost more edits than mweralign's."""
    texts = translation_and_reference(bench)
    words_in_a_line = len(" ".join(texts[1]).split()) / len(texts[1])
    for count, size in [
        (TALKS_IN_A_TEST_SET, bench.usual_size),
        *((1, size) for size in bench.extreme_sizes),
    ]:
        lines, references = (repeated(text, count * size * USUAL_WORDS / words_in_a_line) for text in texts)
        names = [f"talk{number * count // len(lines)}" for number in range(len(lines))]
        joined = map(" ".join, group_lines(lines, names).values())
        for file, text in {"hyp": joined, "ref": references, "docs": names}.items():
            write_lines(bench.scratch / file, text)
        command = [
            *COMMAND,
            "evaluate",
            "hyp=hyp",
            "ref=ref",
            "ref_docs=docs",
            "resegment=true",
            "format=text",
        ]
        ours, theirs = bench.fastest(bench.run, command), None
        if program := bench.options.mweralign:
            command = [program, "-m", "none", "-t", "hyp", "-r", "ref", "-d", "docs"]
            theirs = bench.fastest(bench.run, command, 2 * bench.patience(ours))
        row = {"talks": count, "words": len(" ".join(references).split()), **beside(ours, theirs)}
        row["edits"], row["lines restored"] = _quality(ours.output, lines, references)
        if theirs and theirs.finished:
            row["peer's edits"], row["peer's lines"] = _quality(theirs.output, lines, references)
            if row["edits"] > row["peer's edits"]:
                raise RuntimeError(f"our cuts cost more: {row}")
        yield row


def _quality(output: str, lines: Sequence[str], references: Sequence[str]) -> tuple[int, str]:
    cut, original, wanted = (
        [line.lower().split() for line in text] for text in (output.split("\n"), lines, references)
    )
    restored = sum(map(list.__eq__, cut, original))
    return sum(map(Levenshtein.distance, cut, wanted)), f"{restored / len(lines):.0%}"
