"""The Meteor 1.5 jar with our matchers.

It cannot normalize Dutch, so there it is given our tokens. For German it weighs by its English function
words, as it does for anyone who names no list with -s.
"""

import subprocess
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from punct_lightning.evaluation.meteor.normalizer import Normalizer
from punct_lightning.text.files import write_lines

# The jar's defaults, less its paraphrases.
OPTIONS = {
    "en": ["-norm", "-m", "exact stem synonym", "-w", "1.0 0.6 0.8"],
    "de": ["-norm", "-m", "exact stem", "-w", "1.0 0.8"],
    "nl": ["-m", "exact stem", "-w", "1.0 0.5"],
}
Texts = Sequence[Sequence[str]]
"""The output's lines, and the reference's."""


def command(jar: Path, language: str, texts: Texts, folder: Path) -> list[object]:
    """It prints the score last, as a share."""
    files = {folder / f"jar.{number}": lines for number, lines in enumerate(_readable(texts, language))}
    for file, lines in files.items():
        write_lines(file, lines)
    return _java(jar, language, *files)


@contextmanager
def loaded(jar: Path, language: str, texts: Texts) -> Iterator[Any]:
    """Yields a function that has the running jar score every line."""
    rows = list(zip(*_readable(texts, language), strict=True))
    requests = "".join(f"SCORE ||| {reference} ||| {output}\n" for output, reference in rows).encode()
    serving = _java(jar, language, "-", "-", "-stdio")
    with (
        subprocess.Popen(serving, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server,
        ThreadPoolExecutor(1) as reader,
    ):

        def score_all() -> None:
            # Reading while writing keeps the jar from ever waiting on a pipe.
            replies = reader.submit(lambda: [server.stdout.readline() for _ in rows])
            server.stdin.write(requests)
            server.stdin.flush()
            replies.result()

        yield score_all


def _java(jar: Path, language: str, *arguments: object) -> list[Any]:
    java = ["java", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-jar", jar]
    return [*java, *arguments, "-l", language, *OPTIONS[language]]


def _readable(texts: Texts, language: str) -> Texts:
    if "-norm" in OPTIONS[language]:
        return texts
    normalizer = Normalizer(language)
    return [[" ".join(normalizer.tokens(line)) for line in lines] for lines in texts]
