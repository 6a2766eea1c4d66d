"""The report as one HTML page that asks the network for nothing."""

import base64
import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import jinja2
import numpy as np

from punct_lightning import __version__
from punct_lightning.report.contest import Contest
from punct_lightning.report.figures import Plot
from punct_lightning.report.sentences import judge_marks
from punct_lightning.report.study import Study
from punct_lightning.report.table import Score, Table, plain
from punct_lightning.report.tables import verdict


@dataclass(frozen=True)
class Section:
    contest: Contest
    tables: Mapping[str, Table]
    plots: Sequence[tuple[Plot, str]]
    """Each with its SVG."""


def render_page(study: Study, sections: Sequence[Section], sentences: int) -> str:
    """It shows up to `sentences` lines of each test set."""
    assets = files(__package__) / "assets"
    template, style, script = (
        (assets / name).read_text(encoding="utf-8") for name in ("page.html", "page.css", "page.js")
    )
    environment = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.tests["score"] = lambda cell: isinstance(cell, Score)
    environment.filters.update(plain=plain, verdict=verdict, data_address=_data_address)
    return environment.from_string(template).render(
        study=study,
        sections=sections,
        details={section.contest.key: _details(section.contest, sentences) for section in sections},
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        version=__version__,
    )


def _details(contest: Contest, sentences: int) -> dict[str, Any]:
    """What the page's script shows of the systems that the reader picks."""
    ground, reference = contest.ground, contest.reference
    # Drawn at random, so that they flatter no system.
    generator = np.random.default_rng(contest.comparison.seed)
    numbers = sorted(generator.permutation(len(reference))[:sentences].tolist())
    judged: dict[tuple[int, str], int] = {}  # Many systems agree on a line, which is then held only once.
    systems = []
    for entrant in contest.entrants:
        lines, confusion = entrant.lines(), contest.confusion(entrant)
        confusion = confusion and confusion.without_unused_marks()
        systems.append(
            {
                "name": entrant.name,
                "seed": entrant.outputs[0].seed,
                "lines": [judged.setdefault((number, lines[number]), len(judged)) for number in numbers],
                "confusion": confusion and {"labels": confusion.labels, "counts": confusion.counts.tolist()},
            }
        )
    ranked = sorted(
        contest.entrants, key=lambda each: (each.is_oracle, -contest.merit(each, contest.main_score))
    )
    rival = next(each for each in (contest.bounds(ranked[0])[0], *ranked[1:], ranked[0]) if each)
    return {
        "references": [[number + 1, reference[number]] for number in numbers],
        "lines": [
            judge_marks(line, reference[number], ground.language, ground.marks, ground.fold_marks)
            for number, line in judged
        ],
        "systems": systems,
        "shown": [contest.entrants.index(each) for each in (ranked[0], rival)],
    }


def _data_address(text: str) -> str:
    """With the tables inside it, the page can be passed on alone."""
    return f"data:text/plain;charset=utf-8;base64,{base64.b64encode(text.encode()).decode()}"
