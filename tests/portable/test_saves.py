import json

import pytest

from base.checks import DamagedError, NewerError, clean_name
from doubles import Device, new_record
from formats.record import Record
from formats.settings import DEFAULTS, Settings
from saves.preferences import Preferences
from saves.progress import Progress
from saves.slot import MAX_LENGTH, Slot

FULL_GAME = list(range(24))


def test_the_usual_settings():
    terms = Settings(DEFAULTS).terms
    assert (terms.seats, terms.games, terms.loser_opens) == (("person", "medium"), 3, False)
    assert (terms.board.columns, terms.board.rows) == (4, 4)


def test_a_record_is_settings_a_seed_and_moves():
    data = new_record([FULL_GAME, [5]], seed=9, board=3).encode()
    assert sorted(data) == ["moves", "seed", "settings", "version"]
    record = Record.decode(json.loads(json.dumps(data)))
    assert (record.seed, record.match.moves) == (9, [FULL_GAME, [5]])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": "1"}, "version"),
        ({"seed": -1}, "seed"),
        ({"settings": []}, "object"),
        ({"settings": dict(DEFAULTS, games=True)}, "games"),
        ({"settings": dict(DEFAULTS, board=40)}, "board"),
        ({"moves": None}, "moves"),
        ({"moves": [[], [], [], []]}, "at most 3"),
        ({"moves": [[1.5]]}, "a line"),
        ({"moves": [[40]]}, "a line"),
        ({"moves": [[1, 1]]}, "already drawn"),
        ({"moves": [[1], [2]]}, "not finished"),
    ],
)
def test_a_damaged_record_names_its_fault(change, cause):
    with pytest.raises(DamagedError, match=cause):
        Record.decode(dict(new_record().encode(), **change))


@pytest.mark.parametrize("kind", [Record, Settings, Preferences])
def test_a_later_format_is_known_for_what_it_is(kind):
    with pytest.raises(NewerError, match="newer"):
        kind.decode({"version": 99})


def test_names_are_short_plain_text():
    assert clean_name("  Sita\n\u202e Rai\x00") == "Sita Rai"
    assert clean_name("सीता") == "सीता"
    assert len(clean_name("x" * 1000)) == 32


@pytest.mark.parametrize(
    "syllables", [("श्रे", "ष्ठ"), ("कृ", "ष्ण"), ("e\u0301", "👍🏽", "👩\u200d🏫")]
)
def test_a_name_is_cut_only_between_syllables(syllables):
    assert clean_name("कृष्ण बहादुर श्रेष्ठ") == "कृष्ण बहादुर श्रेष्ठ"
    ends = ["".join(syllables[:count]) for count in range(len(syllables) + 1)]
    for room in range(len(ends[-1]) + 1):
        start = "x" * (31 - room) + "-"
        longest = [end for end in ends if len(end) <= room][-1]
        assert clean_name(start + ends[-1]) == start + longest


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ('{"version":', "damaged"),
        ("[]", "damaged"),
        (" " * MAX_LENGTH + json.dumps(new_record().encode()), "damaged"),
        ('{"version":99}', "newer"),
    ],
    ids=["cut", "list", "huge", "newer"],
)
def test_an_unreadable_save_is_kept_aside(text, trouble):
    device = Device()
    device.store.items = {"match": text, "match:aside:1": "older"}
    assert device.slot.load() is None
    device.slot.save(new_record([[1]]))
    assert device.warnings == [trouble]
    assert device.store.items["match:aside:1"] == "older"
    assert device.store.items["match:aside:2"] == text


def test_a_save_that_cannot_be_moved_aside_is_never_overwritten():
    device = Device()
    device.store.items["match"] = '{"version":99}'
    device.store.is_full = True
    device.slot.load()
    device.store.is_full = False
    device.slot.save(new_record([[1]]))
    assert device.slot.load().match.moves == [[1]]
    device.slot.clear()
    assert device.store.items == {"match": '{"version":99}'}


def test_a_later_version_takes_back_what_an_earlier_one_set_aside():
    def too_new(_):
        raise NewerError

    device = Device()
    device.slot.save(new_record([[7]]))
    assert Slot(device.store, "match", too_new, lambda _: None).load() is None
    later = Device(device.store)
    later.slot.recover()
    assert later.slot.load().match.moves == [[7]]
    assert list(device.store.items) == ["match"]


def test_full_storage_warns_once_and_keeps_the_match_in_memory():
    device = Device()
    device.slot.save(new_record([[1]]))
    device.store.is_full = True
    device.slot.save(new_record([[1, 2]]))
    device.slot.save(new_record([[1, 2, 3]]))
    assert device.warnings == ["unsaved"]
    assert device.slot.load().match.moves == [[1, 2, 3]]
    device.store.is_full = False
    device.slot.save(new_record([[1, 2, 3, 4]]))
    assert Device(device.store).slot.load().match.moves == [[1, 2, 3, 4]]


def test_a_save_just_within_the_limit_opens():
    device, text = Device(), json.dumps(new_record([[1]]).encode())
    device.store.items["match"] = text + " " * (MAX_LENGTH - len(text))
    assert device.slot.load().match.moves == [[1]]


def test_a_match_in_memory_outlasts_another_tabs_write_and_leaves_that_tabs_alone():
    device = Device()
    other = Device(device.store)
    device.store.is_full = True
    device.slot.save(new_record([[1, 2]]))
    device.store.is_full = False
    other.slot.save(new_record([[9]]))
    assert not device.slot.changed_elsewhere
    assert device.slot.load().match.moves == [[1, 2]]
    device.slot.clear()
    assert device.slot.load().match.moves == [[9]]


def test_progress_in_memory_is_joined_with_another_tabs():
    store = Device().store
    one, other = (Slot(store, "progress", Progress.decode, str, Progress.merged) for _ in "12")
    store.is_full = True
    one.save(Progress(["loops"]))
    store.is_full = False
    other.save(Progress(["chains"]))
    assert one.load().lessons == {"loops", "chains"}


@pytest.mark.parametrize("name", ["\u200b", "\u3164\u200d ", "\u2800\ufe0f", "\u00ad\u2060"])
def test_a_name_that_shows_nothing_is_no_name(name):
    assert (clean_name(name), clean_name("a" + name)[:1]) == ("", "a")


def copies_aside(*lengths):
    texts = [json.dumps(new_record([list(range(count))]).encode()) for count in lengths]
    return {f"match:aside:{number}": text for number, text in enumerate(texts, 2)}


def test_of_the_copies_that_an_old_tab_set_aside_the_newest_comes_back():
    device = Device()
    device.store.items = dict(copies_aside(*range(1, 12)), **{"match:aside:1": "torn"})
    device.slot.recover()
    assert device.slot.load().match.lines_drawn == 11
    assert sorted(device.store.items) == ["match", "match:aside:1"]


@pytest.mark.parametrize(("seed", "left"), [(1, []), (2, ["match:aside:3"])])
def test_a_copy_waits_for_the_slot_unless_its_match_is_there_already(seed, left):
    store = Device().store
    store.items = dict(copies_aside(1, 2), match=json.dumps(new_record([[0, 1, 2]], seed).encode()))
    Slot(store, "match", Record.decode, str, None, Record.follows).recover()
    assert sorted(store.items) == ["match"] + left


def test_a_match_goes_on_while_an_old_tab_sets_each_save_aside():
    def too_new(_):
        raise NewerError

    device = Device()
    for count in range(1, 4):
        device.slot.save(new_record([list(range(count))]))
        Slot(device.store, "match", too_new, str).load()
        assert (device.slot.load().match.lines_drawn, len(device.store.items)) == (count, 1)
    device.slot.clear()
    assert device.store.items == {}
