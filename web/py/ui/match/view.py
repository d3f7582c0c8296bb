"""Shows a table, whoever sits at it, and passes the player's lines to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from rules.game import other
from ui.board.playable import PlayableBoard
from ui.browser import after_next_frame, by_id, document, on_press, set_text
from ui.match.cast import Cast
from ui.match.player_card import PlayerCard
from ui.match.result import show_progress, show_result
from ui.match.search_status import SearchStatus

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import Action
    from play.table import Table
    from rules.board import Board
    from rules.game import Pen
    from rules.match import Match
    from ui.app import App
    from ui.coach.helper import Helper

# Sound and speech follow the paint, so that they never delay the line.
AFTER_PAINT_MS = 30


class MatchView:
    def __init__(self, app: App) -> None:
        self._app = app
        self._table: Table | None = None
        self._board: PlayableBoard | None = None
        self._cards: dict[Pen, PlayerCard] = {}
        self._cast: Callable[[], Cast] = self._local_cast
        self._rematch: Action = lambda: None
        self._shown: Match | None = None
        self._is_drawing = False
        self._search_status = SearchStatus(app, by_id("search"))
        self._helper: Helper | None = None
        app.preference_watchers += [self._show_seating, self._show]
        on_press("result-next", self._next)
        on_press("result-review", self._review)
        on_press("hint", lambda: self._help(lambda helper: helper.hint()))
        on_press("chains", lambda: self._help(lambda helper: helper.toggle_chains()))
        on_press("flat", lambda: app.prefer(flat=not app.preferences.flat))

    @property
    def is_under_way(self) -> bool:
        return self._table is not None and not self._table.match.is_over

    def prepare(self, board: Board) -> PlayableBoard:
        if not self._board or self._board.board is not board:
            self._board = PlayableBoard(by_id("board-place"), board, self._propose)
        return self._board

    def open(self, table: Table, rematch: Action, cast: Callable[[], Cast] | None = None) -> None:
        if table is not self._table:
            self._dismiss_helper()
            table.watch(self._show)
        self._table, self._rematch, self._shown = table, rematch, None
        self._cast = cast or self._local_cast
        board, near = self.prepare(table.match.game.board), self._cast().near
        places: dict[Pen, str] = {near: "near", other(near): "far"}
        self._cards = {
            pen: PlayerCard(by_id(place), pen, table.match.length) for pen, place in places.items()
        }
        self._app.clock.after(AFTER_PAINT_MS, board.name_the_gaps)
        by_id("match").dataset.mode = table.record.settings.who
        self._show_seating()

    def close(self) -> None:
        self._dismiss_helper()
        self._table = None
        self._app.wake_lock.keep_for(None)
        self._search_status.follow(None)
        by_id("elsewhere").hidden = True
        by_id("spoken").textContent = ""

    def card_of(self, pen: Pen) -> PlayerCard:
        return self._cards[pen]

    def _local_cast(self) -> Cast:
        assert self._table is not None
        return Cast.local(self._table.record.settings, self._app.preferences)

    def _propose(self, line: int, revision: int) -> None:
        if self._table:
            self._is_drawing = True
            self._table.draw_by_hand(line, revision)
            self._is_drawing = False

    def _next(self) -> None:
        by_keys = by_id("result-next").matches(":focus-visible")
        if self._table and self._table.match.is_over:
            self._rematch()
        elif self._table:
            self._table.next_game()
        if by_keys and self._board and by_id("result").hidden:
            self._board.focus()

    def _review(self) -> None:
        if self._table:
            settings = self._table.record.settings
            level = settings.difficulty if settings.who == "bots" else None
            self._app.review(self._table.match.game, self._cast(), level)

    def _help(self, action: Callable[[Helper], None]) -> None:
        def give() -> None:
            from ui.coach.helper import Helper

            if not self._helper and self._table and self._board:
                self._helper = Helper(
                    self._app, self._table, self._board, self._search_status, self._cast
                )
            if self._helper:
                action(self._helper)

        self._app.need(("coach",), give)

    def _dismiss_helper(self) -> None:
        if self._helper:
            self._helper.close()
        self._helper = None

    def _show(self) -> None:
        table = self._table
        if not table or not self._board:
            return
        match = table.match
        self._board.offer(match.game, table.revision if table.pen_in_hand else None)
        if self._is_drawing and match.game.turn:
            # The line under the finger has this frame to itself.
            after_next_frame(self._show_surroundings)
        else:
            self._show_surroundings()
        if match is not self._shown:
            self._remark_on(match, self._cast())
            self._shown = match

    def _show_surroundings(self) -> None:
        table = self._table
        if not table:
            return
        match, cast = table.match, self._cast()
        for pen, card in self._cards.items():
            card.show(table, cast.names[pen])
        self._search_status.follow(table)
        self._app.wake_lock.keep_for(None if table.holds or match.is_over else match)
        set_text(by_id("tip"), _tip(table))
        if match.game.turn is None or not match.game.strokes or self._shown is None:
            show_progress(match)
        show_result(table.record, cast)

    def _show_seating(self) -> None:
        shared = self._table is not None and self._table.record.settings.who == "phone"
        flat = shared and self._app.preferences.flat
        by_id("match").toggleAttribute("data-flat", flat)
        by_id("flat").hidden = not shared
        by_id("flat").setAttribute("aria-pressed", "true" if flat else "false")

    def _remark_on(self, match: Match, cast: Cast) -> None:
        before = self._shown
        same_game = before is not None and len(before.games) == len(match.games)
        line_is_new = same_game and before is not None and before.lines_drawn < match.lines_drawn
        if before and not same_game:
            show_progress(match)

        def remark() -> None:
            from ui.device.sound import sound_for
            from ui.match.speech import speak

            speak(match, cast, line_is_new)
            if line_is_new and self._app.updates:
                self._app.updates.ask_to_persist()
            if line_is_new and self._app.preferences.sound:
                sound_for(match.game, cast.you)
            if match.game.turn is None and document.querySelector("#board :focus-visible"):
                by_id("result-next").focus()

        self._app.clock.after(AFTER_PAINT_MS, remark)


def _tip(table: Table) -> str:
    """What a newcomer needs, through the first lines of a match and at its first box."""
    match = table.match
    strokes = match.game.strokes
    if len(match.games) > 1 or not any(seat.by_hand for seat in table.seats.values()):
        return ""
    if table.record.settings.who == "online" and not table.pen_in_hand:
        return ""
    if table.pen_in_hand and strokes and strokes[-1].boxes:
        return say("Closing a box earns you another line.")
    if len(strokes) < 2:
        return say("Touch between two dots, and lift to draw a line.")
    if len(strokes) < 6:
        return say("Draw the fourth side of a box to take it.")
    return say("A third side gives the box away.") if len(strokes) < 10 else ""
