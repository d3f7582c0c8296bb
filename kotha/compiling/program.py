"""What the modules' top levels define, declared in C when it is first used."""

import ast
from array import array
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from kotha.compiling.arithmetic import C_TYPES, INT, SHORT, WIDE, Number, literal, span
from kotha.compiling.refusals import RefusalError, at

ANNOTATIONS = {"int": INT, "bool": INT, "Wide": WIDE}
CELL_BITS = {"h": SHORT, "i": INT, "q": WIDE}


class Cells(NamedTuple):
    """An array, a list of them or a row of that list. `whole` names all that it is part of."""

    code: str
    bits: int
    shape: tuple[int, ...]
    whole: str


class Function(NamedTuple):
    code: str
    parameters: dict[str, int]
    result: int | None
    module: dict[str, Any]
    bytecode: CodeType
    node: ast.FunctionDef

    def signature(self, name: str) -> str:
        listed = (f"{C_TYPES[bits]} {local(one)}" for one, bits in self.parameters.items())
        return f"{C_TYPES[self.result]} {name}({', '.join(listed) or 'void'})"


Thing = Number | Cells | Function


def local(name: str) -> str:
    """Each sort of name has a prefix, so that none can hide another or be a word of C."""
    return f"l_{name}"


def bits_of(annotation: ast.expr | None) -> int:
    name = ast.unparse(annotation) if annotation else "int"
    if name not in ANNOTATIONS:
        raise RefusalError(f"`{name}` is not int, bool or Wide")
    return ANNOTATIONS[name]


class Program:
    def __init__(self) -> None:
        self.declarations: list[str] = []
        self.functions: list[Function] = []
        self._things: dict[object, Thing] = {}
        self._rows: set[int] = set()
        self._read = cache(lambda file: _parse(Path(file).read_bytes()))

    def look_up(self, name: str, module: dict[str, Any]) -> Thing:
        if name not in module:
            raise RefusalError("its module does not define it")
        value, file = module[name], module["__file__"]
        is_variable, is_number = name in self._read(file).variables, type(value) in (int, bool)
        if is_number and not is_variable:
            return literal(int(value))
        identity = (id(module), name) if is_variable else id(value)
        if identity not in self._things:
            own = f"g{len(self._things)}_{name}"
            if is_variable:
                if not is_number or int(value) not in span(INT):
                    raise RefusalError("a global variable must be an int of 32 bits")
                self.declarations.append(f"static int {own} = {int(value)};")
                self._things[identity] = Number(own)
            elif isinstance(value, FunctionType):
                self._things[identity] = self._function(own, value)
            else:
                self._things[identity] = self._array(own, value)
        return self._things[identity]

    def _function(self, name: str, value: FunctionType) -> Function:
        # By its line, since a name may be defined twice, or borrowed by a wrapper.
        code = value.__code__
        node = self._read(code.co_filename).definitions.get((code.co_name, code.co_firstlineno))
        if node is None:
            raise RefusalError("a function must be a plain `def` at the top of its module")
        with at(code.co_filename, node):
            given = node.args
            if given.posonlyargs or given.vararg or given.kwonlyargs or given.kwarg:
                raise RefusalError("its parameters must be plain ones")
            if given.defaults:
                raise RefusalError("a parameter cannot have a default")
            parameters = {one.arg: bits_of(one.annotation) for one in given.args}
            gives_nothing = node.returns and ast.unparse(node.returns) == "None"
            result = None if gives_nothing else bits_of(node.returns)
        function = Function(name, parameters, result, value.__globals__, code, node)
        self.declarations.append(f"static {function.signature(name)};")
        self.functions.append(function)
        return function

    def _array(self, name: str, value: Any) -> Cells:
        rows = value if type(value) is list else [value]
        if not rows or not all(type(row) is array and row.typecode in CELL_BITS for row in rows):
            raise RefusalError("it is not a whole number, a function, an array or a list of arrays")
        if len({(row.typecode, len(row)) for row in rows}) > 1 or not rows[0]:
            raise RefusalError("rows must be of one type and one length, and not empty")
        for row in rows:
            if id(row) in self._rows:
                raise RefusalError("a row of a list cannot be anywhere else too")
            self._rows.add(id(row))
        shape = (len(rows), len(rows[0])) if rows is value else (len(value),)
        bits, sizes = CELL_BITS[rows[0].typecode], "".join(f"[{size}]" for size in shape)
        cells = (str(cell) for row in rows for cell in row)
        contents = f" = {{{', '.join(cells)}}}" if any(map(any, rows)) else ""
        self.declarations.append(f"static {C_TYPES[bits]} {name}{sizes}{contents};")
        return Cells(name, bits, shape, name)


class _Source(NamedTuple):
    definitions: dict[tuple[str, int], ast.FunctionDef]
    variables: set[str]


@cache
def _parse(text: bytes) -> _Source:
    tree = ast.parse(text)
    return _Source(
        {(node.name, node.lineno): node for node in tree.body if isinstance(node, ast.FunctionDef)},
        {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names},
    )
