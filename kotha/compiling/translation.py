"""The core's Python as C, statement for statement. Whatever it does not know, it refuses.

Python itself runs each module's top level, so constants and tables are taken as they come out.
There is no `/`, `//` or `%`, since C rounds them another way.

The C gives Python's results so long as these hold:
- each result fits its type: 64 bits if an operand (of a shift, the left one) is a `Wide` or a
  constant that needs them, and else 32. But arithmetic that goes straight into `& CONSTANT` may
  lose bits that the mask drops;
- what is stored in an array, passed to `int()` or passed in from outside fits there;
- a shift count is from 0 to below the bits of what is shifted;
- an index, or an end of a slice, is neither negative nor past the end.

A constant that breaks a rule is refused. Any other breach makes the checked build trap, but for an
argument from outside, which it cannot see. The plain build, which is shipped, checks nothing.
"""

from types import ModuleType

from kotha.compiling.arithmetic import Arithmetic
from kotha.compiling.program import Cells, Function, Program, local
from kotha.compiling.refusals import RefusalError, at
from kotha.compiling.statements import Body
from kotha.errors import CommandError


def translate(entry: ModuleType, is_checked: bool = False) -> str:
    """Exports what is in its `__all__`. An array goes as functions for its address and size."""
    program, arithmetic = Program(), Arithmetic(is_checked)
    try:
        exports = [line for name in entry.__all__ for line in _exports(program, name, entry)]
    except RefusalError as reason:
        raise CommandError(f"{entry.__file__}: cannot compile `__all__`: {reason}") from None
    bodies, definitions = {}, []
    # The list grows as the bodies call other functions.
    for function in program.functions:
        body = bodies[function.code] = Body(program, arithmetic, function)
        definitions.append(body.translate())
    _refuse_changed_slices(bodies)
    return "\n".join([*program.declarations, *definitions, *exports])


def _exports(program: Program, name: str, entry: ModuleType) -> list[str]:
    match program.look_up(name, vars(entry)):
        case Function() as function:
            call = f"{function.code}({', '.join(map(local, function.parameters))})"
            return [f"{_mark(name)} {function.signature(f'export_{name}')} {{ return {call}; }}"]
        case Cells(code):
            return [
                f"{_mark(name)} void *export_{name}(void) {{ return {code}; }}",
                f"{_mark(f'size_of_{name}')} int size_of_{name}(void) {{ return sizeof {code}; }}",
            ]
    raise RefusalError(f"`{name}` is not a function or an array")


def _mark(name: str) -> str:
    return f'__attribute__((export_name("{name}")))'


def _refuse_changed_slices(bodies: dict[str, Body]) -> None:
    """Python loops over a copy, and C over the array itself."""
    for loop in (loop for body in bodies.values() for loop in body.slice_loops):
        effects = list(loop.effects)
        for effect in effects:
            if effect in bodies:
                effects += set(bodies[effect].effects) - set(effects)
        with at(loop.file, loop.node):
            if loop.array in effects:
                raise RefusalError("the loop may change the array")
