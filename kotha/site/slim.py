"""Strips from the page's code all that the browser would read only to ignore."""

import ast
import re
from functools import cache

import python_minifier

Span = tuple[int, int, int, int, str]


@cache
def slim(source: str) -> str:
    """The source without docstrings, comments and types, nor the imports that only types use.

    They are half of what the page would download and parse, and MicroPython has no `typing`. Line
    numbers stay as they were.
    """
    lines = [bytearray(line.encode()) for line in source.split("\n")]
    for first, start, last, end, filler in sorted(_spans_to_cut(source), reverse=True):
        tail = lines[last - 1][end:]
        lines[first:last] = [bytearray() for _ in range(last - first)]
        lines[first - 1][start:] = filler.encode() + tail
    kept = ("" if line.lstrip().startswith(b"# ") else line.decode().rstrip() for line in lines)
    indented = re.sub(r"(?m)^(    )+", lambda found: " " * (len(found[0]) // 4), "\n".join(kept))
    slimmed = re.sub(r"(?m)\) -> [^\n\"']*:$", "):", indented).replace(": Final =", " =")
    if altered := _strings_in(slimmed) - _strings_in(source):
        raise ValueError(f"slimming would alter a string, to {altered.pop()!r}")
    return slimmed


@cache
def minified(source: str) -> str:
    """An eighth smaller again, for the first download. It is slow, and loses the line numbers."""
    # In JSON a tab takes two characters.
    return str(python_minifier.minify(source, hoist_literals=False)).replace("\t", " ")


def _strings_in(source: str) -> set[object]:
    return {node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)}


def _spans_to_cut(source: str) -> list[Span]:
    spans: list[Span] = []
    imports: list[ast.ImportFrom] = []
    names_used: set[str] = set()

    def cut(start: ast.stmt | ast.expr | ast.arg, end: ast.stmt | ast.expr, filler: str) -> None:
        assert end.end_lineno is not None
        assert end.end_col_offset is not None
        spans.append((start.lineno, start.col_offset, end.end_lineno, end.end_col_offset, filler))

    def visit(node: ast.AST, own_imports: set[str]) -> None:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            own_imports = own_imports | {
                one.name for one in ast.walk(node) if isinstance(one, ast.alias)
            }
        types = (getattr(node, "returns", None), getattr(node, "annotation", None))
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt) and _does_nothing(child):
                cut(child, child, "pass" if getattr(node, "body", None) == [child] else "")
            elif isinstance(child, ast.arg) and child.annotation:
                cut(child, child.annotation, child.arg)
            elif isinstance(child, ast.Subscript) and getattr(child.value, "id", "") == "Generic":
                cut(child, child, "object")
            elif isinstance(child, ast.ImportFrom) and node is tree:
                imports.append(child)
            elif isinstance(child, ast.Name) and child not in types:
                names_used.update({child.id} - own_imports)
            elif child not in types:
                visit(child, own_imports)

    tree = ast.parse(source)
    visit(tree, set())
    only_in_types = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} - names_used
    for statement in imports:
        names = [one for one in statement.names if (one.asname or one.name) not in only_in_types]
        if names != statement.names:
            kept = ast.ImportFrom(statement.module, names, statement.level)
            cut(statement, statement, ast.unparse(kept) if names else "")
    return spans


def _does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case (
            ast.Expr(value=ast.Constant(value=str()))
            | ast.If(test=ast.Name(id="TYPE_CHECKING"))
            | ast.ImportFrom(module="__future__")
            | ast.AnnAssign(annotation=ast.Name(id="TypeAlias"))
            | ast.Assign(value=ast.Call(func=ast.Name(id="TypeVar")))
            | ast.ClassDef(bases=[ast.Name(id="Protocol")])
        ):
            return True
    return False


def without_comments(source: str) -> str:
    """For scripts and styles alike."""
    source = re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", source, flags=re.DOTALL | re.MULTILINE)
    return re.sub(r"\s*\n\s*", "\n", source)


def slim_styles(source: str) -> str:
    tight = re.sub(r'("[^"]*")|\s*([{};,>])\s*|(:) ', r"\1\2\3", without_comments(source))
    return tight.replace(";}", "}")
