"""The benchmark command at a tiny size and without outside programs. No time is judged."""

import sys

import pytest

from benchmarks import __main__ as command
from benchmarks.bench import Bench, Cost, timed
from benchmarks.sections import eole, metrics, models, report
from benchmarks.table import beside, markdown

# These need a model from the Hub, or start train.py as tests/cli does.
NOT_RUN = {"pretrained", "startup"}


@pytest.fixture
def quickly(monkeypatch):
    """Functions are called here, which saves importing torch for each."""

    def call(bench, function, *arguments):
        seconds, output = timed(function, *arguments)
        return Cost(seconds, 1.0, True, output)

    monkeypatch.setattr(Bench, "call", call)
    monkeypatch.setattr(command, "compile_kernels", lambda *_: None)
    monkeypatch.setattr(report, "PUNCTUATORS", 1)
    monkeypatch.setattr(models, "STEPS", 1)
    monkeypatch.setattr(metrics, "WITH_PEER", ("bleu", "meteor"))
    monkeypatch.setattr(eole, "CASES", [("default", "fp32", 1, "dev")])


@pytest.mark.parametrize("section", sorted(command.SECTIONS.keys() - NOT_RUN))
def test_a_section_prints_and_saves_its_table(section, quickly, tmp_path, capsys):
    command.main(["--only", section, "--sizes", "0.02", "--repeats", "1", "--out", str(tmp_path)])
    table = (tmp_path / f"{section}.md").read_text()
    assert table.count("\n") >= 3 and table in capsys.readouterr().out


def test_a_call_is_measured_apart_from_its_parent(tmp_path):
    ballast = b"x" * 300_000_000
    cost = Bench(None, tmp_path).call(exec, "b'x' * 100_000_000")
    assert 100 < cost.megabytes < len(ballast) / 2e6
    assert Bench(None, tmp_path).call(divmod, 7, 2).output == (3, 1)


def test_a_stopped_peer_gives_lower_bounds(tmp_path):
    theirs = Bench(None, tmp_path).run(["sh", "-c", "sleep 600 & sleep 600"], limit=0.1)
    assert not theirs.finished
    row = beside(Cost(2.0, 1234.5, True, ""), theirs._replace(seconds=25.04, megabytes=9.87))
    assert markdown([row]).splitlines()[-1] == "| 2.0 | 1,230 | > 25.0 | > 9.9 | > 12.5 |"


def test_a_failing_command_shows_what_it_said(tmp_path):
    with pytest.raises(RuntimeError, match="the cause"):
        Bench(None, tmp_path).run([sys.executable, "-c", "exit('the ' + 'cause')"])
