"""Strips from the page's code all that the browser would read only to ignore."""

import ast
import re
from functools import cache

Span = tuple[int, int, int, int, str]


@cache
def slim(source: str) -> str:
    """The source without docstrings, comments, annotations and typing blocks.

    They are half of what the page would download and parse. Line numbers stay as they were.
    """
    lines = [bytearray(line.encode()) for line in source.split("\n")]
    for first, start, last, end, filler in sorted(_idle_spans(source), reverse=True):
        tail = lines[last - 1][end:]
        lines[first:last] = [bytearray() for _ in range(last - first)]
        lines[first - 1][start:] = filler.encode() + tail
    kept = (line.decode() for line in lines)
    return "\n".join("" if line.lstrip().startswith("# ") else line for line in kept)


def _idle_spans(source: str) -> list[Span]:
    spans: list[Span] = []

    def cut(start: ast.stmt | ast.expr | ast.arg, end: ast.stmt | ast.expr, filler: str) -> None:
        assert end.end_lineno is not None
        assert end.end_col_offset is not None
        spans.append((start.lineno, start.col_offset, end.end_lineno, end.end_col_offset, filler))

    def visit(node: ast.AST) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt) and _is_idle(child):
                cut(child, child, "pass" if getattr(node, "body", None) == [child] else "")
            elif isinstance(child, ast.arg) and child.annotation:
                cut(child, child.annotation, child.arg)
            else:
                visit(child)

    visit(ast.parse(source))
    return spans


def _is_idle(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(value=ast.Constant(value=str())):
            return True
        case ast.If(test=ast.Name(id="TYPE_CHECKING")) | ast.ImportFrom(module="__future__"):
            return True
        case ast.ImportFrom(module="typing", names=[ast.alias(name="TYPE_CHECKING")]):
            return True
    return False


def without_comments(source: str) -> str:
    """For the scripts and the styles."""
    source = re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", source, flags=re.DOTALL | re.MULTILINE)
    return re.sub(r"\s*\n\s*", "\n", source)
