"""Nimstring, and Master on boards of more than 25 boxes. Nothing is timed."""

from functools import cache
from itertools import islice, pairwise

import pytest
from exhaustive import true_line_value, true_value
from uncompiled import UncompiledCore

from bots.dice import Dice
from bots.levels import LEVELS, level_named
from bots.search.core.strand import LONG, RIM, RING, strand_of
from bots.search.first_lines import first_lines
from bots.search.graph import graph_of
from bots.search.native import shipped_core
from bots.search.solver import NODES_BETWEEN_PAUSES, Solver
from bots.search.steps import finish, never
from bots.search.thinker import Thinker
from kotha.arena import paired_openings
from rules.board import board_of
from rules.chains import Layout
from rules.game import RED
from rules.position import Position

LOONY = -1


@cache
def true_nimber(board, drawn):
    """By the rules alone: a box must be followed by a line, and whoever has none to draw loses.

    A loony position is a win for the mover whatever lies beside it.
    """
    free = board.free_lines(drawn)
    taken = {true_nimber(board, drawn | 1 << line) for line in free if board.closed_by(drawn, line)}
    left = {
        true_nimber(board, drawn | 1 << line) for line in free if not board.closed_by(drawn, line)
    }
    if not taken:
        return min(set(range(len(free) + 1)) - left)
    # Where the same heap can be either kept or left to the opponent, one of the two wins.
    return LOONY if len(taken) > 1 or taken & (left | {LOONY}) else taken.pop()


def nimber(solver, graph):
    return next(heap for heap in range(64) if finish(solver.loses_control(graph, heap)))


def quiet_layouts(board, seed):
    """Each stage of a game of safe lines, and then of the fewest boxes given and taken."""
    dice, layout = Dice(seed), Layout(board, 0)
    while layout.free:
        if not layout.captures():
            yield layout
        lines = layout.captures() or layout.safe_lines() or layout.cheapest_chains()[0].lines
        layout = layout.after([dice.pick(lines)])


def stage(board, seed, safe_lines):
    """The first position of such a game with no more safe lines than that."""
    layouts = quiet_layouts(board, seed)
    return Position(
        board, next(one for one in layouts if len(one.safe_lines()) <= safe_lines).drawn
    )


def choose(position, seed=0, nodes=30_000, thinker=None):
    return finish((thinker or Thinker()).choose("master", position, Dice(seed), 0, nodes))


def keeps_control(solver, position, line):
    """Whether the opponent, having taken what the line gives, has lost the fight."""
    layout = Layout(position.board, position.drawn).after([line])
    while layout.captures():
        layout = layout.after(layout.captures()[:1])
    return finish(solver.loses_control(graph_of(layout)))


def test_chains_and_loops_have_their_known_nimbers():
    solver = Solver()
    assert [nimber(solver, [strand_of(RIM, RIM, size)]) for size in (1, 2, 3, 9)] == [1, 1, 0, 0]
    assert nimber(solver, [strand_of(RING, RING, 4)]) == 0


def test_a_row_of_joints_with_long_arms_is_dawsons_chess():
    solver, found = Solver(), []
    for links in range(1, 17):
        arms = [strand_of(joint, RIM, LONG) for joint in (0, *range(links + 1), links)]
        found.append(nimber(solver, arms + [strand_of(at, at + 1, 0) for at in range(links)]))
    assert found == [1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2]


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 3)])
def test_nimbers_are_those_of_an_exhaustive_search(size):
    board, solver, seen = board_of(*size), Solver(), set()
    for seed in range(3):
        for layout in quiet_layouts(board, seed):
            if len(layout.free) <= 12:
                seen.add(found := nimber(solver, graph_of(layout)))
                assert found == true_nimber(board, layout.drawn), layout.drawn
    true_nimber.cache_clear()
    assert len(seen) > 1


def test_regions_add_up_to_the_whole_graph():
    solver, count = Solver(), 0

    @cache
    def whole(graph):
        left = {whole(tuple(sorted(cut.rest))) for cut in solver.cuts(list(graph)) if not cut.price}
        return min(set(range(len(left) + 1)) - left)

    for seed in range(12):
        for layout in quiet_layouts(board_of(6, 7), seed):
            if len(layout.joints()) <= 6:
                graph = graph_of(layout)
                assert nimber(solver, graph) == whole(tuple(sorted(graph))), layout.drawn
                count += 1
    assert count > 50


def answers(core, board, safe_lines):
    solver = Solver(core=core)
    graph = graph_of(Layout(board, stage(board, 1, safe_lines).drawn))
    worth = solver.worth_of_control(graph, 3)
    return nimber(solver, graph), solver.tangle(graph), worth, solver.nodes


def test_the_module_and_its_source_agree():
    board = board_of(7)
    assert answers(UncompiledCore(False), board, 12) == answers(shipped_core(False), board, 12)


def test_playouts_count_four_for_each_chain_but_the_last_and_eight_for_a_loop():
    graph = [strand_of(RIM, RIM, 9), strand_of(RIM, RIM, 5), strand_of(RING, RING, 6)]
    assert Solver().worth_of_control(graph, 2) == 20 - 4 - 8


def test_only_master_fights_for_control_and_only_beyond_25_boxes():
    large, small = Position(board_of(3, 9)), Position(board_of(5))
    assert [level.name for level in LEVELS if level.fights_for_control(large)] == ["master"]
    assert not level_named("master").fights_for_control(small)
    assert level_named("master").plain_line(large, Dice(0)) is None


def test_master_takes_control_where_it_can_before_a_proof_is_in_reach():
    solver, count = Solver(), 0
    for seed in range(8):
        position = stage(board_of(10), seed, 16)
        if not finish(solver.loses_control(graph_of(Layout(position.board, position.drawn)))):
            assert keeps_control(solver, position, choose(position, nodes=100_000)[0])
            count += 1
    assert count > 4


def test_master_hands_back_two_of_an_early_gift_just_where_that_keeps_control():
    solver, seen = Solver(), set()
    for seed in range(12):
        position = stage(board_of(10), seed, 12)
        layout = Layout(position.board, position.drawn)
        chain = next(one for one in layout.chains() if len(one.boxes) >= LONG and not one.is_loop)
        position = position.play(chain.lines[0])
        while position.boxes_for((lines := choose(position))[-1]):
            position = position.play(lines[0])
        for line in lines[:-1]:
            position = position.play(line)
        assert keeps_control(solver, position, lines[-1])
        seen.add(lines[-1] in chain.lines)
    assert seen == {True, False}


def test_the_end_of_a_large_game_is_exact():
    board = board_of(6)
    for seed in range(30):
        layouts = [one for one in quiet_layouts(board, seed) if len(one.free) <= 11]
        for layout in layouts[:1]:
            line = choose(Position(board, layout.drawn))[0]
            assert true_line_value(board, layout.drawn, line) == true_value(board, layout.drawn)
    true_value.cache_clear()


@pytest.mark.parametrize("side", [6, 10])
def test_master_varies_its_first_line(side):
    empty, thinker = Position(board_of(side)), Thinker()
    assert len({choose(empty, seed, thinker=thinker)[0] for seed in range(12)}) > 6


def test_master_keeps_to_its_nodes_and_pauses_every_few():
    thinker = Thinker()
    steps = thinker.choose("master", stage(board_of(6), 0, 32), Dice(0), 0, 40_000)
    counts = [0, *(thinker.nodes for _ in steps)]
    assert 40_000 <= counts[-1] < 40_000 + 2 * NODES_BETWEEN_PAUSES
    assert max(after - before for before, after in pairwise(counts)) < 2 * NODES_BETWEEN_PAUSES


def test_pondering_shortens_the_next_thought():
    position = stage(board_of(10), 1, 18)
    after = position.play(Layout(position.board, position.drawn).safe_lines()[0])
    fresh, prepared = Thinker(), Thinker()
    finish(prepared.ponder(position))
    pondered = prepared.nodes
    assert choose(after, 0, 10**6, prepared) == choose(after, 0, 10**6, fresh)
    assert prepared.nodes - pondered < fresh.nodes


def test_first_lines_say_who_wins_control_best_first():
    solver, seen = Solver(), set()
    for seed in range(8):
        position = stage(board_of(7), seed, 10)
        found = finish(first_lines(solver, position, never))
        verdicts = [wins for _, wins in found]
        assert verdicts == [keeps_control(solver, position, line) for line, _ in found]
        assert verdicts == sorted(verdicts, reverse=True)
        seen.update(verdicts)
    assert seen == {True, False}


@pytest.mark.parametrize("side", [6, 10, 12])
def test_every_position_has_lines_even_with_no_nodes(side):
    board, solver, thinker = board_of(side), Solver(), Thinker()
    for layout in islice(quiet_layouts(board, side), 0, None, 7):
        quiet = Position(board, layout.drawn)
        for position in (quiet, quiet.play(layout.free[0])):
            lines = [line for line, _ in finish(first_lines(solver, position, solver.allowance(0)))]
            assert 1 <= len(set(lines)) == len(lines) <= 5
            assert {*lines, *choose(position, 0, 0, thinker)} <= set(position.free_lines)


@pytest.mark.soak
@pytest.mark.parametrize("size", [(6, 6), (9, 7), (10, 10)])
def test_master_beats_hard(size):
    dice, wins = Dice(0), 0
    for game in islice(paired_openings(board_of(*size), 4, dice), 4):
        thinker = Thinker()
        while game.turn:
            level = "master" if game.turn == RED else "hard"
            game = game.play_all(finish(thinker.choose(level, game.position, dice, 0, 60_000)))
        wins += game.outcome.winner == RED
    assert wins >= 3
