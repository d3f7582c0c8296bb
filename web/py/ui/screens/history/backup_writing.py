"""Writes one person, or everyone and the tournaments, to as many files as it takes."""

from typing import Any

import js

from base.words import say
from saves.backup import FORMAT, MAX_BYTES, PARTS, VERSION, BackupWriter
from school.saved import Tournaments, backup_part
from ui.browser.dates import iso_date, now
from ui.browser.dom import to_js
from ui.services.directory import Directory

# A part is begun only with this much room: its progress, its analyses and some matches.
ROOM_FOR_A_PART = 1_500_000


class BackupWriting:
    def __init__(self, directory: Directory, saved: Tournaments, is_of_everyone: bool) -> None:
        self.is_of_everyone = is_of_everyone
        self._directory = directory
        self._people = (
            directory.people.present[:] if is_of_everyone else [directory.profiles.person]
        )
        self._tournaments = saved.all if is_of_everyone else []
        self._has_parts = len(self._people) + len(self._tournaments) > 1
        self._title = "" if self._people[1:] else _for_a_file_name(self._people[0].name)
        self._writer: BackupWriter | None = None
        self._files = 0

    @property
    def has_more(self) -> bool:
        return bool(self._people or self._tournaments)

    async def next_file(self) -> tuple[str, Any, str]:
        """Its name, its blob, and words for the player."""
        parts, names, matches, trouble = js.Array.new(), [], 0, []
        room = MAX_BYTES - 100
        tournaments = len(self._tournaments)
        while self.has_more and room > ROOM_FOR_A_PART:
            pieces = js.Array.of("," if parts.length else "")
            if self._tournaments:
                pieces.push(backup_part(self._tournaments.pop()))
            else:
                writer = self._writer = self._writer or await self._writer_for_the_next()
                matches += await writer.write_file(pieces.push, room)
                names.append(self._people[0].name)
                trouble += _trouble_of(writer)
                if not writer.has_more:
                    self._writer, self._people = None, self._people[1:]
            parts.push(js.Blob.new(pieces))
            room -= parts.at(-1).size
        if self._has_parts:
            parts.unshift(f'{{"format":"{FORMAT}","version":{VERSION},"{PARTS}":[')
            parts.push("]}\n")
        self._files += 1
        number = f"-{self._files}" if self.has_more or self._files > 1 else ""
        words = [say("Backup made."), contents_words(names, tournaments)]
        words.append(say("Matches in it: {count}.", count=matches))
        if self.has_more:
            words.append(say("The rest need another file: press the button again."))
        blob = js.Blob.new(parts, to_js({"type": "application/json"}))
        name = f"kotha-{self._title}{iso_date(now())}{number}.json"
        return name, blob, " ".join(filter(None, words + sorted(set(trouble))))

    async def _writer_for_the_next(self) -> BackupWriter:
        directory, person = self._directory, self._people[0]
        await directory.histories.settle(person.folder)
        progress, analyses = directory.progress_of(person), directory.analyses_of(person)
        history = directory.histories.of(person.folder)
        return BackupWriter(history, progress.value, analyses.value, person)


def contents_words(names: list[str], tournaments: int) -> str:
    people = say("People in it: {count}.", count=len(names))
    words = [people if names[1:] else say("It is {name}’s.", name="".join(names))] * bool(
        names[1:] or any(names)
    )
    return " ".join(words + [say("Tournaments: {count}.", count=tournaments)] * bool(tournaments))


def left_out_words(count: int) -> str:
    return say("Left out, as they are not matches: {count}.", count=count) if count else ""


def unreadable_words() -> str:
    return say("This browser’s storage cannot be read, so older matches may be missing.")


def _trouble_of(writer: BackupWriter) -> list[str]:
    return [left_out_words(writer.left_out), unreadable_words() * writer.reader.has_failed]


def _for_a_file_name(name: str) -> str:
    """With a dash after it. A teacher may be sent one by each pupil."""
    plain = "".join(
        char if char.isalpha() or char.isdigit() or char > "~" else " " for char in name
    )
    return "".join(word + "-" for word in plain.split())
