"""The WordNet synsets that an English word can belong to."""

import gzip
from functools import cache
from pathlib import Path

SYNSETS_PATH = Path(__file__).with_name("resources") / "wordnet-synsets.tsv.gz"
IRREGULAR_FORMS_PATH = SYNSETS_PATH.with_name("wordnet-irregular-forms.tsv.gz")

# WordNet's rules of detachment, as (inflected ending, base ending), in its order.
_DETACHMENTS = (
    *(("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh")),
    *(("men", "man"), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    *(("er", ""), ("est", ""), ("er", "e"), ("est", "e")),
)
_INFLECTED_ENDINGS = tuple(inflected for inflected, _ in _DETACHMENTS)


def synsets_of(word: str) -> list[int]:
    """Those of the word and of its base forms, in any part of speech, in ascending order."""
    synsets = _tables()[0]
    lemmas = (word, *_base_forms(word))
    return sorted({int(synset) for lemma in lemmas for synset in synsets.get(lemma, "").split()})


def _base_forms(word: str) -> list[str]:
    lemmas, irregular_forms = _tables()
    if irregular := irregular_forms.get(word):
        return irregular.split()
    if len(word) > 2 and word.endswith(_INFLECTED_ENDINGS) and not word.endswith("ss"):
        for inflected, base in _DETACHMENTS:
            if word.endswith(inflected) and (lemma := word.removesuffix(inflected) + base) in lemmas:
                return [lemma]
    return []


@cache
def _tables() -> tuple[dict[str, str], dict[str, str]]:
    return _table(SYNSETS_PATH), _table(IRREGULAR_FORMS_PATH)


def _table(path: Path) -> dict[str, str]:
    """Values stay unparsed, because a test set asks for few of them."""
    cells = gzip.decompress(path.read_bytes()).decode().replace("\t", "\n").splitlines()
    return dict(zip(cells[::2], cells[1::2], strict=True))
