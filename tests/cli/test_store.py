import os
import time

import pytest

from punct_lightning.cli.main import main
from punct_lightning.store.store import ENTRY, SCRATCH, Store


@pytest.fixture
def store(tmp_path, capsys):
    def store(*arguments):
        capsys.readouterr()
        main(["store", *arguments, "--dir", str(tmp_path / "store")])
        return capsys.readouterr().out

    return store


def fill(folder):
    (folder / "data").write_bytes(bytes(5000))


def test_a_runs_entries_are_listed_and_its_folder_outlives_them(store, arguments, tmp_path):
    main(["train", *arguments, "strategy=punctuate", "model=ngram", f"output_dir={tmp_path / 'run'}"])
    (system,) = (path.parent.name for path in tmp_path.glob("store/systems/*/model.json"))
    listing = store()
    assert all(part in listing for part in ("ngram: nl stripped → nl listed", f"output of {system}"))
    assert "Run folders still hold" in store("remove", system)
    store("remove", "--all")
    assert store("list").startswith("0 entries")
    main(["train", *(item for item in arguments if "translator" not in item), f"from_run={tmp_path}/run"])


def test_remove_takes_only_what_was_chosen_and_never_work_in_progress_or_other_files(store, tmp_path):
    root = Store(tmp_path / "store")
    old, used = (root.get("systems", {"number": number}, fill) for number in range(2))
    for path in (old, used, *old.iterdir(), *used.iterdir()):
        os.utime(path, (0, time.time() - 3 * 86400))
    root.get("systems", {"number": 1}, fill)
    foreign = tmp_path / "store" / "photos" / ("a" * 20)
    foreign.mkdir(parents=True)
    assert "Removed 1 entries and freed 5." in store("remove", "--unused-for", "2")
    assert (old.exists(), used.exists()) == (False, True)

    def remove_meanwhile(folder):
        assert "Kept 1 that a running job is making" in store("remove", "--unfinished")
        raise OSError("power cut")

    with pytest.raises(OSError, match="power cut"):
        root.get("systems", {}, remove_meanwhile)
    assert "Removed 1 entries" in store("remove", "--unfinished")
    assert "Removed 1 entries" in store("remove", "--all")
    assert foreign.exists()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["remove"], "say what to remove"),
        (["remove", "abc"], "no entry abc"),
        (["--shelf", "x"], "named x"),
        (["remove", "--unused-for", "-30"], "0 or more"),
    ],
)
def test_a_mistake_is_one_line_and_removes_nothing(store, tmp_path, capsys, arguments, expected):
    entry = Store(tmp_path / "store").get("systems", {}, fill)
    with pytest.raises(SystemExit):
        store(*arguments)
    (line,) = capsys.readouterr().err.splitlines()
    assert expected in line
    assert entry.exists()


def test_seconds_add_up_over_attempts_and_scratch_files_go_only_at_the_end(tmp_path):
    def interrupted(folder):
        checkpoint = folder / SCRATCH / "checkpoint"
        checkpoint.touch()
        os.utime(checkpoint, (0, time.time() + 500))
        raise OSError("power cut")

    with pytest.raises(OSError, match="power cut"):
        Store(tmp_path).get("shelf", {}, interrupted)
    entry = Store(tmp_path).get("shelf", {}, lambda folder: (folder / SCRATCH / "checkpoint").stat())
    assert ENTRY.read(entry)["seconds"] == pytest.approx(500, abs=30)
    assert [path.name for path in entry.iterdir()] == ["entry.json"]
