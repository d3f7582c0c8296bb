"""The core's Python as C, statement for statement. Whatever it does not know, it refuses.

Python itself runs each module's top level, so constants and tables are taken as they come out.
There is no `/`, `//` or `%`, since C rounds them another way.

It cannot see these, which are left to the test that runs the module beside its source:
- an index that turns out negative, or a sum that outgrows 32 bits before it meets a `Wide`;
- an expression that depends on the order or the number of its calls;
- a change to an array inside a loop over a slice of it.
"""

import ast
import inspect
import sys
from array import array
from functools import cache
from types import FunctionType, ModuleType
from typing import Any

from kotha.errors import CommandError

TYPES = {"int": "int", "bool": "int", "Wide": "long long", "None": "void"}
CELLS = {"h": "short", "i": "int", "q": "long long"}
OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.And: "&&",
    ast.Or: "||",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
BUILT_IN = {"min": "MIN", "max": "MAX", "int": "(int)", "Wide": "(long long)"}
PRELUDE = """
#define MIN(a, b) ({ __auto_type _a = (a); __auto_type _b = (b); _a < _b ? _a : _b; })
#define MAX(a, b) ({ __auto_type _c = (a); __auto_type _d = (b); _c > _d ? _c : _d; })
"""


def translate(door: ModuleType) -> str:
    """Exports what is in its `__all__`. An array goes as functions for its address and size."""
    program = Program()
    exports = []
    for name in door.__all__:
        value, mark = getattr(door, name), f'__attribute__((export_name("{name}")))'
        inner = program.name_for(name, value, door.__name__)
        if isinstance(value, FunctionType):
            node = _definition(value)
            call = f"{inner}({', '.join(argument.arg for argument in node.args.args)})"
            exports.append(f"{mark} {_signature(node, f'export_{name}')} {{ return {call}; }}")
        else:
            exports.append(f"{mark} void *export_{name}(void) {{ return {inner}; }}")
            mark = mark.replace(name, f"size_of_{name}")
            exports.append(f"{mark} int size_of_{name}(void) {{ return sizeof {inner}; }}")
    return "\n".join([PRELUDE, *program.declarations, *program.bodies, *exports])


class Program:
    """Gathers each function, array and variable when it is first used."""

    def __init__(self) -> None:
        self.declarations: list[str] = []
        self.bodies: list[str] = []
        self._names: dict[object, str] = {}

    def name_for(self, name: str, value: Any, module: str) -> str:
        is_variable = name in _variables_of(module)
        if isinstance(value, int) and not is_variable:
            return f"({int(value)})"
        identity = (module, name) if is_variable else id(value)
        if identity not in self._names:
            own = self._names[identity] = f"{name}_{len(self._names)}"
            if is_variable:
                self.declarations.append(f"static int {own} = {int(value)};")
            elif isinstance(value, FunctionType):
                signature = f"static {_signature(_definition(value), own)}"
                self.declarations.append(f"{signature};")
                self.bodies.append(f"{signature} {Function(self, value).body()}")
            else:
                self.declarations.append(_array(own, value))
        return self._names[identity]


class Function:
    """A local variable is an int, unless it is annotated or is an item of a wider array."""

    def __init__(self, program: Program, function: FunctionType) -> None:
        self._program = program
        self._function = function
        self._node = _definition(function)
        code = function.__code__
        self._locals = dict.fromkeys(code.co_varnames[code.co_argcount :], "int")

    def body(self) -> str:
        block = self._block(self._node.body)
        return f"{{ {''.join(f'{kind} {name}; ' for name, kind in self._locals.items())}{block} }}"

    def _block(self, statements: list[ast.stmt]) -> str:
        return "{\n" + "\n".join(map(self._statement, statements)) + "\n}"

    def _statement(self, node: ast.stmt) -> str:
        say = self._expression
        match node:
            case ast.Global() | ast.Expr(ast.Constant()):
                return ""
            case ast.Expr(value):
                return f"{say(value)};"
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                return self._assignment(list(enumerate(targets)), values)
            case ast.Assign(targets, value):
                return self._assignment([(0, target) for target in targets], [value])
            case ast.AnnAssign(ast.Name(name), ast.Name(kind), ast.expr() as value):
                self._locals[name] = TYPES[kind]
                return f"{name} = {say(value)};"
            case ast.AugAssign(target, operator, value) if type(operator) in OPERATORS:
                return f"{say(target)} {OPERATORS[type(operator)]}= {say(value)};"
            case ast.If(test, body, otherwise):
                return f"if ({self._test(test)}) {self._block(body)} else {self._block(otherwise)}"
            case ast.While(test, body, []):
                return f"while ({self._test(test)}) {self._block(body)}"
            case ast.For(ast.Name(name), ast.Call(ast.Name("range"), [*first, end]), body, []) if (
                len(first) < 2
            ):
                return self._loop(first[0] if first else None, end, f"{name} = _at;", body)
            case ast.For(
                ast.Name(name),
                ast.Subscript(items, ast.Slice(start, ast.expr() as end, None)),
                body,
                [],
            ) if not any(map(_is_negative, (start, end))):
                self._locals[name] = f"__typeof__({say(items)}[0] + 0)"
                return self._loop(start, end, f"{name} = {say(items)}[_at];", body)
            case ast.Return(value):
                return f"return {say(value) if value else ''};"
            case ast.Break() | ast.Continue():
                return f"{ast.unparse(node)};"
        raise self._refusal(node)

    def _assignment(self, targets: list[tuple[int, ast.expr]], values: list[ast.expr]) -> str:
        """All of the right side is worked out first, as in Python."""
        say = self._expression
        steps = [f"__auto_type _v{index} = {say(value)};" for index, value in enumerate(values)]
        steps += [f"{say(target)} = _v{index};" for index, target in targets]
        return f"{{ {' '.join(steps)} }}"

    def _loop(self, start: ast.expr | None, end: ast.expr, step: str, body: list[ast.stmt]) -> str:
        span = f"_at = {self._expression(start) if start else 0}, _end = {self._expression(end)}"
        return f"for (int {span}; _at < _end; _at++) {{ {step} {self._block(body)} }}"

    def _expression(self, node: ast.expr) -> str:
        say = self._expression
        match node:
            case ast.Constant(int(value)):
                return str(int(value))
            case ast.Name(name) if name in self._function.__code__.co_varnames:
                return name
            case ast.Name(name) if name in self._function.__globals__:
                value = self._function.__globals__[name]
                return self._program.name_for(name, value, self._function.__module__)
            case ast.Subscript(items, index) if not _is_negative(index):
                return f"{say(items)}[{say(index)}]"
            case ast.Call(ast.Name(name) as function, arguments, []):
                return f"({BUILT_IN.get(name) or say(function)}({', '.join(map(say, arguments))}))"
            case ast.BinOp(left, operator, right) if type(operator) in OPERATORS:
                return f"({say(left)} {OPERATORS[type(operator)]} {say(right)})"
            case ast.UnaryOp(ast.Not(), operand):
                return f"(!{self._test(operand)})"
            case ast.UnaryOp(ast.USub(), operand):
                return f"(-{say(operand)})"
            case ast.BoolOp() if _is_true_or_false(node):
                return self._test(node)
            case ast.Compare(left, operators, rest) if set(map(type, operators)) <= set(OPERATORS):
                pairs = zip([left, *rest], operators, rest, strict=False)
                tests = (f"({say(a)} {OPERATORS[type(how)]} {say(b)})" for a, how, b in pairs)
                return f"({' && '.join(tests)})"
            case ast.IfExp(test, body, otherwise):
                return f"({self._test(test)} ? {say(body)} : {say(otherwise)})"
        raise self._refusal(node)

    def _test(self, node: ast.expr) -> str:
        """Only its truth counts. As a value, `5 or 9` would be 1 in C."""
        if isinstance(node, ast.BoolOp):
            return f"({OPERATORS[type(node.op)].join(map(self._test, node.values))})"
        return self._expression(node)

    def _refusal(self, node: ast.stmt | ast.expr) -> CommandError:
        place = f"{inspect.getfile(self._function)}:{node.lineno}"
        return CommandError(f"{place}: cannot compile `{ast.unparse(node).splitlines()[0]}`")


def _is_negative(node: ast.expr | None) -> bool:
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)


def _is_true_or_false(node: ast.expr) -> bool:
    if isinstance(node, ast.BoolOp):
        return all(map(_is_true_or_false, node.values))
    return isinstance(node, ast.Compare) or isinstance(getattr(node, "op", None), ast.Not)


def _array(name: str, value: "array[int] | list[array[int]]") -> str:
    rows = value if isinstance(value, list) else [value]
    shape = f"[{len(rows)}]" * isinstance(value, list) + f"[{len(rows[0])}]"
    cells = (str(cell) for row in rows for cell in row)
    contents = f" = {{{', '.join(cells)}}}" if any(map(any, rows)) else ""
    return f"static {CELLS[rows[0].typecode]} {name}{shape}{contents};"


def _signature(node: ast.FunctionDef, name: str) -> str:
    def kind(annotation: ast.expr | None) -> str:
        return TYPES[ast.unparse(annotation)] if annotation else "int"

    arguments = ", ".join(f"{kind(one.annotation)} {one.arg}" for one in node.args.args)
    return f"{kind(node.returns)} {name}({arguments or 'void'})"


def _definition(function: FunctionType) -> ast.FunctionDef:
    definitions = (
        node for node in _tree(function.__module__).body if isinstance(node, ast.FunctionDef)
    )
    return next(node for node in definitions if node.name == function.__name__)


@cache
def _variables_of(module: str) -> set[str]:
    statements = (node for node in ast.walk(_tree(module)) if isinstance(node, ast.Global))
    return {name for statement in statements for name in statement.names}


@cache
def _tree(module: str) -> ast.Module:
    return ast.parse(inspect.getsource(sys.modules[module]))
