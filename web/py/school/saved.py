"""The tournaments on this phone, and the games of theirs that are under way on it."""

import hashlib
import json

from base.checks import DamagedError, fields_of
from base.ports import Json
from base.words import say
from formats.record import Record
from saves.backup import FORMAT, VERSION
from saves.slot import Saves, Slot
from school.tournament import Pairing, Tournament

MAX_TOURNAMENTS = 20
# One whose second is taken goes by the next that is free.
_LATEST_SECOND = MAX_TOURNAMENTS
_KEY, _GAME_KEY = "tournament:", "tournament-game:"


class TooManyError(ValueError):
    """The message is for the teacher."""

    def __init__(self) -> None:
        words = say("There is room for {most} tournaments. Delete one first.", most=MAX_TOURNAMENTS)
        super().__init__(words)


class Tournaments:
    """Each goes by the second at which it was started."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        # Where nothing can be stored, only memory has them.
        self._made: set[int] = set()

    @property
    def start_times(self) -> list[int]:
        """The latest first."""
        stored = {key.split(":")[1] for key in self._saves.store.keys(_KEY)}
        return sorted({int(name) for name in stored if name.isdigit()} | self._made)[::-1]

    @property
    def all(self) -> list[Tournament]:
        return [one for name in self.start_times if (one := self.load(name))]

    def load(self, started: int) -> Tournament | None:
        return self._slot(started).load()

    def named(self, name: str | None) -> Tournament | None:
        """As a route has it."""
        return next((self.load(one) for one in self.start_times if str(one) == name), None)

    def save(self, tournament: Tournament) -> None:
        self._store(tournament.but(revision=tournament.revision + 1))

    def add(self, tournament: Tournament) -> Tournament:
        if len(self.all) >= MAX_TOURNAMENTS:
            raise TooManyError
        while self.load(tournament.started):
            tournament = tournament.but(started=tournament.started + 1)
        self._store(tournament)
        return tournament

    def delete(self, tournament: Tournament) -> None:
        self._slot(tournament.started).clear()
        for key in self._saves.store.keys(f"{_GAME_KEY}{tournament.started}:"):
            self._saves.store.remove(key)

    def merge(self, other: Tournament) -> None:
        """Only a later revision is taken. If it lacks a result that is here, both are kept."""
        near = [one for one in self.all if 0 <= one.started - other.started <= _LATEST_SECOND]
        same = [one for one in near if one.is_a_state_of(other)]
        if any(one.revision >= other.revision for one in same):
            return
        if earlier := next((one for one in same if other.has_results_of(one)), None):
            self._store(other.but(started=earlier.started))
        else:
            self.add(other)

    def game_slot(self, tournament: Tournament, pairing: Pairing) -> Slot[Record]:
        key = f"{_GAME_KEY}{tournament.started}:{pairing.first}:{pairing.second}"
        return self._saves.slot(key, Record.decode)

    def _store(self, tournament: Tournament) -> None:
        self._made.add(tournament.started)
        self._slot(tournament.started).save(tournament)

    def _slot(self, started: int) -> Slot[Tournament]:
        return self._saves.slot(f"{_KEY}{started}", Tournament.decode)


def backup_part(tournament: Tournament) -> str:
    fields = {"format": FORMAT, "version": VERSION, "tournament": tournament.encode()}
    return json.dumps(dict(fields, check=_check_of(tournament)), separators=(",", ":"))


def tournament_in(part: Json) -> Tournament:
    tournament = Tournament.decode(fields_of(part, VERSION).get("tournament"))
    if part.get("check") != _check_of(tournament):
        raise DamagedError("its contents have changed")
    return tournament


def _check_of(tournament: Tournament) -> str:
    fields = tournament.encode()
    values = [str(fields[name]) for name in ("started", "system", "board", "length", "gone")]
    values.append(str(tournament.revision))
    values += fields["rounds"] + [one.text for one in tournament.entrants]
    return hashlib.sha256("\n".join(values).encode()).digest()[:8].hex()
