"""Help in a game against a bot: a hint, and the chains drawn on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from coach import hints
from coach.findings import Finding
from play import messages
from rules.chains import Layout
from ui.widgets.board.overlay import (
    chains_markup,
    coordinates_markup,
    overlay_words,
    safe_lines_markup,
)

if TYPE_CHECKING:
    from collections.abc import Callable

    from play.search_link import SearchLink
    from play.table import Table
    from rules.game import Game
    from ui.frames.match.view import MatchView


class Helper:
    """Serves one table. A hint lasts for one position, and the chains for one game."""

    def __init__(
        self, search: SearchLink, view: MatchView, table: Table, tell: Callable[[str, bool], None]
    ) -> None:
        """`tell` gets the words to show, and whether the chains are drawn."""
        assert view.board is not None
        self._search = search
        self._table = table
        self._board = view.board
        self._status = view.search
        self._cast = view.cast
        self._tell = tell
        self._hinted: Game | None = None
        self._hint: tuple[int | None, str] = (None, "")
        self._chains_in: int | None = None
        self._is_open = True
        table.watch(self._show)

    def hint(self) -> None:
        game = self._table.match.game
        if not self._table.pen_in_hand or game is self._hinted:
            return
        self._hinted, self._hint = game, (None, say("Looking for a hint…"))
        if hints.needs_search(game):
            question = messages.hint(game.position, hints.NODES)
            self._search.ask(
                self, question, lambda found: self._give(game, Finding(*found[:3]), found[3])
            )
            self._status.wait_for_coach(True, lambda: self._count_meanwhile(game))
            self._show()
        else:
            self._give(game, None)

    def toggle_chains(self) -> None:
        games = len(self._table.match.games)
        self._chains_in = None if self._chains_in == games else games
        self._mark_game()

    def close(self) -> None:
        self._chains_in = None
        self._drop_hint()
        self._show()
        self._is_open = False

    def _give(self, game: Game, finding: Finding | None, play: list[int] | None = None) -> None:
        self._status.wait_for_coach(False)
        self._hint = hints.hint_for(game, finding, self._cast(), play)
        self._mark_game()

    def _count_meanwhile(self, game: Game) -> str:
        """The search's answer takes its place, if one comes."""
        self._hint = hints.counted_hint(game)
        self._mark_game()
        return self._hint[1]

    def _mark_game(self) -> None:
        record = self._table.record
        if not record.is_helped and record.match.game.turn:
            self._table.change(record.with_help())
        self._show()

    def _drop_hint(self) -> None:
        if self._hinted:
            self._search.cancel(self)
            self._status.wait_for_coach(False)
        self._hinted, self._hint = None, (None, "")

    def _show(self) -> None:
        if not self._is_open:
            return
        match = self._table.match
        if self._hinted is not match.game or "covered" in self._table.holds:
            self._drop_hint()
        line, words = self._hint
        is_on = self._chains_in == len(match.games) and match.game.turn is not None
        layout = Layout(match.game.board, match.game.drawn) if is_on else None
        self._board.suggest(line)
        # A hint would be lost among the dashes of the safe lines.
        markup = (
            (safe_lines_markup(layout) if line is None else "") + chains_markup(layout)
            if layout
            else ""
        )
        self._board.lay_over(
            markup + ("" if line is None else coordinates_markup(match.game.board))
        )
        self._tell(words or (overlay_words(layout) if layout else ""), is_on)
