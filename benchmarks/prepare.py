"""Time and peak memory of preparing a corpus of full Europarl's size.

    python benchmarks/prepare.py DIR nl en --pairs 2000000

The training text in DIR is repeated up to that size. A real corpus keeps meeting new words, so one word in a
hundred is given a new ending: two million pairs then hold about half a million distinct words a side.
"""

import argparse
import random
import resource
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from shutil import copy

from sacremoses import MosesTokenizer

from punct_lightning.data.corpus import prepare_corpus
from punct_lightning.data.folder import CorpusFolder
from punct_lightning.store.store import Store
from punct_lightning.text.files import read_lines

NEW_WORD_RATE = 0.01
PEER_LINES = 10_000


def write_large_text(original, path, pairs):
    draw = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        for line in islice(cycle(read_lines(original)), pairs):
            words = line.split()
            if draw.random() < NEW_WORD_RATE * len(words):
                place = draw.randrange(len(words))
                words[place] = words[place].strip(".,") + "".join(draw.choices("abcdefghiklmnoprstuvw", k=5))
            file.write(" ".join(words) + "\n")


def peak_gigabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dir", type=Path)
    parser.add_argument("languages", nargs=2)
    parser.add_argument("--pairs", type=int, default=2_000_000)
    arguments = parser.parse_args()
    original = CorpusFolder(arguments.dir)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for language in arguments.languages:
            write_large_text(original.text("train", language), folder / f"train.{language}", arguments.pairs)
            copy(original.text("dev", language), folder)

        start = time.perf_counter()
        corpus = prepare_corpus(CorpusFolder(folder), arguments.languages, None, Store(folder / "store"))
        seconds = time.perf_counter() - start
        types = [len(side.train.types) for side in corpus.sides.values()]
        print(f"{arguments.pairs:,} pairs, {corpus.summary['train']['words']:,} source words, {types} types")
        print(f"prepared in {seconds:.1f} s ({2 * arguments.pairs / seconds:,.0f} lines/s)")
        print(f"peak memory {peak_gigabytes():.2f} GB")

    moses = MosesTokenizer(arguments.languages[0])
    lines = list(islice(read_lines(original.text("train", arguments.languages[0])), PEER_LINES))
    start = time.perf_counter()
    for line in lines:
        moses.tokenize(line)
    print(f"sacremoses, tokenizing alone: {len(lines) / (time.perf_counter() - start):,.0f} lines/s")


if __name__ == "__main__":
    main()
