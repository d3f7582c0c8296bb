import pytest

from base.checks import DamagedError
from doubles import FakeStore
from formats.person import Person
from rules.board import board_of
from saves.slot import Saves
from school.pairing import berger, with_next_round
from school.saved import MAX_TOURNAMENTS, TooManyError, Tournaments
from school.standings import as_csv, standings
from school.tournament import (
    ALL_PLAY_ALL,
    DRAW,
    FIRST_WON,
    MAX_ROUNDS,
    SECOND_WON,
    SWISS,
    Round,
    Tournament,
)

# From the FIDE Handbook, C.05, Annex 1.
BERGER_TABLES = {
    4: "1-4 2-3, 4-3 1-2, 2-4 3-1",
    6: "1-6 2-5 3-4, 6-4 5-3 1-2, 2-6 3-1 4-5, 6-5 1-4 2-3, 3-6 4-2 5-1",
    8: "1-8 2-7 3-6 4-5, 8-5 6-4 7-3 1-2, 2-8 3-1 4-7 5-6, 8-6 7-5 1-4 2-3, "
    "3-8 4-2 5-1 6-7, 8-7 1-6 2-5 3-4, 4-8 5-3 6-2 7-1",
}


def new_tournament(names, system=SWISS, rounds=(), length=3):
    entrants = [Person(name) for name in names]
    played = [Round.read(text, len(entrants)) for text in rounds]
    return Tournament(1_800_000_000, system, board_of(4), length, entrants, [], played)


def with_result(tournament, number, table, result):
    return tournament.with_result(tournament.rounds[number].pairings[table], result)


def table_of(tournament):
    names = [one.name for one in tournament.entrants]
    return [
        (one.rank, names[one.place], one.points, one.tie_break) for one in standings(tournament)
    ]


@pytest.mark.parametrize("count", [3, 4, 5, 6, 7, 8])
def test_all_play_all_follows_the_published_tables(count):
    for number, text in enumerate(BERGER_TABLES[count + count % 2].split(", ")):
        games = [game for game in text.split() if str(count + 1) not in game]
        assert [f"{one + 1}-{other + 1}" for one, other in berger(count, number)] == games


def test_a_swiss_pairs_the_halves_and_then_like_with_like():
    tournament = with_next_round(new_tournament("ABCDEFGH"))
    assert tournament.rounds[0].text == "0,4,? 5,1,? 2,6,? 7,3,?"
    for table, result in enumerate((FIRST_WON, SECOND_WON, FIRST_WON, SECOND_WON)):
        tournament = with_result(tournament, 0, table, result)
    assert with_next_round(tournament).rounds[1].text == "1,0,? 3,2,? 4,5,? 6,7,?"


def test_a_swiss_counts_a_bye_and_breaks_ties_by_the_opponents_points():
    tournament = new_tournament("ABCDE", rounds=["0,1,1 2,3,= 4", "4,0,2 3,1,2 2"])
    assert table_of(tournament) == [
        (1, "A", 4, 4),
        (2, "C", 3, 1),
        (3, "B", 2, 5),
        (4, "E", 2, 4),
        (5, "D", 1, 5),
    ]


def test_in_all_play_all_a_circle_shares_its_rank_and_two_are_parted_by_their_game():
    circle = new_tournament("ABC", ALL_PLAY_ALL, ["0,1,1 2", "1,2,1 0", "2,0,1 1"])
    assert [row[0] for row in table_of(circle)] == [1, 1, 1]
    met = new_tournament("ABCD", SWISS, ["0,1,2 2,3,2", "0,2,1 1,3,2"])
    assert [row[:2] for row in table_of(met)] == [(1, "D"), (2, "B"), (3, "A"), (4, "C")]


def test_a_corrected_result_changes_the_standings_and_no_pairing():
    before = new_tournament("ABCD", rounds=["0,1,1 2,3,1", "0,2,? 1,3,?"])
    after = with_result(before, 0, 0, SECOND_WON)
    assert after.rounds[1].text == before.rounds[1].text
    assert ("B", 2) in [row[1:3] for row in table_of(after)]


def test_a_latecomer_takes_the_bye_and_ending_early_drops_an_untouched_round():
    tournament = new_tournament("ABC", rounds=["0,1,1 2", "2,0,? 1"]).with_latecomer(Person("D"))
    assert tournament.rounds[1].text == "2,0,? 1,3,?"
    assert [one.text for one in tournament.ended().rounds] == ["0,1,1 2"]
    ended = with_result(tournament, 1, 0, DRAW).ended()
    assert (ended.rounds[1].text, ended.is_over) == ("2,0,= 1,3,x", True)


def test_names_stay_text_in_a_spreadsheet():
    names = ["गीता", '=SUM(1,"2")', "007", "-x"]
    rows = as_csv(new_tournament(names, rounds=["0,1,1 2,3,="])).split("\r\n")
    assert rows[0].startswith('\ufeff"Rank","Name","Points"')
    assert rows[1:] == [
        '1,"गीता",2,0,1,0,0,0',
        '2,"\'007",1,1,0,1,0,0',
        '2,"\'-x",1,1,0,1,0,0',
        '4,"\'=SUM(1,""2"")",0,2,0,0,1,0',
        "",
    ]


@pytest.mark.parametrize("text", ["0,0,1", "0,1,1 1", "0,9,1", "0,1,w"])
def test_a_round_that_could_not_be_is_damaged(text):
    with pytest.raises(DamagedError):
        Round.read(text, 3)


def test_a_backups_tournament_replaces_only_an_earlier_state_and_is_never_added_twice():
    saved = Tournaments(Saves(FakeStore(), None))
    start = with_next_round(new_tournament("ABCD", ALL_PLAY_ALL, length=MAX_ROUNDS))
    later = with_result(start, 0, 0, FIRST_WON).but(revision=1)
    other = with_result(start, 0, 0, SECOND_WON).but(revision=5)
    for tournament in (start, later, later.ended().but(revision=2), later, other, start, other):
        saved.merge(Tournament.decode(tournament.encode()))
    assert [one.rounds[0].pairings[0].result for one in saved.all] == [SECOND_WON, FIRST_WON]
    assert saved.all[1].is_over
    for _ in range(MAX_TOURNAMENTS - 2):
        saved.add(start)
    with pytest.raises(TooManyError):
        saved.add(start)
