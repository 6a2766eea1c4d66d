"""Keys made of everything that determines a result: settings, content and code."""

import ast
import hashlib
import json
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from typing import Any


def key_of(description: Any) -> str:
    return hashlib.sha256(json.dumps(description, sort_keys=True).encode()).hexdigest()[:20]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def code_revision(module_name: str) -> str:
    """Changes with the code of a loaded module, or of a module of this project or its own that it imports.

    Comments, docstrings and layout do not count, so editing them retrains nothing.
    """
    packages = {module_name.partition(".")[0], __name__.partition(".")[0]}
    sources: dict[str, str] = {}
    pending = [module_name]
    while pending:
        name = pending.pop()
        if name not in sources and name.partition(".")[0] in packages and (file := _file_of(name)):
            sources[name], imported = _read_module(file, name)
            pending += imported
    return key_of(sources)


def _file_of(name: str) -> Path | None:
    """Found without importing it, and whether or not it has been imported yet. None if it is no module."""
    if name in sys.modules:
        file = getattr(sys.modules[name], "__file__", None)
        return Path(file) if file else None
    package, *parts = name.split(".")
    stems = [Path(root, *parts) for root in getattr(sys.modules.get(package), "__path__", ())]
    files = (file for stem in stems for file in (stem / "__init__.py", stem.with_suffix(".py")))
    return next((file for file in files if file.is_file()), None)


@cache
def _read_module(file: Path, name: str) -> tuple[str, list[str]]:
    tree = ast.parse(file.read_bytes())
    for node in _statements(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value = ast.Constant("")
    package = name if file.name == "__init__.py" else name.rpartition(".")[0]
    return ast.unparse(tree), list(_imported_names(tree, package))


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """At any depth. `ast.walk` also visits every expression, which doubles the time of a revision."""
    for block in ("body", "orelse", "finalbody", "handlers", "cases"):
        for statement in getattr(node, block, ()):
            yield statement
            yield from _statements(statement)


def _imported_names(tree: ast.Module, package: str) -> Iterator[str]:
    for node in _statements(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            yield origin
            yield from (f"{origin}.{alias.name}" for alias in node.names)
