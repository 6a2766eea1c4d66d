import importlib
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from punct_lightning.store import keys
from punct_lightning.store.store import Store


class Maker:
    def __init__(self):
        self.calls = 0

    def __call__(self, folder):
        self.calls += 1
        time.sleep(0.05)
        (folder / "data").write_text("whole")


def test_racing_jobs_make_an_entry_once(tmp_path):
    make = Maker()
    with ThreadPoolExecutor(4) as pool:
        (entry,) = set(pool.map(lambda _: Store(tmp_path).get("shelf", {"a": 1, "b": 2}, make), range(4)))
    assert Store(tmp_path).get("shelf", {"b": 2, "a": 1}, make) == entry
    assert make.calls == 1
    assert Store(tmp_path).get("shelf", {"a": 1, "b": 3}, make) != entry


@pytest.mark.parametrize("name", ["data", "entry.json"])
@pytest.mark.parametrize("damage", [lambda path: path.write_text("whale"), lambda path: path.unlink()])
def test_a_damaged_entry_is_made_again(tmp_path, name, damage):
    make = Maker()
    damage(Store(tmp_path).get("shelf", {}, make) / name)
    assert (Store(tmp_path).get("shelf", {}, make) / "data").read_text() == "whole"
    assert make.calls == 2


def test_interrupted_work_is_handed_back_and_not_taken_for_finished(tmp_path):
    def fail(folder):
        (folder / "checkpoint").write_text("half")
        raise OSError("disk full")

    with pytest.raises(OSError, match="disk full"):
        Store(tmp_path).get("shelf", {}, fail)
    entry = Store(tmp_path).get("shelf", {}, Maker())
    assert [(entry / name).read_text() for name in ("checkpoint", "data")] == ["half", "whole"]


def test_the_code_revision_follows_imported_code_but_not_comments(tmp_path, monkeypatch):
    package = tmp_path / "someones_models"
    package.mkdir()
    (package / "__init__.py").write_text("")
    (package / "model.py").write_text("def size():\n    from .layer import SIZE\n")
    monkeypatch.syspath_prepend(tmp_path)

    def revision(layer):
        (package / "layer.py").write_text(layer)
        importlib.import_module("someones_models.model")
        keys.code_revision.cache_clear()
        keys._read_module.cache_clear()
        return keys.code_revision("someones_models.model")

    assert (
        revision('"""Old."""\nSIZE = 1\n')
        == revision('"""New."""\n\nSIZE=1  # why\n')
        != revision("SIZE = 2\n")
    )
