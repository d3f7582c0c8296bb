import pytest

from formats.notation import line_name
from formats.reading.mentions import UnreadableError
from formats.reading.placing import NotLegalError, UnclearSizeError
from formats.reading.reader import MAX_LENGTH, SeveralGamesError, read, read_game
from formats.transcript import write_game, write_tree
from rules.board import board_of
from rules.game import Game
from rules.terms import SizeError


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
        "0.b1 1.a10 2.b11 3.k2",
        "1) b1 a10 b11\n2) k2",
        "(b1) (a10) (b11) (k2)",
        "b1 a10 /\n# not d3 e2 f1\nb11 k2",
        "5x5 b1 a10 b11 k2",
        "5x51.b1 2.a10 3.b11 4.k2",
        "6x6 dots\nb1 a10 b11 k2",
        "Kotha 5x5, Red opens b1 a10 b11 k2",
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
    back = read_game(write_game(game))
    assert (back.board, back.opener, back.moves) == (game.board, opener, game.moves)


@pytest.mark.parametrize(("text", "sides"), [("b1 c2", [3, 4, 5]), ("b1 h9", [4, 5])])
def test_an_unclear_size_is_asked_for(text, sides):
    asked = None
    try:
        read_game(text)
    except UnclearSizeError as unclear:
        asked = unclear.sides
    assert asked == sides
    assert read_game(text, 4).board.rows == 4


@pytest.mark.parametrize(
    "title",
    [
        "4x4",
        "On 4 × 4",
        "A game, 4 by 4",
        "4by4",
        "4x4 by 2 friends",
        "4x4 boxes (5x5 dots)",
        "Size: 4",
        "four by four",
        "5x5 grid of dots",
        "4x4 dots and boxes",
    ],
)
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
        ("b1 w2", "Move 2 .* is off a 10 by 10 board"),
        ("7x9\nb1 q2", "Move 2 .* is off a 7 by 9 board"),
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
        ("https://kotha.example/#puzzle", "No lines were found: that link is not of a game"),
        ("b1 xx d3\nc2", "“xx”, on row 1"),
        ("xx b1 d3\nc2", "“xx”, on row 1"),
        ("b1\nc 2\nd3", "“c”, on row 2"),
        ("1.b1 2.c 2 3.d1", "“2.c”, on row 1"),
        ("1.b1 1 2.c2", "“1”, on row 1"),
        ("b1 7 c2", "“7”, on row 1"),
        ("b1 \x0b\x00", "on row 1"),
        ("b1 " * MAX_LENGTH, "the most is 20000 characters"),
    ],
    ids=range(11),
)
def test_other_text_is_refused_and_never_passed_over(text, words):
    with pytest.raises(UnreadableError, match=words):
        read_game(text)


@pytest.mark.parametrize("title", ["7x9\n", "7 by 9\n", "Kotha 7 × 9, Red opens ", "7x9 ", "7x9: "])
def test_a_title_gives_columns_and_then_rows(title):
    assert read_game(title + "b1 c2").board is board_of(9, 7)


def test_a_finished_game_gives_any_size_and_an_unfinished_one_is_asked_about():
    game = Game(board_of(3, 7)).play_all(range(52))
    assert read_game(names(game)).board is game.board
    with pytest.raises(UnclearSizeError):
        read_game(names(game.rewound(51)))


def test_a_title_past_the_limit_is_refused_with_the_limit():
    with pytest.raises(SizeError, match="2 to 10 boxes each way, not 12 by 12"):
        read_game("12x12\nb1 c2")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("b1 c2\ndl", "“dl”, on row 3"),
        ("1.b1 2.c2 3.", "“3.”, on row 2"),
        ("1.b1 2.c2 (2.d3 3.e2", "never closed"),
        ("1.b1 2.d3) 2.c2", "out of place"),
        ("1.b1 2.c2 (7.d3)", "is numbered 7"),
        ("4x4\nb1 c2", "disagrees"),
        ("Red opens. Blue starts\nb1 c2", "disagrees"),
        ("Red b1 Red c2", "wrong player"),
        (";b[haa];b[hab]", "wrong player"),
        (";b[haa];r[ha", "cut short on row 2"),
        (";b[haa];r[xyz]", "is not a line"),
        (";b[haa];r[hab] 3.b1", "outside the record"),
        ("(;b[haa])(;b[hab])", "second game"),
        ("(0, 0) - (1, 0)\n(0, 1) - (1,", "on row 3"),
        ("(0, 0) - (1, 1)", "does not join"),
        ('[Setup "b1 a2 c2 b3"]', "gives box b2 no owner"),
        ("b1 " + "(c2 " * 30 + ")" * 30, "20 deep"),
        ("b1 " + "(c2) " * 200, "100 branches"),
        ("#review=1gAAYFATsA", "cut short"),
    ],
    ids=range(19),
)
def test_what_could_change_the_game_is_named(text, words):
    with pytest.raises(ValueError, match=words):
        read("3x3\n" + text)


@pytest.mark.parametrize(
    ("text", "branches"),
    [
        ("b1 c2 (d3 e2) d1", ["b1 c2 d1", "b1 d3 e2"]),
        ("1.b1 2.c2 3.d1 {1.a2 was as good} [or 3.f1]", ["b1 c2 d1", "b1 c2 f1", "a2"]),
        ("b1 c2 (d3 (f3) e2 (g2)) d1", ["b1 c2 d1", "b1 d3 e2", "b1 d3 g2", "b1 f3"]),
        ("(;b[hda](;r[vcb];b[hdb])(;r[hcb]))", ["b1 c2 d1", "b1 d3"]),
        ("[b1, c2, d1]", ["b1 c2 d1"]),
    ],
)
def test_brackets_are_variations(text, branches):
    tree = read("3x3\n" + text).tree
    assert [names(tree.start.play_all(path)) for path in tree.branches] == branches


def test_a_variation_past_the_last_line_is_not_played():
    reading = read("3x3 1.b1 2.c2 (3.d1)")
    assert (names(reading.game), names(reading.tree.main)) == ("b1 c2", "b1 c2 d1")
    assert write_tree(reading.tree, tuple(reading.game.moves)).endswith("2.c2 (3.d1)\n")


def test_what_is_passed_over_is_told():
    assert read("3x3\nb1 c2", board_of(4)).notes[0].startswith("The size in the text")
    assert read("3x3 b1 c2\nhttps://a.example/d3").notes == ["The link on row 2 was passed over."]


@pytest.mark.parametrize(
    ("above", "below", "told"),
    [
        ("Last night 3x3, Red won", "", "“last night”, “red won”"),
        ("My first game, I was red, 3x3", "", "“my first game”, “i was red”"),
        ("3x3, Blue did not start", "", "“blue did not start”"),
        ("3x3 Blue kicks off", "", "“blue kicks off”"),
        ("3x3\nRed: Sita, Blue: Ram\nRam starts", "", "“ram starts”"),
        ("3x3\nIf Blue opens it is lost", "", "“if blue opens it is lost”"),
        ("Round 2, board 4\n3x3", "", "“board”"),
        ("E4 club, the final\n3x3", "", "“e4”, on row 1 of the text, is in a remark"),
        ("U12 final 3x3", "", "“u12”, on row 1 of the text, is in a remark"),
        ("3x3 vs K2 (rematch", "", "“k2”, on row 1 of the text, is in a remark"),
        ("3x3, won 5 by 4", "", "“won”"),
        ("3x3 club night, 4 players", "", "“players”"),
        ("3x3 points game", "", "“points game”"),
        ("3x3", "Next time Blue starts", "“next time blue starts”"),
        ("3x3", "lets play 5x5 next", "“lets play”"),
        ("3x3", "d3 was better", "“d3”, on row 3 of the text, is in a remark"),
        ("3x3", "Should I play 4.d3", "“4.d3”, on row 3 of the text, is in a remark"),
        ("3x3", "# d3", "“d3”, on row 3 of the text, is in a remark"),
    ],
    ids=range(18),
)
def test_prose_is_passed_over_and_told_of(above, below, told):
    reading = read(above + "\n1.b1 2.c2 3.d5\n" + below)
    game = reading.game
    assert (game.board.rows, game.opener, names(game)) == (3, "red", "b1 c2 d5")
    assert told in " ".join(reading.notes)


@pytest.mark.parametrize(
    "words",
    [
        "Blue opens",
        "First: Blue",
        "Red went second",
        "started by Blue",
        "first move blue",
        "Blue opens\0",
        "\x1b[31m Blue opens\x1b[0m",
        "Blue opens this time",
        "निलोले सुरु गर्छ",
    ],
)
def test_an_explicit_form_sets_the_opener_and_the_player_may_correct_it(words):
    text = "Kotha 3x3, " + words + "\nb1 c2"
    assert read(text).game.opener == "blue"
    assert read(text, opener="red").game.opener == "red"


def test_a_correction_settles_a_title_that_disagrees_with_itself():
    game = read("3x3 Red opens\n5x5 Blue starts\nb1 c2", board_of(4), "blue").game
    assert (game.board.rows, game.opener) == (4, "blue")


@pytest.mark.parametrize(
    "form",
    [
        "www.trmph.com/dnb/board#5,f3h9k8i8\nwww.trmph.com/dnb/board#5,b1d1a2",
        "www.trmph.com/dnb/board#5,f3h9k8i8 or www.trmph.com/dnb/board#5,b1d1a2",
        "5x5 f3 h9 k8 i8\n5x5\nb1 d1 a2",
        "Kotha 5x5\n1.f3 2.h9 3.k8 4.i8\n\nKotha 5x5\n1.b1 2.d1 3.a2",
    ],
)
def test_two_games_are_never_joined(form):
    with pytest.raises(SeveralGamesError, match="Which one"):
        read(form)
    assert [names(read(form, which=one).game) for one in (0, 1)] == ["f3 h9 k8 i8", "b1 d1 a2"]
