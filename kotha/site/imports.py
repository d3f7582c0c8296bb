"""Which files a module of the page's needs, found by following its imports."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from kotha import WEB
from kotha.errors import CommandError
from kotha.site.slim import slim

ROOT = WEB / "py"
WIRING = "ui/shell/wiring.py"


@cache
def sources() -> dict[str, Path]:
    """Every file, by its path in the browser."""
    paths = {path.relative_to(ROOT).as_posix(): path for path in sorted(ROOT.rglob("*"))}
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
        for shared in made_at_once(functions[name], set(functions)):
            yield from imports_of(shared)

    return {name: reached_from(imports_of(name)) for name in functions}


def made_at_once(function: ast.FunctionDef, wired_names: set[str]) -> list[str]:
    """The wiring's functions that this one names in `once`. Any use that cannot be followed is an
    error, since the code that it needs would be missing in the browser.
    """
    found, understood = [], set()
    for node in ast.walk(function):
        match node:
            case ast.Call(
                func=ast.Attribute(attr="once" | "need" | "quietly" as way),
                args=[ast.Name() as name, *_],
            ) if name.id in wired_names:
                found += [name.id] * (way == "once")
                understood |= {name, node.func}
    for node in ast.walk(function):
        is_a_use = (isinstance(node, ast.Name) and node.id in wired_names) or (
            isinstance(node, ast.Attribute) and node.attr in ("once", "need", "quietly")
        )
        if is_a_use and isinstance(node, ast.expr) and node not in understood:
            place = f"{WIRING}, line {node.lineno}"
            raise CommandError(
                f"{place}: name a wiring function only in app.once, app.need or app.quietly"
            )
    return found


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
