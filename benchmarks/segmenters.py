"""Words a second of the segmenters of finished runs, on the ASR output of one test set.

    python benchmarks/segmenters.py VOTE_RUN POOLED_RUN data=files data.dir=DIR

The time covers punctuating and cutting, with the systems loaded and warm, and nothing taken from the store.
"""

import sys
import time
from dataclasses import replace

from punct_lightning.experiment.config import compose_config
from punct_lightning.experiment.run import prepare

REPEATS = 3


def measure(run, overrides):
    """The stream's words, and the wall and CPU seconds of the fastest pass."""
    prepared = prepare(compose_config(f"from_run='{run}'", *overrides))
    pipeline, stream = prepared.pipeline, prepared.recording.asr
    stream = replace(stream, words=pipeline.truecasers["source"](stream.words))
    segmenter, punctuator = pipeline.segmenting.segmenter, pipeline.segmenting.punctuator.system
    passes = []
    for _ in range(REPEATS):
        wall, cpu = time.perf_counter(), time.process_time()
        segmenter.segment(
            segmenter.evidence(punctuator, stream.words, pipeline.marks), stream, pipeline.marks
        )
        passes.append((time.perf_counter() - wall, time.process_time() - cpu))
    return f"{segmenter.kind} around {punctuator.kind}", len(stream), *min(passes)


def main():
    runs = [argument for argument in sys.argv[1:] if "=" not in argument]
    if not runs or runs[0].startswith("-"):
        sys.exit(__doc__)
    results = [measure(run, [argument for argument in sys.argv[1:] if "=" in argument]) for run in runs]
    *_, first_wall, first_cpu = results[0]
    for name, words, wall, cpu in results:
        print(
            f"{name}: {words:,} words in {wall:.2f} s ({words / wall:,.0f} a second), {cpu:.2f} s of CPU; "
            f"{first_wall / wall:.1f} times as fast as the first, {first_cpu / cpu:.1f} by CPU time"
        )


if __name__ == "__main__":
    main()
