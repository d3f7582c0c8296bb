import pytest

from rules.board import board_of
from rules.game import Game
from rules.notation import line_name
from rules.scanning import UnreadableError
from rules.transcript import MAX_LENGTH, NotLegalError, UnclearSizeError, read_game, write_game


def names(game):
    return " ".join(line_name(game.board, line) for line in game.moves)


@pytest.mark.parametrize(
    "text",
    [
        "b1 a10 b11 k2",
        "B1, A10,B11;\tK2.",
        "b1a10b11k2",
        "```text\nb1 a10 b11 k2\n```",
        "1.b1 2.a10 3. b11 4) k2",
        "1.b12.a103.b114.k2",
        "1. b1 a10 2. b11 k2 1-0",
        "1,b1\r\n2,a10\r\n3,b11\r\n4,k2\r\n",
        "a1-b1 a6-a5 A6 - B6 f1–f2",
        "a1-b1a5-a6a6-b6f1-f2",
        "\ufeffSita against Ram, 2026-12-25\n\nb1\na10\nb11\nk2\n",
        "E4 club, the final game\nb1 a10 b11 k2",
        "5x5 b1 a10 b11 k2",
        "Game 3: b1 a10 b11 k2",
        "Kotha 5x5, Red opens 1.b1 2.a10 3.b11 4.k2",
        '[Event "Cup"]\n[Result "0-1"]\n1. b1 2. a10 3. b11 4. k2 5. resign',
        "१.b१ २.a१० ३.b११\u00a0४.k२",
        "कोठा बनाउने खेल\rb1 a10\rb11 k2",
    ],
)
def test_a_game_is_read_however_it_was_typed(text):
    game = read_game(text)
    assert (game.board.rows, names(game)) == (5, "b1 a10 b11 k2")


@pytest.mark.parametrize("side", [3, 4, 5])
@pytest.mark.parametrize("count", [0, 1, 24])
@pytest.mark.parametrize("opener", ["red", "blue"])
def test_what_is_written_is_read_back(side, count, opener):
    game = Game(board_of(side), opener).play_all(range(count))
    read = read_game(write_game(game))
    assert (read.board, read.opener, read.moves) == (game.board, opener, game.moves)


@pytest.mark.parametrize(("text", "sides"), [("b1 c2", [3, 4, 5]), ("b1 h9", [4, 5])])
def test_an_unclear_size_is_asked_for(text, sides):
    asked = None
    try:
        read_game(text)
    except UnclearSizeError as unclear:
        asked = unclear.sides
    assert asked == sides
    assert read_game(text, 4).board.rows == 4


@pytest.mark.parametrize("title", ["4x4", "On 4 × 4", "A game, 4 by 4"])
def test_a_title_gives_the_size(title):
    assert read_game(title + "\nb1 c2").board.rows == 4


def test_a_finished_game_gives_its_size():
    assert read_game(names(Game(board_of(3)).play_all(range(24)))).board.rows == 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("b1 c2\nd3 B1", "Move 4 .“b1”, on row 2 of the text. repeats move 1"),
        ("b1 a1-b1", "Move 2 .* repeats move 1"),
        ("b1 a1", "Move 2 .* is a dot"),
        ("b1 b2", "Move 2 .* is a box"),
        ("b1 m2", "Move 2 .* is off a 5 by 5 board"),
        ("b1 a0", "Move 2 .* is off"),
        ("3x3\nb1 h1", "Move 2 .* is off a 3 by 3 board"),
        ("a1-b2", "Move 1 .* does not join two neighbouring dots"),
        ("a1-c1", "does not join"),
    ],
)
def test_an_impossible_line_is_named_with_its_place(text, words):
    with pytest.raises(NotLegalError, match=words):
        read_game(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "No lines were found"),
        ("Dear Ram,\nhow are you?", "No lines were found"),
        ("https://kotha.example/#puzzle", "No lines were found"),
        ("b1 xx d3\nc2", "“xx”, on row 1"),
        ("xx b1 d3\nc2", "“xx”, on row 1"),
        ("b1\nc 2\nd3", "“c”, on row 2"),
        ("b1 7 c2", "“7”, on row 1"),
        ("b1 \x0b\x00", "on row 1"),
        ("b1 " * MAX_LENGTH, "the most is 20000 characters"),
    ],
    ids=range(9),
)
def test_other_text_is_refused_and_never_passed_over(text, words):
    with pytest.raises(UnreadableError, match=words):
        read_game(text)
