"""Help in a game against a bot: a hint, and the chains drawn on the board."""

from base.words import say
from coach import hints
from coach.endings import Ending
from coach.explanations import hint_scene
from coach.findings import Finding
from coach.links import route_for
from coach.marks import chain_marks, chain_words, safe_line_marks
from coach.scenes import Scene
from play import messages
from play.table import Table
from rules.chains import layout_of
from rules.game import Game
from ui.browser.dom import by_id, set_pressed, set_text
from ui.layouts.match.page import MatchPage
from ui.navigation import Navigation
from ui.services.search import SearchService
from ui.widgets.board.marks import MarkLayer


class Hints:
    """Serves one table. A hint lasts for one position, and the chains for one game."""

    def __init__(
        self, navigation: Navigation, search: SearchService, page: MatchPage, table: Table
    ) -> None:
        assert page.board is not None
        self._navigation = navigation
        self._search = search
        self._page = page
        self._table = table
        self._marks = MarkLayer(page.board.svg, page.board.board)
        self._hinted: Game | None = None
        # Its scene, the same in full, and the best play after it if that is proved.
        self._hint: tuple[Scene, str, list[int] | None] | None = None
        self._is_searching = False
        self._chains_in: int | None = None
        table.changed.connect(self._show)
        search.coach.changed.connect(self._count_if_failed)

    def hint(self) -> None:
        game = self._table.match.game
        if game is self._hinted and self._hint and self._hint[2]:
            route = route_for("why", Ending(game, self._hint[2]))
            self._navigation.go(route, self._page.players().memo)
        if not self._table.pen_in_hand or game is self._hinted:
            return
        self._hinted, self._hint = game, None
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
        line, details = hints.hint_for(game, finding, self._page.players(), play)
        self._hint = hint_scene(game, line), details, play
        self._mark_game()

    def _count_if_failed(self) -> None:
        """The search's answer takes the place of that hint, if one comes."""
        if self._hinted and self._is_searching and self._search.coach.state == "failed":
            line, details = hints.counted_hint(self._hinted)
            self._hint = hint_scene(self._hinted, line), details, None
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
        self._hinted, self._hint, self._is_searching = None, None, False

    def _show(self) -> None:
        match = self._table.match
        if self._hinted is not match.game or (
            "covered" in self._table.holds and self._is_searching
        ):
            self._drop_hint()
        hint, is_in_sight = self._hint, "covered" not in self._table.holds
        marks = hint[0].pictures[0].marks if hint else []
        words = hint[0].words if hint else say("Looking for a hint…") if self._hinted else ""
        is_on = self._chains_in == len(match.games) and match.game.turn is not None
        if is_on:
            layout = layout_of(match.game)
            # A hint would be lost among the dashes of the safe lines.
            marks = chain_marks(layout) + (marks or safe_line_marks(layout))
            words = words or chain_words(layout)
        trouble = self._search.status_of_coach(words) if self._is_searching else None
        self._marks.render(marks)
        self._page.tell_of_coach(trouble)
        set_text(by_id("advice"), "" if trouble else words)
        by_id("advice").toggleAttribute("data-scene", hint is not None and is_in_sight)
        set_text(by_id("advice-details"), hint[1] if hint else "")
        set_text(by_id("hint"), say("See why") if hint and hint[2] else say("Hint"))
        set_pressed(by_id("chains"), is_on)
