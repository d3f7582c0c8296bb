"""The expressions of one function, as C."""

import ast

from kotha.compiling.arithmetic import INT, WIDE, Arithmetic, Number, literal
from kotha.compiling.program import Cells, Function, Program, Thing, local
from kotha.compiling.refusals import UNKNOWN, RefusalError, at

COMPARISONS: dict[type[ast.cmpop], str] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}


class Expressions:
    def __init__(self, program: Program, arithmetic: Arithmetic, function: Function) -> None:
        self._program = program
        self._arithmetic = arithmetic
        self._module = function.module
        self.file = function.bytecode.co_filename
        self.locals = set(function.bytecode.co_varnames)
        # The size of each local that has been assigned, and those that may not have been by here.
        self.bits = dict(function.parameters)
        self.unset = self.locals - set(function.parameters)
        # The functions called and the arrays written, in the order of the source.
        self.effects: list[str] = []

    def number(self, node: ast.expr, masked_to: int | None = None) -> Number:
        with at(self.file, node):
            thing = self._thing(node, masked_to)
            if not isinstance(thing, Number):
                raise RefusalError("only a number can stand here")
            return thing

    def test(self, node: ast.expr) -> str:
        """Only its truth counts. As a value, `5 or 9` would be 1 in C."""
        if isinstance(node, ast.BoolOp):
            sign = " && " if isinstance(node.op, ast.And) else " || "
            return f"({sign.join(map(self.test, node.values))})"
        return self.number(node).code

    def cells(self, node: ast.expr) -> Cells:
        thing = self._thing(node)
        if not isinstance(thing, Cells):
            raise RefusalError("only an array has items")
        return thing

    def item(self, cells: Cells, index: ast.expr) -> Cells:
        """A row, or with no shape left, a cell."""
        place = self._arithmetic.fit(self.number(index), INT)
        place = self._arithmetic.within(place, range(cells.shape[0]), "the index")
        start = self._arithmetic.temporary()
        code = f"(*({{ __auto_type {start} = {cells.code}; {start} + {place.code}; }}))"
        return cells._replace(code=code, shape=cells.shape[1:])

    def call(self, name: str, arguments: list[ast.expr]) -> tuple[str, int | None]:
        """Its code, and the size of its result if it has one."""
        function = self._named(name)
        if not isinstance(function, Function) or len(arguments) != len(function.parameters):
            raise RefusalError("no function of that name takes so many arguments")
        self.effects.append(function.code)
        fitted = map(
            self._arithmetic.fit, map(self.number, arguments), function.parameters.values()
        )
        steps, held = self._arithmetic.hold(*fitted)
        listed = ", ".join(one.code for one in held)
        return f"({{ {steps}{function.code}({listed}); }})", function.result

    def is_built_in(self, name: str) -> bool:
        if name in self.locals:
            return False
        return self._module.get(name) is int if name == "Wide" else name not in self._module

    def _thing(self, node: ast.expr, masked_to: int | None = None) -> Thing:
        arithmetic = self._arithmetic
        match node:
            case ast.Constant(int(value)):
                return literal(int(value))
            case ast.Name(name):
                return self._named(name)
            case ast.Subscript(items, index):
                item = self.item(self.cells(items), index)
                return item if item.shape else Number(item.code, max(item.bits, INT))
            case ast.Call(ast.Name("int" | "Wide" as name), [one], []) if self.is_built_in(name):
                return arithmetic.cast(self.number(one), INT if name == "int" else WIDE)
            case ast.Call(ast.Name("min" | "max" as name), [a, b], []) if self.is_built_in(name):
                return self._extreme("<" if name == "min" else ">", self.number(a), self.number(b))
            case ast.Call(ast.Name(name), arguments, []):
                code, bits = self.call(name, arguments)
                if bits is None:
                    raise RefusalError("it returns None")
                return Number(code, bits)
            case ast.BinOp():
                return self._operation(node, masked_to)
            case ast.UnaryOp(ast.Not(), operand):
                return Number(f"(!{self.test(operand)})")
            case ast.UnaryOp(ast.USub(), operand):
                negated = self.number(operand, masked_to)
                return arithmetic.combine(literal(0), ast.Sub(), negated, masked_to)
            case ast.BoolOp() if _is_true_or_false(node):
                return Number(self.test(node))
            case ast.Compare(left, signs, rest) if all(type(one) in COMPARISONS for one in signs):
                return Number(self._chain(self.number(left), signs, rest))
            case ast.IfExp(test, body, otherwise):
                truth, yes, no = self.test(test), self.number(body), self.number(otherwise)
                return Number(f"({truth} ? {yes.code} : {no.code})", max(yes.bits, no.bits))
        raise RefusalError(UNKNOWN)

    def _named(self, name: str) -> Thing:
        if name not in self.locals:
            return self._program.look_up(name, self._module)
        if name in self.unset or name not in self.bits:
            raise RefusalError("it may have no value yet")
        return Number(local(name), self.bits[name])

    def _operation(self, node: ast.BinOp, masked_to: int | None) -> Number:
        """Low bits come only from low bits, but for `>>`, so what a mask drops may overflow."""
        is_shift = isinstance(node.op, ast.LShift | ast.RShift)
        right = self.number(node.right, None if is_shift else masked_to)
        if isinstance(node.op, ast.RShift):
            masked_to = None
        elif isinstance(node.op, ast.BitAnd) and right.constant is not None and right.constant >= 0:
            masked_to = min(right.constant.bit_length(), WIDE if masked_to is None else masked_to)
        left = self.number(node.left, masked_to)
        return self._arithmetic.combine(left, node.op, right, masked_to)

    def _extreme(self, sign: str, one: Number, other: Number) -> Number:
        steps, (a, b) = self._arithmetic.hold(one, other)
        choice = f"{a.code} {sign} {b.code} ? {a.code} : {b.code}"
        return Number(f"({{ {steps}{choice}; }})", max(a.bits, b.bits))

    def _chain(self, left: Number, signs: list[ast.cmpop], rest: list[ast.expr]) -> str:
        steps, (a, b) = self._arithmetic.hold(left, self.number(rest[0]))
        further = f" && {self._chain(b, signs[1:], rest[1:])}" if rest[1:] else ""
        return f"({{ {steps}{a.code} {COMPARISONS[type(signs[0])]} {b.code}{further}; }})"


def _is_true_or_false(node: ast.expr) -> bool:
    if isinstance(node, ast.BoolOp):
        return all(map(_is_true_or_false, node.values))
    return isinstance(node, ast.Compare) or isinstance(getattr(node, "op", None), ast.Not)
