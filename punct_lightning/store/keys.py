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
        if name not in sources and name.partition(".")[0] in packages and name in sys.modules:
            sources[name], imported = _read_module(name)
            pending += imported
    return key_of(sources)


@cache
def _read_module(name: str) -> tuple[str, list[str]]:
    module = sys.modules[name]
    tree = ast.parse(Path(module.__file__).read_bytes() if module.__file__ else "")
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value = ast.Constant("")
    return ast.unparse(tree), list(_imported_names(tree, module.__package__ or ""))


def _imported_names(tree: ast.Module, package: str) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            yield origin
            yield from (f"{origin}.{alias.name}" for alias in node.names)
