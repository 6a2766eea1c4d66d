"""The `evaluate` command."""

import sys
from collections.abc import Sequence
from pathlib import Path

from punct_lightning.cli.evaluate_inputs import LineInputs, TalkInputs, read_inputs
from punct_lightning.cli.evaluate_settings import DEFAULTS, Settings, parse_settings
from punct_lightning.cli.shell import collecting_rarely, one_line_errors, print_in_utf8, quiet_if_unread
from punct_lightning.errors import InputError

_USAGE = """\
Score the output of any punctuator or translator, with intervals and paired significance tests.

  python evaluate.py hyp=FILE ref=FILE lang=en
  python evaluate.py hyp=[BASELINE,SYSTEM] ref=[FILE,FILE] lang=nl metrics=punctuation marks=.,?
  python evaluate.py hyp=FILE ref=FILE lang=en resegment=true hyp_docs=FILE ref_docs=FILE
  python evaluate.py hyp=LABELS.tsv ref=test2011.tsv
  python evaluate.py hyp=[RUN,RUN] format=latex
  python evaluate.py hyp=SWEEP

A list is [a,b] or a,b, or the same key given again. Settings, with their defaults:
"""


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or {"-h", "--help"} & set(arguments):
        print(_USAGE, DEFAULTS.read_text(encoding="utf-8"), sep="\n", end="")
        return
    print_in_utf8()
    with one_line_errors(), collecting_rarely():
        settings = parse_settings(arguments)
        if any(map(_is_sweep, settings.hypotheses)):
            _report(settings, arguments)
            return
        inputs = read_inputs(settings)
        result = _resegmented_text(inputs) if settings.format == "text" else _scores(inputs, settings)
        with quiet_if_unread():
            print(result, flush=True)


def _is_sweep(path: Path) -> bool:
    if not path.is_dir():
        return False
    from punct_lightning.report.finding import holds_runs

    return holds_runs(path)


def _report(settings: Settings, arguments: Sequence[str]) -> None:
    for key in (argument.partition("=")[0] for argument in arguments):
        if key not in ("hyp", "samples", "seed"):
            raise InputError(f"a sweep gets a report, which takes no {key}=; name single runs to use it")
    from punct_lightning.cli.report import report_on

    report_on(settings.hypotheses, settings.samples, settings.seed)


def _resegmented_text(inputs: LineInputs | TalkInputs) -> str:
    if not isinstance(inputs, TalkInputs) or len(inputs.systems) > 1:
        raise InputError("format=text prints resegmented output: give one hyp= and resegment=true")
    from punct_lightning.evaluation.resegmentation import resegment

    ((name, talks),) = inputs.systems.items()
    return "\n".join(resegment(talks, inputs.references, inputs.documents, name))


def _scores(inputs: LineInputs | TalkInputs, settings: Settings) -> str:
    # These bring NumPy, which takes longer to import than a test set takes to resegment.
    from punct_lightning.evaluation.evaluator import METRICS, TALK_METRICS, Evaluator
    from punct_lightning.evaluation.exports import as_csv, as_json, as_latex
    from punct_lightning.evaluation.tables import full_report

    if not inputs.language:
        raise InputError("no language: add its code, such as lang=en")
    usual_metrics = TALK_METRICS if isinstance(inputs, TalkInputs) else inputs.metrics or METRICS
    evaluator = Evaluator(
        inputs.references,
        inputs.language,
        inputs.marks,
        usual_metrics if settings.metrics is None else settings.metrics,
        settings.samples,
        settings.seed,
        inputs.documents if isinstance(inputs, TalkInputs) else None,
        settings.fold_marks,
    )
    if isinstance(inputs, TalkInputs):
        comparison = evaluator.compare_talks(inputs.systems)
    else:
        comparison = evaluator.compare(inputs.systems)
    return {"table": full_report, "json": as_json, "csv": as_csv, "latex": as_latex}[settings.format](
        comparison
    )
