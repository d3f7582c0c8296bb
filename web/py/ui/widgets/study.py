"""The one screen, with a board and words under it, that review, lessons and puzzles share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.notation import line_name
from play.cast import Cast
from rules.chains import Layout
from ui.browser.dom import (
    after_next_frame,
    by_id,
    document,
    icon,
    make,
    on,
    on_press,
    set_attribute,
    set_pressed,
    set_text,
)
from ui.widgets.board.drawing import shape_of
from ui.widgets.board.overlay import chains_markup, coordinates_markup
from ui.widgets.board.playable import PlayableBoard

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import Action
    from rules.game import Game
    from saves.preferences import Preferences
    from saves.saves import Kept
    from ui.browser.dom import Element, Event
    from ui.browser.wake_lock import WakeLock
    from ui.widgets.search_status import SearchStatus

    Button = tuple[str, Action] | None

_LONG_TEXT = 130
_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "Home": -1000, "End": 1000}
_SHIFTS = {"ArrowUp": -1, "ArrowDown": 1}


def idle() -> None:
    """The action of a button that can do nothing now, but keeps its neighbours in their places."""


class Help:
    """The action of a button that gives an answer away, and so is never pressed by an echo."""

    def __init__(self, action: Action) -> None:
        self._action = action

    def __call__(self) -> None:
        self._action()


class Study:
    def __init__(
        self,
        preferences: Kept[Preferences],
        wake_lock: WakeLock,
        status: Callable[[Element], SearchStatus],
    ) -> None:
        self.search = status(by_id("study-search"))
        self._preferences = preferences
        self._wake_lock = wake_lock
        self._board: PlayableBoard | None = None
        self._game: Game | None = None
        self._propose: Callable[[int, int], None] = lambda line, revision: None
        self.shows_chains = False
        self._actions: dict[str, Action] = {}
        self._links: list[tuple[str, Action]] = []
        self._step: Callable[[int], None] | None = None
        self._shift: Callable[[int], None] | None = None
        self._is_for_editing = False
        self._marks = ""
        on(by_id("study-board"), "click", self._free_the_arrows)
        on(document, "keydown", self._key)
        on_press("study-back", lambda: self._step and self._step(-1))
        on_press("study-on", lambda: self._step and self._step(1))
        on_press("study-chains", self._switch_chains)
        on_press("study-extra", lambda: self._actions["extra"]())
        on_press("study-first", lambda: self._actions["first"]())
        on_press("study-second", lambda: self._actions["second"]())

    def add(self, place: str, element: Element) -> None:
        """A part of a screen's own, for the "bar", the "middle" of the steps, the "top" of the
        panel or "over" the board. It is shown in the mode that its `data-in` names.
        """
        by_id(f"study-{place}").append(element)

    def open(
        self,
        mode: str,
        title: str,
        propose: Callable[[int, int], None] | None = None,
        step: Callable[[int], None] | None = None,
        shift: Callable[[int], None] | None = None,
        is_for_editing: bool = False,
    ) -> None:
        """`step` goes that many lines on or back, and `shift` that many branches down or up."""
        self._shift, self._is_for_editing = shift, is_for_editing
        if by_id("study").dataset.mode != mode:
            self.shows_chains = False
        by_id("study").dataset.mode = mode
        set_text(by_id("study-title"), title)
        for part in by_id("study").querySelectorAll("[data-in]"):
            part.toggleAttribute("data-elsewhere", part.getAttribute("data-in") != mode)
        self._step, by_id("study-steps").hidden = step, step is None
        self.note("")
        set_text(by_id("study-spoken"), "")
        self.point_to()
        self._propose = propose or (lambda line, revision: None)
        self._game = None
        self.describe_gaps({})

    @property
    def picture(self) -> Element:
        """The board as it is now drawn."""
        return by_id("study-board").querySelector("svg")

    def note(self, text: str) -> None:
        set_text(by_id("study-note"), text)

    def close(self) -> None:
        self._step = self._shift = None
        self._wake_lock.keep_for(None)
        self.search.follow(None)
        self.search.wait_for_coach(False)

    def show(
        self,
        game: Game,
        revision: int | None = None,
        suggested: int | None = None,
        cast: Cast | None = None,
        marks: str = "",
    ) -> None:
        """A person may draw if a revision is given. `marks` is markup to lay over the board."""
        self._marks = marks
        cast = cast or Cast()
        edits = self._is_for_editing
        if not (
            self._board and self._board.board == game.board and self._board.is_for_editing == edits
        ):
            place = by_id("study-board")
            self._board = PlayableBoard(place, game.board, lambda *at: self._propose(*at), edits)
            self._board.name_the_gaps()
            by_id("study").style.setProperty("--shape", shape_of(game.board))
        self._board.offer(game, revision)
        self._board.suggest(suggested)
        _show_score(game, cast)
        before, self._game = self._game, game
        self.show_chains(self.shows_chains)
        is_new = before and len(game.strokes) == len(before.strokes) + 1
        is_played = self._step is None
        self._wake_lock.keep_for(game if is_played and game.turn else None)
        if is_new and is_played:
            self._remark_on(game, cast)

    def show_chains(self, shown: bool) -> None:
        self.shows_chains = shown
        set_pressed(by_id("study-chains"), shown)
        if self._board and self._game:
            board = self._game.board
            chains = chains_markup(Layout(board, self._game.drawn)) if shown else ""
            self._board.lay_over(coordinates_markup(board) + chains + self._marks)

    def _switch_chains(self) -> None:
        self.show_chains(not self.shows_chains)

    def describe_gaps(self, notes: dict[int, str]) -> None:
        """For a screen reader."""
        if self._board:
            self._board.describe_gaps(notes)

    def tell(self, heading: str, text: str, tone: str | None = None) -> None:
        """`tone` is "good" or "bad", where there is a verdict."""
        set_text(by_id("study-heading"), heading)
        set_text(by_id("study-text"), text)
        set_attribute(by_id("study-words"), "data-tone", tone)
        by_id("study-words").toggleAttribute("data-long", len(text) > _LONG_TEXT)

    def point_to(self, *links: Button) -> None:
        """Lesser ways on, under the words. Those that stay the same keep their focus."""
        before, self._links = self._links, [link for link in links if link]
        if [label for label, _ in before] != [label for label, _ in self._links]:
            by_id("study-links").replaceChildren(*map(self._link, range(len(self._links))))

    def offer(
        self, first: Button = None, second: Button = None, urges: bool = True, extra: Button = None
    ) -> None:
        """The second button stands out, if the player is urged to press it."""
        by_id("study-second").classList.toggle("solid", urges)
        for name, button in (("extra", extra), ("first", first), ("second", second)):
            element = by_id(f"study-{name}")
            if not button and element.matches(":focus-visible") and self._board:
                self._board.focus()
            element.hidden = not button
            if button:
                set_text(element, button[0])
                set_attribute(element, "aria-disabled", "true" if button[1] is idle else None)
                element.toggleAttribute("data-help", isinstance(button[1], Help))
                self._actions[name] = button[1]

    def _link(self, index: int) -> Element:
        button = make("button", self._links[index][0], type="button")
        button.toggleAttribute("data-help", isinstance(self._links[index][1], Help))
        on(button, "click", lambda _: self._links[index][1]())
        return button

    def _key(self, event: Event) -> None:
        is_taken = event.altKey or event.target.closest("input, select, dialog, svg")
        if self._step and event.key in _STEPS and not is_taken:
            event.preventDefault()
            self._step(_STEPS[event.key])
        elif self._shift and event.key in _SHIFTS and not is_taken:
            event.preventDefault()
            self._shift(_SHIFTS[event.key])

    def _free_the_arrows(self, event: Event) -> None:
        """After a click they step through the game. They move among the gaps only after Tab."""
        if self._step and event.detail and (gap := document.querySelector("#board :focus")):
            gap.blur()

    def _remark_on(self, game: Game, cast: Cast) -> None:
        from ui.browser.sound import sound_for

        stroke = game.strokes[-1]
        set_text(by_id("study-spoken"), cast.drew(stroke.pen, line_name(game.board, stroke.line)))
        if self._preferences.value.sound:
            sound_for(game, None)
        if game.turn is None and document.querySelector("#board :focus-visible"):
            after_next_frame(by_id("study-second").focus)


def _show_score(game: Game, cast: Cast) -> None:
    score = by_id("study-score")
    if score.childElementCount != len(game.pens):
        marks = [(pen, icon(f"mark-{pen}", "mark")) for pen in game.pens]
        score.innerHTML = "".join(
            f'<p id="study-{pen}" class="{pen}">{mark}<span></span><b></b></p>'
            for pen, mark in marks
        )
    for pen, chip in zip(game.pens, score.children):
        set_text(chip.querySelector("span"), cast[pen])
        set_text(chip.querySelector("b"), say("{count}", count=game.score(pen)))
        set_attribute(chip, "aria-current", "true" if game.turn == pen else None)
