"""The examples of docs/new-models.md, taken from the page and used as it says."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from punct_lightning import Punctuator
from punct_lightning.cli.main import main
from punct_lightning.errors import InputError
from punct_lightning.experiment.run import run
from punct_lightning.statistical.ngram import Ngram

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/new-models.md").read_text()


@pytest.fixture
def mine(tmp_path):
    for name, content in re.findall(r"```\w+\n# (mine/\S+)\n(.*?)```", PAGE, re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    return tmp_path / "mine"


def test_the_pages_commands_work_and_a_missing_plugin_is_explained(mine, tmp_path):
    (commands,) = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
    # The checkout under test, which need not be the one that is installed.
    entry = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r}); from punct_lightning.cli.main import main; main()"
    )
    script = f'punct-lightning() {{ "$PYTHON" -c "$ENTRY" "$@"; }}\n{commands}'
    environment = {**os.environ, "PYTHON": sys.executable, "ENTRY": entry}
    result = subprocess.run(
        ["bash", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    assert result.stdout.splitlines()[-1].startswith("However, we agree")
    with pytest.raises(InputError, match=r"unknown kind of model 'word_marks'.*PYTHONPATH"):
        Punctuator.load(tmp_path / "run")


def test_the_pages_network_learns_and_punctuates(mine, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(mine)
    monkeypatch.chdir(tmp_path)
    main(["train", "--config-dir", "mine/conf", "model=convolution", "strategy=punctuate", "output_dir=run"])
    evaluation = json.loads(Path("run/results.json").read_bytes())["outputs"]["punctuated"]["evaluation"]
    assert evaluation["systems"]["punctuate"]["scores"]["f1"]["value"] > 40
    assert re.sub(r"[^\w ]", "", Punctuator.load("run")("ik kom morgen").lower()) == "ik kom morgen"


class Namesake(Ngram):
    pass


def test_a_subclass_that_would_be_opened_as_its_parent_is_refused(configure):
    with pytest.raises(InputError, match="`kind` of its own"):
        run(configure("model=ngram", f"model._target_={__name__}.Namesake"))
