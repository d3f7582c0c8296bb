"""The one screen, with a board and words under it, that review, lessons and puzzles share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.notation import line_name
from rules.chains import Layout
from rules.game import PENS, RED
from rules.names import BY_PEN
from ui.board.playable import PlayableBoard
from ui.browser import add_page, by_id, document, on_press, set_attribute, set_text
from ui.coach.overlay import chains_markup, coordinates_markup
from ui.match.cast import Cast
from ui.match.search_status import SearchStatus
from ui.screens.routes import Screen

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import Action
    from rules.game import Game
    from rules.names import Names
    from ui.app import App

    Button = tuple[str, Action] | None

_shared: list[Study] = []


class Study:
    def __init__(self, app: App) -> None:
        add_page("coach")
        self._app = app
        self._board: PlayableBoard | None = None
        self._game: Game | None = None
        self._propose: Callable[[int, int], None] = lambda line, revision: None
        self._shows_chains = False
        self._actions: dict[str, Action] = {}
        panel = by_id("search").cloneNode(True)
        panel.id = "study-search"
        by_id("study-buttons").before(panel)
        self.search = SearchStatus(app, panel)
        on_press("study-chains", lambda: self.show_chains(not self._shows_chains))
        on_press("study-first", lambda: self._actions["first"]())
        on_press("study-second", lambda: self._actions["second"]())

    def open(
        self, mode: str, title: str, propose: Callable[[int, int], None] | None = None
    ) -> None:
        """`mode` picks, in the style sheet, the parts that are shown."""
        if by_id("study").dataset.mode != mode:
            self._shows_chains = False
        by_id("study").dataset.mode = mode
        set_text(by_id("study-title"), title)
        set_text(by_id("study-note"), "")
        self._propose = propose or (lambda line, revision: None)
        self._game = None

    def close(self) -> None:
        self._app.wake_lock.keep_for(None)
        self.search.follow(None)
        self.search.wait_for_coach(False)

    def show(
        self,
        game: Game,
        revision: int | None = None,
        suggested: int | None = None,
        names: Names = BY_PEN,
    ) -> None:
        """A person may draw if a revision is given."""
        if not self._board or self._board.board is not game.board:
            place = by_id("study-board")
            self._board = PlayableBoard(place, game.board, lambda *move: self._propose(*move))
            self._board.name_the_gaps()
        self._board.offer(game, revision)
        self._board.suggest(suggested)
        for pen in PENS:
            chip = by_id(f"study-{pen}")
            set_text(chip.querySelector("span"), names[pen])
            set_text(chip.querySelector("b"), say("{count}", count=game.score(pen)))
            set_attribute(chip, "aria-current", "true" if game.turn == pen else None)
        before, self._game = self._game, game
        self.show_chains(self._shows_chains)
        is_new = before and len(game.strokes) == len(before.strokes) + 1
        is_played = by_id("study").dataset.mode != "review"
        self._app.wake_lock.keep_for(game if is_played and game.turn else None)
        if is_new and is_played:
            self._remark_on(game, Cast(names, RED))

    def show_chains(self, shown: bool) -> None:
        self._shows_chains = shown
        by_id("study-chains").setAttribute("aria-pressed", "true" if shown else "false")
        if self._board and self._game:
            board = self._game.board
            chains = chains_markup(Layout(board, self._game.drawn)) if shown else ""
            self._board.lay_over(coordinates_markup(board) + chains)

    def tell(self, heading: str, text: str, tone: str | None = None) -> None:
        """`tone` is "good" or "bad", where there is a verdict."""
        set_text(by_id("study-heading"), heading)
        set_text(by_id("study-text"), text)
        set_attribute(by_id("study-words"), "data-tone", tone)

    def offer(self, first: Button = None, second: Button = None, urges: bool = True) -> None:
        """The second button stands out, if the player is urged to press it."""
        by_id("study-second").classList.toggle("solid", urges)
        for name, button in (("first", first), ("second", second)):
            element = by_id(f"study-{name}")
            if not button and element.matches(":focus-visible") and self._board:
                self._board.focus()
            element.hidden = not button
            if button:
                set_text(element, button[0])
                self._actions[name] = button[1]

    def _remark_on(self, game: Game, cast: Cast) -> None:
        from ui.device.sound import sound_for

        stroke = game.strokes[-1]
        set_text(by_id("study-spoken"), cast.drew(stroke.pen, line_name(game.board, stroke.line)))
        if self._app.preferences.sound:
            sound_for(game, None)
        if game.turn is None and document.querySelector("#board :focus-visible"):
            self._app.clock.after(0, by_id("study-second").focus)


class StudyScreen(Screen):
    """Another such screen may be opened over it, so it sets the study up anew each time."""

    element_id = "study"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        if not _shared:
            _shared.append(Study(app))
        self.study = _shared[0]

    def cover(self, covered: bool) -> None:
        (self.leave if covered else self.take_up)()

    def take_up(self) -> None:
        """Puts this screen's content in the study."""

    def leave(self) -> None:
        self.study.close()
