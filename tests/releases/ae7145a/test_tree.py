import pytest

from formats.game_tokens import game_in, token_for
from rules.board import board_of
from rules.game import Game
from rules.setups import as_set_up, with_line_switched, with_mover_switched, with_owner_switched
from rules.terms import SizeError
from rules.tree import Tree

START = Game(board_of(3))
TREE = Tree(START, [(0, 1, 2), (5,), (0, 3, 4), (0, 1, 6), (0, 3, 7), (0, 1)])


def test_each_variation_lies_under_the_branch_that_it_leaves():
    assert TREE.branches == [(0, 1, 2), (0, 1, 6), (0, 3, 4), (0, 3, 7), (5,)]
    assert (TREE.forks, TREE.parents) == ([0, 2, 1, 2, 0], [0, 0, 0, 2, 0])


def test_promoting_keeps_every_line():
    assert TREE.promoted((0, 3, 7)).branches == [(0, 3, 7), (0, 3, 4), (0, 1, 2), (0, 1, 6), (5,)]


def test_deleting_takes_what_follows_and_keeps_what_led_to_it():
    assert TREE.without((0, 3)).branches == [(0, 1, 2), (0, 1, 6), (5,)]
    assert Tree(START, [(0, 1, 2), (5,)]).without((0, 1)).branches == [(0,), (5,)]
    assert Tree(START, [(0,)]).without((0,)).branches == [()]


def test_a_tree_past_a_limit_is_refused_with_the_limits():
    start = Game(board_of(10))
    wide = [(line,) for line in range(101)]
    long = [tuple(range(first, first + 150)) for first in range(14)]
    deep = [tuple(range(count)) + (200, 201) for count in range(23)]
    for paths in (wide, long, deep):
        with pytest.raises(SizeError, match="2000 lines, in 100 branches, 20 deep"):
            Tree(start, paths)


def test_a_position_is_set_up_played_from_and_linked_to():
    game = as_set_up(START.play_all([0, 3, 12, 13]))
    assert (game.owners, game.turn, game.moves) == ({0: "blue"}, "blue", [])
    game = with_mover_switched(with_owner_switched(game, 0)).play(1)
    for one in (game, game.rewound(1), game_in(token_for(game))):
        assert (one.score("red"), one.turn, one.moves, one.drawn) == (1, "blue", [1], game.drawn)
    assert with_line_switched(game.rewound(0), 3).owners == {}
