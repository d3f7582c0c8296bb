"""The moves of Hard and Master. Master is bounded by nodes here, so that nothing is timed."""

from itertools import pairwise

import pytest
from exhaustive import random_position, true_line_value, true_value

from bots.dice import Dice
from bots.levels import level_named
from bots.search.lookahead import Lookahead
from bots.search.solver import NODES_BETWEEN_PAUSES, Solver
from bots.search.steps import finish, never
from bots.search.thinker import Thinker
from bots.search.turn import Turn
from kotha.bench import position_of, solved_rows
from rules.board import board_of
from rules.chains import layout_of
from rules.game import BLUE, RED, Game
from rules.position import Position


def choose(level, position, seed=0, nodes=30_000, thinker=None):
    return finish((thinker or Thinker()).choose(level, position, Dice(seed), 0, nodes))


def safe_lines(position):
    return layout_of(position).safe_lines()


@pytest.mark.parametrize("level", ["hard", "master"])
@pytest.mark.parametrize("stage", ["3:end", "4:18", "4:end", "5:30", "5:end"])
def test_the_result_is_kept_in_every_late_position(level, stage):
    for row in solved_rows(stage):
        assert choose(level, position_of(row))[0] in row["keep"], row["bits"]


@pytest.mark.parametrize(("stage", "least"), [("4:14", 10), ("5:26", 10), ("4:12", 9), ("5:22", 8)])
def test_master_keeps_the_result_earlier(stage, least):
    rows = solved_rows(stage)[:10]
    kept = sum(choose("master", position_of(row), nodes=15_000)[0] in row["keep"] for row in rows)
    assert kept >= least


@pytest.mark.parametrize("level", ["hard", "master"])
@pytest.mark.parametrize("side", [3, 4, 5])
def test_every_line_is_exact_once_no_safe_line_is_left(level, side):
    board = board_of(side)
    positions = [random_position(board, 4 + seed % 9, seed) for seed in range(60)]
    positions = [position for position in positions if not safe_lines(position)]
    assert len(positions) > 20
    for position in positions:
        drawn, lines = position.drawn, choose(level, position)
        for index, line in enumerate(lines):
            assert true_line_value(board, drawn, line) == true_value(board, drawn), position
            assert board.closed_by(drawn, line) or index == len(lines) - 1
            drawn |= 1 << line
    true_value.cache_clear()


def test_hard_gives_boxes_early_only_where_no_safe_line_keeps_the_result():
    sacrifices = 0
    for row in solved_rows("4:18", "5:30"):
        position = position_of(row)
        safe = safe_lines(position)
        gave = choose("hard", position)[0] not in safe
        assert gave == set(safe).isdisjoint(row["keep"])
        sacrifices += gave
    assert sacrifices > 10


def test_hard_is_bounded_by_nodes_and_not_by_time():
    for row in solved_rows("5:24")[:8]:
        hurried, idle = Thinker(), Thinker()
        lines = finish(hurried.choose("hard", position_of(row), Dice(1), 0))
        assert finish(idle.choose("hard", position_of(row), Dice(1), 60)) == lines
        assert hurried.nodes == idle.nodes < level_named("hard").nodes + 200


def test_hard_plays_alike_whatever_the_coach_was_asked():
    for row in solved_rows("4:12")[:6]:
        position, coached = position_of(row), Thinker()
        finish(coached.value(position))
        assert choose("hard", position, thinker=coached) == choose("hard", position)


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_game_on_the_largest_board_is_played_to_its_end(level):
    game, thinker = Game(board_of(10)), Thinker()
    while game.turn:
        game = game.play_all(
            choose(level if game.turn == RED else "medium", game.position, 1, 2000, thinker)
        )
    assert game.outcome.winner == RED
    assert thinker.nodes > 1000


def test_master_plays_for_the_best_margin_once_the_win_is_proved():
    for row in solved_rows("4:16", "5:28"):
        best = max(value for value in row["values"] if value is not None)
        assert row["values"][choose("master", position_of(row))[0]] == best


def test_master_when_lost_leaves_fewer_winning_replies_than_the_average_line():
    chosen = average = 0
    thinker = Thinker()
    for row in solved_rows("3:7")[:15]:
        lost = Game(board_of(3)).play_all([*row["moves"], row["keep"][0]]).position
        shares = {}
        for line in safe_lines(lost):
            after = Position(lost.board, lost.drawn | 1 << line)
            values = finish(thinker.line_values(after)).values()
            shares[line] = sum(value.low > 0 for value in values) / len(values)
        line = choose("master", lost)[-1]
        if line in shares and not layout_of(lost).captures():
            chosen += shares[line]
            average += sum(shares.values()) / len(shares)
    assert 0 < chosen < 0.75 * average


def test_master_needs_no_more_nodes_for_what_it_has_proved():
    thinker, position = Thinker(), position_of(solved_rows("4:14")[0])
    for _ in range(2):
        before = thinker.nodes
        choose("master", position, thinker=thinker, nodes=10**6)
    assert 0 <= thinker.nodes - before < before / 10


def test_pondering_is_bounded_and_shortens_the_next_thought():
    row = solved_rows("4:14")[0]
    before = Game(board_of(4)).play_all(row["moves"][:-1]).position
    fresh, prepared = Thinker(), Thinker()
    finish(prepared.ponder(before, nodes=20_000))
    pondered = prepared.nodes
    for thinker in (fresh, prepared):
        assert choose("master", position_of(row), thinker=thinker)[0] in row["keep"]
    assert pondered < 20_200
    assert prepared.nodes - pondered < fresh.nodes


def test_a_full_tree_stops_growing_and_still_proves_the_move():
    for row in solved_rows("4:14")[:5]:
        solver, turn = Solver(), Turn(position_of(row))
        lookahead = Lookahead(solver, tree_cap=100)
        moves, settled = finish(lookahead.rank(turn, turn.moves(solver), never))
        assert settled
        assert moves[0].endings[0] in row["keep"]
        assert len(lookahead.tree) < 140


def test_master_pauses_every_few_nodes():
    thinker = Thinker()
    steps = thinker.choose("master", position_of(solved_rows("5:20")[0]), Dice(0), 0, 10_000)
    counts = [0, *(thinker.nodes for _ in steps)]
    assert counts[-1] > 9000
    assert (
        max(after - before for before, after in pairwise(counts)) < 2 * NODES_BETWEEN_PAUSES + 100
    )


def test_master_with_no_time_still_draws_a_free_line():
    for row in solved_rows("5:20", "5:end")[::7]:
        position = position_of(row)
        assert finish(Thinker().choose("master", position, Dice(0), 0))[0] in position.free_lines


@pytest.mark.parametrize("side", [3, 4, 5])
def test_master_varies_its_first_line(side):
    empty, thinker = Position(board_of(side)), Thinker()
    assert len({choose("master", empty, seed, 10**6, thinker)[0] for seed in range(12)}) > 3


def test_master_wins_three_by_three_as_second_player():
    for seed in range(3):
        game, thinkers = Game(board_of(3), RED), {RED: Thinker(), BLUE: Thinker()}
        while game.turn:
            level = "master" if game.turn == BLUE else "hard"
            game = game.play_all(choose(level, game.position, seed, 20_000, thinkers[game.turn]))
        assert game.outcome.winner == BLUE


def test_there_is_no_move_in_a_finished_game():
    board = board_of(1)
    with pytest.raises(ValueError, match="the game is over"):
        choose("hard", Position(board, board.all_lines, 1, 0))
