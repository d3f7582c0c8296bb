"""3×3 is a win for the second player, and Master wins it whatever the first player does."""

from functools import cache

import pytest

from bots.dice import Dice
from bots.search.graph import graph_of
from bots.search.solver import Solver
from bots.search.steps import finish
from bots.search.thinker import Thinker
from rules.board import board_of
from rules.chains import Layout, free_capture
from rules.game import BLUE, RED, Game

BOARD = board_of(3)
MAJORITY = 5
NODES = 300_000
KEYS = Solver()


@cache
def shape_of(drawn):
    """The boxes that cost nothing to take, the price of the last offer, and the rest's key."""
    layout = Layout(BOARD, drawn)
    offers = layout.offers()
    if not offers:
        return 0, 0, KEYS.size_up(graph_of(layout), 0)[0]
    if (line := free_capture(offers)) is None:
        return 0, offers[0].price, shape_of(layout.after(offers[0].lines).drawn)[2]
    free, price, graph = shape_of(drawn | 1 << line)
    return free + len(BOARD.closed_by(drawn, line)), price, graph


def is_won(game):
    return game.score(BLUE) >= MAJORITY


@pytest.mark.soak
def test_master_wins_as_second_player_against_every_reply():
    """Of the games with one shape, in any orientation, the one where Master leads least goes on."""
    thinker, dice = Thinker(), Dice(0)
    waiting, least_leads = {(RED, 0, ()): Game(BOARD, RED)}, {}
    while waiting:
        game = waiting.pop(next(iter(waiting)))
        sequels = [game.play(line) for line in game.position.free_lines] if game.turn == RED else []
        while game.turn == BLUE and not is_won(game):
            game = game.play_all(finish(thinker.choose("master", game.position, dice, 0, NODES)))
            sequels = [game]
        for sequel in sequels:
            assert sequel.score(RED) < MAJORITY, sequel.moves
            free, price, graph = shape_of(sequel.drawn)
            lead = sequel.score(BLUE) - sequel.score(RED) + (free if sequel.turn == BLUE else -free)
            shape = sequel.turn, price, graph
            if not is_won(sequel) and lead < least_leads.get(shape, BOARD.box_count):
                least_leads[shape], waiting[shape] = lead, sequel
    shape_of.cache_clear()
    assert len(least_leads) > 5000
