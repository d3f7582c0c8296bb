import json

import pytest

from base.checks import DamagedError, NewerError
from doubles import FakeDatabase, FakeList, FakeStore, finished, new_record
from formats.record import Record
from formats.rows import MAX_LENGTH, Entry, row_for
from rules.board import board_of
from rules.game import Game
from rules.terms import Terms, facing
from saves.backup import MATCHES, Backup, BackupWriter, NotABackupError
from saves.history import BATCH, History, Reader
from saves.progress import Progress

# Whoever does not open takes six boxes of nine.
GAME = list(range(24))
OPENER_WINS = [0, 23, 22, 20, 17, 21, 12, 6, 13, 11, 18, 8, 3, 7, 10, 19, 14, 2, 1, 5, 9, 4, 15, 16]
NAMES = {"red": "सीता", "blue": ""}


def row(seed=1, now=1000, pen="red", games=1, **choices):
    record = new_record([GAME] * games, seed, board=3, games=games, pen=pen, **choices)
    return row_for(record, NAMES, now)


def test_a_row_gives_back_its_match():
    record = new_record([GAME] * 3, board=3, difficulty="hard", opener="loser").with_help()
    entry = Entry(row_for(record, NAMES, 1798000000))
    assert entry.match.moves == record.match.moves
    assert [game.opener for game in entry.match.games] == ["red"] * 3
    assert (entry.ended, entry.terms.level, entry.match.outcome.winner) == (
        1798000000,
        "hard",
        "blue",
    )
    assert [entry.had_help(index) for index in range(3)] == [False, False, True]
    assert entry.names["red"] == "सीता"


def test_help_marks_one_game_and_is_saved():
    record = new_record([GAME[:5]], board=3).with_help().with_help()
    assert Record.decode(record.encode()).helped == (0,)
    later = record.with_match(record.terms.new_match.replay([GAME, []]))
    assert (later.helped, later.is_helped) == ((0,), False)


def history_of(*rows):
    history = History(FakeStore(), FakeDatabase(), None)
    finished(history.add(list(rows)))
    return history


def all_rows(history):
    return finished(Reader(history, newest_first=False).next_rows(10_000))


def test_the_record_is_counted_by_level():
    rows = [row(1), row(2, pen="blue"), row(3, pen="blue"), row(4, difficulty="easy"), "torn"]
    counts = {"medium win": 2, "medium draw": 0, "medium loss": 1, "medium help": 0}
    counts.update({"easy loss": 1, "hard loss": 0})
    assert finished(history_of(*rows).tally(list(counts))) == counts


def test_a_match_played_without_the_search_is_marked_and_counted_apart():
    record = new_record([GAME], board=3, games=1, difficulty="master")
    marked = Record.decode(record.without_search().with_help().encode())
    assert (record.encode()["version"], marked.encode()["version"]) == (1, 2)
    history = history_of(row_for(marked, NAMES, 1))
    assert Entry(all_rows(history)[0]).is_unsearched
    counts = {"master loss": 0, "master unsearched loss": 1, "master unsearched help": 1}
    assert finished(history.tally(list(counts))) == counts


def test_a_match_is_known_again_at_another_time():
    history = history_of(row(11), row(2))
    for again in (row(2, now=5000), row(1)):
        history.file(again)
    finished(history.settle())
    assert sorted(all_rows(history)) == sorted([row(11), row(2), row(1)])


def test_merging_keeps_each_match_once_in_order_of_time():
    history = history_of(row(1, 10), row(2, 30), "torn")
    assert finished(history.add([row(3, 20), row(2, 31), "also torn"])) == 2
    assert all_rows(history) == [row(1, 10), row(3, 20), row(2, 30), "also torn", "torn"]
    assert finished(history.add([row(1, 10), "torn"])) == 0


def test_a_match_is_stored_at_once_and_moved_by_whichever_tab_comes_next():
    store, database = FakeStore(), FakeDatabase()
    History(store, database, None).file(row(1))
    finished(History(store, database, None).settle())
    assert (database.rows, store.items) == ([row(1)], {})


def test_the_first_releases_history_stays_until_the_database_has_all_of_it():
    store, database, sample = FakeStore(), FakeDatabase(), row(1)
    rows = [sample.replace("\t1\t", f"\t{seed}\t") for seed in range(BATCH + 1)]
    store.items["history"] = json.dumps({"version": 1, "matches": rows})
    history, database.is_full = History(store, database, None), True
    finished(history.settle())
    assert (all_rows(history), list(store.items)) == (rows, ["history"])
    database.is_full = False
    finished(history.settle())
    assert (set(database.rows), store.items) == (set(rows), {})


@pytest.mark.parametrize(
    ("text", "trouble"),
    [("{", "damaged"), ('{"version":1,"matches":[1]}', "damaged"), ('{"version":99}', "newer")],
)
def test_a_history_that_cannot_be_read_is_set_aside(text, trouble):
    store, warnings = FakeStore(), []
    store.items["history"] = text
    history = History(store, FakeDatabase(), warnings.append)
    for _ in range(2):
        finished(history.settle())
    assert (store.items, warnings) == ({"history:aside:1": text}, [trouble])


def test_a_match_that_only_memory_holds_outlasts_another_tabs_write():
    store, database = FakeStore(), FakeDatabase()
    history, other = History(store, database, None), History(store, database, None)
    store.is_full = database.is_full = True
    history.file(row(1, 10))
    store.is_full = False
    other.file(row(2, 20))
    finished(history.settle())
    assert (all_rows(history), history.is_saved) == ([row(1, 10), row(2, 20)], False)
    database.is_full = False
    finished(history.settle())
    assert (database.rows, history.is_saved) == ([row(1, 10), row(2, 20)], True)


def test_a_reader_goes_newest_first_and_tells_of_a_database_that_fails():
    history = history_of(row(1, 10), row(2, 20))
    history.file(row(3, 30))
    reader = Reader(history, newest_first=True)
    assert finished(reader.next_rows(2)) == [row(3, 30), row(2, 20)]
    history.database.is_broken = True
    assert (finished(reader.next_rows(2)), reader.has_failed) == ([], True)


@pytest.mark.parametrize(
    ("old", "new"), [("0123", "0113"), ("\tmedium", "\tgod"), ("\t3\t", "\t4\t"), ("\tturn", "")]
)
def test_a_damaged_row_is_told(old, new):
    with pytest.raises(DamagedError):
        Entry(row().replace(old, new))


def backup_text():
    parts = []
    writer = BackupWriter(history_of(row(1), row(2)), Progress(["loops"], ["0a1b2c3"]))
    assert (finished(writer.write_file(parts.append)), writer.has_more) == (2, False)
    return "".join(parts)


def opened(text):
    backup = Backup(FakeList(text, *MATCHES))
    finished(backup.verify())
    return backup


def test_a_history_too_long_for_one_file_goes_into_several_within_the_limit():
    sample, copy = row(1), history_of()
    history = history_of(*[sample.replace("\t1\t", f"\t{n}\t") for n in range(2 * BATCH + 1)])
    writer = BackupWriter(history, Progress())
    while writer.has_more or not writer.files:
        parts = []
        finished(writer.write_file(parts.append, 15_000))
        assert len("".join(parts).encode()) <= 15_000
        finished(opened("".join(parts)).merge_into(copy, lambda _: None))
    assert (writer.files, all_rows(copy)) == (2, all_rows(history))


def test_a_backup_comes_back_whole():
    backup, history = opened(backup_text()), history_of()
    assert finished(backup.merge_into(history, lambda _: None)) == 2
    assert all_rows(history) == [row(1), row(2)]
    assert (backup.progress.lessons, backup.progress.puzzles) == ({"loops"}, {"0a1b2c3"})


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("0123", "0132", DamagedError),
        ("loops", "chains", DamagedError),
        ('"matches"', '"games"', DamagedError),
        ('"version":1', '"version":6', NewerError),
        ("kotha-backup", "other", NotABackupError),
    ],
)
def test_a_changed_backup_is_refused(old, new, error):
    with pytest.raises(error):
        opened(backup_text().replace(old, new))


def test_a_history_that_was_set_aside_comes_back_once_it_can_be_read():
    store, database = FakeStore(), FakeDatabase()
    store.items["history:aside:1"] = json.dumps({"version": 1, "matches": [row(1, 10)]})
    finished(History(store, database, None).settle())
    assert (database.rows, store.items) == ([row(1, 10)], {})


@pytest.mark.parametrize(
    ("side", "level", "passes"),
    [(2, "easy", 0), (3, "class-3", 1), (3, "medium", 0), (2, "class-9", 0), (4, "medium", 1)],
)
def test_a_class_is_passed_only_on_a_board_that_is_large_enough(side, level, passes):
    lines = list(range(2 * side * (side + 1)))[::-1]
    while not (game := Game(board_of(side)).play_all(lines)).outcome.winner:
        lines = lines[1:] + lines[:1]
    terms = Terms(game.board, facing(game.outcome.winner, level))
    record = Record(terms, 1, terms.new_match.replay([lines]))
    history = history_of(row_for(record, NAMES, 1))
    assert record.passes_a_class == bool(passes)
    counts = {f"{level} win": 1, f"{level} pass": passes}
    assert finished(history.tally(list(counts))) == counts


def test_a_pass_that_a_release_gave_on_a_small_board_stands():
    earned = row(pen="blue").replace("\tunranked", "")
    assert finished(history_of(earned).tally(["medium pass"])) == {"medium pass": 1}


def test_a_lost_match_is_reviewed_at_its_last_lost_game():
    lost, won = (new_record([GAME] * 3, board=3, pen=pen) for pen in ("red", "blue"))
    assert lost.game_to_review is lost.match.games[2]
    assert won.game_to_review is won.match.games[2]
    late_win = new_record([GAME, GAME, OPENER_WINS], board=3, opener="loser")
    assert [game.outcome.winner for game in late_win.match.games] == ["blue", "blue", "red"]
    assert late_win.game_to_review is late_win.match.games[1]


def test_a_match_can_be_removed_wherever_it_is():
    history = history_of(row(1), row(2))
    history.file(row(3))
    assert [finished(history.remove(row(seed))) for seed in (1, 3)] == [True, True]
    finished(history.settle())
    assert all_rows(history) == [row(2)]


def test_what_is_not_a_row_is_left_out_of_a_backup_and_spoils_nothing():
    parts, junk = [], "0" * (MAX_LENGTH + 1)
    writer = BackupWriter(history_of(junk, row(1)), Progress())
    assert (finished(writer.write_file(parts.append)), writer.left_out) == (1, 1)
    backup, history = opened("".join(parts).replace('"matches":[', '"matches":[7,')), history_of()
    assert (finished(backup.merge_into(history, lambda _: None)), backup.left_out) == (1, 1)


def test_the_rows_of_a_history_are_taken_though_one_item_is_none():
    store, database = FakeStore(), FakeDatabase()
    store.items["history"] = json.dumps({"version": 1, "matches": [7, row(1)]})
    finished(History(store, database, str).settle())
    assert (database.rows, list(store.items)) == ([row(1)], ["history:aside:1"])
