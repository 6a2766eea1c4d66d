"""Estimating a 5-gram model, beside KenLM's lmplz."""

from collections.abc import Iterator
from math import ceil

import numpy as np

from benchmarks.bench import Bench, timed
from benchmarks.inputs import corpus_file
from benchmarks.table import Row, beside
from benchmarks.text_to_arpa import ORDER, estimated, text_to_arpa
from punct_lightning.statistical.lm.arpa import read_arpa
from punct_lightning.statistical.lm.model import NgramModel
from punct_lightning.text.files import read_lines, write_lines
from punct_lightning.text.tokenizer import tokenizer_for

USUAL_SHARE = 0.1


def estimation(bench: Bench) -> Iterator[Row]:
    """From tokens to an ARPA file. At the usual size the two models are compared."""
    language = bench.options.languages[1]
    lines = list(read_lines(bench.options.text or corpus_file(bench, "train", language)))
    tokens, arpa = bench.scratch / "tokens", bench.scratch / "model.arpa"
    for size in bench.sizes:
        rows = list(map(tokenizer_for(language).tokens, lines[: ceil(size * USUAL_SHARE * len(lines))]))
        write_lines(tokens, map(" ".join, rows))
        ours, theirs = bench.fastest(bench.call, text_to_arpa, tokens, arpa), None
        if bench.options.lmplz:
            arpa.unlink()
            options = ["-o", ORDER, "-S", "1G", "--discount_fallback", "--text", tokens, "--arpa", arpa]
            theirs = bench.fastest(bench.run, [bench.options.lmplz, *options])
        row = {"tokens": sum(map(len, rows)), "n-grams": ours.output, **beside(ours, theirs)}
        if size == bench.usual_size:
            row["seconds to read ARPA"], (read, _) = timed(read_arpa, arpa)
            row["largest difference in log10"] = f"{_difference(estimated(tokens)[0], read):.0e}"
        arpa.unlink()
        yield row


def _difference(model: NgramModel, other: NgramModel) -> float:
    """Both tools number their words in the order in which the text brings them, so the n-grams line up."""
    if not all(np.array_equal(model.ngrams[field], other.ngrams[field]) for field in ("context", "word")):
        raise RuntimeError("the two models have different n-grams")
    logs = ("log_probability", "backoff")
    return max(np.abs(model.ngrams[field] - other.ngrams[field]).max() for field in logs) / np.log(10)
