"""The compiled core against its own source, and the translation between them."""

import importlib

import pytest
import wasmtime
from exhaustive import random_position
from programs import module_at
from uncompiled import UncompiledCore

from bots.dice import Dice
from bots.search.core import exports
from bots.search.graph import graph_of
from bots.search.native import MODULE, WEIGHTS, NativeCore, shipped_core
from bots.search.steps import finish
from bots.search.thinker import Thinker
from kotha.bench import position_of, signature, solved_rows
from kotha.cli import main
from kotha.compiling.module import compile_module
from kotha.compiling.translation import translate
from kotha.errors import CommandError
from kotha.fitting import games
from rules.board import board_of
from rules.chains import Layout

needs_compiler = pytest.mark.skipif(not importlib.util.find_spec("ziglang"), reason="needs Zig")


def conversation(new_core):
    """Every call of the core through some thinking, with its answer and the nodes in it."""
    calls = []

    def overheard(is_guided):
        core = new_core(is_guided)
        call, receive = core.call, core.receive
        core.call = lambda *question: calls.append((question, call(*question))) or calls[-1][1]
        core.receive = lambda count: calls.append(receive(count)) or calls[-1]
        return core

    thinker = Thinker(overheard)
    for stage, nodes in (("4:14", 1500), ("5:26", 1500), ("5:end", 500)):
        position = position_of(solved_rows(stage)[0])
        finish(thinker.value(position, nodes))
        for level in ("hard", "master"):
            finish(thinker.choose(level, position, Dice(0), 0, nodes // 3))
    finish(thinker.value(random_position(board_of(10), 100, seed=0), 300))
    return calls, thinker.nodes


def test_the_module_and_its_source_agree_node_for_node():
    calls, nodes = conversation(shipped_core)
    assert conversation(UncompiledCore) == (calls, nodes)
    assert nodes > 5000


def test_the_module_without_vectors_agrees_too():
    module, weights = MODULE.with_name("scalar.wasm").read_bytes(), WEIGHTS.read_bytes()
    config = wasmtime.Config()
    config.wasm_relaxed_simd = config.wasm_simd = False
    engine = wasmtime.Engine(config)
    wasmtime.Module.validate(engine, module)
    with pytest.raises(wasmtime.WasmtimeError, match="SIMD"):
        wasmtime.Module.validate(engine, MODULE.read_bytes())
    heard = conversation(lambda is_guided: NativeCore(module, weights if is_guided else None))
    assert heard == conversation(shipped_core)


@needs_compiler
def test_the_core_keeps_to_where_c_and_python_agree():
    module, weights = compile_module(exports, is_checked=True), WEIGHTS.read_bytes()

    def checked_core(is_guided):
        return NativeCore(module, weights if is_guided else None)

    assert conversation(checked_core) == conversation(shipped_core)
    assert signature(Thinker(checked_core)) == signature()
    large = random_position(board_of(10), 120, seed=0)
    turns = [
        finish(Thinker(core).choose("master", large, Dice(0), 0, 100_000))
        for core in (checked_core, shipped_core)
    ]
    assert turns[0] == turns[1]


@needs_compiler
@pytest.mark.soak
def test_so_do_the_games_that_the_network_learns_from():
    core = NativeCore(compile_module(games, is_checked=True), WEIGHTS.read_bytes())
    empty = graph_of(Layout(board_of(5), 0))
    for seed in range(100):
        core.send(empty)
        assert core.call("solve_a_game", len(empty), 9, seed) > 0
        assert core.call("play_a_game", len(empty), 9 + seed % 20, seed) > 0


SAMPLE = """\
from bots.search.core.cells import Wide, ints, shorts, wides
inbox, outbox, small, large, grid = ints(4), ints(4), shorts(4), wides(4), [ints(2), ints(2)]
__all__, LAST = ["inbox", "outbox", "work"], -1
def clear() -> None: inbox[0] = 0
def tidy() -> None: clear()
def work(a: int, b: int) -> int:
    {body}
    return b
{rest}
"""


@pytest.fixture
def module_of(tmp_path):
    def load(body, rest=""):
        (tmp_path / "sample.py").write_text(SAMPLE.format(body=body, rest=rest))
        return module_at(tmp_path / "sample.py")

    return load


@pytest.mark.parametrize(
    "body",
    [
        *("return a // b", "return a % b", "return [a][0]", "del a", "return a or 9"),
        *("return a >> 33", "return a << 32", "a >>= 30 + 2", "a <<= LAST", "large[0] >>= 64"),
        *("return inbox[-1]", "return inbox[LAST]", "return inbox[4]", "return grid[0][2]"),
        *("for a in inbox[:-1]: b += a", "for a in inbox[:5]: b += a", "for c in grid[:1]: b += 1"),
        *("for a in inbox[:2]: inbox[1] = 7", "for a in inbox[:2]: tidy()"),
        *("return inbox == outbox", "return grid[0] < grid[1]", "return not inbox", "return a[b]"),
        *("if work: b = 1", "return (inbox + 1)[0]", "grid[0] = grid[1]", "return tidy() == 0"),
        *("a = large[0]", "a += large[0]", "return large[0]", "work(large[0], 0)", "a = 1 << 31"),
        *("for a in large[:1]: b += 1", "for a in range(large[0]): b += 1", "a: Wide = 0"),
        *("small[0] = 32768", "large[0] = 0x8000000000000000", "return int(0x80000000)"),
        *("a, b = 1, 2, 3", "return int(a, b)", "return min(a, b, 0)", "return work(a)", "return"),
        *("c += 1", "b = c; c = 1", "min = 1; b = min(a, b)", "c: float = 1", "return nowhere"),
    ],
)
def test_what_c_would_do_otherwise_is_refused_with_its_place(module_of, body):
    with pytest.raises(CommandError, match=r"sample\.py:7: cannot compile"):
        translate(module_of(body))


@pytest.mark.parametrize(
    ("body", "rest", "line", "reason"),
    [
        ("if a: c = 1\n    b = c", "", 8, "no value yet"),
        ("for c in range(a): b += 1\n    b = c", "", 8, "no value yet"),
        ("while True:\n        if a: break\n        c = 1\n    b = c", "", 10, "no value yet"),
        ("b = f(a)", "def f(a):\n    if a: return 1", 9, "without returning"),
        ("b = f(a)", "def f(a=1): return a", 9, "default"),
        ("b = f(a)", "def f(a, *more): return a", 9, "plain ones"),
        ("b = f(a)", "f = lambda a: a", 7, "plain `def`"),
        ("b = f(a)", "@(lambda f: lambda a: 1)\ndef f(a): return a", 7, "plain `def`"),
        ("for a in range(2): b += a", "def range(end): return [5]", 7, "something else"),
        ("global g; b = g", "g = 1 << 32", 7, "32 bits"),
        ("global g; b = g", "g = 0.5", 7, "32 bits"),
        ("b = g[0]", "g = [1, 2]", 7, "not a whole number"),
        ("b = g[0][0]", "g = [ints(1), ints(2)]", 7, "one length"),
        ("b = g[0][0]", "g = [shorts(1), ints(1)]", 7, "one type"),
        ("b = g[0][0]", "g = [ints(1)] * 2", 7, "anywhere else"),
        ("b = g[0] + grid[0][0]", "g = grid[0]", 7, "anywhere else"),
    ],
)
def test_a_refusal_says_why(module_of, body, rest, line, reason):
    with pytest.raises(CommandError, match=rf"sample\.py:{line}: cannot compile .*{reason}"):
        translate(module_of(body, rest))


@needs_compiler
def test_a_name_means_what_it_does_in_python(module_of):
    module = module_of(
        "long, _v0, _a = f(a), min(a, b), 3; _v0, b = 5, max(b, _a) + long * _v0",
        "def f(a): return 1\ndef f(a): return 2\ndef min(a, b): return a + b",
    )
    assert NativeCore(compile_module(module)).call("work", 7, 2) == module.work(7, 2) == 21


@needs_compiler
@pytest.mark.soak
def test_a_stale_module_is_found_out(tmp_path, capsys):
    (tmp_path / "stale.wasm").write_bytes(MODULE.read_bytes() + b"\0")
    assert main(["compile", "--check", str(tmp_path / "stale.wasm")]) == 1
    assert "is stale" in capsys.readouterr().err
