"""Reading and writing the ARPA format of SRILM and KenLM."""

import gzip
import math
import re
from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from tqdm import trange

from punct_lightning.data.vocabulary import SPECIAL_SYMBOLS, UNKNOWN, Vocabulary
from punct_lightning.errors import InputError
from punct_lightning.statistical.compiled import Array, kernel, map_in_threads
from punct_lightning.statistical.lm.kneser_ney import NEVER
from punct_lightning.statistical.lm.model import EMPTY, END, START, NgramModel
from punct_lightning.text.files import read_lines
from punct_lightning.text.ragged import Ragged

_SPECIAL_WORDS = {"<s>": START, "<unk>": UNKNOWN, "</s>": END}
_LOG_10 = math.log(10)
_FIELD = re.compile(r"[^ \t]+")
_DECIMALS = 7
_ROOM_FOR_NUMBERS = 64  # bytes of a line besides its words
_BYTES_IN_A_BLOCK = 1 << 24
_BLOCKS_IN_MEMORY = 32
_TAB, _NEWLINE, _SPACE, _MINUS, _POINT, _ZERO = b"\t\n -.0"


def write_arpa(model: NgramModel, vocabulary: Vocabulary, path: Path) -> None:
    """Gzipped if the name ends in .gz."""
    spellings = list(vocabulary.symbols)
    if clashes := _SPECIAL_WORDS.keys() & spellings:
        raise InputError(f"{path}: the model has the word {min(clashes)}, which the ARPA format reserves")
    for spelling, word in _SPECIAL_WORDS.items():
        spellings[word] = spelling
    sizes = np.bincount(model.ngrams["length"]).tolist()
    encoded = [spelling.encode() for spelling in spellings]
    words = Ragged.from_lengths(np.frombuffer(b"".join(encoded), np.uint8), np.array(list(map(len, encoded))))
    longest_line = model.order * (int(words.lengths.max()) + 1) + _ROOM_FOR_NUMBERS
    block_size = max(_BYTES_IN_A_BLOCK // longest_line, 1)

    def spelled(block: range) -> memoryview:
        text = np.empty(len(block) * longest_line, np.uint8)
        return text[: _spell_lines(model, block.start, block.stop, words.values, words.offsets, text)].data

    opener = gzip.open if path.suffix.lower() == ".gz" else open
    with opener(path, "wb") as file:
        file.write(b"\\data\\\n")
        file.writelines(b"ngram %d=%d\n" % (length, size) for length, size in enumerate(sizes[1:], 1))
        for length, (first, end) in enumerate(pairwise(accumulate(sizes)), 1):
            file.write(b"\n\\%d-grams:\n" % length)
            blocks = [range(start, min(start + block_size, end)) for start in range(first, end, block_size)]
            for start in range(0, len(blocks), _BLOCKS_IN_MEMORY):
                file.writelines(
                    map_in_threads(spelled, blocks[start : start + _BLOCKS_IN_MEMORY], path.name, "blocks")
                )
        file.write(b"\n\\end\\\n")


@kernel
def _spell_lines(model: NgramModel, first: int, end: int, letters: Array, offsets: Array, text: Array) -> int:
    """Write the lines of the n-grams from `first` to `end` into `text`, and return their size."""
    size = 0
    for ngram in model.ngrams[first:end]:
        size = _spell_number(ngram.log_probability / _LOG_10, text, size)
        for later_words in range(ngram.length - 1, -1, -1):
            prefix = ngram
            for _ in range(later_words):
                prefix = model.ngrams[prefix.context]
            text[size] = _TAB if prefix.length == 1 else _SPACE
            size += 1
            for letter in letters[offsets[prefix.word] : offsets[prefix.word + 1]]:
                text[size] = letter
                size += 1
        if ngram.length < model.order:
            text[size] = _TAB
            size = _spell_number(ngram.backoff / _LOG_10, text, size + 1)
        text[size] = _NEWLINE
        size += 1
    return size


@kernel
def _spell_number(value: float, text: Array, size: int) -> int:
    if value < 0:
        text[size] = _MINUS
        size += 1
    digits = round(abs(value) * 10**_DECIMALS)
    point, whole = size + 1, digits // 10**_DECIMALS
    while whole > 9:
        point, whole = point + 1, whole // 10
    for place in range(point + _DECIMALS, size - 1, -1):
        if place == point:
            text[place] = _POINT
        else:
            text[place], digits = _ZERO + digits % 10, digits // 10
    return point + _DECIMALS + 1


def read_arpa(path: Path) -> tuple[NgramModel, Vocabulary]:
    """The file may be gzipped and pruned, but each n-gram's context must be in it too."""
    try:
        lines = filter(None, read_lines(path))
        if "\\data\\" not in lines:
            raise ValueError("no \\data\\ line")
        sizes = []
        while declared := re.fullmatch(r"ngram +\d+ *= *(\d+)", heading := next(lines)):
            sizes.append(int(declared[1]))
        words = dict(_SPECIAL_WORDS)
        sections = []
        for length, size in enumerate(sizes, 1):
            if heading != f"\\{length}-grams:":
                raise ValueError(f"found {heading!r} where the {length}-grams should start")
            sections.append(_read_section(lines, length, size, words))
            heading = next(lines)
        if heading != "\\end\\" or not sections:
            raise ValueError(f"found {heading!r} where the counts in its header say it ends")
        return _assemble(sections, len(words)), Vocabulary(list(words)[len(SPECIAL_SYMBOLS) :])
    except StopIteration:
        cause = "it ends too soon"
    except KeyError as error:
        cause = f"the word {error} has no unigram"
    except ValueError as error:
        cause = str(error)
    raise InputError(f"{path}: not a usable ARPA file: {cause}")


def _read_section(lines: Iterator[str], length: int, size: int, words: dict[str, int]) -> tuple[Array, Array]:
    """Words (size, length), and log-probabilities with backoffs (size, 2). Unigrams are added to `words`."""
    numbers, logs = array("i"), array("f")
    for _ in trange(size, desc=f"reading {length}-grams", delay=2, leave=False, disable=None):
        fields = _FIELD.findall(line := next(lines))
        if len(fields) - length not in (1, 2):
            raise ValueError(f"{line!r} is not a {length}-gram")
        if length == 1:
            words.setdefault(fields[1], len(words))
        numbers.extend(words[word] for word in fields[1 : length + 1])
        logs.extend((float(fields[0]), float(fields[-1]) if len(fields) == length + 2 else 0.0))
    natural_logs = np.maximum(np.asarray(logs) * _LOG_10, NEVER)
    return np.asarray(numbers).reshape(size, length), natural_logs.reshape(size, 2)


def _assemble(sections: Sequence[tuple[Array, Array]], vocabulary_size: int) -> NgramModel:
    # Nothing backs off from the top order, whatever the file says.
    sections[-1][1][:, 1] = 0
    # A special word that the file lacks keeps these values.
    logs = np.tile([NEVER, 0.0], (1 + vocabulary_size, 1))
    logs[sections[0][0][:, 0] + 1] = sections[0][1]
    logs[START + 1, 0] = NEVER
    # An n-gram's key is context * vocabulary_size + word. Keys rise with n-gram numbers.
    keys = np.arange(-1, vocabulary_size)
    for words, section_logs in sections[1:]:
        contexts = np.full(len(words), EMPTY)
        for column in words.T[:-1]:
            wanted = contexts * vocabulary_size + column
            contexts = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
            if (keys[contexts] != wanted).any():
                raise ValueError(f"the context of a {words.shape[1]}-gram is missing")
        new_keys, rows = np.unique(contexts * vocabulary_size + words[:, -1], return_index=True)
        keys, logs = np.concatenate([keys, new_keys]), np.concatenate([logs, section_logs[rows]])
    contexts, last_words = np.divmod(np.maximum(keys, 0), vocabulary_size)
    return NgramModel.from_arrays(
        {"context": contexts, "word": last_words, "log_probability": logs[:, 0], "backoff": logs[:, 1]}
    )
