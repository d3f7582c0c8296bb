"""`#tournament`: those on this phone, and the form for a new one."""

from base.words import say
from formats.person import Person
from formats.routes import Route
from rules.board import board_of
from rules.terms import MAX_SIDE, MIN_SIDE
from school.pairing import (
    rounds_for_all_to_meet,
    suggested_length,
    suggested_system,
    with_next_round,
)
from school.saved import TooManyError, Tournaments
from school.tournament import MAX_ENTRANTS, MAX_ROUNDS, MIN_ENTRANTS, SWISS, Tournament
from ui.browser.dates import date_text, now
from ui.browser.dom import Element, Event, by_id, make, on, on_press, set_pressed, set_text
from ui.navigation import Navigation, Screen
from ui.screens.tournament.rounds import round_title
from ui.services.directory import Directory
from ui.widgets.faces import face, name_of
from ui.widgets.link_rows import link_row
from ui.widgets.roll_field import RollField

USUAL_SIDE = 4
MOST_SWISS_ROUNDS = 15


class StartScreen(Screen):
    """What has been picked and typed is in its memo, and so outlasts a reload."""

    element_id = "tournaments"

    def __init__(self, navigation: Navigation, saved: Tournaments, directory: Directory) -> None:
        super().__init__(navigation)
        self._saved = saved
        self._directory = directory
        self._picked: list[str] = []
        self._faces: dict[str, Element] = {}
        self._form = by_id("tournament-form")
        self._length = self._form.querySelector("[name=length]")
        # The system and the rounds follow the number of players until the teacher sets them.
        self._set_by_hand: set[str] = set()
        self._roll = RollField(
            by_id("entry-roll"),
            say("Paste or type names"),
            lambda: [name_of(one) for one in self._people()],
            self._follow,
        )
        for side in range(MIN_SIDE, MAX_SIDE + 1):
            label = say("{columns} by {rows}", columns=side, rows=side)
            self._form.elements.side.append(make("option", label, value=str(side)))
        self._form.elements.side.value = USUAL_SIDE
        on(self._form, "change", self._note_a_choice)
        on(self._form, "submit", self._start)
        on_press("entry-all", lambda: self._pick(list(self._faces), not self._has_all()))

    def enter(self, route: Route) -> None:
        by_id("tournament-list").replaceChildren(*map(_row, self._saved.all))
        people, memo = self._directory.people, self.navigation.memo
        shown = people.present if people.are_several else []
        self._faces = {one.folder: self._face(one.folder, one) for one in shown}
        by_id("entry-faces").replaceChildren(*[self._faces[one.folder] for one in shown])
        by_id("entry-faces").hidden = by_id("entry-all").hidden = not shown
        if isinstance(memo, dict):
            self._picked = memo["picked"]
            self._roll.fill(memo["names"])
        self._pick([], True)

    def _face(self, folder: str, person: Person) -> Element:
        return face(person, lambda: self._pick([folder], folder not in self._picked))

    def _has_all(self) -> bool:
        return len(self._picked) == len(self._faces)

    def _pick(self, folders: list[str], are_in: bool) -> None:
        kept = [one for one in self._picked if one not in folders and one in self._faces]
        self._picked = kept + folders * are_in
        for folder, button in self._faces.items():
            set_pressed(button, folder in self._picked)
        set_text(
            by_id("entry-all"), say("Pick nobody") if self._has_all() else say("Pick everyone")
        )
        self._roll.read()
        self._follow()

    def _people(self) -> list[Person]:
        return [one for one in self._directory.people.present if one.folder in self._picked]

    def _note_a_choice(self, event: Event) -> None:
        if event.target.name:
            self._set_by_hand.add(event.target.name)
            self._follow()

    def _follow(self) -> None:
        count, system = len(self._picked) + len(self._roll.names or ()), self._form.elements.system
        if "system" not in self._set_by_hand:
            system.value = suggested_system(count)
        self._offer_lengths(max(count, MIN_ENTRANTS))
        by_id("entry-length").hidden = system.value != SWISS
        words = say("Players: {count}.", count=count)
        if system.value == SWISS:
            words += " " + say("Each round pairs those with like points.")
        elif count >= MIN_ENTRANTS:
            words += " " + say("Rounds: {count}.", count=rounds_for_all_to_meet(count))
        set_text(by_id("entry-words"), words)
        set_text(by_id("entry-trouble"), "")
        self.navigation.remember({"picked": self._picked, "names": self._roll.text})

    def _offer_lengths(self, count: int) -> None:
        usual, most = suggested_length(count), min(rounds_for_all_to_meet(count), MOST_SWISS_ROUNDS)
        chosen = min(int(self._length.value), most) if "length" in self._set_by_hand else usual
        self._length.replaceChildren()
        for length in range(1, most + 1):
            suggested = say("{count} (suggested)", count=length)
            label = suggested if length == usual else say("{count}", count=length)
            self._length.append(make("option", label, value=str(length)))
        self._length.value = chosen

    def _start(self, event: Event) -> None:
        event.preventDefault()
        entrants = [one.but(name=name_of(one), folder="") for one in self._people()]
        count, trouble = len(entrants) + len(self._roll.names or ()), by_id("entry-trouble")
        if self._roll.names is None:
            set_text(trouble, say("The list of names cannot be read. See above."))
            return
        if not MIN_ENTRANTS <= count <= MAX_ENTRANTS:
            words = say(
                "A tournament has {least} to {most} players, not {count}.",
                least=MIN_ENTRANTS,
                most=MAX_ENTRANTS,
                count=count,
            )
            set_text(trouble, words)
            return
        entrants += self._directory.entrants_named(self._roll.names, entrants)
        system, side = self._form.elements.system.value, int(self._form.elements.side.value)
        length = int(self._length.value) if system == SWISS else MAX_ROUNDS
        new = Tournament(now(), system, board_of(side), length, entrants, [], [])
        try:
            started = self._saved.add(with_next_round(new)).started
        except TooManyError as error:
            set_text(trouble, str(error))
            return
        self._set_by_hand.clear()
        self._roll.fill("")
        self._pick(self._picked, False)
        self.navigation.go(Route("rounds", str(started)))


def _row(tournament: Tournament) -> Element:
    players = say("Players: {count}.", count=len(tournament.entrants))
    state = (
        say("Finished") if tournament.is_over else round_title(tournament, len(tournament.rounds))
    )
    route, remark = Route("rounds", str(tournament.started)), date_text(tournament.started)
    return link_row(route, "", state, "", False, f"{remark} · {players}")
