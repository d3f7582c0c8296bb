"""Each fixture is what a release stored. It is never edited, and must always open whole."""

import json
from pathlib import Path

import pytest

from play.preferences import Preferences
from play.record import Record
from play.settings import Settings

FIXTURES = Path(__file__).parent / "fixtures"
FORMATS = {"match": Record, "watch": Record, "settings": Settings, "preferences": Preferences}


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", FORMATS)
def test_version_1_opens_with_nothing_lost(name):
    stored = fixture(f"{name}-1")
    assert FORMATS[name].decode(stored).encode().items() >= stored.items()


def test_a_stored_match_means_what_it_meant():
    match = Record.decode(fixture("match-1")).match
    assert (match.wins("red"), match.wins("blue"), match.game.opener) == (0, 1, "red")
    assert (match.game.turn, match.game.score("blue")) == ("blue", 1)
