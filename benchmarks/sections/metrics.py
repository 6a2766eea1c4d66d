"""Each metric and the bootstrap, beside sacrebleu and the Meteor jar."""

import json
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from sacrebleu.metrics import BLEU, CHRF, TER
from sacrebleu.significance import _bootstrap_resample

from benchmarks import meteor_jar
from benchmarks.bench import COMMAND, PYTHON, Bench, timed
from benchmarks.inputs import repeated, translation_and_reference
from benchmarks.table import Row, beside
from punct_lightning.evaluation.bleu import Bleu
from punct_lightning.evaluation.bootstrap import resampled_totals
from punct_lightning.evaluation.chrf import Chrf
from punct_lightning.evaluation.meteor import Meteor
from punct_lightning.evaluation.ter import Ter
from punct_lightning.text.files import write_lines

USUAL_LINES, SAMPLES, LINES_IN_A_TALK = 2000, 1000, 200
WITH_PEER = ("bleu", "chrf", "ter", "meteor")
WITHOUT_PEER = ("punctuation", "case")
OF_TALKS = ("boundaries", "plain_bleu", "wer")
# Enough for Java's compiler to have warmed up.
JAR_REPEATS = 8


def commands(bench: Bench) -> Iterator[Row]:
    """From the start of the command to the printed interval."""
    language, jar = bench.options.languages[1], bench.options.meteor
    peer_is_too_slow = set()
    for name in (*WITH_PEER, *WITHOUT_PEER, *OF_TALKS):
        for size in bench.sizes if name in WITH_PEER else bench.extreme_sizes:
            texts = [repeated(lines, size * USUAL_LINES) for lines in translation_and_reference(bench)]
            talks = (str(line // LINES_IN_A_TALK) for line in range(len(texts[0])))
            for file, lines in zip(("hyp", "ref", "docs"), (*texts, talks), strict=True):
                write_lines(bench.scratch / file, lines)
            command = [*COMMAND, "evaluate", "hyp=hyp", "ref=ref", f"lang={language}", f"metrics={name}"]
            command += ["resegment=true", "hyp_docs=docs", "ref_docs=docs"] * (name in OF_TALKS)
            ours = bench.fastest(bench.run, [*command, "format=json"])
            peer = None
            if name == "meteor":
                peer = jar and meteor_jar.command(jar, language, texts, bench.scratch)
            elif name in WITH_PEER and name not in peer_is_too_slow:
                peer = [PYTHON, "-m", "sacrebleu", "ref", "-i", "hyp", "-m", name, "-l", f"xx-{language}"]
                peer += ["--confidence", "-w", 2, "-f", "text"]
            theirs = peer and bench.fastest(bench.run, peer, bench.patience(ours))
            row = {"metric": name, "lines": len(texts[0]), **beside(ours, theirs)}
            if theirs and theirs.finished:
                (system,) = json.loads(ours.output)["systems"].values()
                row["score"] = f"{system['scores'][name]['value']:.2f}"
                row["peer's score"] = f"{_printed_score(name, theirs.output):.2f}"
            elif theirs:
                peer_is_too_slow.add(name)
            yield row


def _printed_score(name: str, output: str) -> float:
    return 100 * float(output.split()[-1]) if name == "meteor" else float(output.split(" = ")[1].split()[0])


def loaded(bench: Bench) -> Iterator[Row]:
    """From lines of text to each segment's statistics, which must equal sacrebleu's."""
    language = bench.options.languages[1]
    hypotheses, references = (
        repeated(lines, bench.usual_size * USUAL_LINES) for lines in translation_and_reference(bench)
    )

    def row(name: str, lines: int, ours: Callable[[], object], theirs: float | None) -> Row:
        seconds = min(timed(ours)[0] for _ in range(1 + bench.options.repeats))
        peer = {"peer's seconds": theirs, "ratio": theirs / seconds} if theirs else {}
        return {"": name, "lines": lines, "seconds": seconds, **peer}

    def statistics(metric: Callable[..., Bleu], lines: int) -> np.ndarray:
        return metric([references[:lines]]).statistics(hypotheses[:lines])

    def peer_statistics(metric: Callable[..., BLEU], lines: int) -> list[list[float]]:
        return metric(references=[references[:lines]])._extract_corpus_statistics(hypotheses[:lines], None)

    bleu, peer_bleu, count = (
        partial(Bleu, language=language),
        partial(BLEU, trg_lang=language),
        len(hypotheses),
    )
    for name, ours, theirs, lines in [
        ("BLEU", bleu, peer_bleu, count),
        ("chrF", Chrf, CHRF, count),
        ("TER", Ter, TER, 1 + (count - 1) // 10),
    ]:
        seconds, expected = timed(peer_statistics, theirs, lines)
        np.testing.assert_array_equal(statistics(ours, lines), expected, err_msg=name)
        yield row(name, lines, partial(statistics, ours, lines), seconds)

    seconds = None
    if bench.options.meteor:
        with meteor_jar.loaded(bench.options.meteor, language, (hypotheses, references)) as score_all:
            seconds = min(timed(score_all)[0] for _ in range(JAR_REPEATS))
    yield row("METEOR", count, partial(statistics, partial(Meteor, language=language), count), seconds)

    metric = bleu([references])

    def resample(counts: np.ndarray) -> object:
        return metric.scores(resampled_totals([counts], SAMPLES, 0)[0])

    for size in bench.sizes:
        counts = metric.statistics(hypotheses)[np.arange(size * USUAL_LINES).astype(int) % count]
        seconds, _ = timed(_bootstrap_resample, counts.tolist(), peer_bleu(), SAMPLES)
        yield row("bootstrap of BLEU", len(counts), partial(resample, counts), seconds)
