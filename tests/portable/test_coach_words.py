import pytest

from base.checks import DamagedError
from coach.commentary import comment_on, label_of
from coach.findings import Finding
from coach.hints import hint_for, needs_search
from coach.marks import chain_words
from coach.review import Review
from coach.sentences import outlook, why_best, why_worse
from formats.game_tokens import game_in, token_for
from formats.notation import lines_named
from formats.tokens import CutShortError, write_token
from rules.board import board_of
from rules.chains import Layout
from rules.game import Game, game_for
from rules.names import Names

BOARD = board_of(3)
SAFE_CORNER = "d7 d1 f5 c6 g6 a2 d3 a4 g4 f1 c4 g2 b1"
FOUR_OPENED = "g4 f7 e2 a2 a4 b1 f5 f1 c6 a6 d7 d3 c4 b7"
TWO_OFFERED = "b3 a6 b1 d1 f3 c6 f5 d7 e2 f7 c4 e4 g4 b7"
LOOP_OPENED = "d3 f7 b7 b3 e6 a4 a6 g4 b1 e4 d1 g2 f1 d7 b5"
LOOP_OR_CHAIN = "d3 a2 f1 f3 g6 d1 e6 a4 d7 b3 a6 g4 b7 f5 f7 e4"
TWO_AND_FIVE = "f3 d5 g4 a2 c2 g2 b5 b7 g6 e6 d1 a4 f5 f7 e4"
SAME_SIZE = "a2 e2 b5 d7 d1 e6 b3 b7 g4 f7 f3 a4 c4 g2 f1"
TO_COUNT = "c2 d1 f7 b1 g6 f3 a4 f1 c4 d5 b7 g4"
TO_SACRIFICE = "g4 d3 c4 d1 a2 f7 b3 f5 a6 d7 b7"


def position(lines):
    return game_for("red", BOARD, lines_named(BOARD, lines))


@pytest.mark.parametrize(
    ("lines", "pair", "words"),
    [
        (
            SAFE_CORNER,
            "f7 a6",
            "f7 is a needless third side: it gives a chain of 8. Better: a6 is safe.",
        ),
        (FOUR_OPENED, "g6 b5", "g6 leaves a box untaken. Better: b5 takes it."),
        (
            FOUR_OPENED + " b5 b3",
            "c2 d1",
            "gives up control. Better: d1 hands back the last two boxes.",
        ),
        (FOUR_OPENED + " b5 b3", "g6 d1", "d1 hands them back properly."),
        (LOOP_OPENED, "c6 d5", "the last four boxes"),
        (TWO_OFFERED, "a4 b5", "a4 hands back two boxes, more than control is worth here."),
        (TWO_OFFERED + " f1", "b5 g2", "g2 takes the others first."),
        (TWO_AND_FIVE, "a6 c6", "a6 opens a chain of two at its end, so Blue can hand it back."),
        (LOOP_OR_CHAIN, "b1 c6", "a chain of 3. Better: c6 opens a loop, which costs four"),
        (SAME_SIZE, "g6 c2", "c2 gives as much, but leaves better chains."),
        (TO_SACRIFICE, "g2 g6", "misses an early sacrifice. Better: g6 gives one box now"),
        (TO_COUNT, "a6 c6", "a6 is safe, but a better ending could be had."),
    ],
)
def test_a_mistake_is_explained_from_the_position(lines, pair, words):
    assert words in " ".join(why_worse(position(lines), *lines_named(BOARD, pair)))


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        (FOUR_OPENED, "b5", "takes what is on offer"),
        (FOUR_OPENED + " b5 b3", "d1", "hands back two boxes"),
        (TWO_OFFERED, "b5", "goes on taking"),
        (TWO_AND_FIVE, "c6", "two in the middle"),
        (LOOP_OR_CHAIN, "c6", "Nothing is safe. c6 gives a loop of 4"),
        (TO_SACRIFICE, "g6", "gives one box early"),
        (TO_COUNT, "c6", "No safe line is better than c6."),
    ],
)
def test_a_good_line_is_explained_too(lines, line, words):
    assert words in why_best(position(lines), lines_named(BOARD, line)[0])


@pytest.mark.parametrize(
    ("bounds", "words"),
    [
        ((-3, -3), "With best play Red wins by 3."),
        ((0, 0), "With best play it is a draw."),
        ((2, 8), "With best play Blue wins."),
        ((0, 8), "Not solved this early."),
        ((-16, 16), "Not solved this early."),
    ],
)
def test_no_more_is_said_than_is_proved(bounds, words):
    assert outlook(Finding(*bounds), "blue") == words


@pytest.mark.parametrize(
    ("before", "after", "label"),
    [
        ((2, 2), (-2, -2), "Best play"),
        ((4, 4), (-2, -2), "Costs boxes"),
        ((2, 2), (0, 0), "Lets the win go"),
        ((2, 16), (2, 2), "Lets the win go"),
        ((0, 0), (2, 2), "Loses a drawn game"),
        ((0, 16), (2, 2), "Loses the game"),
        ((2, 16), (-2, -2), ""),
        ((-16, 16), (8, 8), ""),
    ],
)
def test_a_verdict_needs_bounds_that_do_not_meet(before, after, label):
    review = Review(Game(board_of(4)).play_all([0, 1, 2]))
    review.hear([0, before[0], before[1], 5])
    review.hear([1, after[0], after[1], 5])
    assert label_of(review, 1) == label
    assert comment_on(review, 3) == "Not solved this early."


def test_an_unproved_hint_says_so():
    game = Game(board_of(5))
    line, words = hint_for(game, Finding(-25, 25))
    assert not needs_search(game)
    assert game.is_free(line)
    assert words.endswith("gives no box away. Not solved this early.")


def test_the_overlay_tells_chains_from_loops():
    words = chain_words(Layout(BOARD, position(LOOP_OR_CHAIN).drawn))
    assert words == "Safe lines left (green): 0. Long chains: 3. Loops: 4."


def test_a_link_holds_a_game():
    game = Game(board_of(5), "blue").play_all([59, 0, 31])
    opened = game_in(token_for(game) + ".")
    assert (opened.board, opened.opener, opened.moves) == (game.board, "blue", game.moves)
    with pytest.raises(CutShortError):
        game_in(token_for(game)[:-6])


@pytest.mark.parametrize(
    "data", [[], [11, 0], [0x1A, 0], [3, 0x30], [3, 2], [3, 0, 24], [3, 0, 1, 1]]
)
def test_a_link_to_no_game_is_refused(data):
    with pytest.raises(DamagedError):
        game_in(write_token(1, "g", bytes(data)))


def test_the_coach_speaks_of_players_by_name_and_to_you():
    names = Names({"red": "Sita", "blue": "Ram"}, you="blue")
    assert outlook(Finding(3, 3), "red", names) == "With best play Sita wins by 3."
    assert outlook(Finding(-3, -3), "red", names) == "With best play you win by 3."
