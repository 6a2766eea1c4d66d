"""Function words, which Meteor defines by frequency alone, so that common marks are among them."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from punct_lightning.text.files import read_lines

_MIN_RELATIVE_FREQUENCY = 1e-3
# In a text of a few hundred words, every word would pass the test of frequency.
_MIN_COUNT = 10


def frequent_words(sentences: Iterable[list[str]]) -> frozenset[str]:
    counts = Counter(token for tokens in sentences for token in tokens)
    threshold = max(_MIN_RELATIVE_FREQUENCY * counts.total(), _MIN_COUNT)
    return frozenset(word for word, count in counts.items() if count > threshold)


def list_path(language: str) -> Path:
    return Path(__file__).with_name("resources") / f"function-words.{language}.txt"


def choose_function_words(language: str, references: Iterable[list[str]]) -> tuple[frozenset[str], str]:
    """The shipped list if there is one, or else the references' frequent words; and which it was."""
    if list_path(language).is_file():
        return frozenset(read_lines(list_path(language))), "corpus"
    return frequent_words(references), "references"
