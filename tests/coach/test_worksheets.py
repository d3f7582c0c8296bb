import pytest
from exercising import THINKER, margins_of

from bots.search.steps import finish
from coach.lessons import LESSON_NAMES
from coach.search.examine import winning_turn
from coach.worksheet import NODES, ON_A_SHEET, SETS, positions_for


@pytest.mark.parametrize("lesson", LESSON_NAMES)
def test_each_answer_is_a_whole_turn_that_wins_and_has_every_line_that_can_end_it(lesson):
    every = [game for number in range(SETS) for game in positions_for(lesson, number)]
    assert len({(game.board, game.drawn) for game in every}) == SETS * ON_A_SHEET
    for start in positions_for(lesson, 0):
        *captures, endings = finish(winning_turn(THINKER, start.position, NODES))
        game = start.play_all(line for (line,) in captures)
        assert (game.turn or game.outcome.winner) == "red"
        winners = [line for line, margin in margins_of(game).items() if margin > 0]
        assert endings == sorted(line for line in winners if game.play(line).turn == "blue")
        assert endings or not game.turn
