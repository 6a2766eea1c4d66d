import csv
import io
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from punct_lightning.cli.main import main


def test_names_stay_text_in_every_format(report, odd_texts):
    name = odd_texts[1]
    table = report / "tables" / "punctuation-nl-scores"
    rows = list(csv.DictReader(io.StringIO(table.with_suffix(".csv").read_text(encoding="utf-8"))))
    assert {row["punctuator"] for row in rows} == {"careful", f"'{name}"}
    assert all(float(row["low"]) <= float(row["value"]) <= float(row["high"]) for row in rows)
    escaped = r"=1+1 \<i\>\&\$x\$ 50% a\|b \\input{c} \_d\_"
    assert escaped in table.with_suffix(".md").read_text(encoding="utf-8")
    latex = table.with_suffix(".tex").read_text(encoding="utf-8")
    assert r"\&\$x\$ 50\% a\textbar{}b \textbackslash{}input\{c\} \_d\_" in latex
    figure = ElementTree.parse(report / "figures" / "punctuation-nl-precision-recall.svg")
    assert any(text.startswith(name) for text in figure.getroot().itertext())


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_latex_tables_compile_without_packages(report, tmp_path):
    tables = "\n\n".join(path.read_text(encoding="utf-8") for path in (report / "tables").glob("*.tex"))
    document = f"\\documentclass{{article}}\\begin{{document}}\n{tables}\\end{{document}}"
    (tmp_path / "all.tex").write_text(document, encoding="utf-8")
    subprocess.run(["pdflatex", "-halt-on-error", "-no-shell-escape", "all.tex"], cwd=tmp_path, check=True)


def test_the_command_needs_no_torch_and_repeats_itself_exactly(runs, report, tmp_path):
    code = "import sys; from punct_lightning.cli.main import main; main(); assert 'torch' not in sys.modules"
    command = [sys.executable, "-c", code, "report", runs, "--out", tmp_path, "--sentences", "80"]
    printed = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    assert "| forgetful" in printed
    assert printed.endswith(f"The report is {tmp_path / 'index.html'}\n")
    assert (tmp_path / "index.html").read_bytes() == (report / "index.html").read_bytes()


def test_a_new_report_replaces_only_the_old_one_and_can_leave_the_corpus_out(runs, report, tmp_path):
    out = shutil.copytree(report, tmp_path / "out")
    (out / "tables" / "mine.tex").write_text("mine")
    assert "onerror" in (out / "index.html").read_text(encoding="utf-8")
    main(["report", str(next(runs.glob("punctuate-*"))), "--out", str(out), "--sentences", "0"])
    assert {path.name.split("-")[0] for path in (out / "tables").iterdir()} == {"punctuation", "mine.tex"}
    assert "onerror" not in (out / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["{tmp}/missing"], "no such folder"),
        (["{tmp}"], "holds no sweep and no run"),
        (["{run}", "--samples", "5"], "takes 40 to 20,000 samples"),
        (["{run}", "--sentences", "-1"], "shows 0 to 5,000"),
        (["{run}", "--out", "{tmp}"], "index.html would be overwritten"),
    ],
)
def test_bad_input_gives_one_line_and_loses_nothing(runs, tmp_path, capsys, arguments, message):
    (tmp_path / "index.html").write_text("mine")
    run = next(runs.glob("punctuate-*"))
    with pytest.raises(SystemExit, match="1"):
        main(["report", *(argument.format(tmp=tmp_path, run=run) for argument in arguments)])
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert (tmp_path / "index.html").read_text() == "mine"
