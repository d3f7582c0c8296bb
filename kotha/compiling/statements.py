"""The statements of one function, as C."""

import ast
from typing import NamedTuple

from kotha.compiling.arithmetic import C_TYPES, INT, Arithmetic, Number, literal
from kotha.compiling.expressions import Expressions
from kotha.compiling.program import Function, Program, bits_of, local
from kotha.compiling.refusals import UNKNOWN, RefusalError, at

# Counted as a local that is never assigned, so it is unset wherever control can reach.
REACHED = ""


class SliceLoop(NamedTuple):
    file: str
    node: ast.stmt
    array: str
    effects: list[str]


class Body:
    """A local is an int, unless it begins with an annotation or as an item of a wider array."""

    def __init__(self, program: Program, arithmetic: Arithmetic, function: Function) -> None:
        self._arithmetic = arithmetic
        self._function = function
        self._scope = Expressions(program, arithmetic, function)
        self._unset_at_breaks: list[set[str]] = []
        self.effects = self._scope.effects
        self.slice_loops: list[SliceLoop] = []

    def translate(self) -> str:
        function, scope = self._function, self._scope
        scope.unset.add(REACHED)
        block = self._block(function.node.body)
        with at(scope.file, function.node):
            if function.result and REACHED in scope.unset:
                raise RefusalError("it may end without returning a number")
        own = (name for name in scope.bits if name not in function.parameters)
        declarations = "".join(f"{C_TYPES[scope.bits[name]]} {local(name)}; " for name in own)
        return f"static {function.signature(function.code)} {{ {declarations}{block} }}"

    def _block(self, statements: list[ast.stmt]) -> str:
        lines = []
        for node in statements:
            with at(self._scope.file, node):
                lines.append(self._statement(node))
        return "\n".join(["{", *lines, "}"])

    def _statement(self, node: ast.stmt) -> str:
        scope, result = self._scope, self._function.result
        match node:
            case ast.Global() | ast.Expr(ast.Constant()):
                return ""
            case ast.Expr(ast.Call(ast.Name(name), arguments, [])):
                return f"{scope.call(name, arguments)[0]};"
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
                steps, held = self._arithmetic.hold(*map(scope.number, values))
                return steps + " ".join(map(self._store, targets, held))
            case ast.Assign(targets, value):
                steps, held = self._arithmetic.hold(scope.number(value))
                return steps + " ".join(self._store(target, held[0]) for target in targets)
            case ast.AnnAssign(ast.Name(name) as target, annotation, ast.expr() as value):
                number, bits = scope.number(value), bits_of(annotation)
                if name not in scope.locals or scope.bits.setdefault(name, bits) != bits:
                    raise RefusalError("a variable keeps its first type")
                return self._store(target, number)
            case ast.AugAssign(target, how, value):
                return self._update(target, how, value)
            case ast.If(test, body, otherwise):
                truth, before = scope.test(test), set(scope.unset)
                first = self._block(body)
                after_first, scope.unset = scope.unset, before
                second = self._block(otherwise)
                scope.unset |= after_first
                return f"if ({truth}) {first} else {second}"
            case ast.While(test, body, []):
                is_endless = isinstance(test, ast.Constant) and bool(test.value)
                return f"while ({scope.test(test)}) {self._loop_body(body, is_endless=is_endless)}"
            case ast.For(ast.Name(), ast.Call(ast.Name("range"), [_] | [_, _] as ends, []), _, []):
                return self._range_loop(node, ends)
            case ast.For(ast.Name(), ast.Subscript(items, ast.Slice(start, end, None)), _, []) if (
                end
            ):
                return self._slice_loop(node, items, [start, end] if start else [end])
            case ast.Return(ast.expr() as value) if result:
                return self._jump(
                    f"return {self._arithmetic.fit(scope.number(value), result).code}"
                )
            case ast.Return(None) if not result:
                return self._jump("return")
            case ast.Break():
                self._unset_at_breaks[-1] |= scope.unset
                return self._jump("break")
            case ast.Continue():
                return self._jump("continue")
        raise RefusalError(UNKNOWN)

    def _jump(self, code: str) -> str:
        self._scope.unset = set()
        return f"{code};"

    def _place(self, target: ast.expr) -> Number:
        scope = self._scope
        if isinstance(target, ast.Subscript):
            cell = scope.item(scope.cells(target.value), target.slice)
            if cell.shape:
                raise RefusalError("a whole row cannot be assigned")
            self.effects.append(cell.whole)
            return Number(cell.code, cell.bits)
        if isinstance(target, ast.Name) and target.id in scope.locals:
            scope.bits.setdefault(target.id, INT)
            scope.unset.discard(target.id)
        return scope.number(target)

    def _store(self, target: ast.expr, number: Number) -> str:
        place = self._place(target)
        return f"{place.code} = {self._arithmetic.fit(number, place.bits).code};"

    def _update(self, target: ast.expr, how: ast.operator, value: ast.expr) -> str:
        """The place is found once, and read before the right side can change it."""
        arithmetic, scope = self._arithmetic, self._scope
        place = scope.number(target) if isinstance(target, ast.Name) else self._place(target)
        pointer = arithmetic.temporary()
        old = Number(f"*{pointer}", max(place.bits, INT))
        new = arithmetic.fit(arithmetic.combine(old, how, scope.number(value)), place.bits)
        return f"__auto_type {pointer} = &{place.code}; *{pointer} = {new.code};"

    def _range_loop(self, node: ast.For, ends: list[ast.expr]) -> str:
        if not self._scope.is_built_in("range"):
            raise RefusalError("`range` means something else here")
        counter = self._arithmetic.temporary()
        return self._loop(node, counter, list(map(self._scope.number, ends)), Number(counter))

    def _slice_loop(self, node: ast.For, items: ast.expr, ends: list[ast.expr]) -> str:
        arithmetic, scope = self._arithmetic, self._scope
        cells = scope.cells(items)
        if len(cells.shape) > 1:
            raise RefusalError("a row cannot be a variable")
        allowed = range(cells.shape[0] + 1)
        bounds = [arithmetic.within(scope.number(end), allowed, "a slice's end") for end in ends]
        row, counter, earlier = arithmetic.temporary(), arithmetic.temporary(), len(self.effects)
        item = Number(f"{row}[{counter}]", max(cells.bits, INT))
        scope.bits.setdefault(ast.unparse(node.target), item.bits)
        loop = self._loop(node, counter, bounds, item)
        self.slice_loops.append(SliceLoop(scope.file, node, cells.whole, self.effects[earlier:]))
        return f"__auto_type {row} = {cells.code}; {loop}"

    def _loop(self, node: ast.For, counter: str, ends: list[Number], item: Number) -> str:
        fitted = [self._arithmetic.fit(end, INT) for end in [literal(0), *ends][-2:]]
        steps, (start, end) = self._arithmetic.hold(*fitted)
        before = set(self._scope.unset)
        body = f"{self._store(node.target, item)} {self._loop_body(node.body)}"
        self._scope.unset = before
        header = f"int {counter} = {start.code}; {counter} < {end.code}; {counter}++"
        return f"{steps}for ({header}) {{ {body} }}"

    def _loop_body(self, body: list[ast.stmt], is_endless: bool = False) -> str:
        """Unless only a `break` can end it, it may not run at all."""
        self._unset_at_breaks.append(set() if is_endless else set(self._scope.unset))
        block = self._block(body)
        self._scope.unset = self._unset_at_breaks.pop()
        return block
