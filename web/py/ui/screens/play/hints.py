"""Help in a game against a bot: a hint, and the chains drawn on the board."""

from base.words import say
from coach import hints
from coach.findings import Finding
from coach.marks import COORDINATES, chain_marks, chain_words, safe_line_marks, suggestion
from play import messages
from play.table import Table
from rules.chains import Layout
from rules.game import Game
from ui.browser.dom import by_id, set_pressed, set_text
from ui.layouts.match.page import MatchPage
from ui.services.search import SearchService
from ui.widgets.board.marks import MarkLayer


class Hints:
    """Serves one table. A hint lasts for one position, and the chains for one game."""

    def __init__(self, search: SearchService, page: MatchPage, table: Table) -> None:
        assert page.board is not None
        self._search = search
        self._page = page
        self._table = table
        self._marks = MarkLayer(page.board.svg, page.board.board)
        self._hinted: Game | None = None
        self._hint: tuple[int | None, str] = (None, "")
        self._is_searching = False
        self._chains_in: int | None = None
        table.changed.connect(self._show)
        search.coach.changed.connect(self._count_if_failed)

    def hint(self) -> None:
        game = self._table.match.game
        if not self._table.pen_in_hand or game is self._hinted:
            return
        self._hinted, self._hint = game, (None, say("Looking for a hint…"))
        if hints.needs_search(game):
            self._is_searching, question = True, messages.hint(game.position, hints.NODES)
            self._search.coach.ask(
                self, question, lambda found: self._give(game, Finding(*found[:3]), found[3])
            )
            self._count_if_failed()
        else:
            self._give(game, None)

    def toggle_chains(self) -> None:
        games = len(self._table.match.games)
        self._chains_in = None if self._chains_in == games else games
        self._mark_game()

    def close(self) -> None:
        self._table.changed.disconnect(self._show)
        self._search.coach.changed.disconnect(self._count_if_failed)
        self._chains_in = None
        self._drop_hint()
        self._show()

    def _give(self, game: Game, finding: Finding | None, play: list[int] | None = None) -> None:
        self._is_searching = False
        self._hint = hints.hint_for(game, finding, self._page.players(), play)
        self._mark_game()

    def _count_if_failed(self) -> None:
        """The search's answer takes the place of that hint, if one comes."""
        if self._hinted and self._is_searching and self._search.coach.state == "failed":
            self._hint = hints.counted_hint(self._hinted)
            self._mark_game()
        self._show()

    def _mark_game(self) -> None:
        record = self._table.record
        if not record.is_helped and record.match.game.turn:
            self._table.change(record.with_help())
        self._show()

    def _drop_hint(self) -> None:
        if self._hinted:
            self._search.coach.cancel(self)
        self._hinted, self._hint, self._is_searching = None, (None, ""), False

    def _show(self) -> None:
        match = self._table.match
        if self._hinted is not match.game or "covered" in self._table.holds:
            self._drop_hint()
        line, words = self._hint
        marks = [] if line is None else suggestion(line) + [COORDINATES]
        is_on = self._chains_in == len(match.games) and match.game.turn is not None
        if is_on:
            layout = Layout(match.game.board, match.game.drawn)
            # A hint would be lost among the dashes of the safe lines.
            marks = chain_marks(layout) + (marks or safe_line_marks(layout))
            words = words or chain_words(layout)
        trouble = self._search.status_of_coach(words) if self._is_searching else None
        self._marks.render(marks)
        self._page.tell_of_coach(trouble)
        set_text(by_id("advice"), "" if trouble else words)
        set_pressed(by_id("chains"), is_on)
