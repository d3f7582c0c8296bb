import json

import pytest

from base.checks import DamagedError
from bots.levels import level_named
from coach.path import Standing, commonest_faults, easier_than, next_step, standing_in
from doubles import FakeDatabase, FakeStore, finished, new_record
from formats.game_tokens import token_for
from formats.rows import row_for
from rules.board import board_of
from rules.game import Game
from saves.history import History
from saves.progress import MAX_OWN_PUZZLES, OwnPuzzle, Progress
from saves.slot import MAX_LENGTH, Saves

# Blue wins it.
GAME = list(range(5, 40)) + list(range(5))


def rows(results):
    """`4W` is a win against Class 4, `4L` a loss, `4H` a win with help and `4S` over a stand-in."""
    made = []
    for index, result in enumerate(results.split()):
        pen, level = "red" if result[-1] == "L" else "blue", "class-" + result[:-1]
        record = new_record([GAME], index, board=4, games=1, pen=pen, difficulty=level)
        record = {"H": record.with_help(), "S": record.without_search()}.get(result[-1], record)
        assert record.passes_a_class == (result[-1] == "W")
        made.append(row_for(record, {}, 1000 + index))
    return made


@pytest.mark.parametrize(
    ("results", "number"),
    [
        ("", 1),
        ("1L 1L 1L", 1),
        ("1W 2W 3L", 3),
        ("1W 2W 3L 3L", 2),
        ("4W 12L 12L 12L", 5),
        ("4W 1W", 5),
        ("4W 5H 12S", 5),
        ("4W 5L 5H 5L", 5),
        ("12W", 12),
    ],
)
def test_the_suggested_class_follows_recent_results(results, number):
    assert Standing(rows(results) + ["torn"]).suggested.number == number


def test_only_a_win_without_help_passes_a_class():
    history = History(FakeStore(), FakeDatabase(), None)
    finished(history.add(rows("2W 3H 4W 5L 12S")))
    standing = finished(standing_in(history, Progress()))
    assert standing.passed == {2, 4}
    assert standing.results == [(2, "win"), (3, "win"), (4, "win"), (5, "loss")]


def test_there_is_always_one_next_step():
    standing, mistake = Standing(rows("4W")), OwnPuzzle("1gA", "worth", 100)
    assert next_step(standing, Progress(own_puzzles=[mistake]), 100).token == "1gA"
    assert next_step(standing, Progress(own_puzzles=[mistake]), 99).name == "hand-back"
    solved = Progress(["hand-back", "loops"], [], [OwnPuzzle("1gA", "worth", 100, True)])
    assert next_step(standing, solved, 200).name == "class-5"


def test_only_someone_who_has_done_nothing_is_sent_to_the_first_game():
    assert next_step(Standing([]), Progress(), 0).name == "first-game"
    assert next_step(Standing(rows("4L")), Progress(), 0).name == "closing"
    assert next_step(Standing([]), Progress(["first-game", "closing"]), 0).name == "easy"


@pytest.mark.parametrize(
    ("results", "games", "easier"),
    [("4L", 1, None), ("4L", 3, 1), ("4L 4L", 1, 1), ("4W 5L 5L", 1, 4), ("1L 1L", 1, None)],
)
def test_two_losses_bring_an_easier_opponent(results, games, easier):
    level = level_named("class-" + results.split()[-1][:-1])
    # Whoever draws first loses it, and here the loser draws first again.
    record = new_record([GAME] * games, games=games, opener="loser", difficulty=level.name)
    offered = easier_than(level, Standing(rows(results)), record)
    assert (offered and offered.number) == easier


def test_stamps_hold_the_players_place_when_their_matches_are_gone():
    assert Standing([], {1, 8}).suggested.number == 9
    assert Standing(rows("8W 9L 9L"), {1, 8}).suggested.number == 8


def test_whole_games_do_not_push_the_mistakes_out():
    mistakes = [OwnPuzzle(f"1g{n}", "worth", 1, True) for n in range(20)]
    games = [OwnPuzzle(f"1gw{n}", "red", 2 + n) for n in range(MAX_OWN_PUZZLES)]
    assert commonest_faults(Progress(own_puzzles=mistakes + games))[0][1] == 20


def test_a_day_keeps_its_first_result_and_a_run_its_best():
    first, later = Progress(days=[(5, 0), (6, 3)], best_run=7), Progress(days=[(5, 1), (6, 1)])
    both = Progress.decode(later.merged(first).encode())
    assert (both.days, both.best_run) == ({5: 0, 6: 3}, 7)


def test_a_mistake_is_kept_once_and_stays_solved():
    first, later, solved = (
        Progress(own_puzzles=[OwnPuzzle("1gA", "worth", due, is_solved)])
        for due, is_solved in ((1, False), (9, False), (4, True))
    )
    assert [one.due for one in later.merged(first).own_puzzles] == [9]
    assert [one.is_solved for one in solved.merged(later).own_puzzles] == [True]


def test_the_commonest_fault_comes_first():
    kinds = ["middle", "worth", "worth", "unheard-of"]
    progress = Progress(own_puzzles=[OwnPuzzle(str(at), kind, 1) for at, kind in enumerate(kinds)])
    counts = [(kind.name, count) for kind, count in commonest_faults(progress)]
    assert counts == [("worth", 2), ("middle", 1)]


def test_the_most_mistakes_of_the_longest_games_fit_in_a_slot():
    token = token_for(Game(board_of(10)).play_all(range(220)))
    mistakes = [OwnPuzzle(token + str(day), "third-side", day, True) for day in range(300)]
    fields = Progress(own_puzzles=mistakes).encode()
    assert len(json.dumps(fields)) < 0.8 * MAX_LENGTH
    assert Progress.decode(fields).own_puzzles[0].due == 300 - MAX_OWN_PUZZLES


@pytest.mark.parametrize("text", [7, "", "x open a b", "1 maybe a b", "1 open a " + "b" * 400])
def test_a_damaged_mistake_is_refused(text):
    with pytest.raises(DamagedError):
        Progress.decode({"version": 2, "lessons": [], "puzzles": [], "mistakes": [text]})


def test_an_open_mistake_outlasts_solved_ones_and_none_is_kept_that_could_not_be_read_back():
    solved = [OwnPuzzle(f"t{day}", "loops", day, True) for day in range(1, MAX_OWN_PUZZLES + 1)]
    progress = Progress(
        own_puzzles=solved + [OwnPuzzle("old", "loops", 0), OwnPuzzle("t" * 400, "a", 9)]
    )
    tokens = [one.token for one in Progress.decode(progress.encode()).own_puzzles]
    assert tokens[:2] == ["old", "t2"]


def test_progress_that_an_older_tab_set_aside_joins_what_that_tab_saved_since():
    store = FakeStore()
    store.items["progress"] = json.dumps(Progress(puzzles=["b"]).encode())
    aside = Progress(["a"], own_puzzles=[OwnPuzzle("t", "loops", 1)])
    store.items["progress:aside:1"] = json.dumps(aside.encode())
    progress = Saves(store, None).slot("progress", Progress.decode, Progress.merged).load()
    assert progress.encode() == dict(aside.encode(), puzzles=["b"])
    assert list(store.items) == ["progress"]
