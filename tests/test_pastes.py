"""Whatever is pasted is read as the game that it is, or refused with a reason."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formats.game_tokens import token_for, token_for_tree, tree_in
from formats.notation import line_name
from formats.reading.reader import read, read_game
from formats.transcript import write_game, write_tree
from rules.board import board_of
from rules.game import PENS, Game
from rules.setups import as_set_up
from rules.tree import Tree

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=400)
PASTES = [
    json.loads(row) for row in Path(__file__).with_name("pastes.jsonl").open(encoding="utf-8")
]
PREFIXES = (
    "",
    "> ",
    "Sita: ",
    "[04/01, 09:10] Sita Rai: ",
    "[04/01/27, 9:10:15\u202fAM] K2: ",
    "04/01/27, 9:11 am - +977 984-1234567: ",
    "4.1.2027 09:10 - सीता: ",
    "Ram, [04.01.27 09:10]\n",
    "Ram — Today at 9:10 AM\n",
)
GREETINGS = ("", "Look at this one :)\n", "Sita v Ram, 2027-01-04\n", "नमस्ते 🙂\n", "```\n")
FAREWELLS = ("", "\nWhat do you think?", "\n5-4", "\nSent from my phone (sorry)", "\n```")
OPENERS = ("{} opens", "{} starts", "{} goes first", "First: {}", '[Opener "{}"]', "{} began")


def told(game):
    return game.board, game.opener, game.moves


@pytest.mark.parametrize("paste", PASTES, ids=[paste["name"] for paste in PASTES])
def test_a_paste_gives_its_game_or_its_fault(paste):
    if paste["game"]:
        assert told(read_game(paste["text"])) == told(read_game(paste["game"]))
    else:
        with pytest.raises(ValueError, match=r"Move \d .*on row 2 .* is numbered"):
            read_game(paste["text"])


@st.composite
def games(draw, openers=PENS):
    board = board_of(draw(st.integers(2, 7)), draw(st.integers(2, 7)))
    lines = draw(st.randoms(use_true_random=True)).sample(range(board.line_count), board.line_count)
    return Game(board, draw(st.sampled_from(openers))).play_all(
        lines[: draw(st.integers(4, len(lines)))]
    )


def dots_of(game, line):
    x, y = game.board.line_centre(line)
    return (x // 2, y // 2), ((x + 1) // 2, (y + 1) // 2)


def in_rows(words, count, between=" "):
    return [between.join(words[at : at + count]) for at in range(0, len(words), count)]


@st.composite
def notations(draw, game):
    columns, rows = game.board.columns, game.board.rows
    sizes = (f"{columns}x{rows}", f"{columns} by {rows} boxes", f"{columns + 1} × {rows + 1} dots")
    opener = draw(st.sampled_from(OPENERS)).format(game.opener.title())
    form = draw(st.sampled_from(("{1}", "{0}.{1}", "{0}. {1}", "{0}) {1}", "({0}) {1}")))
    words = [form.format(at, line_name(game.board, one)) for at, one in enumerate(game.moves, 1)]
    between = draw(st.sampled_from((" ", ", ", "\t", "; ")))
    title = f"{draw(st.sampled_from(sizes))}, {opener}"
    return [title, *in_rows(words, draw(st.integers(1, 12)), between)]


def little_golem(game):
    turns = []
    for index, stroke in enumerate(game.strokes):
        (x, y), _ = dots_of(game, stroke.line)
        if not (index and game.strokes[index - 1].boxes):
            turns.append(";b[" if stroke.pen == "red" else ";r[")
        turns[-1] += "vh"[game.board.is_horizontal(stroke.line)] + chr(97 + y) + chr(97 + x)
    head = f"(;FF[4]EV[dots.ch.7x7]PB[a1]PW[van]SZ[{game.board.columns}:{game.board.rows}]"
    return [head, *in_rows([turn + "]" for turn in turns], 6, ""), ")"]


def dabble(game):
    pairs = [" - ".join(map(str, dots_of(game, line))) for line in game.moves]
    return [f"{game.board.columns},{game.board.rows}", "# saved by hand", *pairs]


def trmph(game):
    names = "".join(line_name(game.board, line) for line in game.moves)
    return [f"see http://www.trmph.com/dnb/board#{game.board.columns}x{game.board.rows},{names} !"]


def link(game):
    return [f"My game: https://kotha.example/#review={token_for(game)}&at=3."]


@st.composite
def pastes(draw):
    form = draw(st.sampled_from((None, None, None, link, little_golem, dabble, trmph)))
    game = draw(games() if form in (None, link) else games(["red"]))
    rows = form(game) if form else draw(notations(game))
    prefixes = PREFIXES if form in (None, trmph) else PREFIXES[:1]
    prefix = draw(st.sampled_from(prefixes))
    text = draw(st.sampled_from(GREETINGS)) + "\n".join(prefix + row for row in rows)
    text = (text + draw(st.sampled_from(FAREWELLS))).replace(
        "\n", draw(st.sampled_from(("\n", "\r\n")))
    )
    return game, text


@seeded
@given(pastes())
def test_a_game_in_any_form_with_ordinary_noise_is_read(paste):
    game, text = paste
    assert told(read_game(text)) == told(game)


@seeded
@given(games(), st.data())
def test_a_numbered_game_that_is_harmed_on_its_way_is_never_read_as_another(game, data):
    words = re.split(r"(?<=\d) |\n", write_game(game).strip())
    at, to = (data.draw(st.integers(1, len(words) - 2)) for _ in range(2))
    remarks = ("or d3", "b1 is better", "(4.a2", "Blue starts", "Red first", "4x4", "Size 3", "cl")
    harm = data.draw(st.sampled_from(("lose", "move", "repeat", "slip", *remarks)))
    word = words.pop(at) if harm in ("lose", "move", "slip") else words[at]
    added = {"lose": "", "move": word, "repeat": word, "slip": word[:-1] + " " + word[-1]}
    words.insert(at if harm == "slip" else to, added.get(harm, harm))
    try:
        back = read_game(data.draw(st.sampled_from(" \n")).join(words))
    except ValueError as error:
        assert "of the text" in str(error)  # noqa: PT017
    else:
        assert told(back) == told(game)


IN_COMMENTS = st.sampled_from(
    [*'{}()[]\\n"#>\n 😀', "b1", "4x4", "Blue opens", "कोठा", "(;b[hab])"]
)


@st.composite
def trees(draw):
    game, chance = draw(games()), draw(st.randoms(use_true_random=True))
    given_lines = draw(st.sampled_from((0, len(game.moves) // 2)))
    tree = Tree(as_set_up(game.rewound(given_lines)))
    for _ in range(draw(st.integers(0, 12))):
        branch = chance.choice(tree.branches)
        path = branch[: chance.randint(0, len(branch))]
        free = tree.start.play_all(path).position.free_lines
        tree = tree.with_path(path + tuple(chance.sample(free, min(len(free), 3))))
        tree = tree.promoted(path) if chance.random() < 0.3 else tree
    for text in draw(
        st.lists(st.text(max_size=9) | st.lists(IN_COMMENTS).map("".join), max_size=4)
    ):
        branch = chance.choice(tree.branches)
        tree = tree.with_comment(branch[: chance.randint(0, len(branch))], text[:300])
    return tree


@settings(seeded, max_examples=150)
@given(trees())
def test_a_tree_comes_back_from_its_link_and_from_its_notation(tree):
    for back in (tree_in(token_for_tree(tree)), read(write_tree(tree)).tree):
        assert (back.branches, back.start.opener) == (tree.branches, tree.start.opener)
        assert back.comments == tree.comments
        assert (back.start.drawn, back.start.owners) == (tree.start.drawn, tree.start.owners)


@seeded
@given(
    st.lists(st.sampled_from([*'()[]{};:#"-.,\n x13', "b1", "c2", "b[", "hab", "blue ", "opens"]))
)
def test_rubbish_is_refused_in_words(parts):
    try:
        assert read("".join(parts), board_of(3)).game.board is board_of(3)
    except ValueError as error:
        assert type(error).__module__.startswith(("formats", "rules"))  # noqa: PT017


MOVES = "1.b5 2.a2 3.e2 4.c4"
TRMPH = "http://www.trmph.com/dnb/board#3,b5a2e2c4"
GOLEM = "(;SZ[3];b[hba];r[vca];b[vcc];r[vbb])"
LINK = "https://a.example/#review=" + token_for(read_game(f"3x3 {MOVES}"))


@pytest.mark.parametrize(
    "text",
    [
        f"3x3\n{MOVES}\nBlue opened the long chain too early",
        f"Kotha 3x3, Red opens\n{MOVES}\nThe loop was opened by Blue",
        "3x3\n1.b5 2.a2 {Blue opens a chain} 3.e2 4.c4",
        f"3x3 {MOVES} would be better",
        f"3x3\nBlue starts to lose at move 8\n{MOVES}",
        f"My first game, 3x3 dotsandboxes\n{MOVES} good game",
        f"3-by-3\n{MOVES} <This message was edited>",
        f"3✕3, 🔴 starts\n{MOVES}\nWas c2 better?",
        f"Why did I lose after 4.c4?\n4x4 points\n{MOVES}",
        f'[Event "a1"]\n३ गुणा ३\n# not d3\n{MOVES}\nSent from my Galaxy A12',
        f"dan_b3 — 04/01/2027 09:10\n3x3\n[04/01, 09:10] Ram B2: {MOVES}",
        "3x3\nb5/a2/e2/c4",
        "3x3\nSita: b5\nRam: a2\nSita: e2?\nRam: c4",
        "3x3\n1. b5 a2 (1... d1) 2. e2 c4",
        f"See {TRMPH} <{TRMPH}> where Blue opens the chain",
        f"{TRMPH}?fbclid=IwAR2b3",
        GOLEM.replace(";r[", ";r\n["),
        "[04/01, 09:10] A: " + GOLEM.replace(";b[vcc]", "\n[04/01, 09:11] A: ;b[vcc]"),
        "> 3,3\n> (0, 1) - (1, 1)\n> (0, 2) - (0, 3)\n> (2, 2) - (2, 3)\n> (1, 1) - (1, 2)",
        f"> {LINK[:-9]}\n> {LINK[-9:]}\nWhy is c4 bad?",
        "https://b.example/?u=" + LINK.replace("#", "%23").replace("=", "%3D") + "&h=1",
    ],
)
def test_talk_round_a_game_changes_nothing(text):
    assert told(read_game(text)) == told(read_game(f"3x3 {MOVES}"))


@pytest.mark.parametrize(
    ("words", "texts"),
    [
        ("the size", [GOLEM.replace("[3]", "[]")]),
        ("more than one board", ["7,7\nb1 j9", "7 boxes\nb1 j9"]),
        (
            "is not a line",
            [
                *(f"3x3 b5 a2 {slip} b1" for slip in ("e 2 c4", "e2 4", "?", "...", "…")),
                *(f"3x3 {MOVES}{end}" for end in ("/d3", " (4.d3 5.bb3)")),
            ],
        ),
        ("wrong player", [f"3x3\n{one}: b5 e2\n{two}: a2 c4" for one, two in (PENS, "AB")]),
        ("cut short", [f"{TRMPH}…", f"{TRMPH} ... b1", GOLEM[:-1], GOLEM[1:-1] + ";b"]),
        ("cut short", [f"3x3 {MOVES}… Read more"]),
        ("who opens", ["3x3 1... b5 2.a2 e2"]),
        ("Is it played", [f"{TRMPH}\nb1?"]),
        ("is numbered", ["3x3 1. b1 c2 2. d3 f3 3. a2 g2 (2... d1)"]),
        ("two games", [f"{LINK} #review={token_for(Game(board_of(3)))}&tree={LINK[26:]}"]),
        ("of another", [f"{LINK}\n;b[haa]"]),
        ("100 branches", ["(" * 9000 + ")" * 9000 + " b1"]),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_cause(words, texts):
    for text in texts:
        with pytest.raises(ValueError, match=words):
            read(text)


def test_our_own_title_holds_among_other_words():
    assert read_game(f"3x3 final café Blue opens against Ram\n{MOVES}").opener == "blue"
    assert read_game(f"3x3\nBlue opens the chain too early\n{MOVES}").opener == "red"


def test_a_line_that_is_only_spoken_of_is_told_of():
    assert read(f"3x3 {MOVES}\nWas c2 better?").notes == [
        "“c2”, on row 2 of the text, is in a remark, and was passed over."
    ]
