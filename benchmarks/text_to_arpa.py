"""What is timed beside lmplz, apart from its section so that the benchmark's own imports do not count."""

from pathlib import Path

import numpy as np

from punct_lightning.data.vocabulary import Vocabulary
from punct_lightning.statistical.lm.arpa import write_arpa
from punct_lightning.statistical.lm.kneser_ney import estimate
from punct_lightning.statistical.lm.model import NgramModel
from punct_lightning.text.files import read_lines
from punct_lightning.text.packed import PackedText
from punct_lightning.text.ragged import Ragged

ORDER = 5


def estimated(path: Path) -> tuple[NgramModel, Vocabulary]:
    text = PackedText.from_tokens(map(str.split, read_lines(path)))
    vocabulary = Vocabulary(text.types)
    words = np.array(vocabulary.ids(text.types), dtype=np.int32)[text.lines.values]
    return estimate(Ragged(words, text.lines.offsets), len(vocabulary), ORDER), vocabulary


def text_to_arpa(text: Path, arpa: Path) -> int:
    model, vocabulary = estimated(text)
    write_arpa(model, vocabulary, arpa)
    return len(model.ngrams) - 1
