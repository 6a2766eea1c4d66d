"""Reading and writing the ARPA format of SRILM and KenLM."""

import gzip
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, pairwise, starmap, zip_longest
from operator import itemgetter
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
from tqdm import tqdm, trange

from punct_lightning.data.vocabulary import SPECIAL_SYMBOLS, UNKNOWN, Vocabulary
from punct_lightning.errors import InputError
from punct_lightning.formats import named_file
from punct_lightning.statistical.compiled import Array, stream_in_threads
from punct_lightning.statistical.lm.arpa_lines import LOG_10, LineSpeller
from punct_lightning.statistical.lm.kneser_ney import NEVER
from punct_lightning.statistical.lm.model import END, START, NgramModel
from punct_lightning.text.files import read_lines

_SPECIAL_WORDS = {"<s>": START, "<unk>": UNKNOWN, "</s>": END}
_LINES_AT_ONCE = 256
_GZIP_LEVEL = 6  # as the gzip command


def write_arpa(model: NgramModel, vocabulary: Vocabulary, path: Path) -> None:
    """Gzipped if the name ends in .gz. The file appears whole or not at all."""
    spellings = list(vocabulary.symbols)
    if clashes := _SPECIAL_WORDS.keys() & spellings:
        raise InputError(f"{path}: the model has the word {min(clashes)}, which the ARPA format reserves")
    for spelling, word in _SPECIAL_WORDS.items():
        spellings[word] = spelling
    speller = LineSpeller(model, spellings)
    ends = [bisect_right(model.ngrams["length"], length) for length in range(model.order + 1)]
    sections = list(enumerate(starmap(range, pairwise(ends)), 1))

    with _writing(path) as file:
        file.write(b"\\data\\\n")
        file.writelines(b"ngram %d=%d\n" % (length, len(ngrams)) for length, ngrams in sections)
        for length, ngrams in sections:
            file.write(b"\n\\%d-grams:\n" % length)
            blocks = speller.blocks(ngrams)
            texts = stream_in_threads(speller.lines, blocks)
            file.writelines(tqdm(texts, f"{length}-grams", len(blocks), delay=2, leave=False, disable=None))
        file.write(b"\n\\end\\\n")


@contextmanager
def _writing(path: Path) -> Iterator[BinaryIO | gzip.GzipFile]:
    with named_file(path) as file:
        if path.suffix.lower() == ".gz":
            with gzip.GzipFile(path, "wb", _GZIP_LEVEL, file) as packed:
                yield packed
        else:
            yield file


class _Section(NamedTuple):
    """The n-grams of one order."""

    lines: Array
    """The number of each one's line."""
    words: Array
    """Shape (n-grams, order)."""
    logs: Array
    """Shape (n-grams, 2): log-probability and backoff."""


def read_arpa(path: Path) -> tuple[NgramModel, Vocabulary]:
    """The file may be gzipped and pruned, but each n-gram's context must be in it too."""
    lines = filter(itemgetter(1), enumerate(read_lines(path), 1))
    try:
        if all(line != "\\data\\" for _, line in lines):
            raise ValueError("no \\data\\ line")
        sizes = []
        number, heading = next(lines)
        while declared := re.fullmatch(r"ngram +\d+ *= *(\d+)", heading):
            sizes.append(int(declared[1]))
            number, heading = next(lines)
        words = dict(_SPECIAL_WORDS)
        sections = []
        for length, size in enumerate(sizes, 1):
            if heading != f"\\{length}-grams:":
                raise ValueError(f"line {number}: found '{heading}' where the {length}-grams should start")
            sections.append(_read_section(lines, length, size, words))
            number, heading = next(lines)
        if heading != "\\end\\" or not sections:
            raise ValueError(f"line {number}: found '{heading}' where the counts in its header say it ends")
        return _assemble(sections, len(words)), Vocabulary(list(words)[len(SPECIAL_SYMBOLS) :])
    except StopIteration:
        cause = "it ends too soon"
    except ValueError as error:
        cause = str(error)
    raise InputError(f"{path}: not a usable ARPA file: {cause}")


def _read_section(
    lines: Iterator[tuple[int, str]], length: int, size: int, words: dict[str, int]
) -> _Section:
    """Unigrams are added to `words`."""
    blocks = [_Section(np.empty(0, int), np.empty((0, length), np.int32), np.empty((0, 2), np.float32))]
    starts = trange(0, size, _LINES_AT_ONCE, desc=f"{length}-grams", delay=2, leave=False, disable=None)
    for start in starts:
        block = [next(lines), *islice(lines, min(_LINES_AT_ONCE, size - start) - 1)]
        try:
            blocks.append(_parse(block, length, words))
        except ValueError:
            for line in block:
                _parse([line], length, words)
            raise
    return _Section(*map(np.concatenate, zip(*blocks, strict=True)))


def _parse(block: Sequence[tuple[int, str]], length: int, words: dict[str, int]) -> _Section:
    """Column by column. An error names the block's first line, so it is exact for a block of one."""
    numbers, lines = zip(*block, strict=True)
    # Other white space, such as a no-break space, can be part of a word.
    rows = [line.replace("\t", " ").split(" ") for line in lines]
    rows = [list(filter(None, row)) if "" in row else row for row in rows]
    if not set(map(len, rows)) <= {length + 1, length + 2}:
        raise ValueError(f"line {numbers[0]}: '{lines[0]}' is not a {length}-gram")
    probabilities, *columns = zip_longest(*rows, fillvalue="0")
    if length == 1:
        for word in columns[0]:
            words.setdefault(word, len(words))
    logs = np.zeros((len(rows), 2), np.float32)
    try:
        ngrams = np.array([list(map(words.__getitem__, column)) for column in columns[:length]], np.int32).T
        for side, column in enumerate([probabilities, *columns[length:]]):
            logs[:, side] = list(map(float, column))
        if not (logs < np.inf).all():
            raise ValueError
    except KeyError as error:
        raise ValueError(f"line {numbers[0]}: the word {error} has no unigram") from None
    except ValueError:
        raise ValueError(f"line {numbers[0]}: '{lines[0]}' has a weight that is not a number") from None
    return _Section(np.array(numbers), ngrams, np.maximum(logs * LOG_10, NEVER).astype(np.float32))


def _assemble(sections: Sequence[_Section], vocabulary_size: int) -> NgramModel:
    # Nothing backs off from the top order, whatever the file says.
    sections[-1].logs[:, 1] = 0
    # A special word that the file lacks keeps these values.
    logs = np.tile(np.array([NEVER, 0.0], np.float32), (1 + vocabulary_size, 1))
    logs[sections[0].words[:, 0] + 1] = sections[0].logs
    logs[START + 1, 0] = NEVER
    # An n-gram's key is context * vocabulary_size + word. Keys rise with n-gram numbers.
    keys = np.arange(-1, vocabulary_size)
    for lines, words, section_logs in sections[1:]:
        contexts = words[:, 0].astype(np.int64) + 1
        for column in words.T[1:-1]:
            # Sorted, they are found several times as fast.
            wanted, rows = np.unique(contexts * vocabulary_size + column, return_inverse=True)
            found = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
            if (missing := keys[found] != wanted).any():
                raise ValueError(f"line {lines[missing[rows]][0]}: the context of this n-gram is missing")
            contexts = found[rows]
        new_keys, rows = np.unique(contexts * vocabulary_size + words[:, -1], return_index=True)
        keys, logs = np.concatenate([keys, new_keys]), np.concatenate([logs, section_logs[rows]])
    contexts, last_words = np.divmod(np.maximum(keys, 0), vocabulary_size)
    return NgramModel.from_arrays(
        {"context": contexts, "word": last_words, "log_probability": logs[:, 0], "backoff": logs[:, 1]}
    )
