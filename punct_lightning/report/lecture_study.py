"""The tables and the plot of the lecture study."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from tabulate import tabulate

from punct_lightning.evaluation.bootstrap import Difference, Estimate
from punct_lightning.experiment.lecture_study import (
    BLEU,
    INPUTS,
    Input,
    LectureStudy,
    ScoredRun,
    side_by_side,
)
from punct_lightning.experiment.scored_output import SIMULATED_NOTE, OwnSegments
from punct_lightning.report.table import markdown_text

PLOT_FILE = "bleu_by_threshold.svg"

_INPUT_TITLES: dict[Input, str] = {"stripped": "boundaries", "stops": "+ full stops", "listed": "+ all marks"}


def study_page(study: LectureStudy) -> str:
    """Markdown that also reads well in a terminal."""
    comparison = study.asr.translated.comparison
    note = f" {SIMULATED_NOTE}" * _segments(study.asr).is_simulated
    parts = [
        "# Segmenting a stream of recognised speech",
        f"WER is {study.asr.punctuated.score('wer').value:.2f}%.{note}\n"
        "BLEU ignores case and punctuation, after resegmentation. In brackets are 95% intervals, "
        f"from {comparison.samples:,} resamples of {comparison.segments:,} lines.",
        "## Oracles",
        _oracle_table(study),
        "## Marks against the threshold of the vote",
        _marks_table(study),
        f"![BLEU against the threshold]({PLOT_FILE})",
        "## Segmenters on dev" + " (simulated ASR)" * _segments(study.dev[study.best]).is_simulated,
        _dev_table(study),
        "## Segmenters on test",
        _final_table(study),
        "\n".join(_findings(study)),
    ]
    return "\n\n".join(parts) + "\n"


def save_plot(study: LectureStudy, path: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for view in next(iter(study.sweep.values())):
        scores = [row[view].translated.score(BLEU).value for row in study.sweep.values()]
        axes.plot(list(study.sweep), scores, marker="o", label=_INPUT_TITLES[view])
    levels = {
        "oracle 1, all marks": (study.oracles["oracle1"]["listed"], "--"),
        "best on dev, all marks": (study.test[study.best]["listed"], "-."),
        "ASR as it comes": (study.asr, ":"),
    }
    for label, (cell, style) in levels.items():
        axes.axhline(cell.translated.score(BLEU).value, color="0.3", linestyle=style, label=label)
    axes.set(
        xlabel="votes that a mark needs", ylabel="BLEU without case or punctuation", xticks=list(study.sweep)
    )
    axes.set_title("Simulated ASR" if _segments(study.asr).is_simulated else "")
    figure.legend(loc="outside right upper")
    figure.savefig(path, metadata={"Date": None})


def study_index(study: LectureStudy, folder: Path) -> dict[str, Any]:
    """Which run each cell is. The runs hold the scores and the texts."""

    def named(cells: Any) -> Any:
        if isinstance(cells, ScoredRun):
            return cells.folder.relative_to(folder).as_posix()
        return {name: named(inner) for name, inner in cells.items()}

    runs = {
        name: named(getattr(study, name)) for name in ("asr", "oracles", "transcript", "sweep", "dev", "test")
    }
    return {"simulated_asr": _segments(study.asr).is_simulated, "best": study.best, "runs": runs}


def _oracle_table(study: LectureStudy) -> str:
    oracle1, oracle2 = study.oracles["oracle1"], study.oracles["oracle2"]
    cells = {
        "ASR as it comes": study.asr,
        **{f"oracle 1: {_INPUT_TITLES[view]}": oracle1[view] for view in INPUTS},
        "manual transcript": study.transcript,
        "oracle 2: ASR boundaries": oracle2["listed"],
        "oracle 2: without commas": oracle2["stops"],
        "oracle 2: without any marks": oracle2["stripped"],
    }
    rows = (
        [name, _interval(cell.translated.score(BLEU)), _change(_gain(cell, study.asr)), _count(cell)]
        for name, cell in cells.items()
    )
    return _table(rows, ["input", "BLEU", "against ASR", "segments"])


def _marks_table(study: LectureStudy) -> str:
    def counts(cell: ScoredRun) -> dict[str, int]:
        output = cell.punctuated
        confusion = output.comparison.systems[output.system].confusion
        assert confusion
        predicted = confusion.counts.sum(axis=0) // len(output.references)
        return dict(zip(confusion.labels[:-1], predicted.tolist(), strict=False))

    rows = [
        [
            votes,
            *counts(row["listed"]).values(),
            *(f"{cell.translated.score(BLEU).value:.2f}" for cell in row.values()),
        ]
        for votes, row in study.sweep.items()
    ]
    manual = counts(study.transcript)
    bleu_titles = (f"BLEU: {_INPUT_TITLES[view]}" for view in next(iter(study.sweep.values())))
    return _table(
        [*rows, ["manual", *manual.values()]], ["threshold", *(f"`{mark}`" for mark in manual), *bleu_titles]
    )


def _dev_table(study: LectureStudy) -> str:
    rows = (
        [name, _interval(cell.translated.score(BLEU)), _interval(cell.punctuated.score("boundary_f1"), 1)]
        for name, cell in study.dev.items()
    )
    return _table(rows, ["segmenter", "BLEU: + all marks", "boundary F1"])


def _final_table(study: LectureStudy) -> str:
    rows = [
        ["ASR as it comes", f"{study.asr.translated.score(BLEU).value:.2f}", "", "", "", *_cuts(study.asr)]
    ]
    for name, row in {**study.test, "oracle 1": study.oracles["oracle1"]}.items():
        bleu = (f"{row[view].translated.score(BLEU).value:.2f}" for view in INPUTS)
        rows.append([name, *bleu, _share(study, row["listed"]) or "", *_cuts(row["listed"])])
    headers = [
        "BLEU with",
        *_INPUT_TITLES.values(),
        "share of oracle's gain",
        "segments",
        "boundary F1",
        "mark F1",
    ]
    return _table(rows, headers)


def _findings(study: LectureStudy) -> Iterator[str]:
    best, vote = study.test[study.best]["listed"], study.test[study.best_vote]["listed"]
    yield f"- The best BLEU on dev is that of {markdown_text(study.best)}."
    yield f"- On test it gains {_change(_gain(best, study.asr))} BLEU over the ASR's own segments."
    share = _share(study, best)
    yield f"- That is {share} of the oracle's gain." if share else "- The oracle's gain is too small to tell."
    # With marks, the gain also holds the chance difference between two tuned translators.
    if share := _share(study, study.test[study.best]["stripped"], "stripped"):
        yield f"- With boundaries only, where all three inputs go to one translator, the share is {share}."
    if best is not vote:
        comparison = side_by_side({"best": best.punctuated, "vote": vote.punctuated})
        yield (
            f"- The vote with the best boundary F1 on dev is {markdown_text(study.best_vote)}. Against it, "
            f"boundary F1 changes by {_change(comparison.difference('best', 'vote', 'boundary_f1'))} "
            f"and BLEU by {_change(_gain(best, vote))}."
        )


def _cuts(cell: ScoredRun) -> list[str]:
    return [_count(cell), *(_interval(cell.punctuated.score(name), 1) for name in ("boundary_f1", "f1"))]


def _gain(cell: ScoredRun, other: ScoredRun) -> Difference:
    return side_by_side({"one": cell.translated, "other": other.translated}).difference("one", "other", BLEU)


def _share(study: LectureStudy, cell: ScoredRun, view: Input = "listed") -> str | None:
    cells = {"system": cell, "lower": study.asr, "upper": study.oracles["oracle1"][view]}
    comparison = side_by_side({name: each.translated for name, each in cells.items()})
    share = comparison.gap_closure("system", "lower", "upper", BLEU)
    return f"{share.value:.0%} [{share.low:.0%}, {share.high:.0%}]" if share else None


def _segments(cell: ScoredRun) -> OwnSegments:
    assert cell.translated.segments
    return cell.translated.segments


def _count(cell: ScoredRun) -> str:
    assert cell.punctuated.segments
    return f"{cell.punctuated.segments.count:,}"


def _interval(score: Estimate, digits: int = 2) -> str:
    return f"{score.value:.{digits}f} [{score.low:.{digits}f}, {score.high:.{digits}f}]"


def _change(difference: Difference) -> str:
    return f"{difference.value:+.2f} [{difference.low:+.2f}, {difference.high:+.2f}]"


def _table(rows: Iterable[Sequence[Any]], headers: Sequence[str]) -> str:
    cells = [[markdown_text(str(cell)) for cell in row] for row in rows]
    return tabulate(cells, headers, tablefmt="github", disable_numparse=True)
