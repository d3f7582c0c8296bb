"""Opens a backup: checks all of it, learns whose each part is here, and only then merges it."""

from collections.abc import Callable
from typing import Any

import js

from base.checks import NewerError, clean_name
from base.words import say
from formats.person import Person
from saves.backup import MATCHES, MAX_PARTS, PARTS, Backup, NotABackupError
from saves.people_changes import FullError, joined, known_as
from school.roll import told_apart
from school.saved import TooManyError, Tournaments, tournament_in
from school.tournament import Tournament
from ui.browser.dom import by_id, set_text
from ui.browser.storage import BoxedList, parts_of
from ui.navigation import Navigation
from ui.screens.history.backup_writing import contents_words, left_out_words
from ui.services.directory import Directory
from ui.services.questions import ask
from ui.widgets.faces import face, name_of


class BackupOpening:
    def __init__(
        self,
        navigation: Navigation,
        directory: Directory,
        saved: Tournaments,
        tell: Callable[[str], None],
    ) -> None:
        self._navigation = navigation
        self._directory = directory
        self._saved = saved
        self._tell = tell
        self._new_matches = self._left_out = 0

    async def open(self, text: Any) -> str:
        """Gives the words that end it."""
        self._tell(say("Checking the backup…"))
        unchanged = " " + say("Nothing was changed.")
        try:
            parts, tournaments = await _checked(text)
        except ValueError as error:
            return _trouble(error, text) + unchanged
        owners = await self._owners_of([person for _, person in parts], bool(tournaments))
        if owners is None:
            return unchanged.strip()
        try:
            owners = self._directory.keep(*owners)
        except FullError as error:
            return str(error) + unchanged
        for (part, _), owner in zip(parts, owners):
            if trouble := await self._merge(Backup(BoxedList(part, *MATCHES)), owner):
                return trouble
        words = [
            say("Backup merged."),
            contents_words([one.name for one in owners], len(tournaments)),
        ]
        words += [say("New matches: {count}.", count=self._new_matches)]
        try:
            for tournament in tournaments:
                self._saved.merge(tournament)
        except TooManyError as error:
            words.append(str(error))
        return " ".join(filter(None, words + [left_out_words(self._left_out)]))

    async def _owners_of(self, persons: list[Person], has_tournaments: bool) -> list[Person] | None:
        """Each as they are to be kept here. None if the player would rather not."""
        people, owners = self._directory.identified(), []
        spare = (
            people.listed[:1] if await self._directory.is_unused() and not self._saved.all else []
        )
        names = [one.name for one in people.present]
        for person in persons:
            known = known_as(people, person)
            if not known and spare and not any(known_as(people, one) for one in persons):
                known = spare.pop().but(ids=[])
            is_doubtful = (
                not (persons[1:] or has_tournaments) or not person.name or person.name in names
            )
            if not known and is_doubtful and not (known := await self._ask_whose(person)):
                return None
            if known and known.folder:
                owners.append(joined(known, person))
            else:
                taken = [name_of(one) for one in people.present + owners]
                owners.append(person.but(name=told_apart([person.name or say("Guest")], taken)[0]))
        return owners

    async def _ask_whose(self, person: Person) -> Person | None:
        """One with no folder stands for a new person."""
        dialog, people = by_id("whose"), self._directory.people
        named = say("This backup is {name}’s", name=person.name)
        set_text(by_id("whose-title"), named if person.name else say("This backup has no name"))

        def choice(one: Person) -> object:
            return face(one, lambda: dialog.close(one.folder))

        def run(resolve: Callable[[], None], _: object) -> None:
            by_id("whose-faces").replaceChildren(*map(choice, people.present))
            self._navigation.open_dialog(dialog, resolve)
            if not dialog.open:
                resolve()

        dialog.returnValue = ""
        await js.Promise.new(run)
        chosen = Person() if dialog.returnValue == "new" else people.in_folder(dialog.returnValue)
        is_another = chosen and chosen.folder and person.name not in ("", chosen.name)
        return (
            None if chosen and is_another and not await self._may_join(person, chosen) else chosen
        )

    def _may_join(self, person: Person, chosen: Person) -> Any:
        """A promise of the answer."""
        title = say("Join {name} to {other}?", name=person.name, other=name_of(chosen))
        text = say("Their games and lessons will be one person’s. This cannot be undone.")

        def run(resolve: Callable[[bool], None], _: object) -> None:
            answers = (lambda: resolve(True)), (lambda: resolve(False))
            ask(self._navigation, title, text, say("Join them"), say("Cancel"), *answers)

        return js.Promise.new(run)

    async def _merge(self, backup: Backup, owner: Person) -> str:
        """Gives the trouble, if any."""

        def report(share: float) -> None:
            percent = 10 * int(10 * share)
            self._tell(say("Merging {name}: {percent}%", name=name_of(owner), percent=percent))

        directory = self._directory
        progress, analyses = directory.progress_of(owner), directory.analyses_of(owner)
        earned, made = (
            progress.value.merged(backup.progress),
            backup.analyses.merged(analyses.value),
        )
        if has_room := earned.fits and made.fits:
            progress.save(earned)
            if made.entries:
                analyses.save(made)
        await directory.histories.settle(owner.folder)
        history = directory.histories.of(owner.folder)
        added = await backup.merge_into(history, report)
        if added is None and not history.database.is_full:
            return say("This browser’s storage cannot be reached. Keep the file, and try again.")
        if added is None or not (has_room and progress.slot.is_saved and analyses.slot.is_saved):
            return say("There is no room to store all of this backup. Keep the file.")
        self._new_matches += added
        self._left_out += backup.left_out
        return ""


async def _checked(text: Any) -> tuple[list[tuple[Any, Person]], list[Tournament]]:
    """Each person's part stays boxed, since sixty would not fit in memory at once."""
    parts, tournaments = [], []
    for part in parts_of(text, PARTS, MAX_PARTS):
        opened = BoxedList(part, *MATCHES)
        if isinstance(opened.rest, dict) and "tournament" in opened.rest:
            tournaments.append(tournament_in(opened.rest))
        else:
            await (backup := Backup(opened)).verify()
            person = backup.person or Person(ids=[backup.fingerprint])
            parts.append((part, person.but(name=clean_name(person.name), folder="")))
    return parts, tournaments


def _trouble(error: ValueError, text: Any) -> str:
    if isinstance(error, NewerError):
        return say("That backup comes from a newer Kotha.")
    if isinstance(error, NotABackupError) or not text.slice(0, 100).lstrip().startswith("{"):
        return say("That file is not a Kotha backup.")
    return say("That backup is damaged or cut short.")
