import csv
import json
import random

import pytest

from punct_lightning.errors import InputError
from punct_lightning.evaluation.evaluator import Evaluator
from punct_lightning.evaluation.exports import as_csv, as_json, as_latex
from punct_lightning.evaluation.tables import full_report, summary_table
from punct_lightning.text.marks import MarkSet

REFERENCE = [f"Well, we voted on item {number}, and then we went home." for number in range(80)]


def without_commas(share, seed):
    generator = random.Random(seed)
    return [line.replace(",", "") if generator.random() < share else line for line in REFERENCE]


def compare(systems, metrics=("punctuation", "bleu"), **settings):
    return Evaluator([REFERENCE], "en", MarkSet.parse(), metrics, **settings).compare(systems)


@pytest.fixture(scope="module")
def comparison():
    baseline = without_commas(0.9, seed=0)
    systems = {"baseline": baseline, "copy": baseline, "pre": without_commas(0.4, seed=1), "upper": REFERENCE}
    return compare(systems, ["punctuation", "bleu", "chrf", "ter", "meteor"])


def test_identical_systems_do_not_differ(comparison):
    for name in comparison.score_names:
        difference = comparison.difference("copy", "baseline", name)
        assert (difference.value, difference.low, difference.high, difference.p_value) == (0, 0, 0, 1)


def test_a_difference_is_two_sided(comparison):
    gain, loss = (
        comparison.difference("pre", "baseline", "f1"),
        comparison.difference("baseline", "pre", "f1"),
    )
    assert 0 < gain.low < gain.value < gain.high
    assert (loss.value, loss.low, loss.p_value) == pytest.approx((-gain.value, -gain.high, gain.p_value))
    assert gain.p_value == 2 / 1001


@pytest.mark.parametrize("name", ["bleu", "ter"])
def test_gap_closure(comparison, name):
    baseline, pre, upper = (comparison.score(system, name).value for system in ("baseline", "pre", "upper"))
    closure = comparison.gap_closure("pre", "baseline", "upper", name)
    assert closure.value == pytest.approx((pre - baseline) / (upper - baseline))
    assert 0 < closure.low < closure.value < closure.high < 1
    whole = comparison.gap_closure("upper", "baseline", "upper", name)
    assert (whole.low, whole.high) == (1, 1)


def test_no_closure_without_a_significant_gap(comparison):
    assert comparison.gap_closure("pre", "baseline", "copy") is None
    assert comparison.gap_closure("pre", "upper", "baseline") is None
    close = compare({"baseline": [REFERENCE[0].replace(",", ""), *REFERENCE[1:]], "upper": REFERENCE})
    assert close.gap_closure("upper", "baseline", "upper") is None


def test_the_seed_alone_decides_the_intervals(comparison):
    pre = {"pre": without_commas(0.4, seed=1)}
    assert compare(pre).score("pre", "bleu") == comparison.score("pre", "bleu")
    assert compare(pre, seed=1).score("pre", "bleu") != comparison.score("pre", "bleu")


def test_unequal_line_counts_are_refused():
    with pytest.raises(InputError, match="short has 79, reference 1 has 80"):
        compare({"short": REFERENCE[1:]})


def test_summary_table_stars_only_real_differences(comparison):
    rows = {line.split()[0]: line for line in summary_table(comparison, ["bleu", "f1"]).splitlines()}
    assert [rows[system].count("*") for system in comparison.systems] == [0, 0, 2, 2]


def test_tables_fit_the_terminal_whatever_the_names():
    perfect = compare({"long/" * 40: REFERENCE, "007": REFERENCE})
    table = summary_table(perfect, ["bleu", "f1", "inside_precision", "paper_precision", "inside_f1"])
    assert max(map(len, table.splitlines())) <= 110
    assert "007" in table


def test_report_says_when_there_are_no_marks_to_find():
    evaluator = Evaluator([["no marks"]], "en", MarkSet.parse(), ["punctuation"])
    report = full_report(evaluator.compare({"system": ["no marks"]}))
    assert "hold none of the marks" in report
    assert "few segments" in " ".join(report.split())


def test_json_is_valid_even_for_empty_output():
    document = json.loads(
        as_json(compare({"empty": [""] * 80, "full": REFERENCE})), parse_constant=pytest.fail
    )
    assert document["format_version"] == 1
    assert document["systems"]["empty"]["scores"]["f1"] == {"value": 0, "low": 0, "high": 0, "p_value": None}
    assert document["systems"]["full"]["scores"]["f1"]["p_value"] < 0.05


def test_csv_keeps_names_and_marks_as_text():
    names = ["=1+1", "-x", "01-02", 'a,"b"']
    rows = list(csv.DictReader(as_csv(compare(dict.fromkeys(names, REFERENCE))).splitlines()))
    assert list(dict.fromkeys(row["system"] for row in rows)) == ["'=1+1", "'-x", "'01-02", 'a,"b"']
    assert {row["value"] for row in rows if row["score"] == "f1[,]"} == {"100.0000"}
    assert all(row["score"][0].isalpha() for row in rows)


def test_latex_escapes_names():
    latex = as_latex(compare({r"[a]_b&5%\c~{d}": REFERENCE}))
    assert r"{[}a]\_b\&5\%\textbackslash{}c\textasciitilde{}\{d\}" in latex
