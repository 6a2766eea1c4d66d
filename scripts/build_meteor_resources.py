"""Rebuilds the tables that METEOR ships with; their README names the inputs.

python scripts/build_meteor_resources.py wordnet /usr/share/wordnet
python scripts/build_meteor_resources.py function-words en CORPUS...
"""

import argparse
import gzip
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from punct_lightning.evaluation.meteor.function_words import frequent_words, list_path
from punct_lightning.evaluation.meteor.normalizer import Normalizer
from punct_lightning.evaluation.meteor.wordnet import IRREGULAR_FORMS_PATH, SYNSETS_PATH
from punct_lightning.text.files import read_lines

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")


def build_wordnet(database: Path) -> None:
    synsets: dict[str, list[tuple[str, str]]] = defaultdict(list)
    base_forms: dict[str, list[str]] = defaultdict(list)
    for part in PARTS_OF_SPEECH:
        for lemma, _, count, *fields in single_word_entries(database / f"index.{part}"):
            # An offset is unique only within one part of speech.
            synsets[lemma] += [(part, offset) for offset in fields[-int(count) :]]
        for form, *bases in single_word_entries(database / f"{part}.exc"):
            base_forms[form] += bases

    # Numbers in order of first use compress far better than offsets.
    numbers: dict[tuple[str, str], str] = {}
    numbered = {
        lemma: [numbers.setdefault(synset, str(len(numbers))) for synset in synsets[lemma]]
        for lemma in sorted(synsets)
    }
    write_table(SYNSETS_PATH, numbered)
    write_table(IRREGULAR_FORMS_PATH, base_forms)
    SYNSETS_PATH.with_name("LICENSE.wordnet").write_text(licence(database), encoding="utf-8")


def single_word_entries(path: Path) -> Iterator[list[str]]:
    """Phrases are left out, since tokens are matched one at a time."""
    for line in path.read_text(encoding="utf-8").splitlines():
        fields = line.split()
        if not line.startswith(" ") and "_" not in fields[0]:
            yield fields


def licence(database: Path) -> str:
    """It heads each index file, on indented and numbered lines."""
    lines = (database / "index.adv").read_text(encoding="utf-8").splitlines()
    return "".join(line.strip().partition(" ")[2] + "\n" for line in lines if line.startswith(" "))


def write_table(path: Path, table: Mapping[str, Sequence[str]]) -> None:
    text = "".join(f"{key}\t{' '.join(table[key])}\n" for key in sorted(table))
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def build_function_words(language: str, corpora: Sequence[Path]) -> None:
    normalizer = Normalizer(language)
    words = frequent_words(normalizer.tokens(line) for path in corpora for line in read_lines(path))
    list_path(language).write_text("".join(f"{word}\n" for word in sorted(words)), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    wordnet = commands.add_parser("wordnet")
    wordnet.add_argument("database", type=Path, help="the folder of WordNet 3.0's index.noun")
    wordnet.set_defaults(build=build_wordnet)
    function_words = commands.add_parser("function-words")
    function_words.add_argument("language")
    function_words.add_argument("corpora", type=Path, nargs="+", help="running text, plain or gzipped")
    function_words.set_defaults(build=build_function_words)
    arguments = vars(parser.parse_args())
    arguments.pop("build")(**arguments)


if __name__ == "__main__":
    main()
