"""Each fixture is what a release stored. It is never edited, and must always open whole."""

import json
from pathlib import Path

import pytest

from doubles import FakeDatabase, FakeList, FakeStore, finished
from formats.game_tokens import game_and_tree_in, game_in, token_for, token_for_tree, tree_in
from formats.pasted_links import links_in
from formats.reading.reader import read, read_game
from formats.record import Record
from formats.routes import Route
from formats.rows import Entry, index_of
from formats.settings import Settings
from formats.transcript import write_tree
from online.links import Link
from online.room import Room
from rules.board import board_of
from rules.terms import Terms
from saves.analyses import Analyses
from saves.backup import MATCHES, Backup
from saves.history import History
from saves.people import People
from saves.preferences import Preferences
from saves.progress import Progress
from saves.rooms import RoomList
from school.saved import tournament_in
from school.tournament import Tournament

FIXTURES = Path(__file__).parent / "fixtures"
FORMATS = {
    "match": Record,
    "match-helped": Record,
    "match-seated": Record,
    "preferences-seated": Preferences,
    "people": People,
    "tournament": Tournament,
    "watch": Record,
    "settings": Settings,
    "preferences": Preferences,
    "rooms": RoomList,
    "progress": Progress,
}


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))


def joining(link):
    return Link.read(links_in("#" + link)[0][0].value)


@pytest.mark.parametrize("name", FORMATS)
def test_version_1_opens_with_nothing_lost(name):
    stored = fixture(f"{name}-1")
    assert FORMATS[name].decode(stored).encode().items() >= stored.items()


def test_a_stored_match_means_what_it_meant():
    match = Record.decode(fixture("match-1")).match
    assert (match.wins("red"), match.wins("blue"), match.game.opener) == (0, 1, "red")
    assert (match.game.turn, match.game.score("blue")) == ("blue", 1)


@pytest.mark.parametrize("name", ["history-1", "history-2", "history-3", "history-4"])
def test_a_history_moves_whole_to_the_database(name):
    store, database = FakeStore(), FakeDatabase()
    store.items["history"] = json.dumps(fixture(name))
    finished(History(store, database, None).settle())
    assert database.rows == fixture(name)["matches"]


def opened_backup(name):
    backup, database = Backup(FakeList(json.dumps(fixture(name)), *MATCHES)), FakeDatabase()
    finished(backup.verify())
    finished(backup.merge_into(History(FakeStore(), database, None), lambda _: None))
    return backup, database.rows


def test_version_2_marks_a_bot_that_had_no_search():
    assert Record.decode(fixture("match-2")).encode() == fixture("match-2")
    assert Record.decode(fixture("match-2")).is_unsearched
    assert [Entry(row).is_unsearched for row in opened_backup("backup-2")[1]] == [True]


def test_a_backup_means_what_it_meant():
    backup, rows = opened_backup("backup-1")
    entry = Entry(rows[0])
    assert (entry.terms.seats, entry.had_help(2)) == (("person", "hard"), True)
    assert entry.match.wins("blue") == 3
    assert backup.progress.lessons == {"chains", "loops"}


def test_a_shared_game_means_what_it_meant():
    written = (FIXTURES / "notation-1.txt").read_text(encoding="utf-8")
    for game in (game_in(fixture("links-1")["review"]), read_game(written)):
        assert (game.board.rows, game.opener, game.moves) == (5, "blue", [59, 0, 31, 7])


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_room_opens_with_nothing_lost(version):
    stored = fixture(f"room-{version}")
    kept = Room.decode(stored).encode()
    # Each relay now tells the time of the last event, and a claim tells who was displaced.
    names = set(stored) - {"version", "stamp", "was_displaced"}
    assert {name: kept[name] for name in names} == {name: stored[name] for name in names}


def test_a_link_to_watch_of_version_2_opens():
    link = joining(fixture("links-2")["watch"])
    assert (link.to_watch, link.invitation.data.hex()) == (True, fixture("room-2")["room"])


def test_any_board_and_more_pens_open_from_each_of_their_formats():
    record, (row,) = Record.decode(fixture("match-3")), opened_backup("backup-3")[1]
    terms = Terms(board_of(9, 7), ("person", "person", "easy"))
    assert record.terms == Entry(row).terms == Settings.decode(fixture("settings-2")).terms == terms
    assert (
        record.match.game.moves == game_in(fixture("links-3")["review"]).moves == [141, 0, 70, 61]
    )
    assert joining(fixture("links-3")["invitation"]).invitation.terms.board is terms.board


def test_what_the_first_release_could_say_is_still_written_its_way():
    token, settings = fixture("links-1")["review"], fixture("settings-1")
    assert token_for(game_in(token)) == token
    assert Settings.decode(settings).encode() == settings
    assert Record.decode(fixture("match-1")).encode() == fixture("match-1")


def test_classes_and_own_mistakes_open_from_each_of_their_formats():
    for name in ("progress", "preferences"):
        assert FORMATS[name].decode(fixture(f"{name}-2")).encode() == fixture(f"{name}-2")
    backup, (row,) = opened_backup("backup-classes-3")
    (mistake,) = backup.progress.own_puzzles
    assert (Entry(row).terms.level, mistake.kind, mistake.due) == ("class-6", "hand-back", 20813)
    assert len(game_in(mistake.token).moves) == 17


def test_a_shared_analysis_means_what_it_meant():
    links = fixture("links-analysis-3")
    written = (FIXTURES / "notation-analysis-1.txt").read_text(encoding="utf-8")
    for tree in (tree_in(links["analysis"]), read(written).tree):
        assert tree.branches == [(1, 2), (1, 4, 5), (20,)]
        assert (tree.start.setup.lines, tree.start.owners) == ([0, 3, 7, 12, 13], {0: "red"})
        assert tree.start.turn == "blue"
    game, tree = game_and_tree_in(Route.read("review=" + links["review"]))
    assert (game.moves, tree.branches) == ([0, 1, 2], [(0, 9), (0, 1, 2)])
    assert read(f"See https://a.example/#review={links['review']}&at=2.").game.moves == game.moves


def test_comments_open_from_a_link_and_from_notation_and_are_still_written_so():
    token = fixture("links-comments-4")["analysis"]
    written = (FIXTURES / "notation-comments-2.txt").read_text(encoding="utf-8")
    for tree in (tree_in(token), read(written).tree):
        assert tree.branches == [(0, 1, 2), (0, 9)]
        assert tree.comments == {
            (): "Blue opens on 5x5?",
            (0, 1): "राम्रो 👍\n{not} c2 \\ <b>",
            (0, 9): "Or this",
        }
        assert (token_for_tree(tree), write_tree(tree)) == (token, written)


def test_an_analysis_with_no_comments_is_still_written_as_it_was():
    token = fixture("links-analysis-3")["analysis"]
    written = (FIXTURES / "notation-analysis-1.txt").read_text(encoding="utf-8")
    assert (token_for_tree(tree_in(token)), write_tree(tree_in(token))) == (token, written)


def test_the_one_analysis_of_version_1_becomes_the_first_of_the_list():
    (entry,) = Analyses.decode(fixture("analysis-1")).entries
    assert str(entry.route) == fixture("analysis-1")["route"]


def test_analyses_and_a_win_on_a_small_board_open_from_each_of_their_formats():
    backup, (row,) = opened_backup("backup-4")
    assert backup.analyses.encode() == Analyses.decode(fixture("analyses-2")).encode()
    assert backup.analyses.encode() == fixture("analyses-2")
    assert [entry.name for entry in backup.analyses.entries] == ["मेरो खेल 1", ""]
    assert backup.progress.encode() == Progress.decode(fixture("progress-3")).encode()
    assert (backup.progress.classes, backup.progress.was_shown("0d4e5f6", 20817)) == ({4}, True)
    assert (Entry(row).is_unranked, Entry(row).is_unsearched) == (True, False)


def test_version_4_of_the_progress_keeps_whole_games_and_the_latest_tries():
    progress = Progress.decode(fixture("progress-4"))
    assert progress.encode() == fixture("progress-4")
    assert [(one.route.name, one.level) for one in progress.own_puzzles] == [
        ("mistake", "class-6"),
        ("story", "easy"),
    ]
    assert [is_right for _, _, is_right in progress.tries] == [True, False]


def test_version_5_of_a_backup_has_its_person_and_each_matchs_company():
    backup, (row,) = opened_backup("backup-5")
    sita, ram, _ = People.decode(fixture("people-1")).listed
    assert (backup.person.name, backup.person.ids) == ("Sita", sita.ids)
    assert index_of(row)["tags"] == [f"@{ram.ids[0]} {ram.ids[0]}"]
    tournament, *people = fixture("backup-everyone-5")["parts"]
    assert tournament_in(tournament).encode() == fixture("tournament-1")
    assert people[0] == fixture("backup-5")


def test_version_5_of_the_progress_has_the_days_done_and_the_best_run():
    progress = Progress.decode(fixture("progress-5"))
    assert (progress.days, progress.best_run) == ({20816: 1, 20818: 0}, 9)
    assert progress.encode() == fixture("progress-5")
