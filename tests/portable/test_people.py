import json

import pytest

from base.checks import DamagedError
from doubles import FakeDatabase, FakeList, FakeStore, finished, new_record
from formats.person import Person
from formats.record import Record
from formats.rows import Entry, row_for, version_for
from saves.backup import MATCHES, Backup, BackupWriter
from saves.history import History
from saves.people import MAX_PEOPLE, People
from saves.people_changes import (
    FullError,
    joined,
    known_as,
    past_undoing,
    removing,
    with_avatar,
    with_person,
    without,
)
from saves.progress import Progress
from saves.slot import Saves
from saves.tallies import tallies_of

SITA, RAM, GITA = (
    Person(name, "sun", folder=name.lower(), ids=[name.lower() + "1"])
    for name in ("Sita", "Ram", "Gita")
)
FAMILY = People([SITA, RAM, GITA])
# Blue wins it.
GAME = list(range(24))


def row_of(own_pen, seed=1, **sitters):
    record = new_record([GAME], seed, who="phone", board=3, games=1, players=len(sitters))
    record = record.but(sitters=sitters, terms=record.terms.but(own_pen=own_pen))
    return row_for(record, record.names, 1_800_000_000)


def test_a_match_keeps_its_sitters_as_it_goes_on():
    record = new_record(who="phone").but(sitters={"red": SITA, "blue": Person("Guest")})
    later = Record.decode(record.with_match(record.match.play(0)).with_help().encode())
    assert later.names == {"red": "Sita", "blue": "Guest"}
    assert (later.sitters["red"].folder, later.sitters["blue"].folder) == ("sita", "")


def test_only_a_match_among_the_phones_people_names_its_company():
    among, with_a_guest = (
        row_of("red", red=SITA, blue=RAM),
        row_of("red", red=SITA, blue=Person("@x")),
    )
    assert (version_for([among]), version_for([with_a_guest])) == (5, 1)
    assert Entry(among).names == {"red": "Sita", "blue": "Ram"}
    assert Entry(with_a_guest).names["blue"] == "@x"


def test_a_tally_counts_stored_and_waiting_matches_and_follows_a_joined_backup():
    history = History(FakeStore(), FakeDatabase(), None)
    elsewhere = RAM.but(ids=["far"])
    history.file(row_of("red", 1, red=SITA, blue=RAM))
    history.file(row_of("blue", 2, red=RAM, blue=SITA))
    history.file(row_of("red", 3, red=SITA, blue=GITA))
    finished(history.settle())
    history.file(row_of("red", 4, red=SITA, blue=elsewhere))

    def tallies(people):
        found = finished(tallies_of(SITA, history, people))
        return [([person.name for person in one.people], one.wins) for one in found]

    assert tallies(FAMILY) == [(["Sita", "Ram"], [1, 1]), (["Sita", "Gita"], [0, 1])]
    people = removing(with_person(FAMILY, joined(RAM, elsewhere)), "gita", 0)
    assert tallies(people) == [(["Sita", "Ram"], [1, 2])]


def test_one_who_is_removed_can_come_back_for_a_week_and_the_last_stays():
    people = People.decode(removing(removing(FAMILY, "ram", 100), "sita", 105).encode())
    assert [one.name for one in removing(people, "gita", 105).present] == ["Gita"]
    assert (past_undoing(people, 107), past_undoing(people, 108)) == ([], ["ram"])
    back = with_person(people, known_as(people, RAM))
    assert [one.name for one in back.present] == ["Ram", "Gita"]
    assert known_as(without(people, "ram"), RAM) is None


def test_sixty_fit_and_no_two_look_alike():
    avatars, people = [("a" * (1 + n % 12) + "b" * (n // 12), "red") for n in range(24)], People([])
    for number in range(MAX_PEOPLE):
        person = with_avatar(Person("x", folder=str(number)), avatars, people.listed)
        people = with_person(people, person)
    assert len({(one.avatar, one.ink) for one in people.present}) == MAX_PEOPLE
    with pytest.raises(FullError):
        with_person(people, Person("x", folder="more"))


@pytest.mark.parametrize(
    "change", [{"avatar": '"><b'}, {"ink": "pink"}, {"name": 3}, {"folder": "ram"}, {"folder": ""}]
)
def test_a_list_that_could_mislead_is_damaged(change):
    with pytest.raises(DamagedError):
        People.decode(dict(FAMILY.encode(), people=[dict(SITA.encode(), **change), RAM.encode()]))


def test_a_backup_says_whose_it_is_and_that_cannot_be_changed_unseen():
    pieces, history = [], History(FakeStore(), FakeDatabase(), None)
    finished(BackupWriter(history, Progress(), person=SITA).write_file(pieces.append))
    text = "".join(pieces)
    backup = Backup(FakeList(text, *MATCHES))
    finished(backup.verify())
    assert (backup.person.text, json.loads(text)["version"]) == (SITA.text, 5)
    assert backup.person.folder == ""
    with pytest.raises(DamagedError):
        finished(Backup(FakeList(text.replace("Sita", "Gita"), *MATCHES)).verify())


def test_a_list_that_was_set_aside_comes_back_beside_whoever_has_played_since():
    store, first = FakeStore(), SITA.but(folder="0")
    store.items["people:aside:1"] = json.dumps(People([first, RAM]).encode())
    store.items["people"] = json.dumps(with_person(People.of_one(""), GITA).encode())
    people = Saves(store, None).slot("people", People.decode, People.merged).load()
    assert sorted(one.name for one in people.present) == ["Gita", "Ram", "Sita"]
