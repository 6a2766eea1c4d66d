"""Moses' lists of the words that a dot may follow within a sentence."""

import runpy
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple


class Abbreviations(NamedTuple):
    anywhere: frozenset[str]
    before_numbers: frozenset[str]


@cache
def moses_abbreviations(language: str) -> Abbreviations:
    """Those of sacremoses' `NonbreakingPrefixes`, which are the English ones for a language without any."""
    # Importing sacremoses compiles all its patterns, for a third of a second. The file of lists needs none.
    package = Path(find_spec("sacremoses").origin).parent  # type: ignore[arg-type, union-attr]
    lists = runpy.run_path(str(package / "_data_nonbreaking_prefixes.py"))["NONBREAKING_PREFIXES"]
    lines = lists.get(f"nonbreaking_prefix.{language}", lists["nonbreaking_prefix.en"]).splitlines()
    entries = [entry for entry in map(str.split, lines) if entry and not entry[0].startswith("#")]
    return Abbreviations(
        frozenset(word for word, *numeric_only in entries if not numeric_only),
        frozenset(word for word, *numeric_only in entries if numeric_only),
    )
