"""Precision against recall, punctuation against translation, and quality against speed."""

import io
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any, NamedTuple
from xml.etree import ElementTree

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, LogLocator, NullFormatter

from punct_lightning.evaluation.tables import TITLES
from punct_lightning.report.contest import Contest, Entrant
from punct_lightning.report.study import Study

# Okabe and Ito's colours, which stay apart for colour-blind readers. With five shapes, they make 35 pairs.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#3b4252")
_SHAPES = "osD^v"
_MAX_LEGEND_ENTRIES = 16
_MAX_LABEL_LENGTH = 34
_SVG = "http://www.w3.org/2000/svg"
_STYLE: dict[Any, Any] = {
    "axes.edgecolor": "#9aa3af",
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 9,
    "grid.color": "#eceff3",
    "svg.fonttype": "none",
    "svg.hashsalt": "report",  # The same runs then give the same bytes.
    "text.parse_math": False,  # A name with two dollar signs is not a formula.
}

ElementTree.register_namespace("", _SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


class Point(NamedTuple):
    name: str
    x: float
    y: float


@dataclass
class Series:
    """What is drawn in one colour."""

    points: list[Point] = field(default_factory=list)
    curves: list[tuple[Sequence[float], Sequence[float]]] = field(default_factory=list)
    levels: dict[str, float] = field(default_factory=dict)
    """The height of a horizontal line, by its style."""


@dataclass(frozen=True)
class Plot:
    name: str
    title: str
    test_set: str
    x_label: str
    y_label: str
    series: dict[str, Series]
    note: str
    is_logarithmic: bool = False

    def svg(self) -> str:
        """Each point tells its name under the pointer."""
        with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
            # The browser sets the text, in fonts of its own.
            warnings.filterwarnings("ignore", "Glyph .* missing from|Matplotlib currently does not support")
            figure = Figure(figsize=(7, 3.3))
            figure.subplots_adjust(left=0.1, right=0.69, bottom=0.14, top=0.92)
            tips = self._draw(figure.add_subplot())
            text = io.StringIO()
            metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
            figure.savefig(text, format="svg", metadata=metadata, bbox_inches="tight")
        root = ElementTree.fromstring(text.getvalue())
        for group in root.iter(f"{{{_SVG}}}g"):
            # Several plots share a page, and nothing refers to these ids.
            if tip := tips.get(group.attrib.pop("id", "")):
                ElementTree.SubElement(group, f"{{{_SVG}}}title").text = tip
        return ElementTree.tostring(root, encoding="unicode")

    _repr_svg_ = svg  # What a notebook shows.

    def _draw(self, axes: Axes) -> dict[str, str]:
        tips: dict[str, str] = {}
        handles = {}
        for (label, series), colour, shape in zip(self.series.items(), cycle(_COLOURS), cycle(_SHAPES)):
            for curve in series.curves:
                axes.plot(*curve, color=colour, linewidth=1.3)
            for style, level in series.levels.items():
                axes.axhline(level, color=colour, linestyle=style, linewidth=0.9)
            for name, x, y in series.points:
                key = f"point-{len(tips)}"
                tips[key] = _printable(f"{name}\n{self.x_label} {x:,.2f}\n{self.y_label} {y:.2f}")
                (handles[label],) = axes.plot(
                    x,
                    y,
                    shape,
                    color=colour,
                    markeredgecolor="white",
                    markeredgewidth=0.6,
                    markersize=7,
                    gid=key,
                    zorder=3,
                )
        axes.set(xlabel=self.x_label, ylabel=self.y_label)
        axes.set_title(_printable(self.test_set), loc="left", fontsize=8, color="#5b6573")
        if self.is_logarithmic:
            axes.set_xscale("log")
            low, high = axes.get_xlim()
            axes.set_xlim(low / 1.5, high * 1.5)
            axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if high / low < 100 else (1,)))
            axes.xaxis.set(major_formatter=EngFormatter(sep=""), minor_formatter=NullFormatter())
        if len(handles) <= _MAX_LEGEND_ENTRIES:
            names = [_shortened(_printable(label)) for label in handles]
            axes.legend(handles.values(), names, frameon=False, fontsize=8, loc=(1.01, 0), handletextpad=0.2)
        return tips


def plots_of(contest: Contest, study: Study) -> dict[str, Plot]:
    """By name. A plot for which the runs hold nothing is left out."""
    first = _f1_against_bleu(contest, study) if contest.ground.translates else _precision_recall(contest)
    plots = first, _quality_against_speed(contest)
    return {plot.name: plot for plot in plots if any(series.points for series in plot.series.values())}


def _precision_recall(contest: Contest) -> Plot:
    series = _empty_series(contest)
    for entrant in contest.entrants:
        own = series[_label(contest, entrant)]
        own.points.append(
            Point(entrant.name, *(_value(contest, entrant, name) for name in ("recall", "precision")))
        )
        own.curves += [
            (each.curve["recall"], each.curve["precision"]) for each in entrant.outputs if each.curve
        ]
    note = "Points: the systems as they were run. Curves: each seed of a tagger, at all thresholds."
    return Plot(
        "precision-recall", "Precision and recall", contest.about, "recall", "precision", series, note
    )


def _f1_against_bleu(contest: Contest, study: Study) -> Plot:
    score = contest.main_score
    series = _empty_series(contest)
    for entrant in contest.entrants:
        if (f1 := _punctuator_f1(entrant, study)) is not None:
            series[_label(contest, entrant)].points.append(
                Point(entrant.name, f1, _value(contest, entrant, score))
            )
            for style, bound in zip((":", "--"), contest.bounds(entrant), strict=True):
                if bound:
                    series[_label(contest, bound)].levels[style] = _value(contest, bound, score)
    note = "Dotted: the lower bound. Dashed: the upper bound."
    title = "Punctuation against translation"
    return Plot("f1-bleu", title, contest.about, "punctuator's F1", TITLES[score], series, note)


def _punctuator_f1(pipeline: Entrant, study: Study) -> float | None:
    """From the pipeline's own runs. One that follows the translator is scored alone only in other runs."""
    own = pipeline.outputs[0]
    candidates = [
        (contest, entrant)
        for contest in study.contests
        if pipeline.punctuator and not contest.ground.translates
        for entrant in contest.entrants
        if entrant.outputs[0].setup.punctuator == own.setup.punctuator
    ]
    found = [(contest, entrant) for contest, entrant in candidates if entrant.runs & pipeline.runs] or [
        (contest, entrant)
        for contest, entrant in candidates
        if contest.ground.references == own.ground.references
    ]
    return _value(*found[0], "f1") if len(found) == 1 else None


def _quality_against_speed(contest: Contest) -> Plot:
    score = contest.main_score
    series = _empty_series(contest)
    for entrant in contest.entrants:
        if (speed := entrant.speed) and speed.words_per_second:
            point = Point(entrant.name, speed.words_per_second, _value(contest, entrant, score))
            series[_label(contest, entrant)].points.append(point)
    note = "Decoding speed of all stages together, as each run measured it."
    return Plot(
        "speed", "Quality against speed", contest.about, "words a second", TITLES[score], series, note, True
    )


def _empty_series(contest: Contest) -> dict[str, Series]:
    """All of them in every plot, so that a system keeps its colour."""
    return {_label(contest, entrant): Series() for entrant in contest.entrants}


def _label(contest: Contest, entrant: Entrant) -> str:
    return entrant.translator if len(contest.columns) > 1 else entrant.approach


def _value(contest: Contest, entrant: Entrant, score_name: str) -> float:
    return float(contest.values(entrant, score_name)[0])


def _printable(text: str) -> str:
    """XML has no room for control characters."""
    return re.sub(r"[\x00-\x09\x0b-\x1f]", " ", text)


def _shortened(label: str) -> str:
    half = _MAX_LABEL_LENGTH // 2
    return label if len(label) <= _MAX_LABEL_LENGTH else f"{label[:half]}…{label[-half:]}"
