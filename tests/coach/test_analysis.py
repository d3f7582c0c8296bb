import pytest
from exercising import THINKER
from exhaustive import true_line_value

from bots.search.thinker import Thinker
from coach.commentary import comment_on, summary_of
from coach.why import rule_words
from doubles import AnsweringSearch, FakeClock
from play import analyst as analysing
from play import looks
from play.analysis import Analysis
from play.analyst import Analyst
from rules.board import board_of
from rules.game import Game
from rules.setups import as_set_up
from rules.terms import SizeError
from rules.tree import Tree
from tools.opponent import play_out
from worker.jobs import JOBS

GAME = play_out(Game(board_of(3)), 2)
RECORD = tuple(GAME.moves)


class CountingSearch(AnsweringSearch):
    def __init__(self, thinker):
        super().__init__(FakeClock(), JOBS, thinker)
        self.questions = []

    def ask(self, asker, question, answer):
        self.questions.append(question)
        super().ask(asker, question, answer)

    def settle(self):
        self.clock.run(1000)


def opened(game, record=(), thinker=THINKER):
    search = CountingSearch(thinker)
    analysis = Analysis(Tree.of(game), record, Analyst(search, lambda: None))
    analysis.analyst.wake()
    search.settle()
    return analysis, search


def branch_off(analysis, count, lines=2):
    analysis.go_to(RECORD[:count])
    for line in RECORD[::-1][:lines]:
        analysis.draw(line)
    return analysis.path


def test_the_record_outlasts_every_change():
    analysis, _ = opened(GAME, RECORD)
    variation = branch_off(analysis, 12)
    analysis.promote()
    assert (analysis.tree.branches, analysis.is_in_the_game) == ([variation, RECORD], False)
    analysis.return_to_game()
    analysis.delete()
    assert (analysis.path, analysis.review.game.moves) == (RECORD[:12], GAME.moves)
    analysis.go_to(variation[:13])
    analysis.delete()
    assert analysis.tree.branches == [RECORD]
    analysis.undo()
    assert (analysis.tree.branches, analysis.path) == ([variation, RECORD], variation[:13])


def test_a_line_that_is_in_the_tree_already_is_followed_and_not_added():
    analysis, _ = opened(GAME, RECORD)
    analysis.go_to(())
    analysis.draw(RECORD[0])
    analysis.draw(RECORD[0])
    assert (analysis.tree.branches, analysis.path) == ([RECORD], RECORD[:1])


def test_steps_keep_to_a_branch_and_shifts_cross_to_the_next():
    analysis, _ = opened(GAME, RECORD)
    early, late = branch_off(analysis, 4), branch_off(analysis, 12)
    analysis.step(9)
    assert analysis.path == late
    analysis.shift(1)
    analysis.shift(1)
    assert analysis.path == early
    analysis.step(-2)
    analysis.step(1)
    assert analysis.path == RECORD[:5]
    analysis.shift(1)
    assert analysis.path == late[:13]


def test_a_variation_is_judged_as_a_game_is_and_nothing_is_searched_twice():
    analysis, search = opened(GAME, RECORD)
    path = branch_off(analysis, 12, 3)
    search.questions.clear()
    search.settle()
    alone = opened(GAME.rewound(0).play_all(path))[0].review
    assert [analysis.review.verdict(n).after.low for n in range(1, 16)] == [
        alone.verdict(n).after.low for n in range(1, 16)
    ]
    assert all(analysis.review.fork(count) for count in analysis.review.mistakes())
    assert analysis.review.mistakes()[-1] > 12
    analysis.return_to_game()
    analysis.go_to(path)
    assert (search.questions, analysis.analyst.is_searching) == ([], False)


@pytest.mark.parametrize("seed", range(8))
def test_values_are_those_of_an_exhaustive_search(seed, monkeypatch):
    monkeypatch.setattr(analysing, "NODES", 1)
    monkeypatch.setattr(Analyst, "_uncharted", lambda _: [])
    game = play_out(Game(board_of(3, 3 + seed % 2)), seed)
    game = game.rewound(game.board.line_count - 11)
    analysis, search = opened(as_set_up(game) if seed > 3 else game)
    analysis.analyst.show_values(True)
    search.settle()
    position = game.position
    assert analysis.analyst.has_all_values
    assert {line: value.low for line, value in analysis.analyst.values.items()} == {
        line: position.lead + true_line_value(game.board, game.drawn, line)
        for line in position.free_lines
    }


def test_what_the_nodes_leave_open_is_not_shown_and_a_longer_look_agrees(monkeypatch):
    monkeypatch.setattr(analysing, "NODES", 1)
    for name, nodes in (("NODES", 1500), ("QUICK_NODES", 1), ("ESTIMATE_NODES", 1)):
        monkeypatch.setattr(looks, name, nodes)
    analysis, search = opened(play_out(Game(board_of(4)), 1).rewound(14), thinker=Thinker())
    analysis.analyst.show_values(True)
    search.settle()
    first = dict(analysis.analyst.values)
    assert 0 < len(first) < 26
    while not analysis.analyst.has_all_values:
        analysis.analyst.look_further()
        search.settle()
    for line, value in first.items():
        assert value.is_decided
        assert value.low <= analysis.analyst.values[line].low <= value.high


def test_an_empty_large_board_costs_next_to_no_search_until_its_values_are_shown(monkeypatch):
    monkeypatch.setattr(looks, "ESTIMATE_NODES", 10_000)
    analysis, search = opened(Game(board_of(5)), thinker=Thinker())
    assert search.thinker.nodes < 1000
    analysis.analyst.show_values(True)
    search.settle()
    assert (analysis.analyst.values, analysis.analyst.is_searching) == ({}, False)
    assert 3 <= len(analysis.analyst.candidates) <= 5


def test_best_play_reaches_the_proved_margin_unless_the_player_has_moved_on():
    analysis, search = opened(GAME.rewound(10))
    endings = []
    analysis.analyst.find_best_play(endings.append)
    analysis.step(-1)
    search.settle()
    analysis.analyst.find_best_play(endings.append)
    search.settle()
    (ending,) = endings
    assert ending.margin == analysis.review.finding(9, analysis.game.turn).low


def test_nobody_is_said_to_have_opened_a_position_that_was_set_up():
    for seed in range(6):
        review = opened(play_out(as_set_up(GAME.rewound(3 + seed)), seed))[0].review
        assert "opens" not in summary_of(review) + comment_on(review, 0)
        assert not [n for n in review.mistakes() if rule_words(review.fork(n))]


def test_values_that_prove_more_than_the_review_settle_the_position(monkeypatch):
    monkeypatch.setattr(analysing, "NODES", 1)
    monkeypatch.setattr(looks, "QUICK_NODES", 1)
    monkeypatch.setattr(looks, "ESTIMATE_NODES", 1)
    analysis, search = opened(play_out(Game(board_of(4)), 1).rewound(16), thinker=Thinker())
    assert not analysis.review.finding(16).is_decided
    analysis.analyst.show_values(True)
    search.settle()
    finding = analysis.review.finding(16, analysis.game.turn)
    assert finding.high == analysis.analyst.values[finding.best].low
    assert finding.low == max(value.low for value in analysis.analyst.values.values())


def test_every_deletion_can_be_undone_and_lines_drawn_since_are_kept():
    analysis, _ = opened(GAME, RECORD)
    variations = [branch_off(analysis, count) for count in (10, 12)]
    for path in variations:
        analysis.go_to(path[:-1])
        analysis.delete()
    later = branch_off(analysis, 14, 1)
    for _ in variations:
        analysis.undo()
    assert set(analysis.tree.branches) == {RECORD, later, *variations}
    assert analysis.undoable == []


def test_undoing_brings_comments_back_and_keeps_those_written_or_rubbed_out_since():
    analysis, _ = opened(GAME, RECORD)
    analysis.write("rubbed out later")
    path = branch_off(analysis, 12)
    analysis.write("deleted")
    analysis.promote()
    analysis.delete()
    analysis.write("written since")
    analysis.draw(path[-1])
    analysis.write("drawn again")
    analysis.go_to(RECORD)
    analysis.write("")
    for _ in range(2):
        analysis.undo()
    assert analysis.tree.comments == {path: "deleted\ndrawn again", path[:-1]: "written since"}
    assert analysis.tree.branches == [RECORD, path]


def test_an_undo_that_would_make_too_long_a_comment_says_so_and_waits():
    analysis, _ = opened(GAME, RECORD)
    path = branch_off(analysis, 12)
    analysis.write("a" * 200)
    analysis.delete()
    analysis.draw(path[-1])
    analysis.write("b" * 150)
    with pytest.raises(SizeError, match="join two comments"):
        analysis.undo()
    analysis.write("b")
    analysis.undo()
    assert analysis.tree.comments == {path: "a" * 200 + "\nb"}
