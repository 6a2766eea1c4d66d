"""The papers' tables, from a contest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter

from punct_lightning.evaluation.bootstrap import SIGNIFICANCE_LEVEL
from punct_lightning.evaluation.comparison import LOWER_IS_BETTER
from punct_lightning.evaluation.tables import FEW_SEGMENTS, TITLES
from punct_lightning.report.contest import Contest, Entrant
from punct_lightning.report.table import BETTER, TIED, WORSE, Cell, Row, Score, Table

_PUNCTUATION_SCORES = ("precision", "recall", "f1", "inside_f1", "boundary_f1", "sentence_f1", "ser")
_PAPER_SCORES = ("paper_precision", "paper_recall", "paper_f1", "bleu", "ter", "meteor")
_TRANSLATION_SCORES = ("plain_bleu", "bleu", "chrf", "ter", "meteor", "f1")
_CLOSURE = "gap closed, %"

_Column = Callable[[Entrant], Cell]


def tables_of(contest: Contest) -> dict[str, Table]:
    """By name, the main one first. A table for which the runs hold nothing is left out."""
    tables = [
        *(_translation_tables(contest) if contest.ground.translates else _punctuation_tables(contest)),
        _best_by_translator(contest),
        _marks(contest),
        _speed(contest),
    ]
    return {table.name: table for table in tables if table.rows and table.columns}


def verdict(contest: Contest) -> str:
    """Which is best, in a sentence or two."""
    score = contest.main_score
    best = contest.best(score)
    if not best:
        return "Only upper bounds were run."
    estimate = contest.comparison.score(best.name, score)
    name = attrgetter("name" if len(contest.columns) > 1 else "approach")
    summary = f"{name(best)}, {TITLES[score]} {estimate.value:.2f} [{estimate.low:.1f}, {estimate.high:.1f}]."
    others = [each for each in contest.entrants if each is not best and not each.is_oracle]
    if not others:
        return f"The only system is {summary}"
    tied = [name(each) for each in others if not contest.differs(each, best, score)]
    if not tied:
        return f"Best: {summary} Every other system is significantly worse."
    rivals = " and ".join(tied) if len(tied) < 3 else f"{len(tied)} of the {len(others)} others"
    return f"Highest: {summary} Not significantly worse: {rivals}."


def score_title(score_name: str) -> str:
    return TITLES[score_name] + " (lower is better)" * (score_name in LOWER_IS_BETTER)


def _punctuation_tables(contest: Contest) -> Iterator[Table]:
    columns = _score_columns(contest, _PUNCTUATION_SCORES)
    yield _by_entrant(contest, "scores", "Scores", columns, _legend(contest) + " Lower SER is better.")
    if not contest.ground.is_speech:
        note = " As Vandeghinste et al. count, a wrong mark in place of another lowers recall only."
        columns = _score_columns(contest, _PAPER_SCORES)
        yield _by_entrant(contest, "paper", "As in the paper", columns, _legend(contest) + note)


def _translation_tables(contest: Contest) -> Iterator[Table]:
    scores = contest.available(*_TRANSLATION_SCORES)
    if not _reference_marks(contest):
        scores = [name for name in scores if name != "f1"]
    closure = partial(_closure, contest)
    if len(contest.columns) == 1:
        columns = _score_columns(contest, scores) | {_CLOSURE: closure}
        note = _legend(contest) + " Lower TER is better." * ("ter" in scores)
        yield _by_entrant(contest, "scores", "Scores", columns, note)
        return
    for name in scores:
        column = _tested(contest, name)
        yield _by_translator(contest, name.replace("_", "-"), score_title(name), column, _legend(contest))
    yield _by_translator(contest, "gap-closure", "Gap closure, %", closure, _closure_note(contest))


def _best_by_translator(contest: Contest) -> Table:
    score = contest.main_score
    rows = []
    for translator, rivals in contest.columns.items():
        between = [each for each in rivals if each not in contest.bounds(each)]
        best = contest.best(score, between) if between else None
        lower, upper = contest.bounds(best) if best else (None, None)
        if best and lower and upper and contest.ground.translates:
            scores = [_estimated(contest, score, each) for each in (lower, best, upper)]
            closure = _closure(contest, best) or "too small to tell"
            rows.append(Row((translator, best.approach), [*scores, closure]))
    columns = [f"{bound} {TITLES[score]}" for bound in ("lower bound", "best", "upper bound")] + [_CLOSURE]
    note = f"{_closure_note(contest)} The best system is picked on this very set, which flatters it."
    headers = ("translator", "best system")
    return Table("best", "Best by translator", contest.about, headers, columns, rows, note)


def _marks(contest: Contest) -> Table:
    columns: dict[str, _Column] = {
        f"F1 {mark} ({count:,})": partial(_estimated, contest, f"f1[{mark}]", decimals=1)
        for mark, count in _reference_marks(contest).items()
    }
    note = "In parentheses, how often the references have the mark. [95% interval]."
    return _by_entrant(contest, "marks", "F1 by mark", columns, note)


def _speed(contest: Contest) -> Table:
    columns: dict[str, _Column] = {
        "fitting, s": lambda entrant: entrant.speed and entrant.speed.fit_seconds,
        "decoding, words/s": lambda entrant: entrant.speed and entrant.speed.words_per_second,
    }
    note = "Wall time of all stages, from when the work was done: jobs that ran beside it slow it."
    return _by_entrant(contest, "speed", "Speed", columns, note)


def _reference_marks(contest: Contest) -> dict[str, int]:
    confusion = contest.confusion(contest.entrants[0])
    if not confusion:
        return {}
    counts = zip(confusion.labels[:-1], confusion.counts.sum(axis=1).tolist(), strict=False)
    return {mark: count for mark, count in counts if count}


def _score_columns(contest: Contest, score_names: Sequence[str]) -> dict[str, _Column]:
    columns = {TITLES[name]: _tested(contest, name) for name in contest.available(*score_names)}
    return columns | {"segments": lambda entrant: entrant.outputs[0].segments}


def _estimated(contest: Contest, score_name: str, entrant: Entrant, decimals: int = 2) -> Score:
    estimate = contest.comparison.score(entrant.name, score_name)
    return Score(estimate, len(entrant.outputs), contest.spread(entrant, score_name), decimals=decimals)


def _tested(contest: Contest, score_name: str) -> _Column:
    winners = {translator: contest.best(score_name, rivals) for translator, rivals in contest.columns.items()}

    def cell(entrant: Entrant) -> Score:
        score = _estimated(contest, score_name, entrant)
        merit = partial(contest.merit, score_name=score_name)
        baseline, best = contest.bounds(entrant)[0], winners[entrant.translator]
        if baseline and baseline is not entrant:
            p_value = contest.p_value(entrant, baseline, score_name)
            sign = BETTER if merit(entrant) > merit(baseline) else WORSE
            score = replace(score, p_baseline=p_value, signs=sign * (p_value < SIGNIFICANCE_LEVEL))
        if best and not entrant.is_oracle:
            p_value = contest.p_value(entrant, best, score_name)
            is_best = merit(entrant) == merit(best)
            signs = score.signs + TIED * (not is_best and p_value >= SIGNIFICANCE_LEVEL)
            score = replace(score, p_best=p_value, is_best=is_best, signs=signs)
        return score

    return cell


def _closure(contest: Contest, entrant: Entrant) -> Score | None:
    closure = contest.gap_closure(entrant)
    return Score(closure, len(entrant.outputs), decimals=0) if closure else None


def _by_entrant(contest: Contest, name: str, title: str, columns: dict[str, _Column], note: str) -> Table:
    rows = [
        Row((each.strategy, each.punctuator, each.translator), [column(each) for column in columns.values()])
        for each in contest.entrants
    ]
    headers = ("strategy", "punctuator", "translator")
    return Table(name, title, contest.about, headers, list(columns), rows, note).without_blanks()


def _by_translator(contest: Contest, name: str, title: str, cell: _Column, note: str) -> Table:
    cells: dict[tuple[str, str], dict[str, Cell]] = {}
    for entrant in contest.entrants:
        cells.setdefault((entrant.strategy, entrant.punctuator), {})[entrant.translator] = cell(entrant)
    rows = [Row(labels, [row.get(column) for column in contest.columns]) for labels, row in cells.items()]
    headers = ("strategy", "punctuator")
    return Table(name, title, contest.about, headers, list(contest.columns), rows, note).without_blanks()


def _legend(contest: Contest) -> str:
    seeds = sorted({len(entrant.outputs) for entrant in contest.entrants})
    count = f"{seeds[0]} to {seeds[-1]}" if len(seeds) > 1 else seeds[0]
    has_baseline = any(contest.bounds(rivals[0])[0] for rivals in contest.columns.values())
    has_oracles = any(entrant.is_oracle for entrant in contest.entrants)
    pairs = len(contest.entrants) * (len(contest.entrants) - 1) // 2
    sentences = [
        f"Mean ± standard deviation over {count} seeds." * (seeds[-1] > 1),
        "[95% interval].",
        f"Bold: best of its column{', upper bounds aside' * has_oracles}.",
        f"{TIED} not significantly worse than it.",
        f"{BETTER} better and {WORSE} worse than the lower bound." * has_baseline,
        f"p < {SIGNIFICANCE_LEVEL}, corrected for all {pairs:,} pairs of systems." * (pairs > 1),
        "With so few lines, intervals are too narrow." * (contest.comparison.segments < FEW_SEGMENTS),
    ]
    return " ".join(filter(None, sentences))


def _closure_note(contest: Contest) -> str:
    return (
        f"(system − lower bound) / (upper bound − lower bound), on {TITLES[contest.main_score]}, where the "
        "upper bound is significantly above the lower. [95% interval]."
    )
