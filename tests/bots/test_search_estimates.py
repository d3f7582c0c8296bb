"""What the search says of a position that it has not proved."""

import pytest

from bots.search.steps import finish
from bots.search.thinker import Thinker
from coach.search import estimate
from kotha.bench import position_of, solved_rows
from kotha.calibrate import judge, wins
from kotha.cli import main
from rules.board import board_of
from rules.chains import layout_of
from rules.game import Game
from rules.position import Position
from tools.opponent import play_out


@pytest.mark.parametrize(("side", "lines"), [(5, 0), (5, 8), (5, 16), (7, 50), (10, 0), (10, 60)])
def test_any_position_has_a_few_uncertain_lines_whose_play_can_be_drawn(side, lines):
    game = play_out(Game(board_of(side)), 0, lambda game: len(game.moves) == lines)
    parts = list(filter(None, estimate.estimates(Thinker(), game.position, 20_000)))
    assert [share for share, _ in parts] == [0.5, 1]
    found = parts[-1][1]
    assert 3 <= len({line for line, *_ in found}) == len(found) <= 5
    for line, win, draw, play in found:
        assert 0 < win <= win + draw < 100
        assert game.play_all(play).moves[lines] == line
        assert len(play) >= 4 or side > 5


def test_an_empty_board_is_not_called_either_way():
    found = finish(Thinker().candidates(Game(board_of(5)).position, 20_000))
    assert all(35 < one.win < 65 for one in found)


def test_the_chart_has_a_chance_for_every_count_but_the_end():
    game = play_out(Game(board_of(5)), 0)
    parts = estimate.chances(Thinker(), game.rewound(0).position, game.moves, [60, 20, 3])
    assert [count for count, *_ in filter(None, parts)] == [20, 3]


def test_without_proofs_the_first_line_mostly_keeps_the_result():
    kept = [judge(row, 30_000)[0] for row in solved_rows("5:20")]
    assert sum(kept) >= 0.85 * len(kept)


def test_a_random_opening_is_judged_by_the_true_result_of_each_line():
    prover = Thinker()
    for row in solved_rows("4:16")[:8]:
        position = position_of(row)
        for line in position.free_lines:
            assert wins(prover, position, line) == (position.lead + row["values"][line] > 0)


@pytest.mark.marathon
@pytest.mark.parametrize("positions", [[], ["--random", "1200"]], ids=["benchmark", "random"])
def test_stated_chances_are_near_the_outcomes(positions, capsys):
    assert main(["calibrate", *positions]) == 0
    bins = [row.split() for row in capsys.readouterr().out.splitlines() if row.endswith("%")]
    assert len(bins) == 5
    for *_, stated, won in bins:
        assert abs(int(stated[:-1]) - int(won[:-1])) <= 10


def test_boxes_on_offer_count_on_a_large_board():
    def has_a_long_offer(game):
        return any(len(offer.boxes) >= 8 for offer in layout_of(game).offers())

    position = play_out(Game(board_of(10)), 0, has_a_long_offer).position
    behind = Position(position.board, position.drawn, 0, 4)
    assert finish(Thinker().candidates(behind, 1))[0].win > 50
