"""The command as users run it, with a shipped model."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from punct_lightning import Punctuator
from punct_lightning.cli import punctuate
from punct_lightning.runtime.exported import SHIPPED

ROOT = Path(__file__).parents[2]
TEXT = "thank you all for coming i think we can start now does anyone have a question about last week"
REPORT_PACKAGES = """
import sys
before = set(sys.modules)
from punct_lightning.cli.main import main
main()
packages = {name.partition(".")[0] for name in set(sys.modules) - before}
print(*packages - sys.stdlib_module_names, file=sys.stderr)
"""


def start(*arguments):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [sys.executable, "-c", REPORT_PACKAGES, "punctuate", *arguments]
    return subprocess.Popen(command, cwd=ROOT, text=True, **pipes)


def test_it_punctuates_with_no_package_but_those_of_the_light_install():
    output, packages = start("--lang", "en").communicate(TEXT, timeout=120)
    assert output.startswith("Thank you all for coming")
    assert " I think" in output
    assert output.endswith("week?")
    lines = (ROOT / "requirements-tool.txt").read_text().splitlines()
    listed = {line.partition(">")[0] for line in lines if not line.startswith("#")}
    assert {name for name in packages.split() if not name.startswith("_")} <= {"punct_lightning", *listed}


def test_a_stream_answers_while_its_input_is_still_open():
    with start("--stream", "--sentences") as process:
        process.stdin.write(TEXT + " ")
        process.stdin.flush()
        assert process.stdout.read(len("Thank you all")) == "Thank you all"
        process.stdin.write("\n\n")
        process.stdin.flush()
        assert any("week" in line for line in process.stdout)
        process.stdin.close()
        assert process.wait(timeout=120) == 0


@pytest.mark.parametrize(("name", "language"), [("en", "en"), ("de-AT", "de"), ("Dutch", "nl")])
def test_a_language_has_several_names(name, language):
    assert Punctuator.load(name).model.language == language
    assert Punctuator.load(language=name)(TEXT) == Punctuator.load(language)(TEXT)


def test_a_file_can_name_a_language_but_not_a_folder(tmp_path, capsys):
    (tmp_path / "talk.json").write_text(json.dumps({"text": TEXT, "language": str(SHIPPED / "en")}))
    with pytest.raises(SystemExit):
        punctuate.main([str(tmp_path / "talk.json")])
    assert "no model ships" in capsys.readouterr().err
