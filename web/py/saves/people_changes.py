"""Adding, changing and removing people, and finding one from another phone."""

from base.words import say
from formats.person import MAX_IDS, Person
from rules.game import ALL_PENS, Pen
from saves.people import MAX_PEOPLE, People

DAYS_TO_UNDO = 7


class FullError(ValueError):
    """The message is for the player."""

    def __init__(self) -> None:
        super().__init__(say("There is room for {most} people on a phone.", most=MAX_PEOPLE))


def known_as(people: People, person: Person) -> Person | None:
    """Whoever shares an id with them, removed or not."""
    ids = set(person.ids)
    return next((one for one in people.present + people.listed if ids & set(one.ids)), None)


def with_person(people: People, person: Person) -> People:
    """In place of whoever has their folder, or else at the end. One who was removed is back."""
    folders = [one.folder for one in people.listed]
    if not people.in_folder(person.folder) and (
        len(people.present) >= MAX_PEOPLE or len(set(folders) | {person.folder}) > 2 * MAX_PEOPLE
    ):
        raise FullError
    at = (folders + [person.folder]).index(person.folder)
    removed = {folder: day for folder, day in people.removed.items() if folder != person.folder}
    return People(people.listed[:at] + [person] + people.listed[at + 1 :], removed)


def joined(person: Person, other: Person) -> Person:
    """One who has no name takes the other's, and their picture."""
    ids = (person.ids + [one for one in other.ids if one not in person.ids])[:MAX_IDS]
    return (other if other.name and not person.name else person).but(folder=person.folder, ids=ids)


def removing(people: People, folder: str, today: int) -> People:
    """The last person stays."""
    return People(
        people.listed, dict(people.removed, **{folder: today} if people.are_several else {})
    )


def past_undoing(people: People, today: int) -> list[str]:
    return [folder for folder, day in people.removed.items() if today > day + DAYS_TO_UNDO]


def without(people: People, folder: str) -> People:
    removed = {one: day for one, day in people.removed.items() if one != folder}
    return People([one for one in people.listed if one.folder != folder], removed)


def with_avatar(person: Person, avatars: list[tuple[str, Pen]], others: list[Person]) -> Person:
    """The least used of those pictures, in its own ink unless someone else has it in that."""
    used = [one.avatar for one in others]
    name, usual = avatars[min((used.count(name), at) for at, (name, _) in enumerate(avatars))[1]]
    inks = [one.ink for one in others if one.avatar == name]
    return person.but(
        avatar=name, ink=min((inks.count(ink), ink != usual, ink) for ink in ALL_PENS)[2]
    )
