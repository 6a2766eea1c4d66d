import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def test_they_are_kept_without_outputs_and_use_no_private_name():
    for path in NOTEBOOKS:
        for cell in code_cells(nbformat.read(path, 4)):
            assert (cell.outputs, cell.execution_count) == ([], None)
            assert not re.search(r"[. ]_[a-zA-Z]", cell.source)


def test_they_run_on_the_sample(tmp_path, monkeypatch):
    """In one folder, so that the second finds what the first has trained."""
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    shown = []
    for path in NOTEBOOKS:
        notebook = NotebookClient(nbformat.read(path, 4), timeout=900, startup_timeout=300).execute(
            cwd=tmp_path
        )
        shown.append(str([cell.outputs for cell in code_cells(notebook)]))
    tour, analysis = shown
    assert all(part in tour for part in ("p_value=", "Gap closure", "text/markdown", "image/svg+xml"))
    assert all(part in analysis for part in ("lines with faults", "text/html", "image/svg+xml"))
    assert (tmp_path / "outputs" / "demo-sweep" / "report" / "index.html").is_file()
