"""Who plays on this phone, and where each one's saves are."""

from __future__ import annotations

from typing import Final

from base.checks import DamagedError, fields_of, list_of, whole_number
from base.ports import Json, Store
from formats.person import USUAL_AVATAR, Person
from formats.record import Record
from saves.rooms import RoomList
from saves.slot import Saves

VERSION = 1
MAX_PEOPLE = 60
# The first person's saves are where the releases that knew one person left them.
FIRST_FOLDER = "0"
# How each key that belongs to a person begins. Any other is the device's.
OWN_KEYS = ("match", "progress", "analys", "history", "room")


class People:
    """`removed` has the day on which each folder's person was removed, while that can be undone."""

    def __init__(self, listed: list[Person], removed: dict[str, int] | None = None) -> None:
        self.listed: Final = listed
        self.removed: Final = removed or {}
        self.present: Final = [one for one in listed if one.folder not in self.removed]

    @classmethod
    def of_one(cls, name: str) -> People:
        return cls([Person(name, USUAL_AVATAR, folder=FIRST_FOLDER)])

    @classmethod
    def decode(cls, data: object) -> People:
        fields = fields_of(data, VERSION)
        listed = list(map(Person.decode, list_of(fields.get("people"), "people", 2 * MAX_PEOPLE)))
        removed = fields_of(fields.get("removed")).items()
        people = cls(listed, {folder: whole_number(day, "a day") for folder, day in removed})
        if not people.present or len({one.folder for one in listed} - {""}) < len(listed):
            raise DamagedError("there is not one folder for each person")
        return people

    def encode(self) -> Json:
        people = [one.encode() for one in self.listed]
        return {"version": VERSION, "people": people, "removed": self.removed}

    @property
    def are_several(self) -> bool:
        return len(self.present) > 1

    def merged(self, other: People) -> People:
        """With a list that had been set aside, so that nobody's saves are out of reach."""
        kept = [one for one in self.listed if one.name or not other.in_folder(one.folder)]
        back = [one for one in other.listed if one.folder not in {one.folder for one in kept}]
        removed = {
            one.folder: other.removed[one.folder] for one in back if one.folder in other.removed
        }
        return People((kept + back)[: 2 * MAX_PEOPLE], dict(removed, **self.removed))

    def in_folder(self, folder: str | None) -> Person | None:
        return next((one for one in self.present if one.folder == folder), None)


class Profile:
    """One person's saves."""

    def __init__(self, folder: str, saves: Saves) -> None:
        self.folder: Final = folder
        self.saves: Final = saves
        self.store: Final[Store] = saves.store
        self.match: Final = saves.slot("match", Record.decode, None, Record.follows)
        self.rooms: Final = saves.slot("rooms", RoomList.decode)

    @property
    def is_new(self) -> bool:
        """A lesson, a puzzle or a game against a bot leaves some progress."""
        return self.store.size("progress") is None


def key_prefix(folder: str) -> str:
    return "" if folder == FIRST_FOLDER else f"of:{folder}:"
