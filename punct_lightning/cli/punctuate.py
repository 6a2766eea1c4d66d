"""`punct-lightning punctuate`: add marks and case to transcripts and subtitles."""

import argparse
from collections.abc import Iterator, Sequence
from functools import cache

from punct_lightning.api.models import load_model, load_shipped
from punct_lightning.cli.shell import collecting_rarely, one_line_errors, orderly_termination
from punct_lightning.cli.transcript_input import STANDARD, Input, add_transcript_arguments, opened
from punct_lightning.cli.transcript_output import destinations, write
from punct_lightning.runtime.feed import Feed
from punct_lightning.runtime.layouts import as_json, as_sentences, as_words
from punct_lightning.runtime.options import DEFAULT_LANGUAGE, Options
from punct_lightning.runtime.reading import DEFAULT_LOOKAHEAD


def main(arguments: Sequence[str] | None = None) -> None:
    asked = _parser().parse_intermixed_args(arguments)
    names = asked.files or [STANDARD]
    options = Options(asked.replace, asked.marks, asked.keep_case, asked.separate_lines)
    lookahead = DEFAULT_LOOKAHEAD if asked.stream and asked.lookahead is None else asked.lookahead
    layout, suffix = (
        (_json, ".json") if asked.json else (_sentences, ".txt") if asked.sentences else (_same, None)
    )
    shipped = cache(load_shipped)
    with one_line_errors(), orderly_termination(), collecting_rarely():
        # Loaded before any input is awaited, so that a live transcript's first words do not wait for it.
        chosen = load_model(asked.model, asked.lang) if asked.model else None
        if not chosen and (asked.lang or lookahead is not None):
            chosen = shipped(asked.lang or DEFAULT_LANGUAGE)
        for name, path in zip(names, destinations(names, asked.output, suffix), strict=True):
            with opened(name, asked.format, is_live=lookahead is not None) as given:
                model = chosen or shipped((given.document and given.document.language) or DEFAULT_LANGUAGE)
                feed = Feed(model, options, lookahead)
                write(layout(given, feed), path, end_line=not path and len(names) > 1)


def _same(given: Input, feed: Feed) -> Iterator[str]:
    if given.document:
        yield given.byte_order_mark + given.document.written(given.document.punctuated(feed))
    else:
        for number, settled in enumerate(feed.read(given.pieces)):
            yield given.byte_order_mark * (number == 0) + "".join(settled.texts)


def _sentences(given: Input, feed: Feed) -> Iterator[str]:
    return as_sentences(given.speech(feed))


def _json(given: Input, feed: Feed) -> Iterator[str]:
    times, sources = (given.document.times, given.document.sources) if given.document else (None, None)
    return as_json((as_words(settled, times) for settled in given.speech(feed)), sources)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="punct-lightning punctuate",
        description="Add marks and case to plain text, SRT, WebVTT, CTM, Whisper JSON or IWSLT word labels. "
        "The words, and all else that a file holds, stay as they are.",
    )
    add_transcript_arguments(parser)
    add = parser.add_argument
    add(
        "--lang", help=f"en, de or nl (default: the language that the file names, or else {DEFAULT_LANGUAGE})"
    )
    add("--model", help="a language's shipped model, or the folder of a run, a saved system or an export")
    add("--marks", help="add only these marks, as in --marks '.?'")
    add("--keep-case", action="store_true", help="leave every letter as it is")
    add("--stream", action="store_true", help="write each word for good once a few more have come")
    add(
        "--lookahead",
        type=int,
        metavar="WORDS",
        help=f"how many; implies --stream (default: {DEFAULT_LOOKAHEAD})",
    )
    layouts = parser.add_mutually_exclusive_group()
    layouts.add_argument("--sentences", action="store_true", help="write plain text, one sentence a line")
    layouts.add_argument("--json", action="store_true", help="write each word with its mark and confidences")
    return parser
