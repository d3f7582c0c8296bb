"""Shows a table, whoever sits at it, and passes the player's lines to it."""

from typing import Protocol

from base.words import say
from play.players import Players
from play.table import Table
from rules.board import Board
from rules.game import Game, Pen
from rules.match import Match
from rules.terms import Terms
from saves.preferences import Preferences
from saves.slot import Stored
from ui.browser.dom import (
    Element,
    after_next_frame,
    by_id,
    clock,
    document,
    make,
    on_press,
    set_text,
)
from ui.browser.wake_lock import WakeLock
from ui.layouts.match.player_card import PlayerCard
from ui.layouts.match.result import show_progress, show_result
from ui.navigation import OpenReview
from ui.services.search import SearchService
from ui.widgets.aftermath import Aftermath
from ui.widgets.board.drawing import shape_of
from ui.widgets.board.playable import PlayableBoard
from ui.widgets.search_panel import SearchPanel, SearchStatus


class MatchHost(Protocol):
    """The screen whose table is on show."""

    def names(self) -> dict[Pen, str]: ...

    def may_start_a_game(self) -> bool:
        """Whether a game's result has the button for the next."""

    def way_on(self) -> str:
        """The label of the button under a match's result, if it has one."""

    def go_on(self) -> None: ...

    def take_over(self) -> None:
        """From another tab."""


# Sound and speech follow the paint, so that they never delay the line.
AFTER_PAINT_MS = 30


class MatchPage:
    def __init__(
        self,
        preferences: Stored[Preferences],
        wake_lock: WakeLock,
        search: SearchService,
        open_review: OpenReview,
    ) -> None:
        self._search, self._panel = search, SearchPanel(by_id("search"))
        # Shown before any word of a bot's search.
        self._coach_status: SearchStatus | None = None
        self.board: PlayableBoard | None = None
        self.cards: dict[Pen, PlayerCard] = {}
        self._preferences = preferences
        self._wake_lock = wake_lock
        self._open_review = open_review
        self._table: Table | None = None
        self._host: MatchHost | None = None
        self._shown: Match | None = None
        self._aftermath: tuple[Game, Aftermath] | None = None
        self._is_drawing = False
        preferences.changed.connect(self._show_seating)
        preferences.changed.connect(self._show)
        search.changed.connect(self._show_search)
        on_press("result-next", self._next)
        on_press("result-review", self._review)
        on_press("result-picture", self._review)
        on_press("play-here", lambda: self._host.take_over() if self._host else None)

    @property
    def is_under_way(self) -> bool:
        return self._table is not None and not self._table.match.is_over

    def players(self) -> Players:
        assert self._table is not None
        assert self._host is not None
        return Players.of(self._table.record.terms, self._host.names())

    def add_to_tray(self, part: Element) -> None:
        """A screen's own. It shows and hides that itself."""
        by_id("tip").before(part)

    def prepare(self, board: Board) -> PlayableBoard:
        if not self.board or self.board.board is not board:
            self.board = PlayableBoard(by_id("board-place"), board, self._propose)
            by_id("match").style.setProperty("--shape", shape_of(board))
        return self.board

    def open(self, table: Table, host: MatchHost) -> None:
        if table is not self._table:
            table.changed.connect(self._show)
        self._table, self._host, self._shown = table, host, None
        terms = table.record.terms
        self.cards = {}
        for side, pens in _sides(terms).items():
            elements = [make("div", class_="player") for _ in pens]
            by_id(side).replaceChildren(*elements)
            for pen, element in zip(pens, elements):
                self.cards[pen] = PlayerCard(element, pen, table.record.sitters.get(pen))
        clock.after(AFTER_PAINT_MS, self.prepare(terms.board).name_the_gaps)
        by_id("match").dataset.mode = terms.kind
        by_id("match").toggleAttribute("data-crowded", len(terms.pens) > 2)
        self._show_seating()

    def close(self) -> None:
        self._table = self._host = None
        self._clear_the_aftermath()
        self._wake_lock.keep_for(None)
        self._panel.render(None)
        by_id("spoken").textContent = ""

    def add_to_result(self, game: Game, aftermath: Aftermath) -> None:
        if self._table and self.board and self._table.match.game is game:
            self._clear_the_aftermath()
            self._aftermath = game, aftermath
            aftermath.show(self.board.svg)
            self._show_surroundings()

    def _clear_the_aftermath(self) -> None:
        if self._aftermath:
            self._aftermath[1].clear()
        self._aftermath = None

    def tell_of_coach(self, status: SearchStatus | None) -> None:
        self._coach_status = status
        self._show_search()

    def _show_search(self) -> None:
        if self._table:
            self._panel.render(self._coach_status or self._search.status_at(self._table))

    def _propose(self, line: int, revision: int) -> None:
        if self._table:
            self._is_drawing = True
            self._table.draw_by_hand(line, revision)
            self._is_drawing = False

    def _next(self) -> None:
        by_keys = by_id("result-next").matches(":focus-visible")
        if self._table and self._host and self._table.match.is_over:
            self._host.go_on()
        elif self._table:
            self._table.next_game()
        if by_keys and self.board and by_id("result").hidden:
            self.board.focus()

    def _review(self) -> None:
        if self._table:
            match, terms = self._table.match, self._table.record.terms
            is_live = terms.kind == "online" and not match.is_over
            self._open_review(
                self._table.record.game_to_review, self.players(), terms.level, is_live
            )

    def _show(self) -> None:
        table = self._table
        if not table or not self.board:
            return
        match = table.match
        self.board.offer(match.game, table.revision if table.pen_in_hand else None)
        if self._is_drawing and match.game.turn:
            # The line under the finger has this frame to itself.
            after_next_frame(self._show_surroundings)
        else:
            self._show_surroundings()
        if match is not self._shown:
            self._remark_on(match)
            self._shown = match

    def _show_surroundings(self) -> None:
        table, host = self._table, self._host
        if not table or not host:
            return
        match, players = table.match, self.players()
        for pen, card in self.cards.items():
            card.show(table, players[pen])
        self._show_search()
        self._wake_lock.keep_for(None if table.holds or match.is_over else match)
        by_id("elsewhere").hidden = "elsewhere" not in table.holds
        set_text(by_id("tip"), _tip(table))
        if match.game.turn is None or not match.game.strokes or self._shown is None:
            show_progress(match)
        if self._aftermath and self._aftermath[0] is not match.game:
            self._clear_the_aftermath()
        way_on = host.way_on() if match.is_over else say("Next game") * host.may_start_a_game()
        show_result(
            table.record, players, way_on, bool(self._aftermath and self._aftermath[1].onward)
        )

    def _show_seating(self) -> None:
        terms = self._table.record.terms if self._table else None
        is_flat = bool(terms and terms.people[1:] and self._preferences.value.flat)
        by_id("match").toggleAttribute("data-flat", is_flat)
        if terms and self.board:
            self.board.far_pens = _sides(terms)["far"] if is_flat else ()

    def _remark_on(self, match: Match) -> None:
        before, table = self._shown, self._table
        same_game = (
            before is not None and len(before.games) == len(match.games) and not before.is_over
        )
        change = match.lines_drawn - before.lines_drawn if before and same_game else 0
        if before and not same_game:
            show_progress(match)

        def remark() -> None:
            from ui.browser.sound import sound_for
            from ui.layouts.match.speech import speak

            if table is not self._table:
                return
            players = self.players()
            speak(match, players, change)
            if change > 0 and self._preferences.value.sound:
                sound_for(match.game, players.you)
            if match.game.turn is None and document.querySelector("#board :focus-visible"):
                by_id("result-next").focus()

        clock.after(AFTER_PAINT_MS, remark)


def _sides(terms: Terms) -> dict[str, tuple[Pen, ...]]:
    """Of two, the player's own card is the near one. More go round the board."""
    pens = terms.own_first
    return (
        {"far": pens[:2], "near": pens[3:] + pens[2:3]}
        if pens[2:]
        else {"far": pens[1:], "near": pens[:1]}
    )


def _tip(table: Table) -> str:
    """What a newcomer needs, through the first lines of a match and at its first box."""
    match = table.match
    strokes = match.game.strokes
    if len(match.games) > 1 or not any(seat.by_hand for seat in table.seats.values()):
        return ""
    if table.record.terms.kind == "online" and not table.pen_in_hand:
        return ""
    if table.pen_in_hand and strokes and strokes[-1].boxes:
        return say("Closing a box earns you another line.")
    if len(strokes) < 2:
        return say("Touch between two dots, and lift to draw a line.")
    if len(strokes) < 6:
        return say("Draw the fourth side of a box to take it.")
    return say("A third side gives the box away.") if len(strokes) < 10 else ""
