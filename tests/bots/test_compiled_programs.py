"""Generated programs, compiled, against CPython."""

from collections import Counter

import pytest
from programs import ARRAYS, PRELUDE, WATCHES, Writer, module_at, unwatched
from wasmtime import Trap, TrapCode

from bots.search.native import NativeCore
from kotha.compiling.module import compile_module
from kotha.compiling.translation import translate
from kotha.errors import CommandError

pytest.importorskip("ziglang")

PROGRAMS, RUNS = 200, 12


def is_accepted(module, name):
    module.__all__, refusal = [name], None
    try:
        translate(module)
    except CommandError as error:
        refusal = str(error)
    assert refusal is None or refusal.startswith(f"{module.__file__}:")
    return refusal is None


def interpreted(module, name, arguments):
    """Its result and all that it leaves behind, or None if it raises."""
    module.reset()
    try:
        result = getattr(module, name)(*arguments)
    except (AssertionError, IndexError, NameError, OverflowError, TypeError, ValueError):
        return None
    rows = [module.grid if one == "grid" else [getattr(module, one)] for one in ARRAYS]
    return result, module.total, [[cell for row in one for cell in row] for one in rows]


def build(module, is_checked):
    core = NativeCore(compile_module(module, is_checked))
    arrays = [core.array(name).cast(code) for name, code in ARRAYS.items()]

    def run(name, arguments):
        """As `interpreted`, with None for a check that fails."""
        core.call("reset")
        try:
            result = core.call(name, *arguments)
        except Trap as trap:
            if trap.trap_code != TrapCode.UNREACHABLE:
                raise
            return None
        return result, core.call("get_total"), [cells.tolist() for cells in arrays]

    return run


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in (1, 2, 3))])
def test_a_program_agrees_or_is_refused_or_traps_out_of_range(tmp_path, seed):
    writer = Writer(seed)
    sources = {f"work{index}": writer.function(f"work{index}") for index in range(PROGRAMS)}
    text = "\n\n".join([PRELUDE, *sources.values()])
    (tmp_path / "plain.py").write_text(unwatched(text))
    (tmp_path / "watched.py").write_text(WATCHES + text)
    module, watched = module_at(tmp_path / "plain.py"), module_at(tmp_path / "watched.py")
    accepted = [name for name in sources if is_accepted(module, name)]
    module.__all__ = [*ARRAYS, "reset", "get_total", *accepted]
    plain, checked = build(module, is_checked=False), build(module, is_checked=True)

    counts = Counter()
    for name in accepted:
        for arguments in (writer.arguments() for _ in range(RUNS)):
            case = f"{unwatched(sources[name])}\n{arguments}"
            outcome = checked(name, arguments)
            counts["agreed" if outcome else "trapped"] += 1
            if outcome:
                assert outcome == interpreted(module, name, arguments), case
                assert outcome == plain(name, arguments), case
            else:
                assert interpreted(watched, name, arguments) is None, case

    # Refusing everything, or trapping on it, must not pass.
    assert 0.6 * PROGRAMS < len(accepted) < PROGRAMS
    assert min(counts["agreed"], counts["trapped"]) > PROGRAMS * RUNS / 6
