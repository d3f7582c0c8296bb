"""Who is in a tournament: leavers and latecomers. And ending it, or deleting it."""

from collections.abc import Callable

from base.words import say
from formats.person import Person
from school.roll import MAX_LENGTH, Roll, RollError, told_apart
from school.saved import Tournaments
from school.tournament import MAX_ENTRANTS, MAX_ROUNDS, SWISS, Tournament
from ui.browser.dom import Element, Event, by_id, make, on, set_text, text_of
from ui.navigation import Navigation
from ui.screens.tournament.rounds import Change
from ui.services.directory import Directory
from ui.services.questions import ask
from ui.widgets.buttons import Button, ButtonRow
from ui.widgets.faces import named


class EntrantsTab:
    def __init__(
        self,
        navigation: Navigation,
        saved: Tournaments,
        directory: Directory,
        change: Callable[[Change], None],
    ) -> None:
        self._navigation = navigation
        self._saved = saved
        self._directory = directory
        self._change = change
        self._listed: object = None
        self._buttons = ButtonRow(by_id("players-buttons"), "button small")
        on(by_id("latecomer"), "submit", self._add)

    def show(self, tournament: Tournament) -> None:
        entrants = tournament.entrants
        if self._listed != (tournament.started, len(entrants)):
            self._listed = tournament.started, len(entrants)
            by_id("entrants").replaceChildren(*map(self._switch, range(len(entrants)), entrants))
            names = [make("option", value=one.name) for one in self._not_entered(tournament)]
            by_id("latecomer-names").replaceChildren(*names)
        set_text(by_id("latecomer-words"), "")
        for place, switch in enumerate(by_id("entrants").querySelectorAll("input")):
            switch.checked = place not in tournament.gone
        by_id("latecomer").hidden = tournament.is_over
        delete = Button(say("Delete"), lambda: self._ask_to_delete(tournament))
        more = Button(say("Play on"), lambda: self._change(_lengthened))
        end = Button(say("End it now"), self._ask_to_end)
        last = end if not tournament.is_over else more if tournament.could_go_on else None
        self._buttons.render([delete, last])

    def _switch(self, place: int, entrant: Person) -> Element:
        label, switch = (
            make("label", class_="switch"),
            make("input", type="checkbox", role="switch"),
        )
        label.append(named("span", entrant), switch)
        on(
            switch,
            "change",
            lambda _: self._change(lambda it: it.with_presence(place, switch.checked)),
        )
        return label

    def _not_entered(self, tournament: Tournament) -> list[Person]:
        ids = {name for entrant in tournament.entrants for name in entrant.ids}
        return [
            one for one in self._directory.people.present if one.name and not ids & set(one.ids)
        ]

    def _add(self, event: Event) -> None:
        event.preventDefault()
        field, told = by_id("latecomer-name"), []

        def add(tournament: Tournament) -> Tournament:
            for name in told_apart(names, [one.name for one in tournament.entrants]):
                if tournament.is_full:
                    told.append(say("There is room for {most} players.", most=MAX_ENTRANTS))
                    break
                games, entrants = len(tournament.rounds[-1].pairings), tournament.entrants
                tournament = tournament.with_latecomer(
                    *self._directory.entrants_named([name], entrants)
                )
                if len(tournament.rounds[-1].pairings) > games:
                    told.append(say("{name} has a game in this round.", name=name))
                else:
                    told.append(say("{name} plays from the next round.", name=name))
                field.value = ""
            return tournament

        try:
            names = Roll(text_of(field, "value", MAX_LENGTH)).names
            self._change(add)
        except RollError as error:
            told.append(str(error))
        set_text(by_id("latecomer-words"), " ".join(told))

    def _ask_to_end(self) -> None:
        text = say("Games that have no result will count as not played.")
        end, title = (lambda: self._change(Tournament.ended)), say("End the tournament?")
        ask(self._navigation, title, text, say("End it now"), say("Play on"), end)

    def _ask_to_delete(self, tournament: Tournament) -> None:
        def delete() -> None:
            self._saved.delete(tournament)
            self._navigation.back()

        title, text = say("Delete the tournament?"), say("All its results will be gone for good.")
        ask(self._navigation, title, text, say("Delete"), say("Keep"), delete)


def _lengthened(tournament: Tournament) -> Tournament:
    """A Swiss by one round, and all play all to its end."""
    is_swiss = tournament.system == SWISS
    return tournament.but(length=len(tournament.rounds) + 1 if is_swiss else MAX_ROUNDS)
