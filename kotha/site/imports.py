"""Which files a module of the page's needs, found by following its imports."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from kotha import WEB
from kotha.site.slim import slim

ROOTS = (WEB / "py", WEB / "shims")
WIRING = "ui/shell/wiring.py"


@cache
def sources() -> dict[str, Path]:
    """Every file, by its path in the browser."""
    paths = {
        path.relative_to(root).as_posix(): path
        for root in ROOTS
        for path in sorted(root.rglob("*"))
    }
    return {name: path for name, path in paths.items() if path.is_file() and not _is_litter(name)}


def reached_from(names: Iterable[str], barred: Iterable[str] = ()) -> set[str]:
    """Those modules and all that they import. The wiring's functions are not followed."""
    found, waiting = set(barred), list(names)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            if name != WIRING:
                waiting += _imported_in(_tree(name))
    return found - set(barred)


@cache
def wired() -> dict[str, set[str]]:
    """The modules that each function in the wiring needs."""
    functions = {one.name: one for one in _tree(WIRING).body if isinstance(one, ast.FunctionDef)}

    def imports_of(name: str) -> Iterator[str]:
        yield from _imported_in(functions[name])
        for node in ast.walk(functions[name]):
            match node:
                case ast.Call(func=ast.Attribute(attr="once"), args=[ast.Name(id=shared)]):
                    yield from imports_of(shared)

    return {name: reached_from(imports_of(name)) for name in functions}


def owner_of(name: str) -> str:
    """Markup, styles and data go with the module of their name, or else with their package."""
    module = Path(name).with_suffix(".py")
    return (module if module.as_posix() in sources() else module.with_stem("__init__")).as_posix()


@cache
def _tree(name: str) -> ast.Module:
    return ast.parse(slim(sources()[name].read_text(encoding="utf-8")))


def _imported_in(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                parts = (package + alias.name).split(".")
                paths = ("/".join(parts[:depth]) for depth in range(1, len(parts) + 1))
                files = (path + end for path in paths for end in (".py", "/__init__.py"))
                yield from (file for file in files if file in sources())


def _is_litter(name: str) -> bool:
    return any(part == "__pycache__" or part.startswith(".") for part in name.split("/"))
