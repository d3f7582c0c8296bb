"""`#pairing=NAME&round=N&table=N`: a tournament's game, played here in a slot of its own."""

from base.words import say
from formats.record import Record
from formats.routes import Route
from play.local import LocalMatch
from play.table import Table
from rules.game import BLUE, PENS, RED
from rules.terms import PERSON, Terms
from saves.people_changes import known_as
from saves.slot import Slot
from school.saved import Tournaments
from school.tournament import DRAW, FIRST_WON, PENDING, SECOND_WON, Pairing, Tournament
from ui.browser.dom import new_seed
from ui.layouts.match.screen import LocalMatchScreen, MatchServices
from ui.navigation import Navigation
from ui.services.directory import Directory


class PairingScreen(LocalMatchScreen):
    covers_the_last = True
    _route: Route
    _slot: Slot[Record]

    def __init__(
        self,
        navigation: Navigation,
        services: MatchServices,
        saved: Tournaments,
        directory: Directory,
    ) -> None:
        super().__init__(navigation, services, lambda: self._slot)
        self._saved = saved
        self._directory = directory

    def enter(self, route: Route) -> None:
        self._route = route
        if not (found := self._find()):
            self.navigation.replace(Route("tournament"))
            return
        tournament, pairing = found
        self._slot = self._saved.game_slot(tournament, pairing)
        saved = self._slot.load()
        if pairing.result == PENDING and (not saved or saved.match.is_over):
            self._slot.save(self._new_record(tournament, pairing))
        if self._slot.load():
            super().enter(route)
        else:
            self.navigation.replace(Route("rounds", route.value))

    def set_up(self, match: LocalMatch) -> None:
        match.table.changed.connect(lambda: self._follow(match.table))

    def way_on(self) -> str:
        return say("Done")

    def go_on(self) -> None:
        self.navigation.back()

    def take_over(self) -> None:
        self.enter(self._route)

    def _find(self) -> tuple[Tournament, Pairing] | None:
        route, tournament = self._route, self._saved.named(self._route.value)
        if not (tournament and (number := route.number("round", len(tournament.rounds) + 1))):
            return None
        pairings = tournament.rounds[number - 1].pairings
        table = route.number("table", len(pairings) + 1)
        return (tournament, pairings[table - 1]) if table else None

    def _new_record(self, tournament: Tournament, pairing: Pairing) -> Record:
        entrants = [tournament.entrants[place] for place in pairing[:2]]
        sitters = [known_as(self._directory.people, one) or one for one in entrants]
        terms = Terms(tournament.board, (PERSON, PERSON))
        return Record(terms, new_seed(), sitters=dict(zip(PENS, sitters)))

    def _follow(self, table: Table) -> None:
        """A result that the teacher has entered stands."""
        outcome = table.match.game.outcome
        if not (outcome and (found := self._find())):
            return
        self._directory.histories.file(table.record, None)
        tournament, pairing = found
        if pairing.result == PENDING and self._slot is self._saved.game_slot(tournament, pairing):
            result = {RED: FIRST_WON, BLUE: SECOND_WON, None: DRAW}[outcome.winner]
            self._saved.save(tournament.with_result(pairing, result))
