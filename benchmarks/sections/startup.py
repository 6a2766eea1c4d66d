"""Each command on next to no input."""

from collections.abc import Iterator

from benchmarks.bench import COMMAND, Bench
from benchmarks.table import Row, beside
from punct_lightning.text.files import write_lines

LINE = "thank you for coming"
SCORE = "evaluate hyp=line ref=line lang=en"
TRAIN = "train trainer=debug store_dir=store evaluation.samples=10"
TAGGER = "model=compact strategy=punctuate output_dir=tagger"
PIPELINE = "model=ngram translator.tuning.iterations=0 output_dir=pipeline"
# In an order in which each finds what it needs.
JOBS = {
    "`punctuate`, one line": "punctuate line --lang en",
    "`evaluate`, BLEU of one line": f"{SCORE} metrics=bleu",
    "`evaluate`, its five usual metrics": SCORE,
    "`train`, `ngram` and untuned `pbsmt` on the sample": f"{TRAIN} {PIPELINE}",
    "`train`, three batches of `compact`": f"{TRAIN} {TAGGER}",
    "`translate`, one line": "translate line --run pipeline",
    "`export`": "export tagger -o exported",
    "`report`, one run": "report pipeline",
    "`store list`": "store list --dir store",
    "`lectures --help`": "lectures --help",
}


def commands(bench: Bench) -> Iterator[Row]:
    write_lines(bench.scratch / "line", [LINE])
    for name, job in JOBS.items():
        command = [*COMMAND, *job.split()]
        # The second time these would find their work done.
        is_repeatable = not job.startswith(("train", "export"))
        yield {
            "command": name,
            **beside(bench.fastest(bench.run, command) if is_repeatable else bench.run(command)),
        }
