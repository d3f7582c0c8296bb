"""The compiled core against its own source, and the translation between them."""

import importlib

import pytest
from exhaustive import random_position
from uncompiled import UncompiledCore

from bots.dice import Dice
from bots.search.native import MODULE, NativeCore, shipped_core
from bots.search.steps import finish
from bots.search.thinker import Thinker
from kotha.bench import position_of, solved_rows
from kotha.cli import main
from kotha.compiling.module import compile_module
from kotha.compiling.translation import translate
from kotha.errors import CommandError
from rules.board import board_of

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


@pytest.fixture
def module_of(tmp_path, monkeypatch, request):
    def load(source):
        name = f"sample{abs(hash(request.node.name))}"
        (tmp_path / f"{name}.py").write_text(
            f"from bots.search.core.cells import ints\ninbox = ints(4)\noutbox = ints(4)\n"
            f"__all__ = ['inbox', 'outbox', 'work']\ndef work(a: int, b: int) -> int:\n    {source}"
        )
        monkeypatch.syspath_prepend(tmp_path)
        return importlib.import_module(name)

    return load


@pytest.mark.parametrize(
    "source",
    [
        *("return a // b", "return a % b", "return [a][0]", "del a", "return a or 9"),
        *("return inbox[-1]", "for a in inbox[:-1]: b += a"),
    ],
)
def test_what_c_would_do_otherwise_is_refused_with_its_place(module_of, source):
    with pytest.raises(CommandError, match=r"\.py:6: cannot compile"):
        translate(module_of(source))


@needs_compiler
@pytest.mark.soak
def test_swaps_chains_and_shifts_mean_what_they_do_in_python(module_of):
    module = module_of("a, b = b, a - b; return (a >> 1) + 8 * (0 < a < b) + min(a, b) * 64")
    core = NativeCore(compile_module(module))
    for pair in ((7, 2), (-7, -3), (1, 5)):
        assert core.call("work", *pair) == module.work(*pair)


@needs_compiler
@pytest.mark.soak
def test_a_stale_module_is_found_out(tmp_path, capsys):
    (tmp_path / "stale.wasm").write_bytes(MODULE.read_bytes() + b"\0")
    assert main(["compile", "--check", str(tmp_path / "stale.wasm")]) == 1
    assert "is stale" in capsys.readouterr().err
