import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import sacrebleu

from punct_lightning.cli import evaluate
from punct_lightning.experiment.run_folder import RESULTS

SCRIPT = Path(__file__).parents[2] / "evaluate.py"
REFERENCE = ["Well, we voted on the report.", "Did it pass, in the end?"]
HYPOTHESIS = ["Well we voted on the report.", "Did it pass, in the end."]
DUTCH = ["Wel, we hebben gestemd.", "Is het aangenomen?"]


def write(name, lines):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("ref", REFERENCE)
    write("hyp", HYPOTHESIS)


@pytest.fixture
def score(capsys):
    def score(*arguments):
        evaluate.main(["metrics=punctuation,bleu", "format=json", *arguments])
        return json.loads(capsys.readouterr().out)

    return score


@pytest.fixture
def refusal(capsys):
    def refusal(*arguments):
        with pytest.raises(SystemExit) as stop:
            evaluate.main(arguments)
        assert stop.value.code
        printed = capsys.readouterr()
        (line,) = printed.err.splitlines()
        assert not printed.out
        return line

    return refusal


def add_run(name, reference=REFERENCE, marks=".,?"):
    outputs = {
        output: {
            "file": write(f"{name}/{output}.txt", lines).name,
            "references": [write(f"{name}/reference.{language}", expected).name],
            "language": language,
        }
        for output, language, lines, expected in [
            ("punctuated", "nl", DUTCH, DUTCH),
            ("translated", "en", HYPOTHESIS, reference),
        ]
    }
    RESULTS.write(Path(name), {"marks": list(marks), "outputs": outputs})


def values(document, name):
    return {system: entry["scores"][name]["value"] for system, entry in document["systems"].items()}


def test_script_prints_a_table_without_torch_or_new_files(tmp_path):
    command = [sys.executable, "-X", "importtime", SCRIPT, "hyp=hyp", "ref=ref", "lang=en"]
    windows_pipe = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, env=windows_pipe)
    assert f"{sacrebleu.corpus_bleu(HYPOTHESIS, [REFERENCE]).score:.2f}" in result.stdout
    assert all(title in result.stdout for title in ["chrF", "TER", "METEOR", "inside F1", "SER", "tok:13a"])
    assert "torch" not in {line.split()[-1] for line in result.stderr.splitlines()}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["hyp", "ref"]


def test_help_lists_the_defaults(capsys):
    evaluate.main(["--help"])
    assert "samples: 1000" in capsys.readouterr().out


@pytest.mark.parametrize(
    "listed", [["hyp=[hyp,ref]"], ["hyp=hyp,ref"], ["hyp=['hyp', \"ref\"]"], ["hyp=hyp", "hyp=ref"]]
)
def test_lists(score, listed):
    document = score(*listed, "ref=ref", "lang=en")
    assert values(document, "f1") == pytest.approx({"hyp": 400 / 7, "ref": 100})
    assert document["tested_against"] == "hyp"


def test_several_references(score):
    assert values(score("hyp=hyp", "ref=[ref,hyp]", "lang=en"), "bleu") == pytest.approx({"hyp": 100})


@pytest.mark.parametrize("name", ["my été (2).txt", "lr=0.1,seed=2", "[draft]", "l'a", "~x", "007", "${x}"])
def test_awkward_paths(score, name):
    write(name, HYPOTHESIS)
    assert list(score(f"hyp={name}", "ref=ref", "lang=en")["systems"]) == [name]
    assert list(score(f'hyp=[ref,"{name}"]', "ref=ref", "lang=en")["systems"]) == ["ref", name]


def test_a_repeated_file_is_no_different_from_itself(score):
    assert score("hyp=hyp,hyp", "ref=ref", "lang=en")["systems"]["hyp #2"]["scores"]["bleu"]["p_value"] == 1


@pytest.mark.parametrize("marks", [".,?", ". , ?", "[.,?]", "'.,?'", "['.', ',', '?']"])
def test_marks_and_norwegian(score, marks):
    document = score("hyp=hyp", "ref=ref", "lang=no", f"marks={marks}")
    assert document["signatures"]["punctuation"] == "nrefs:1|lang:no|marks:.,?"


@pytest.mark.parametrize(("name", "start"), [("csv", "system,score,"), ("latex", "% 95%")])
def test_formats(capsys, name, start):
    evaluate.main(["hyp=hyp", "ref=ref", "lang=en-GB", "metrics=BLEU", f"format={name}"])
    assert capsys.readouterr().out.startswith(start)


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("hyp=missing", "missing: No such file"),
        ("hyp=.", "not a punct_lightning run"),
        ("hyp=short", "unequal line counts: ref has 2, short has 1"),
        ("hyp=empty", "empty: the file is empty"),
        ("ref=latin", "latin: not UTF-8"),
        ("marks=.x", "unknown mark 'x'"),
        ("metrics=rouge", "unknown metric 'rouge'"),
        ("metrics=[]", "no metric"),
        ("format=xml", "unknown format 'xml'"),
        ("lang=English", "not a language code"),
        ("lang=", "no language"),
        ("samples=many", "not a whole number"),
        ("samples=0", "samples start at 1"),
        ("seed=-1", "seeds at 0"),
        ("refs=ref", "unknown setting 'refs'"),
        ("file.txt", "is not key=value"),
    ],
)
def test_bad_input(refusal, argument, message):
    write("short", HYPOTHESIS[:1])
    write("empty", [])
    Path("latin").write_bytes("café\nthé\n".encode("latin-1"))
    assert message in refusal("hyp=hyp", "ref=ref", "lang=en", argument)


def test_missing_settings(refusal):
    assert "add hyp=" in refusal("ref=ref", "lang=en")
    assert "add ref=" in refusal("hyp=hyp", "lang=en")


def test_runs_bring_their_settings_and_mix_with_files(score):
    add_run("one")
    add_run("two")
    document = score("hyp=[one,two,ref]")
    assert values(document, "f1") == pytest.approx({"one": 400 / 7, "two": 400 / 7, "ref": 100})
    assert document["signatures"]["punctuation"] == "nrefs:1|lang:en|marks:.,?"


@pytest.mark.parametrize("choice", ["output=punctuated", "lang=nl"])
def test_choosing_a_runs_output(score, choice):
    add_run("one")
    document = score("hyp=one", choice)
    assert values(document, "f1") == {"one": 100}
    assert "lang:nl" in document["signatures"]["punctuation"]


def test_runs_that_disagree_need_a_setting(score, refusal):
    add_run("one")
    add_run("other_text", reference=HYPOTHESIS)
    add_run("other_marks", marks=".")
    assert "one and other_text differ in ref" in refusal("hyp=[one,other_text]")
    assert "differ in marks" in refusal("hyp=[one,other_marks]")
    assert "no translated output in nl" in refusal("hyp=one", "output=translated", "lang=nl")
    assert (
        len(set(values(score("hyp=[one,other_text,other_marks]", "ref=ref", "marks=,"), "f1").values())) == 1
    )


@pytest.fixture
def talks():
    write("ref.docs", ["vote", "result"])
    write("cut", ["Did it pass,", "in the end.", "Well we voted", "on the report."])
    write("cut.docs", ["result", "result", "vote", "vote"])
    write("stream", [" ".join(HYPOTHESIS)])


@pytest.mark.parametrize(
    "layout",
    [["hyp=stream"], ["hyp=hyp", "ref_docs=ref.docs"], ["hyp=cut", "hyp_docs=cut.docs", "ref_docs=ref.docs"]],
)
def test_resegmenting(talks, score, capsys, layout):
    evaluate.main([*layout, "ref=ref", "resegment=true", "format=text"])
    assert capsys.readouterr().out.splitlines() == HYPOTHESIS
    (system,) = score(*layout, "ref=ref", "resegment=true", "lang=en")["systems"].values()
    assert system == score("hyp=hyp", "ref=ref", "lang=en")["systems"]["hyp"]


def test_a_whole_talk_on_one_line(score):
    write("long_ref", REFERENCE * 500)
    write("long", [" ".join(HYPOTHESIS * 500)])
    document = score("hyp=long", "ref=long_ref", "lang=en", "resegment=true")
    assert values(document, "f1") == pytest.approx({"long": 400 / 7})


def test_text_without_spaces_is_cut_between_its_characters(score, capsys):
    lines = ["今天天气很好。", "我们用iPhone 15拍照吧。", "你想去吗？"]
    write("zh", lines)
    write("joined", ["".join(lines)])
    write("bare", ["今天天气很好我们用iPhone 15拍照吧你想去吧"])
    settings = ["ref=zh", "lang=zh", "resegment=true"]
    evaluate.main(["hyp=joined", *settings, "format=text"])
    assert capsys.readouterr().out.splitlines() == lines
    document = score("hyp=joined,bare", *settings, "metrics=bleu,wer")
    assert values(document, "bleu")["joined"] == pytest.approx(100)
    assert values(document, "wer") == pytest.approx({"joined": 0, "bare": 100 / 18})


def test_an_empty_last_talk(talks, capsys):
    write("half", [HYPOTHESIS[0], ""])
    evaluate.main(["hyp=half", "ref=ref", "ref_docs=ref.docs", "resegment=true", "format=text"])
    assert capsys.readouterr().out == f"{HYPOTHESIS[0]}\n\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("hyp=cut ref_docs=ref.docs", "cut has 4 lines for 2 talks"),
        ("hyp=cut ref_docs=cut.docs", "unequal line counts"),
        ("hyp=cut hyp_docs=ref.docs ref_docs=ref.docs", "cut has 4, ref.docs has 2"),
        ("hyp=cut hyp_docs=cut.docs", "needs ref_docs="),
        ("hyp=hyp hyp_docs=ref ref_docs=ref.docs", "that the references lack"),
        ("hyp=hyp ref_docs=gappy.docs", "line 1 names no talk"),
        ("hyp=hyp hyp_docs=[a,b] ref_docs=ref.docs", "one for each"),
        ("hyp=hyp ref_docs=ref.docs resegment=false", "add resegment=true"),
        ("hyp=hyp resegment=maybe", "neither true nor false"),
        ("hyp=hyp,ref format=text", "give one hyp="),
    ],
)
def test_talks_that_do_not_match(talks, refusal, arguments, message):
    write("gappy.docs", ["", "result"])
    assert message in refusal("ref=ref", "lang=en", "resegment=true", *arguments.split())


def write_labels(name, labels, tokens=("it", "'s", "mr.", "", "/seg", "?", "b")):
    write(name, [f"{token}\t{label}" for token, label in zip(tokens, labels.split(), strict=False)])


def test_labelled_words_are_scored_on_their_own_tokens(capsys):
    write_labels("ref.tsv", "O COMMA O PERIOD COMMA QUESTION O")
    write_labels("hyp.tsv", "COMMA COMMA O PERIOD O PERIOD PERIOD")
    evaluate.main(["hyp=hyp.tsv", "ref=ref.tsv", "format=json"])
    document = json.loads(capsys.readouterr().out)
    found = [values(document, name)["hyp.tsv"] for name in ("precision", "recall", "f1[,]", "f1[.]", "f1[?]")]
    assert found == pytest.approx([40, 50, 50, 50, 0])
    assert (document["segments"], list(document["signatures"])) == (3, ["punctuation"])


def test_labelled_words_must_be_the_same(refusal):
    write_labels("ref.tsv", "O O PERIOD")
    write_labels("short.tsv", "O O")
    write_labels("other.tsv", "O O PERIOD", ["It", "is", "mr."])
    assert "nothing as token 3" in refusal("hyp=short.tsv", "ref=ref.tsv")
    assert "'is' as token 2" in refusal("hyp=other.tsv", "ref=ref.tsv")
    assert "must be .tsv" in refusal("hyp=hyp", "ref=ref.tsv")


def test_a_run_on_speech_is_resegmented_by_its_own_documents(configure, corpus_dir, score):
    from punct_lightning.experiment.run import run

    for split, size in (("train", 30), ("dev", 5), ("test", 6)):
        write(corpus_dir / f"{split}.docs", [f"{split}1"] * size + [f"{split}2"] * size)
    folder = run(configure("strategy=punctuate_stream", "model=ngram", "segmenter=vote")).folder
    (recorded,) = values(RESULTS.read(folder)["outputs"]["punctuated"]["evaluation"], "boundary_f1").values()
    document = score(f"hyp={folder}", "metrics=boundaries")
    assert values(document, "boundary_f1") == {f"{folder.name} (simulated ASR)": recorded}
    assert document["signatures"]["boundaries"].endswith("resegmented:2")

    write(corpus_dir / "test.asr.nl", ["ja dat is goed", "tot dan"])
    write(corpus_dir / "test.asr.docs", ["test1", "test2"])
    real = run(configure("strategy=punctuate_stream", "model=ngram", "segmenter=vote")).folder
    assert list(score(f"hyp={real}", "metrics=boundaries")["systems"]) == [real.name]


def test_a_folder_of_runs_gets_the_report(configure, tmp_path, refusal, capsys):
    from punct_lightning.experiment.run import run

    run(configure("strategy=punctuate", "model=ngram"))
    capsys.readouterr()
    assert "takes no format=" in refusal("hyp=runs", "format=csv")
    evaluate.main(["hyp=runs", "samples=50"])
    assert "F1" in capsys.readouterr().out
    assert list((tmp_path / "runs" / "report").glob("*.html"))


@pytest.mark.parametrize("options", [[], ["resegment=true"]])
def test_the_stops_of_the_references_script_count_unless_marks_are_named(score, options):
    write("ref", ["हम 3.5 4.5 5.5 घर गए।", "हाँ, देर हुई।"])
    write("hyp", ["हम 3.5 4.5 5.5 घर गए", "हाँ, देर हुई।"])
    for named, recall in ([], 200 / 3), (["marks=.,"], 100):
        scores = score("hyp=hyp", "ref=ref", "lang=hi", *options, *named)["systems"]["hyp"]["scores"]
        assert scores["recall"]["value"] == pytest.approx(recall)
