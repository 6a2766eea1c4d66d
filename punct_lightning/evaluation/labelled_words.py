"""Files of the IWSLT punctuation benchmark, as lines that score exactly as their labels do."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest
from pathlib import Path

from punct_lightning.errors import InputError
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import SENTENCE_ENDS
from punct_lightning.text.word_labels import parse_word_labels

# Stands in for every token. A tokenizer would cut the real ones again: `'s`, `mr.`, `/seg`.
_TOKEN = "word"


def read_labelled_words(paths: Sequence[Path]) -> list[list[str]]:
    """Each file's marks, in the sentences of the first file, which are what the bootstrap draws."""
    files = [parse_word_labels(read_lines(path), path) for path in paths]
    expected_tokens, expected_marks = files[0]
    if not expected_tokens:
        raise InputError(f"{paths[0]}: the file is empty")
    for path, (tokens, _) in zip(paths, files, strict=True):
        _check_tokens(path, tokens, paths[0], expected_tokens)
    ends = [end for end, mark in enumerate(expected_marks[:-1], 1) if mark in SENTENCE_ENDS]
    sentences = list(pairwise([0, *ends, len(expected_marks)]))
    return [
        [" ".join(_TOKEN + mark for mark in marks[start:end]) for start, end in sentences]
        for _, marks in files
    ]


def _check_tokens(path: Path, tokens: Sequence[str], reference: Path, expected: Sequence[str]) -> None:
    for number, pair in enumerate(zip_longest(tokens, expected), 1):
        if None in pair or pair[0].casefold() != pair[1].casefold():
            found, wanted = ("nothing" if token is None else repr(token) for token in pair)
            raise InputError(
                f"{path} has {found} as token {number}, where {reference} has {wanted}; "
                "labels are compared on the same tokens"
            )
