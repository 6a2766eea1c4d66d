import json
import shutil
import statistics
from pathlib import Path

import pytest
import sacrebleu

from punct_lightning.errors import InputError
from punct_lightning.evaluation.bootstrap import Estimate
from punct_lightning.evaluation.evaluator import Evaluator
from punct_lightning.experiment.sweep_folder import Job, open_sweep
from punct_lightning.report.figures import plots_of
from punct_lightning.report.finding import holds_runs
from punct_lightning.report.naming import Part, labels
from punct_lightning.report.study import read_study
from punct_lightning.report.table import Score
from punct_lightning.report.tables import tables_of, verdict

RELEASED = Path(__file__).parents[1] / "formats" / "v1"


def entrant(contest, name):
    return next(each for each in contest.entrants if each.name == name)


def cells(table):
    return {labels: dict(zip(table.columns, row, strict=True)) for labels, row in table.rows}


def recorded(run, output="translated"):
    record = json.loads((run / "results.json").read_bytes())["outputs"][output]
    return record, record["evaluation"]["systems"][record["system"]]["scores"]


@pytest.fixture
def one_run(tmp_path, study):
    original = entrant(study.contest("translation-en"), "pre · careful · copier").outputs[0].run
    return shutil.copytree(original, tmp_path / "sweep" / "run")


def test_runs_fall_into_test_sets_and_each_system_appears_once(study, odd_texts):
    names = {contest.key: {each.name for each in contest.entrants} for contest in study.contests}
    rows = ["baseline", "upper", "pre · careful", f"pre · {odd_texts[1]}"]
    assert names == {
        "punctuation-nl": {"careful", odd_texts[1]},
        "translation-en": {
            *(f"{row} · {translator}" for row in rows for translator in ("copier", "forgetful")),
            *("post · careful · copier", "implicit · copier"),
        },
        "translation-en-2": {"unpunctuated · copier"},
    }
    assert "references without marks" in study.contest("translation-en-2").about


def test_dev_and_test_are_never_ranked_together(one_run, make_run):
    make_run(one_run.parent, "strategy=punctuate", "split=dev")
    make_run(one_run.parent, "strategy=punctuate", "data.marks='.,'")
    contests = [each for each in read_study(one_run.parent).contests if not each.ground.translates]
    assert [len(contest.entrants) for contest in contests] == [1, 1, 1]
    assert len({contest.about for contest in contests}) == len({contest.key for contest in contests}) == 3


def test_a_cell_is_the_mean_and_spread_of_its_seeds_by_sacrebleu(study):
    contest = study.contest("translation-en")
    bleu = [
        sacrebleu.corpus_bleu(output.path.read_text().splitlines(), [contest.reference]).score
        for output in entrant(contest, "pre · careful · forgetful").outputs
    ]
    cell = cells(tables_of(contest)["bleu"])["pre", "careful"]["forgetful"]
    assert cell.seeds == 2
    assert cell.estimate.value == pytest.approx(statistics.mean(bleu), abs=1e-4)
    assert cell.spread == pytest.approx(statistics.stdev(bleu), abs=1e-4)
    assert cell.spread > 0


def test_marks_say_which_way_a_system_differs_and_the_upper_bound_never_wins(study, odd_texts):
    contest = study.contest("translation-en")
    for score in ("bleu", "ter"):
        column = {labels: row["copier"] for labels, row in cells(tables_of(contest)[score]).items()}
        assert column["upper", ""].signs == "▲"
        assert not column["upper", ""].is_best
        assert column["pre", odd_texts[1]].signs == "▼"
        assert column["implicit", ""].p_baseline == 1  # the same text as the baseline
        assert column["pre", "careful"].signs[0] == "▲"
    assert "careful · copier, BLEU" in verdict(contest)


def test_one_run_is_reported_as_it_was_recorded_without_scoring_it_again(one_run, monkeypatch):
    monkeypatch.delattr(Evaluator, "compare")
    contest = read_study(one_run).contest("translation-en")
    row = cells(tables_of(contest)["scores"])["pre", "careful", "copier"]
    record, scores = recorded(one_run)
    for field in ("value", "low", "high"):
        assert getattr(row["METEOR"].estimate, field) == pytest.approx(scores["meteor"][field], abs=1e-4)
        closure = getattr(row["gap closed, %"].estimate, field)
        assert closure == pytest.approx(100 * record["gap_closure"][field], abs=1e-3)


@pytest.mark.parametrize("damage", ["deleted", "truncated", "crlf"])
def test_without_the_kept_scores_the_tables_are_the_same(one_run, damage):
    def tables():
        return [table.csv() for each in read_study(one_run).contests for table in tables_of(each).values()]

    expected = tables()
    for path in one_run.rglob("*.txt" if damage == "crlf" else "resamples/*"):
        content = path.read_bytes()
        path.unlink()
        if damage != "deleted":
            path.write_bytes(
                content.replace(b"\n", b"\r\n") + b"\r\n" * (path.parent == one_run)
                if damage == "crlf"
                else content[:500]
            )
    assert tables() == expected


def test_an_edited_text_is_scored_as_it_now_is_and_only_once(one_run, tmp_path, monkeypatch):
    shutil.copy(one_run / "references" / "translated.1.txt", one_run / "translated.txt")
    for _ in range(2):
        contest = read_study(one_run, cache=tmp_path / "cache").contest("translation-en")
        assert contest.merit(contest.best("bleu"), "bleu") == pytest.approx(100)
        monkeypatch.setattr("punct_lightning.experiment.resamples.save_scores", None)


def test_runs_with_equal_settings_and_other_output_are_not_merged(one_run):
    twin = shutil.copytree(one_run, one_run.with_name("twin"))
    shutil.copy(twin / "references" / "punctuated.1.txt", twin / "punctuated.txt")
    contest = read_study(one_run.parent).contest("punctuation-nl")
    assert [each.name for each in contest.entrants] == ["careful (run)", "careful (twin)"]


def test_other_training_data_shows_in_the_name(one_run, make_run):
    make_run(one_run.parent, "strategy=punctuate", "data.max_words=15", model="eager", cutoff=0.5)
    contest = read_study(one_run.parent).contest("punctuation-nl")
    assert {each.name for each in contest.entrants} == {"careful", "eager max_words=15"}


def test_a_corpus_of_another_kind_is_named_by_that_kind(one_run):
    other = shutil.copytree(one_run, one_run.with_name("other"))
    config = other / "config.yaml"
    config.write_text(config.read_text().replace("sources.Files", "texts.Texts"))
    contest = read_study(one_run.parent).contest("punctuation-nl")
    assert {each.name for each in contest.entrants} == {"careful data=files", "careful data=texts"}


def test_namesakes_are_told_apart_by_as_few_settings_as_it_takes():
    parts = [
        Part.of("lstm", {"size": size, "width": 2 * size, "training": {"rate": rate, "epochs": 3}})
        for size, rate in [(8, 0.1), (8, 0.2), (16, 0.1)]
    ]
    assert list(labels([*parts, Part.of("ngram", {"order": 4})]).values()) == [
        *("lstm size=8 rate=0.1", "lstm size=8 rate=0.2", "lstm size=16 rate=0.1", "ngram"),
    ]


def test_failed_unfinished_and_damaged_jobs_are_named(one_run):
    sweep = one_run.parent
    damaged = shutil.copytree(one_run, sweep / "damaged")
    (damaged / "bounds" / "upper.txt").unlink()
    open_sweep(sweep, "grid")
    Job(id="a", overrides=("seed=1", "data=files"), status="finished", run=one_run).write(sweep)
    Job(id="b", overrides=("seed=2", "data=files"), status="failed", error="out of memory").write(sweep)
    Job(id="c", overrides=("seed=3", "data=files"), status="running").write(sweep)
    Job(id="d", overrides=("seed=4", "data=files"), status="finished", run=damaged).write(sweep)
    study = read_study(sweep)
    assert study.runs == 1
    assert study.left_out[:2] == ["seed=2: failed: out of memory", "seed=3: unfinished"]
    assert "upper.txt" in study.left_out[2]
    assert (holds_runs(sweep), holds_runs(one_run), holds_runs(one_run / "config.yaml")) == (
        True,
        False,
        False,
    )


def test_a_run_that_a_job_has_replaced_is_named_and_ranked_only_on_request(one_run):
    sweep = one_run.parent
    earlier = shutil.copytree(one_run, sweep / "earlier")
    open_sweep(sweep, "grid")
    Job(id="a", overrides=(), status="finished", run=one_run).write(sweep)
    study = read_study(sweep.parent)
    assert (study.runs, study.left_out) == (1, ["earlier: not the present run of any job of its sweep"])
    study = read_study(sweep, earlier)
    assert (study.runs, study.left_out) == (2, [])


def test_an_earlier_run_of_a_job_that_a_rerun_did_not_reach_is_left_out(one_run):
    sweep = one_run.parent
    earlier = shutil.copytree(one_run, sweep / "earlier")
    open_sweep(sweep, "grid")
    Job(id="a", overrides=("seed=1",), status="finished", run=one_run).write(sweep)
    Job(id="b", overrides=("seed=2",), status="waiting", run=earlier).write(sweep)
    study = read_study(sweep)
    assert study.runs == 1
    assert study.left_out == ["seed=2: unfinished", "earlier: not the present run of any job of its sweep"]


def test_a_damaged_job_record_is_named_and_the_other_jobs_are_reported(one_run):
    sweep = one_run.parent
    open_sweep(sweep, "grid")
    for name in "ab":
        Job(id=name, overrides=(), status="finished", run=one_run).write(sweep)
    (sweep / "jobs" / "b" / "job.json").write_text("{")
    study = read_study(sweep)
    (line,) = study.left_out
    assert (study.runs, "b/job.json: damaged" in line) == (1, True)


def test_a_rounded_interval_holds_its_value():
    assert Score(Estimate(0.06, 0.051, 0.12)).interval == "[0.05, 0.12]"
    assert Score(Estimate(17.26, 12.21, 22.83)).interval == "[12.2, 22.8]"


def test_folded_scores_get_no_curve_of_unfolded_ones(tmp_path, make_run):
    (contest,) = read_study(make_run(tmp_path, "strategy=punctuate", "evaluation.fold_marks=true")).contests
    assert "marks folded" in contest.about
    assert contest.entrants[0].outputs[0].curve is None


def test_a_run_cannot_put_another_file_into_the_page(one_run):
    results = one_run / "results.json"
    shutil.copy(one_run / "translated.txt", one_run.parent / "private.txt")
    results.write_text(results.read_text().replace('"translated.txt"', '"../private.txt"'))
    with pytest.raises(InputError, match="outside its folder"):
        read_study(one_run)


def test_plots_link_each_pipeline_to_its_punctuator(study):
    punctuation, translation = study.contest("punctuation-nl"), study.contest("translation-en")
    careful = entrant(punctuation, "careful")
    assert len(plots_of(punctuation, study)["precision-recall"].series["careful"].curves) == 2
    points = {
        point.name: point for point in plots_of(translation, study)["f1-bleu"].series["forgetful"].points
    }
    point = points["pre · careful · forgetful"]
    runs = [output.run for output in careful.outputs]
    assert point.x == pytest.approx(
        statistics.mean(recorded(run, "punctuated")[1]["f1"]["value"] for run in runs)
    )
    assert point.y == translation.merit(entrant(translation, point.name), "bleu")
    timing = json.loads((runs[0] / "results.json").read_bytes())["timings"][
        "model.source.stripped.source.listed"
    ]
    assert careful.outputs[0].speed.words_per_second == timing["decode_words"] / timing["decode_seconds"]


def test_runs_without_resamples_or_timings_are_scored_and_have_no_speed(tmp_path):
    for results in RELEASED.glob("*/results.json"):
        if not (results.parent / "resamples").exists():
            shutil.copytree(results.parent, tmp_path / results.parent.name)
    study = read_study(tmp_path)
    assert (study.runs, study.left_out) == (7, [])
    contest = study.contest("punctuation-nl")
    assert "speed" not in {*tables_of(contest), *plots_of(contest, study)}
    expected = recorded(RELEASED / "ngram", "punctuated")[1]["f1"]["value"]
    assert contest.merit(entrant(contest, "ngram"), "f1") == pytest.approx(expected)


def test_simulated_speech_is_labelled_and_kept_apart(one_run, make_run):
    for overrides in (["strategy=segment"], ["strategy=transcript"], ["strategy=asr", "asr.wer=0.4"]):
        make_run(one_run.parent, *overrides)
    study = read_study(one_run.parent)
    speech = [contest for contest in study.contests if contest.ground.is_speech]
    assert [
        [each.strategy for each in contest.entrants] for contest in speech if contest.ground.translates
    ] == [
        ["asr", "oracle1", "transcript", "segment"],
        ["asr", "transcript"],
    ]
    for contest in speech:
        for table in tables_of(contest).values():
            assert all("simulated ASR" in text for text in (table.markdown(), table.latex(), table.csv()))
        assert all("simulated ASR" in plot.svg() for plot in plots_of(contest, study).values())
    fewer = read_study(one_run.parent, samples=50, seed=1)
    for kept, scored_again in zip(study.contests, fewer.contests, strict=True):
        for name, system in kept.comparison.systems.items():
            values = [scores[0] for scores in scored_again.comparison.systems[name].scores.values()]
            assert [scores[0] for scores in system.scores.values()] == values
