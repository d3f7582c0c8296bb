"""A round's games: playing one here, entering a result, and pairing the next round."""

from collections.abc import Callable
from typing import TypeAlias

from base.words import say
from formats.routes import Route
from rules.game import PENS
from school.pairing import keeps_to_the_table, rounds_for_all_to_meet, with_next_round
from school.standings import POINTS, WIN
from school.tournament import DRAW, FIRST_WON, PENDING, SECOND_WON, SWISS, VOID, Pairing, Tournament
from ui.browser.dom import Element, by_id, icon, make, on, on_press, set_text
from ui.navigation import Navigation
from ui.widgets.buttons import Button, ButtonRow
from ui.widgets.faces import face, named

Change: TypeAlias = Callable[[Tournament], Tournament]


class RoundsTab:
    """`go_to` takes a tab, and a round counted from 1."""

    def __init__(
        self,
        navigation: Navigation,
        change: Callable[[Change], None],
        go_to: Callable[[str, int | None], None],
    ) -> None:
        self._navigation = navigation
        self._change, self._go_to = change, go_to
        self._number = 1
        # Each row by what it shows, so that entering a result redraws only its own.
        self._rows: dict[object, Element] = {}
        self._buttons = ButtonRow(by_id("round-buttons"), "button")
        self._results = ButtonRow(by_id("result-entry-buttons"), "button small")
        on_press("round-back", lambda: go_to("round", self._number - 1))
        on_press("round-on", lambda: go_to("round", self._number + 1))

    def show(self, tournament: Tournament, number: int) -> None:
        shown, self._number = tournament.rounds[number - 1], number
        set_text(by_id("round-title"), round_title(tournament, number))
        by_id("round-back").disabled = number == 1
        by_id("round-on").disabled = number == len(tournament.rounds)
        self._show_games(tournament, shown.pairings)
        names = ", ".join(tournament.entrants[place].name for place in shown.byes)
        set_text(by_id("round-byes"), say("No game this round: {names}", names=names) * bool(names))
        paper = Route("print", "round", of=tournament.started, round=number)
        printing = Button(say("Print"), lambda: self._navigation.go(paper))
        self._buttons.render([printing, self._way_on(tournament)])

    def _show_games(self, tournament: Tournament, pairings: list[Pairing]) -> None:
        old, games = self._rows, by_id("round-games")
        keys = [(tournament.started, self._number, tuple(pairing)) for pairing in pairings]
        self._rows = {
            key: old.get(key) or self._row(tournament, table, pairing)
            for table, (key, pairing) in enumerate(zip(keys, pairings))
        }
        if len(old) != len(keys):
            games.replaceChildren(*[self._rows[key] for key in keys])
        for key, element in zip(keys, list(games.children)):
            if not element.isSameNode(self._rows[key]):
                had_focus = element.querySelector(":focus")
                element.replaceWith(self._rows[key])
                if had_focus:
                    self._rows[key].firstChild.focus(preventScroll=True)

    def _way_on(self, tournament: Tournament) -> Button:
        waiting = [at for at, one in enumerate(tournament.rounds, 1) if one.pending]
        if tournament.is_over:
            return Button(say("Standings"), lambda: self._go_to("standings", None), True)
        if self._number in waiting:
            count = tournament.rounds[self._number - 1].pending
            return Button(say("Results to come: {count}", count=count), None)
        if waiting:
            label = say("Go to round {number}", number=waiting[0])
            return Button(label, lambda: self._go_to("round", waiting[0]), True)
        return Button(say("Pair the next round"), lambda: self._change(_paired), True)

    def _row(self, tournament: Tournament, table: int, pairing: Pairing) -> Element:
        row, button = make("li"), make("button", type="button", class_="pairing")
        button.append(make("i", say("{count}", count=table + 1)))
        for side, pen in enumerate(PENS):
            points = POINTS[pairing.result][side] if pairing.result in POINTS else None
            button.insertAdjacentHTML("beforeend", icon(f"mark-{pen}", f"mark {pen}"))
            entrant = tournament.entrants[pairing[side]]
            button.append(named("span", entrant, class_="winner" * (points == WIN)))
            blank = "–" if pairing.result == VOID else ""
            button.append(make("b", blank if points is None else say("{count}", count=points)))
        on(button, "click", lambda _: self._ask_who_won(tournament, pairing))
        row.append(button)
        if pairing.result == PENDING:
            route = Route("pairing", str(tournament.started), round=self._number, table=table + 1)
            label = say("Play game {number} here", number=table + 1)
            play = make("a", href=route.href, class_="button", aria_label=label)
            play.innerHTML = icon("icon-play")
            row.append(play)
        return row

    def _ask_who_won(self, tournament: Tournament, pairing: Pairing) -> None:
        dialog = by_id("result-entry")

        def entering(result: str) -> Callable[[], None]:
            def enter() -> None:
                self._navigation.after_dialog(
                    lambda: self._change(lambda now: now.with_result(pairing, result))
                )
                dialog.close()

            return enter

        faces = [
            face(tournament.entrants[place], entering(result), pairing.result == result)
            for place, result in ((pairing.first, FIRST_WON), (pairing.second, SECOND_WON))
        ]
        by_id("result-entry-faces").replaceChildren(*faces)
        by_id("result-entry-note").hidden = by_id("round-on").disabled
        labels = (DRAW, say("A draw")), (VOID, say("Not played")), (PENDING, say("No result yet"))
        self._results.render(
            [
                Button(label, entering(one), one == pairing.result != PENDING)
                for one, label in labels
            ]
        )
        self._navigation.open_dialog(dialog)


def round_title(tournament: Tournament, number: int) -> str:
    """In all play all, it is not known how many it will take once someone has come or gone."""
    length = tournament.length
    if tournament.system != SWISS:
        length = min(length, rounds_for_all_to_meet(len(tournament.entrants)))
        if not keeps_to_the_table(tournament):
            return say("Round {number}", number=number)
    return say("Round {number} of {count}", number=number, count=length)


def _paired(tournament: Tournament) -> Tournament:
    is_due = tournament.has_all_results and not tournament.is_over
    return with_next_round(tournament) if is_due else tournament
