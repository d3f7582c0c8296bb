import json

import pytest

from base.formats import DamagedError, NewerError
from coach.progress import Progress
from doubles import new_record
from play.backup import Backup, NotABackupError
from play.history import Entry, History, row_for
from play.record import Record

# Whoever does not open takes six boxes of nine.
GAME = list(range(24))
NAMES = {"red": "सीता", "blue": ""}


def row(seed=1, now=1000, pen="red", games=1, **choices):
    record = new_record([GAME] * games, seed, board=3, games=games, pen=pen, **choices)
    return row_for(record, pen, NAMES, now)


def test_a_row_gives_back_its_match():
    record = new_record([GAME] * 3, board=3, difficulty="hard", opener="loser").with_help()
    entry = Entry(row_for(record, "red", NAMES, 1798000000))
    assert entry.replay().moves == record.match.moves
    assert [game.opener for game in entry.replay().games] == ["red"] * 3
    assert (entry.ended, entry.rival, entry.result) == (1798000000, "hard", "loss")
    assert [entry.had_help(index) for index in range(3)] == [False, False, True]
    assert entry.name_of("red") == "सीता"


def test_help_marks_one_game_and_is_saved():
    record = new_record([GAME[:5]], board=3).with_help().with_help()
    assert Record.decode(record.encode()).helped == (0,)
    later = record.with_match(record.settings.new_match().replay([GAME, []]))
    assert (later.helped, later.is_helped) == ((0,), False)


def test_the_record_is_counted_by_level():
    rows = [row(1), row(2, pen="blue"), row(3, pen="blue"), row(4, difficulty="easy"), "torn"]
    tallies = History(rows).tallies()
    assert tallies["medium"] == {"win": 2, "draw": 0, "loss": 1, "help": 0}
    assert (tallies["easy"]["loss"], tallies["hard"]["loss"]) == (1, 0)


def test_a_match_is_known_again_at_another_time():
    history = History([row(11), row(2)])
    assert history.has(row(2, now=5000))
    assert not history.has(row(1))


def test_merging_keeps_each_match_once_in_order_of_time():
    mine = History([row(1, 10), row(2, 30), "torn"])
    merged = mine.merged(History([row(3, 20), row(2, 31), "also torn"]))
    assert merged.rows == [row(1, 10), row(3, 20), row(2, 30), "also torn", "torn"]
    assert merged.merged(mine).rows == merged.rows


@pytest.mark.parametrize(
    ("old", "new"), [("0123", "0113"), ("\tmedium", "\tgod"), ("\t3\t", "\t4\t"), ("\tturn", "")]
)
def test_a_damaged_row_is_told(old, new):
    with pytest.raises(DamagedError):
        Entry(row().replace(old, new))


def backup_text():
    return Backup(History([row(1), row(2)]), Progress(["loops"], ["0a1b2c3"])).write()


def test_a_backup_comes_back_whole():
    backup = Backup.decode(json.loads(backup_text()))
    assert backup.history.rows == [row(1), row(2)]
    assert (backup.progress.lessons, backup.progress.puzzles) == ({"loops"}, {"0a1b2c3"})


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("0123", "0132", DamagedError),
        ("loops", "chains", DamagedError),
        ('"matches"', '"games"', DamagedError),
        ('"version": 1', '"version": 2', NewerError),
        ("kotha-backup", "other", NotABackupError),
    ],
)
def test_a_changed_backup_is_refused(old, new, error):
    with pytest.raises(error):
        Backup.decode(json.loads(backup_text().replace(old, new)))
