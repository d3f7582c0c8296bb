"""The order of the analyst's searches, and what may come of an estimate. The worker is scripted."""

from coach.commentary import comment_on, label_of, summary_of
from coach.key_lines import mistakes_to_revisit
from coach.marks import value_marks
from play.analysis import Analysis
from play.analyst import Analyst
from play.messages import ESTIMATE_NODES
from play.players import Players
from rules.board import board_of
from rules.game import Game
from rules.tree import Tree
from ui.screens.analysis.estimates import estimate_marks, estimate_notes
from ui.screens.analysis.words import comment_for, key_for, suggestion_for

FIVE = Game(board_of(5))
# Too early to prove anything, and late enough to try.
EARLY, LATE = FIVE.play_all([0, 1]), FIVE.play_all(list(range(15)) + [30, 35, 36, 41, 42, 47])
ROWS = [[20, 70, 0, [20, 21, 22]], [21, 60, 0, [21]], [22, 40, 0, [22, 20]]]


class Script:
    def __init__(self, game, shows_values=True):
        self.question, self.asked = None, []
        self.analyst = Analyst(self, lambda: None)
        self.analysis = Analysis(Tree.of(game), tuple(game.moves), self.analyst)
        self.analyst.show_values(shows_values)
        self.analyst.wake()

    def ask(self, asker, question, answer):
        self.question, self._answer = question, answer
        self.asked.append(question["do"])

    def cancel(self, asker):
        self.question = None

    def tell(self, part):
        if part is None or self.question["do"] == "hint":
            self.question = None
        self._answer(part)

    def fail_to_prove(self):
        """Answers the question in hand, with an opinion that swings wildly."""
        question, tell = self.question, self.tell
        if question["do"] == "hint":
            tell([-25, 25, None, None])
            return
        if question["do"] == "review":
            tell([question["counts"][0], -25, 25, None])
        elif question["do"] == "estimates":
            tell([1.0, ROWS])
        elif question["do"] == "chances":
            for count in question["counts"]:
                tell([count, 99, 0])
        tell(None)

    def until(self, job=None):
        while self.question and self.question["do"] != job:
            self.fail_to_prove()
        return self

    @property
    def lines(self):
        return [one.line for one in self.analyst.candidates]


def test_a_quick_proof_comes_first_then_estimates_and_proofs_in_turn_and_then_it_rests():
    asked = " ".join(Script(LATE).until().asked)
    assert asked == "hint estimates review chances values estimates values"
    assert " ".join(Script(EARLY).until().asked) == "estimates review chances estimates"


def test_a_position_that_is_quickly_proved_is_never_estimated():
    script = Script(LATE)
    script.tell([3, 3, 20, None])
    script.until()
    assert ("estimates" in script.asked, script.lines) == (False, [])
    assert script.analyst.chance(len(LATE.moves)) is None


def test_a_small_board_is_searched_from_its_first_line():
    script = Script(Game(board_of(4)).play(0), shows_values=False)
    assert (script.question["counts"], script.question["nodes"]) == ([1, 0], 5_000_000)
    script.tell(0.04)
    assert script.asked == ["review"]


def test_a_slow_review_makes_way_for_the_chart_and_then_goes_on():
    script = Script(LATE, shows_values=False)
    script.tell([21, 3, 3, 20])
    script.tell(0.04)
    assert script.question["counts"] == list(range(20, -1, -1))
    assert script.until().asked == ["review", "chances", "review"]
    assert [bool(script.analyst.chance(count)) for count in range(22)] == [True] * 21 + [False]


def test_a_chart_that_the_worker_cannot_fill_is_asked_for_again_only_after_other_work():
    script = Script(EARLY, shows_values=False).until("chances")
    script.tell(None)
    assert script.question is None
    script.analyst.look_further()
    assert script.until().asked == ["review", "chances", "review", "chances"]


def test_proofs_take_the_place_of_estimates_as_they_come():
    script = Script(LATE).until("values")
    script.tell([21, -25, 25])
    assert script.lines == [20, 21, 22]
    script.tell([21, -25, -1])
    assert (script.lines, list(script.analyst.values)) == ([20, 22], [21])
    script.tell([23, 1, 25])
    assert (script.lines, script.analyst.chance(21)) == ([], None)
    assert script.until().asked.count("estimates") == 1


def test_a_looser_search_does_not_bring_an_estimate_back():
    script = Script(LATE)
    script.tell([1, 25, 20, None])
    script.until().analyst.show_values(False)
    script.analyst.look_further()
    assert script.until().asked.count("review") == 2
    assert script.analysis.review.finding(21).is_decided


def test_a_longer_estimate_is_heeded_once_it_has_passed_the_last():
    script = Script(EARLY).until("chances").until("estimates")
    assert script.question["nodes"] > ESTIMATE_NODES
    script.tell([0.01, ROWS[::-1]])
    assert script.lines == [20, 21, 22]
    script.tell([0.5, ROWS[::-1]])
    assert script.lines == [22, 21, 20]


def test_a_search_shows_progress_stays_stopped_and_goes_on_where_it_was():
    script = Script(LATE).until("values")
    before, question = script.analyst.progress, script.question
    script.tell(0.5)
    assert before < script.analyst.progress < 1
    assert script.analyst.is_taking_long
    script.analyst.stop()
    script.analyst.wake()
    assert (script.question, script.analyst.is_searching, script.lines) == (
        None,
        False,
        [20, 21, 22],
    )
    script.analyst.look_further()
    assert script.question == question
    script.until().analyst.look_further()
    assert script.until("values").question["nodes"] == 20_000_000


def test_a_review_that_was_stopped_stays_so_as_the_player_steps():
    script = Script(LATE, shows_values=False)
    question = script.question
    script.analyst.stop()
    script.analysis.step(-3)
    assert script.question is None
    script.analyst.look_further()
    assert script.question == question


def test_the_expected_play_is_stepped_through_even_where_it_begins_as_the_game_did():
    analysis = Script(EARLY).analysis
    analysis.go_to(())
    analysis.try_out((0, 1, 7))
    analysis.go_to(())
    analysis.try_out((0, 1, 8, 9))
    assert analysis.path == (0,)
    for _ in range(3):
        analysis.step(1)
    assert analysis.path == (0, 1, 8, 9)


def test_no_estimate_reaches_the_coach():
    script = Script(LATE).until()
    review = script.analysis.review
    assert script.lines
    assert all(script.analyst.chance(count) for count in range(22))
    assert (review.mistakes(), mistakes_to_revisit(review, "red"), summary_of(review)) == (
        [],
        [],
        "",
    )
    assert {label_of(review, count) for count in range(22)} == {""}
    assert {comment_on(review, count) for count in range(22)} == {"Not solved this early."}
    assert (script.analyst.values, suggestion_for(script.analysis)) == ({}, None)


def test_an_estimate_is_marked_and_spoken_as_one_and_the_unknown_is_said_once():
    script = Script(LATE).until("values")
    script.tell([21, -3, -3])
    analysis, analyst = script.until().analysis, script.analyst
    marks, proved = estimate_marks(analyst.candidates), value_marks(analyst.values)
    assert [mark.label for mark in marks + proved] == ["≈70%", "≈40%", "−3"]
    assert estimate_notes(analyst.candidates)[20] == "estimate: about 70% to win"
    assert comment_for(analysis, Players(), False) == "Not solved this early."
    assert key_for(analysis, Players()).startswith("≈ is an estimate of")
    analyst.show_values(False)
    assert key_for(analysis, Players()) == "Estimate: Red ≈30%, Blue ≈70%."


def test_what_could_not_be_answered_is_asked_again_once_a_download_has_come():
    script = Script(EARLY)
    while script.question:
        if script.question["do"] == "review":
            script.fail_to_prove()
        else:
            script.tell(None)
    assert not script.analyst.candidates
    script.analyst.try_again()
    assert script.question["do"] == "estimates"
    script.tell([1.0, ROWS])
    assert len(script.analyst.candidates) == 3
