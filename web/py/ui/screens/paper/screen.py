"""Shows the sheets, and hands them to the browser's own printing."""

import js

from base.words import say
from coach.lessons import LESSON_NAMES, LESSONS, lesson_named
from coach.worksheet import NODES, SETS, Answer, positions_for
from formats.routes import Route
from play import messages
from rules.board import board_of
from rules.game import Game
from rules.terms import MAX_SIDE, MIN_SIDE
from school.saved import Tournaments
from ui.browser.dom import Element, by_id, make, on
from ui.navigation import Navigation, Screen
from ui.screens.paper import sheets
from ui.services.search import SearchService
from ui.widgets.buttons import Button, ButtonRow
from ui.widgets.search_panel import UNMEASURED, SearchPanel, SearchStatus

BOARDS, USUAL_SIDE = "boards", 4


class PaperScreen(Screen):
    element_id = "paper"
    covers_the_last = True

    def __init__(self, navigation: Navigation, saved: Tournaments, search: SearchService) -> None:
        super().__init__(navigation)
        self._saved = saved
        self._search = search
        self._route = Route("print")
        self._is_ready = False
        self._panel = SearchPanel(by_id("paper-search"))
        self._buttons = ButtonRow(by_id("paper-buttons"), "button")
        kind, side = self._kind, self._side = by_id("paper-kind"), by_id("paper-side")
        kind.append(make("option", say("Blank boards"), value=BOARDS))
        for lesson in LESSONS:
            label = say("Worksheet: {lesson}", lesson=lesson.title)
            kind.append(make("option", label, value=lesson.name))
        for one in range(MIN_SIDE, MAX_SIDE + 1):
            side.append(
                make("option", say("{columns} by {rows}", columns=one, rows=one), value=str(one))
            )
        on(kind, "change", lambda _: self._go_to(Route("print", kind.value)))
        on(side, "change", lambda _: self._go_to(Route("print", BOARDS, side=side.value)))
        search.coach.changed.connect(self._show_controls)

    def enter(self, route: Route) -> None:
        self._route, tournament = route, self._saved.named(route.text("of"))
        self.leave()
        self._kind.value = route.value if route.value in LESSON_NAMES else BOARDS
        by_id("paper-menus").hidden = tournament is not None
        self._side.parentElement.hidden = route.value in LESSON_NAMES
        if tournament:
            count = len(tournament.rounds)
            self._show(sheets.pairings(tournament, route.number("round", count + 1) or count))
        elif route.value in LESSON_NAMES:
            self._show([])
            self._solve(positions_for(route.value or "", route.number("set", SETS) or 0), [])
        else:
            side = max(MIN_SIDE, route.number("side", MAX_SIDE + 1) or USUAL_SIDE)
            self._side.value = side
            self._show(sheets.blank_boards(board_of(side)))

    def leave(self) -> None:
        self._search.coach.cancel(self)

    def _go_to(self, route: Route) -> None:
        self.navigation.rename(route)
        self.enter(route)

    def _solve(self, games: list[Game], answers: list[Answer]) -> None:
        """One after another, in the worker."""
        if not games:
            self._show(sheets.worksheet(lesson_named(self._route.value or ""), answers))
            return

        def hear(steps: list[list[int]]) -> None:
            self._solve(games[1:], answers + [Answer(games[0], steps)])

        self._search.coach.ask(self, messages.winning_turn(games[0].position, NODES), hear)

    def _show(self, pages: list[Element]) -> None:
        by_id("sheets").replaceChildren(*pages)
        self._is_ready = bool(pages)
        self._show_controls()

    def _show_controls(self) -> None:
        route = self._route
        status = self._search.status_of_coach() or SearchStatus("", UNMEASURED, [])
        self._panel.render(None if self._is_ready else status)
        following = route.but(set=((route.number("set", SETS) or 0) + 1) % SETS)
        others = Button(say("Other puzzles"), lambda: self._go_to(following))
        printing = Button(say("Print"), js.window.print if self._is_ready else None, True)
        self._buttons.render([others if route.value in LESSON_NAMES else None, printing])
