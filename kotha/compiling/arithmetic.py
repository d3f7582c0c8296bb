"""Python's whole numbers as C's, with the checks that they stay where the two agree."""

import ast
import operator
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from kotha.compiling.refusals import UNKNOWN, RefusalError

SHORT, INT, WIDE = 16, 32, 64
C_TYPES = {None: "void", SHORT: "short", INT: "int", WIDE: "long long"}
OPERATORS: dict[type[ast.operator], tuple[str, Callable[[int, int], int]]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.LShift: ("<<", operator.lshift),
    ast.RShift: (">>", operator.rshift),
    ast.BitAnd: ("&", operator.and_),
    ast.BitOr: ("|", operator.or_),
    ast.BitXor: ("^", operator.xor),
}


class Number(NamedTuple):
    """An expression in C, and its value if that is known already."""

    code: str
    bits: int = INT
    constant: int | None = None


def span(bits: int) -> range:
    return range(-1 << bits - 1, 1 << bits - 1)


def literal(value: int, least_bits: int = INT) -> Number:
    if value not in span(WIDE):
        raise RefusalError("it outgrows 64 bits")
    bits = least_bits if value in span(least_bits) else WIDE
    # C reads the least number of a type as minus one that is too large for it.
    return Number(f"(({C_TYPES[bits]}){value}ULL)", bits, value)


class Arithmetic:
    """Where a method takes `masked_to`, only so many low bits of its result will be used."""

    def __init__(self, is_checked: bool) -> None:
        self._is_checked = is_checked
        self._serials = count()

    def temporary(self) -> str:
        return f"t{next(self._serials)}"

    def hold(self, *numbers: Number) -> tuple[str, list[Number]]:
        """Statements that work out each once and in order, which C's operators do not promise."""
        held = [number._replace(code=self.temporary()) for number in numbers]
        pairs = zip(held, numbers, strict=True)
        return "".join(f"{C_TYPES[new.bits]} {new.code} = {old.code}; " for new, old in pairs), held

    def combine(
        self, left: Number, how: ast.operator, right: Number, masked_to: int | None = None
    ) -> Number:
        if type(how) not in OPERATORS:
            raise RefusalError(UNKNOWN)
        (sign, work_out), bits = OPERATORS[type(how)], max(left.bits, right.bits)
        if sign in ("<<", ">>"):
            right, bits = self.within(right, range(left.bits), "the shift count"), left.bits
        if left.constant is not None and right.constant is not None:
            return literal(work_out(left.constant, right.constant), bits)
        steps, (a, b) = self.hold(left, right)
        if masked_to is None or masked_to > bits:
            steps += self._trap_if(_overflows(a.code, sign, b.code, bits))
        return Number(f"({{ {steps}{a.code} {sign} {b.code}; }})", bits)

    def cast(self, number: Number, bits: int) -> Number:
        if bits < number.bits:
            number = self.within(number, span(bits), "the number")
        return Number(f"(({C_TYPES[bits]}){number.code})", bits, number.constant)

    def fit(self, number: Number, bits: int) -> Number:
        """For a place of that size. Only `int()` takes the top half off a Wide."""
        if bits < number.bits == WIDE:
            raise RefusalError("a Wide needs `int()` to go where an int does")
        return self.cast(number, bits)

    def within(self, number: Number, allowed: range, what: str) -> Number:
        low, high = allowed[0], allowed[-1]
        if number.constant is None:
            steps, (held,) = self.hold(number)
            steps += self._trap_if(f"{held.code} < {low} || {held.code} > {high}")
            return number._replace(code=f"({{ {steps}{held.code}; }})")
        if number.constant not in allowed:
            raise RefusalError(f"{what} must be from {low} to {high}")
        return number

    def _trap_if(self, test: str | None) -> str:
        return f"if ({test}) __builtin_trap(); " if test and self._is_checked else ""


def _overflows(a: str, sign: str, b: str, bits: int) -> str | None:
    """A test in C, for an operator that can."""
    if sign == "<<":
        return f"{a} << {b} >> {b} != {a}"
    if sign == "*" and bits == WIDE:
        # Clang's own test needs a library, and without `volatile` it would turn this into that.
        quotient = f"(volatile long long){{{a} * {b}}} / {a}"
        return f"{a} == -1 ? {b} == {literal(span(WIDE)[0]).code} : {a} && {quotient} != {b}"
    name = {"+": "add", "-": "sub", "*": "mul"}.get(sign)
    return name and f"__builtin_{name}_overflow({a}, {b}, &({C_TYPES[bits]}){{0}})"
