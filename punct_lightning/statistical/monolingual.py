"""Extra text for a translator's language model."""

from pathlib import Path

from tqdm import tqdm

from punct_lightning.errors import InputError
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import canonical, is_sign
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for
from punct_lightning.text.truecaser import Truecaser


def read_like(path: Path, language: str, example: PackedText) -> PackedText:
    """Running text, tokenized and truecased, with only the signs that `example` has."""
    lines = tqdm(filter(None, read_lines(path)), path.name, unit=" lines", delay=2, leave=False, disable=None)
    text = PackedText.from_tokens(map(tokenizer_for(language).tokens, lines))
    if not len(text):
        raise InputError(f"{path}: the file is empty")
    text = Truecaser.learn(text)(text)
    known = example.counts()

    def is_foreign(token: str) -> bool:
        return is_sign(token) and token not in known

    text = text.respelled(canonical, text.type_mask(is_foreign)[text.lines.values])
    return PackedText(text.types, text.lines.where(~text.type_mask(is_foreign)[text.lines.values]))
