import pytest

from base.checks import DamagedError
from formats.game_tokens import analysis_route, game_and_tree_in, token_for_tree, tree_in
from formats.reading.reader import read
from formats.tokens import write_token
from formats.transcript import write_tree
from rules.board import board_of
from rules.game import Game
from rules.terms import SizeError
from rules.tree import Tree

START = Game(board_of(3))
TREE = Tree(START, [(0, 1, 2), (0, 3, 4)], comments={(0,): "a", (0, 1, 2): "b", (0, 3): "c"})
TITLE = 'Kotha 3x3, Red opens\n[Notation "2"]\n'


def copies_of(tree):
    return tree_in(token_for_tree(tree)), read(write_tree(tree)).tree


@pytest.mark.parametrize(
    "text",
    [
        "यो रेखा राम्रो छ। ३ कोठा",
        "👩‍👩‍👧 🔴 opens",
        "}{ \\} \\n \\",
        "one\n\n> two  (2.c2)",
        "<img src=x onerror=alert(1)> &amp; %20",
        'Blue opens, on 5x5. [Setup "b1"] 4.d1',
        "https://a.example/#review=1gAAYFATsA",
    ],
)
def test_any_text_comes_back_as_it_was_and_changes_no_line(text):
    tree = TREE.with_comment((), text).with_comment((0, 1), text).with_comment((0, 3, 4), text)
    for back in copies_of(tree):
        assert (back.comments, back.branches) == (tree.comments, TREE.branches)
        assert (back.comments[()], back.start.opener, back.start.board.rows) == (text, "red", 3)


def test_what_would_control_or_reorder_text_is_dropped_and_an_empty_comment_is_none():
    assert TREE.with_comment((0,), " a\r\nb\u202e\0c\n").comments[(0,)] == "a\nb  c"
    assert (0,) not in TREE.with_comment((0,), " \n").comments


def test_comments_stay_with_their_lines():
    assert TREE.promoted((0, 3)).with_path((5,)).comments == TREE.comments
    assert TREE.without((0, 1)).comments == {(0,): "a", (0, 3): "c"}
    assert TREE.up_to((0, 1)).comments == {(0,): "a"}


def test_a_game_with_no_variation_carries_its_comments():
    tree = Tree(START, [(0, 1)]).with_comment((0,), "a")
    game, back = game_and_tree_in(analysis_route(tree, (0, 1)))
    assert (game.moves, back.comments) == ([0, 1], {(0,): "a"})


def test_the_largest_tree_with_the_most_comments_comes_back_and_takes_no_more():
    paths = [tuple(range(first, first + 200)) for first in range(10)]
    comments = {paths[at % 10][: at + 1]: "😀" * 20 for at in range(100)}
    tree = Tree(Game(board_of(10)), paths, comments=comments)
    assert [back.comments for back in copies_of(tree)] == [comments] * 2
    assert len(write_tree(tree).replace("😀", "\\n")) < 20_000
    for path, text in (((0,), "😀" * 21), ((), "a")):
        with pytest.raises(SizeError, match="100 comments, with 2000 characters"):
            tree.with_comment(path, text)


def test_a_comment_past_its_limit_is_refused_wherever_it_comes_from():
    assert TREE.with_comment((), "क" * 300).comments[()] == "क" * 300
    with pytest.raises(SizeError, match="300 characters"):
        read(TITLE + "1.b7 {" + "क" * 301 + "}")
    with pytest.raises(SizeError, match="300 characters"):
        tree_in(write_token(4, "a", bytes([3, 0, 0, 0, 2, 0, 5, 255, 0, 1]) + b"a" * 301))


@pytest.mark.parametrize("comment", [b"", b"\0\1", b"\1\0a", b"\0\2a"])
def test_a_link_with_a_comment_on_no_line_is_refused(comment):
    with pytest.raises(DamagedError):
        tree_in(write_token(4, "a", bytes([3, 0, 0, 0, 2, 0, 5, 255]) + comment))


def test_comments_are_read_from_a_mail_that_quoted_and_wrapped_them():
    text = TITLE + "1.b7 {Not\nc2 yet} 2.d7 (2.f7 {this}) {that} {too}\n3.f7"
    reading = read("\r\n".join("> " + row for row in text.split("\n")))
    assert (reading.game.moves, reading.notes) == ([0, 1, 2], [])
    assert reading.tree.comments == {(0,): "Not c2 yet", (0, 2): "this", (0, 1): "that\ntoo"}


def test_each_of_two_games_has_its_own_comments():
    text = TITLE + "1.b7 {one}\n" + TITLE + "{two}\n1.d7 {three}"
    comments = [read(text, which=which).tree.comments for which in (0, 1)]
    assert comments == [{(0,): "one"}, {(): "two", (1,): "three"}]


def test_a_comment_that_was_cut_short_is_refused():
    with pytest.raises(ValueError, match="on row 3 of the text, opens a bracket"):
        read(TITLE + "1.b7 {then 2.d7")


def test_with_no_tag_braces_are_brackets_as_they_always_were():
    tree = read("3x3\n1.b7 {nice} 2.d7 {2.f7}").tree
    assert (tree.branches, tree.comments) == ([(0, 1), (0, 2)], {})
