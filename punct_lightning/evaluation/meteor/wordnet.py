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


def synsets_of(word: str) -> list[int]:
    """Those of the word and of its base forms, in any part of speech, in ascending order."""
    synsets = _table(SYNSETS_PATH)
    lemmas = (word, *_base_forms(word))
    return sorted({int(synset) for lemma in lemmas for synset in synsets.get(lemma, "").split()})


def _base_forms(word: str) -> list[str]:
    if irregular := _table(IRREGULAR_FORMS_PATH).get(word):
        return irregular.split()
    if len(word) > 2 and not word.endswith("ss"):
        lemmas = _table(SYNSETS_PATH)
        for inflected, base in _DETACHMENTS:
            if word.endswith(inflected) and (lemma := word.removesuffix(inflected) + base) in lemmas:
                return [lemma]
    return []


@cache
def _table(path: Path) -> dict[str, str]:
    """Values stay unparsed, because a test set asks for few of them."""
    cells = gzip.decompress(path.read_bytes()).decode().replace("\t", "\n").splitlines()
    return dict(zip(cells[::2], cells[1::2], strict=True))
