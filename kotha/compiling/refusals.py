"""How the translator says no: a reason where it is found, and the place on the way out."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from kotha.errors import CommandError

UNKNOWN = "it is not in the subset"


class RefusalError(Exception):
    """A reason that has no place yet."""


@contextmanager
def at(file: str, node: ast.stmt | ast.expr) -> Iterator[None]:
    try:
        yield
    except RefusalError as reason:
        source = ast.unparse(node).splitlines()[0]
        raise CommandError(f"{file}:{node.lineno}: cannot compile `{source}`: {reason}") from None
