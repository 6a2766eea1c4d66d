"""`punct-lightning store`."""

import argparse
import time
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from tabulate import tabulate
from tqdm import tqdm

from punct_lightning.cli.shell import one_line_errors, print_in_utf8
from punct_lightning.errors import InputError
from punct_lightning.store.inventory import Entry, entries
from punct_lightning.store.store import Store

_SECONDS_IN_DAY = 24 * 60 * 60


def main(arguments: Sequence[str]) -> None:
    options = _parser().parse_intermixed_args(arguments)
    print_in_utf8()
    with one_line_errors():
        narrowed = options.keys or options.shelf or options.unfinished or options.unused_for is not None
        if options.action == "remove" and not (narrowed or options.all):
            raise InputError("say what to remove: keys, --shelf, --unfinished, --unused-for DAYS or --all")
        # To `find`, -30 means the last 30 days. Here it would match everything.
        if options.unused_for is not None and not options.unused_for >= 0:
            raise InputError("--unused-for takes a number of days, 0 or more")
        chosen = _choose(entries(Store(options.dir.expanduser())), options)
        if options.action == "remove":
            _remove(chosen)
        else:
            _list(chosen)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="punct-lightning store",
        description="List what the store holds, or free its space. Run folders do not depend on the store.",
        epilog="An entry must meet every condition. `list` shows what `remove` would take.",
    )
    parser.add_argument("action", nargs="?", choices=("list", "remove"), default="list")
    parser.add_argument("keys", nargs="*", metavar="KEY", help="only these entries")
    parser.add_argument("--dir", type=Path, default="outputs/store", help="the store (default: %(default)s)")
    parser.add_argument("--shelf", help="only this shelf, such as systems, outputs or corpora")
    parser.add_argument("--unfinished", action="store_true", help="only interrupted work")
    parser.add_argument("--unused-for", type=float, metavar="DAYS", help="only what no run has used since")
    parser.add_argument("--all", action="store_true", help="let `remove` take everything")
    return parser


def _choose(found: list[Entry], options: argparse.Namespace) -> list[Entry]:
    for key in set(options.keys) - {entry.key for entry in found}:
        raise InputError(f"{options.dir} holds no entry {key}")
    if options.shelf and options.shelf not in {entry.shelf for entry in found}:
        raise InputError(f"{options.dir} holds nothing on a shelf named {options.shelf}")
    now = time.time()
    return [
        entry
        for entry in found
        if (not options.keys or entry.key in options.keys)
        and options.shelf in (None, entry.shelf)
        and not (options.unfinished and entry.description is not None)
        and (options.unused_for is None or now - entry.last_used >= options.unused_for * _SECONDS_IN_DAY)
    ]


def _list(chosen: list[Entry]) -> None:
    rows = [
        [
            entry.shelf,
            entry.key,
            _size(entry.size),
            "" if entry.seconds is None else tqdm.format_interval(entry.seconds),
            f"{datetime.fromtimestamp(entry.last_used):%Y-%m-%d %H:%M}",
            _holds(entry),
        ]
        for entry in chosen
    ]
    if rows:
        print(
            tabulate(rows, ["shelf", "key", "size", "made in", "last used", "holds"], disable_numparse=True)
        )
    print(f"{len(chosen)} entries, {_size(sum(entry.size for entry in chosen))}")


def _remove(chosen: list[Entry]) -> None:
    removed = [entry for entry in chosen if entry.remove()]
    freed = sum(entry.own_size for entry in removed)
    print(f"Removed {len(removed)} entries and freed {_size(freed)}.")
    if shared := sum(entry.size for entry in removed) - freed:
        print(f"Run folders still hold {_size(shared)} of them.")
    if len(removed) < len(chosen):
        print(f"Kept {len(chosen) - len(removed)} that a running job is making.")


def _holds(entry: Entry) -> str:
    match entry.description:
        case None:
            return "unfinished work"
        case {"kind": kind, "task": {"source": source, "target": target}, "settings": settings}:
            seed = f", seed {settings['seed']}" if "seed" in settings else ""
            return f"{kind}: {source[0]} {source[1]} → {target[0]} {target[1]}{seed}"
        case {"system": [str(key), _]}:
            return f"output of {key}"
        case {"languages": languages}:
            return ", ".join(languages)
        case {"url": url}:
            return str(url)
    return ""


def _size(size: int) -> str:
    return tqdm.format_sizeof(size, "B")
