"""Print the statistics that simulated ASR is drawn from, as a file for conf/asr/statistics.

    python scripts/fit_asr_statistics.py DIR en --pause 0.3 > conf/asr/statistics/mine.yaml

DIR holds dev.en, dev.docs and a recogniser's dev.asr.en.ctm. No other split is read.
"""

import argparse
from collections import Counter
from itertools import pairwise
from pathlib import Path

import yaml

from punct_lightning.cli.shell import one_line_errors
from punct_lightning.data.folder import CorpusFolder
from punct_lightning.data.speech import Speech
from punct_lightning.errors import InputError
from punct_lightning.segmentation.oracles import transcript_cuts_on_asr
from punct_lightning.segmentation.recording import cut_at_pauses, stream_of
from punct_lightning.segmentation.simulation import SIMILAR_LETTERS, AsrStatistics
from punct_lightning.segmentation.stream import gap_kinds
from punct_lightning.text.alignment import align_words
from punct_lightning.text.marks import MarkSet

# Longer runs are passages that one side left out, not misheard words.
LONGEST_RUN = 4


def error_runs(spoken, written):
    """The words of both sides between each two that agree."""
    agreed = [
        (i, j) for i, j in align_words(spoken, written) if spoken[i].rstrip(".") == written[j].rstrip(".")
    ]
    for (i, j), (next_i, next_j) in pairwise([(-1, -1), *agreed, (len(spoken), len(written))]):
        if next_i - i > 1 or next_j - j > 1:
            yield spoken[i + 1 : next_i], written[j + 1 : next_j]


def is_misheard(spoken, written):
    """`$5` against `five dollars`, or `long-term` against `long term`, is a matter of spelling."""
    spelled_out = all(word.replace("'", "").isalpha() for word in (*spoken, *written))
    return spelled_out and max(len(spoken), len(written)) <= LONGEST_RUN


def fit(speech, language, pause):
    transcript, asr = (
        stream_of(talks, language, MarkSet.parse()) for talks in (speech.transcript, speech.asr)
    )
    runs = [
        run
        for spoken, written in zip(transcript.words, asr.words, strict=True)
        for run in error_runs(spoken.words, written.words)
        if is_misheard(*run)
    ]
    shapes = Counter((len(spoken), len(written)) for spoken, written in runs)
    alike = [a[:SIMILAR_LETTERS] == b[:SIMILAR_LETTERS] for run in runs for a, b in zip(*run, strict=False)]
    cuts, kinds = cut_at_pauses(asr, pause).ends, gap_kinds(transcript_cuts_on_asr(transcript, asr))
    return AsrStatistics(
        error_runs=[(*shape, count) for shape, count in shapes.most_common()],
        similar=round(sum(alike) / len(alike), 3),
        pause=pause,
        cuts=[round(float(cuts[kinds == kind].mean()), 3) for kind in range(3)],
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dir", type=Path)
    parser.add_argument("language")
    parser.add_argument("--pause", type=float, default=0.3, help="the seconds of silence that count as a cut")
    arguments = parser.parse_args()
    with one_line_errors():
        folder = CorpusFolder(arguments.dir)
        if not folder.asr_ctm("dev", arguments.language):
            raise InputError(f"{arguments.dir}: no dev.asr.{arguments.language}.ctm in it")
        statistics = fit(Speech.read(folder, "dev", arguments.language), arguments.language, arguments.pause)
    print(
        yaml.safe_dump(statistics.model_dump(mode="json"), default_flow_style=None, sort_keys=False), end=""
    )


if __name__ == "__main__":
    main()
