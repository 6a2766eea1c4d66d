"""`punct-lightning translate`: punctuate a raw transcript, cut it into sentences and translate them."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile
from pathlib import Path

from punct_lightning.api.models import language_code, load_model, shipped_languages
from punct_lightning.cli.shell import one_line_errors, orderly_termination
from punct_lightning.cli.transcript_input import STANDARD, add_transcript_arguments, opened
from punct_lightning.cli.transcript_output import destinations, write
from punct_lightning.errors import InputError
from punct_lightning.experiment.pipeline import Pipeline
from punct_lightning.experiment.strategy import Stage
from punct_lightning.runtime.feed import Feed
from punct_lightning.runtime.layouts import as_sentences
from punct_lightning.runtime.options import Model, Options
from punct_lightning.system.base import Conditions
from punct_lightning.text.packed import PackedText

# Translators learn from sentences, and their time grows faster than the length of what they are given.
MAX_SENTENCE_WORDS = 80


def main(arguments: Sequence[str] | None = None) -> None:
    asked = _parser().parse_intermixed_args(arguments)
    names = asked.files or [STANDARD]
    options = Options(replace=asked.replace, separate_lines=asked.separate_lines)
    with one_line_errors(), orderly_termination():
        pipeline = Pipeline.load(asked.run, Conditions(seed=0, trainer={}))
        stages = list(dropwhile(lambda stage: not stage.translates, pipeline.strategy.stages))
        if not stages:
            raise InputError(f"{asked.run}: this run has no translator; train one with strategy=pre")
        source, target = pipeline.languages["source"], pipeline.languages["target"]
        if asked.lang and language_code(asked.lang) != source:
            raise InputError(f"{asked.run} translates from {source}, not from {asked.lang}")
        model = _punctuator(asked.model, asked.run, pipeline)
        for name, path in zip(names, destinations(names, asked.output, f".{target}.txt"), strict=True):
            with opened(name, asked.format) as given:
                batches = _whole_lines(as_sentences(given.speech(Feed(model, options))))
                write((line for batch in batches for line in _translated(batch, pipeline, stages)), path)


def _punctuator(named: str | None, run: Path, pipeline: Pipeline) -> Model:
    """A shipped model comes before the run's own, which may never have seen a boundary between sentences."""
    source = pipeline.languages["source"]
    if named or source in shipped_languages():
        return load_model(named or source, source)
    if pipeline.strategy.stages[0].translates:
        raise InputError(f"{run} has no punctuator for {source}, and none ships; name one with --model")
    return load_model(run, source)


def _whole_lines(pieces: Iterable[str]) -> Iterator[list[str]]:
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        if lines:
            yield lines


def _translated(sentences: Sequence[str], pipeline: Pipeline, stages: Sequence[Stage]) -> Iterator[str]:
    text = pipeline.view([part for sentence in sentences for part in _short_parts(sentence)], stages[0].reads)
    for stage in stages:
        fed = list(pipeline.fed_to(stage, text))
        text = PackedText.from_transcripts(pipeline.systems[stage.slot].system.predict(fed))
    return (f"{line.capitalised().render()}\n" for line in text)


def _short_parts(sentence: str) -> Iterator[str]:
    """An overlong sentence is cut at its last comma within the limit, or else at the limit."""
    words, start = sentence.split(), 0
    while len(words) - start > MAX_SENTENCE_WORDS:
        stops = range(start + MAX_SENTENCE_WORDS, start + MAX_SENTENCE_WORDS // 4, -1)
        stop = next((stop for stop in stops if words[stop - 1].endswith(",")), stops[0])
        yield " ".join(words[start:stop])
        start = stop
    yield " ".join(words[start:])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="punct-lightning translate",
        description="Punctuate a raw transcript and translate it. The result has one sentence on each line.",
    )
    add_transcript_arguments(parser)
    add = parser.add_argument
    add("--run", type=Path, required=True, help="the folder of a run of train.py that has a translator")
    add("--model", help="the punctuator (default: the shipped one for the run's language, or else the run's)")
    add("--lang", help="of the input; it must be the run's source language")
    return parser
