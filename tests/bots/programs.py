"""Random programs in the core's subset of Python, and a little beyond it.

They are written with *watches*, such as `fits(32)(a + b)`, which raise where a program leaves the
range that the translator states. The translator is given them `unwatched`.
"""

import importlib.util
import re
from random import Random

PRELUDE = """
from bots.search.core.cells import Wide, ints, shorts, wides

inbox, outbox, small, large = ints(4), ints(4), shorts(4), wides(4)
grid = [ints(4) for _ in range(4)]
total, LAST = 0, -1

def reset() -> None:
    global total
    total = 1
    for i in range(4):
        inbox[i], outbox[i], small[i], large[i] = i + 1, i + 1, 9000 * i - 7, Wide(i - 2) << 40
        for j in range(4):
            grid[i][j] = 5 * i - j

def get_total() -> int:
    return total

def bump(by: int) -> int:
    global total
    total = total * 5 + by + 1 & 255
    return total & 3

def poke(at: int) -> int:
    inbox[at & 3] ^= 6
    return bump(at)

def less(one: Wide, other: int) -> Wide:
    return (one >> 1) - other
"""
WATCHES = """
def between(low, high):
    def watch(number):
        assert low <= number <= high
        return number
    return watch

def fits(bits):
    return between(-2 ** (bits - 1), 2 ** (bits - 1) - 1)
"""
ARRAYS = {"inbox": "i", "outbox": "i", "small": "h", "large": "q", "grid": "i"}
INTS = (0, 1, -1, 2, 3, 7, -8, 31, 32, 255, 32767, -32768, 46341, 2**31 - 1, -(2**31))
WIDES = (2**31, -(2**31) - 1, 2**32, 2**32 + 1, 3**30, 2**63 - 1, -(2**63))
MASKS = (1, 255, 2**31 - 1, 2**32 - 1, 2**40 - 1, 2**63 - 1)
# None of these means in C what it does in Python.
ODD_NUMBERS = (
    *("(a >> 33)", "(a << 32)", "(w >> 64)", "(1 << 40)", "(a >> LAST)", "(a or b)", "(a // 2)"),
    *("(inbox == outbox)", "(grid[0] != grid[0 + 1])", "(inbox < outbox)", "(n & 3)[inbox]"),
    *("inbox[LAST]", "inbox[4]", "grid[0][5]", "(0xFFFFFFFFFFFFFFFF > w)", "int(a, b)"),
)
ODD_STATEMENTS = (
    *("for a in inbox[:9]: b ^= a", "for c in inbox[1:5]: b ^= c + 1", "a += w", "a, b = 1, 2, 3"),
    *("for c in inbox[:4]: b ^= c + poke(c)", "for c in range(n): b ^= 1\nb = c", "return"),
    *("if a > 0: c = 5\nb = c", "small[0] = 40000", "for c in large[:2]: b ^= 1\nc = a"),
)


def module_at(path):
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def unwatched(source):
    return re.sub(r"(fits|between)\(.*?\)|; assert .*", "", source)


class Writer(Random):
    def arguments(self):
        """Mostly modest, or few runs would get to their end."""
        a, b, w = (self._modest_or(edges, -9, 9) for edges in (INTS, INTS, WIDES))
        return a, b, w, self._modest_or((-1, 4, 5, 31, 32, 33, 63, 64), 0, 3)

    def _modest_or(self, edges, low, high):
        return self.choice(edges) if self.random() < 0.25 else self.randint(low, high)

    def function(self, name):
        lines = ["global total", *self._block(2, False), f"return w ^ a ^ b ^ {self._any(2)[0]}"]
        return "\n".join([f"def {name}(a: int, b: int, w: Wide, n: int) -> Wide:", *_indent(lines)])

    def _block(self, depth, is_in_loop):
        statements = (self._statement(depth, is_in_loop) for _ in range(self.randint(1, 2)))
        return [line for statement in statements for line in statement]

    def _statement(self, depth, is_in_loop):
        if self.random() < 0.03:
            return self.choice(ODD_STATEMENTS).splitlines()
        if depth and self.random() < 0.4:
            return self._compound(depth - 1, is_in_loop)
        target, bits = self._target()
        value = self._int(2) if bits == 32 else self._any(2)[0]
        match self.randrange(6):
            case 0:
                return [f"{target}, {self._target()[0]} = {value}, {self._int(1)}"]
            case 1:
                return [f"{target} = {self._target()[0]} = {self._int(2)}"]
            case 2 | 3:
                sign = self.choice(("+", "-", "*", "&", "|", "^", "<<", ">>"))
                value = self._count(bits) if sign in ("<<", ">>") else value
                # An array watches itself.
                watch = "" if "[" in target else f"; assert fits({bits})({target}) == {target}"
                return [f"{target} {sign}= {value}{watch}"]
            case 4:
                jumps = ("break", "continue") if is_in_loop else (f"return {value}",)
                return [f"if {self._test(1)}: {self.choice(jumps)}"]
        return [f"{target} = {value}"]

    def _compound(self, depth, is_in_loop):
        kind, own = self.randrange(4), f"i{depth}"
        body = _indent(self._block(depth, is_in_loop or kind > 0))
        if kind == 0:
            return [f"if {self._test(2)}:", *body, "else:", *_indent(self._block(0, is_in_loop))]
        if kind == 1:
            return [f"{own} = 0", f"while {own} < 3 and {self._test(1)}:", f"    {own} += 1", *body]
        if kind == 2:
            ends = self.choice(("n", f"{self._int(1)} & 3", "bump(a) - 2, total & 7"))
            return [f"for {self.choice(('a', 'total', own))} in range({ends}):", *body]
        start, end = self.choice(("", self._index(4))), self._index(4)
        header = f"for {own} in {self._array(('outbox', 'small', 'grid'))}[{start}:{end}]:"
        return [header, f"    b ^= {own}", *body]

    def _target(self):
        name = self.choice(("a", "b", "total", "w", "large", "cell", "cell"))
        if name in ("large", "cell"):
            row = name if name == "large" else self._array(("inbox", "small", "grid"))
            return f"{row}[{self._index(3)}]", 64 if name == "large" else 32
        return name, 64 if name == "w" else 32

    def _array(self, names):
        name = self.choice(names)
        return f"grid[{self._index(3)}]" if name == "grid" else name

    def _index(self, most):
        index = self.choice((self.randint(0, most), "n", "bump(a)", "total & 3", "b & 3"))
        return f"between(0, {most})({index})"

    def _count(self, bits):
        count = self.choice((1, self.randrange(bits), bits - 1, "n", "bump(b)", "w & 63"))
        return f"between(0, {bits - 1})({count})"

    def _test(self, depth):
        if depth and self.random() < 0.3:
            return f"({self._test(depth - 1)} {self.choice(('and', 'or'))} {self._test(depth - 1)})"
        return self._any(depth)[0] if self.random() < 0.3 else self._comparison(depth)

    def _comparison(self, depth):
        signs = self.choices(("<", "<=", "==", "!=", ">", ">="), k=self.randint(1, 2))
        rest = "".join(f" {sign} {self._any(depth)[0]}" for sign in signs)
        return f"({self._any(depth)[0]}{rest})"

    def _int(self, depth):
        text, bits = self._any(depth)
        return text if bits == 32 else f"int(fits(32)({text}))"

    def _any(self, depth, masked_to=None):
        """An expression and its bits. Under a mask, only so many of them have to be right."""
        if not depth:
            return self._leaf()
        depth -= 1
        match self.randrange(12):
            case 0:
                mask = self.choice(MASKS)
                text, bits = self._arithmetic(depth, mask.bit_length())
                return f"({text} & {mask})", bits if mask < 2**31 else 64
            case 1:
                text, bits = self._any(depth)
                return f"({text} >> {self._count(bits)})", bits
            case 2:
                (one, bits), (other, other_bits) = self._any(depth), self._any(depth)
                forms = ("min({}, {})", "max({}, {})", f"({{}} if {self._test(0)} else {{}})")
                return self.choice(forms).format(one, other), max(bits, other_bits)
            case 3:
                either = f"({self._comparison(0)} or {self._comparison(0)})"
                return self.choice((self._comparison(depth), f"(not {self._test(0)})", either)), 32
            case 4:
                one, other = self._any(depth)[0], self._int(depth)
                return self.choice((f"Wide({one})", f"less({one}, {other})")), 64
            case 5 | 6:
                return self._leaf()
        return self._arithmetic(depth, masked_to)

    def _arithmetic(self, depth, masked_to):
        sign = self.choice(("+", "-", "*", "&", "|", "^", "<<", "negate"))
        left, bits = self._any(depth, masked_to)
        if sign == "negate":
            text = f"(-{left})"
        elif sign == "<<":
            text = f"({left} << {self._count(bits)})"
        else:
            right, right_bits = self._any(depth, masked_to)
            text, bits = f"({left} {sign} {right})", max(bits, right_bits)
        return text if masked_to and masked_to <= bits else f"fits({bits}){text}", bits

    def _leaf(self):
        if self.random() < 0.01:
            return self.choice(ODD_NUMBERS), 32
        match self.randrange(8):
            case 0:
                number = self.choice(INTS + WIDES)
                return f"({number})", 32 if number in INTS else 64
            case 1:
                return self.choice(("bump(a)", "bump(2)", "poke(b)", "True")), 32
        return self._target()


def _indent(lines):
    return [f"    {line}" for line in lines]
