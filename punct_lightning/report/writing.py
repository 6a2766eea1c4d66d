"""Writing a report's folder, without touching any file that is not the report's."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from filelock import FileLock

from punct_lightning.errors import InputError
from punct_lightning.formats import Format
from punct_lightning.report.figures import plots_of
from punct_lightning.report.page import Section, render_page
from punct_lightning.report.study import Study
from punct_lightning.report.table import markdown_text
from punct_lightning.report.tables import tables_of, verdict

REPORT = Format("report", 1, "report.json")
PAGE = "index.html"
DEFAULT_SENTENCES, MAX_SENTENCES = 30, 5000


def write_report(study: Study, folder: Path, sentences: int = DEFAULT_SENTENCES) -> list[Section]:
    """The page is `folder / PAGE`. An earlier report in the folder is replaced."""
    if not 0 <= sentences <= MAX_SENTENCES:
        raise InputError(f"sentences={sentences}: a page shows 0 to {MAX_SENTENCES:,} of each test set")
    sections = [
        Section(
            contest, tables_of(contest), [(plot, plot.svg()) for plot in plots_of(contest, study).values()]
        )
        for contest in study.contests
    ]
    contents = {PAGE: render_page(study, sections, sentences), **dict(_files(study, sections))}
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        earlier = set(REPORT.read(folder).get("files", ())) if (folder / REPORT.file_name).exists() else set()
        if taken := [name for name in contents if name not in earlier and (folder / name).exists()]:
            raise InputError(f"{folder / taken[0]} would be overwritten; choose another folder with --out")
        # Listed first, so that an interrupted report leaves no file that the next takes for the user's.
        REPORT.write(folder, {"files": sorted({*earlier, *contents})})
        for name, text in contents.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(text.encode())
        for path in folder.glob("*/*"):
            if path.relative_to(folder).as_posix() in earlier - set(contents):
                path.unlink()
        REPORT.write(folder, {"files": sorted(contents)})
    return sections


def as_markdown(study: Study, sections: Sequence[Section], brief: bool = False) -> str:
    """If `brief`, with only the main table of each test set and the first few jobs that were left out."""
    tables, jobs = (1, 10) if brief else (None, None)
    parts = [f"# {markdown_text(study.name)}\n"]
    if study.left_out:
        parts.append(f"Left out: {len(study.left_out)}\n")
        parts.append("".join(f"- {markdown_text(line)}\n" for line in study.left_out[:jobs]))
    for section in sections:
        contest = section.contest
        parts += [
            f"## {contest.task}: {markdown_text(contest.about)}\n",
            markdown_text(verdict(contest)) + "\n",
        ]
        parts += [table.markdown() for table in list(section.tables.values())[:tables]]
    return "\n".join(parts)


def _files(study: Study, sections: Sequence[Section]) -> Iterator[tuple[str, str]]:
    yield "report.md", as_markdown(study, sections)
    for section in sections:
        key = section.contest.key
        for name, table in section.tables.items():
            yield f"tables/{key}-{name}.md", table.markdown()
            yield f"tables/{key}-{name}.tex", table.latex()
            yield f"tables/{key}-{name}.csv", table.csv()
        for plot, svg in section.plots:
            yield f"figures/{key}-{plot.name}.svg", svg
