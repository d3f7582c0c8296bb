"""Shows what it understands of a game that is typed, pasted or picked from a file, and opens it."""

from typing import Any

from base.words import numerals, say
from formats.game_tokens import analysis_route
from formats.pasted_links import links_in
from formats.reading.placing import NotLegalError, UnclearSizeError
from formats.reading.reader import MAX_BYTES, MAX_LENGTH, Reading, SeveralGamesError, read
from formats.reading.title import DisagreementError
from formats.routes import GAME_ROUTES, Route
from rules.board import Board, board_of
from rules.game import PENS, Pen
from rules.names import pen_name
from rules.terms import SizeError
from ui.browser.dom import Element, Event, by_id, make, on, on_press, set_pressed, set_text, text_of
from ui.browser.files import on_file
from ui.navigation import Navigation
from ui.widgets.board.drawing import board_markup
from ui.widgets.menus import fill_with_sides

# A longer text takes too long to read at every key.
MOST_AS_TYPED = 600


class OpenDialog:
    """No game opens that has not been shown first. A link to anything else is only followed."""

    def __init__(self, navigation: Navigation) -> None:
        self._navigation = navigation
        self._dialog, self._field = by_id("open-dialog"), by_id("open-text")
        self._sides, self._opener = (
            [by_id("open-columns"), by_id("open-rows")],
            by_id("open-opener"),
        )
        # What the player has corrected or chosen, as `read` takes it.
        self._given: dict[str, Any] = {}
        self._game_count = 0
        self._route: Route | None = None
        for menu in self._sides:
            fill_with_sides(menu)
            on(menu, "change", lambda _: self._resize())
        on(self._opener, "change", lambda _: self._correct(opener=self._opener.value))
        on_press("open-review", self._accept)
        on_press("open-pick", by_id("open-file").click)
        on(self._field, "input", self._changed)
        on_file(by_id("open-file"), MAX_BYTES, self._take, self._show)

    def open(self, text: str = "") -> None:
        self._take(text, complains=bool(text))
        self._navigation.open_dialog(self._dialog)

    def _changed(self, event: Event) -> None:
        """A half-typed line is no fault, so only a paste is complained of at once."""
        is_pasted = getattr(event, "inputType", "") in ("insertFromPaste", "insertFromDrop")
        self._given = {} if is_pasted or not self._field.textLength else self._given
        self._given.pop("which", None)
        self._show("")
        if is_pasted or self._field.textLength <= MOST_AS_TYPED:
            self._read(complains=is_pasted)

    def _take(self, text: Any, complains: bool = True) -> None:
        self._field.value, self._given = text, {}
        self._read(complains)

    def _resize(self) -> None:
        columns, rows = (
            int(menu.value or other.value) for menu, other in (self._sides, self._sides[::-1])
        )
        self._correct(board=board_of(rows, columns))

    def _correct(self, **given: Any) -> None:
        self._given = given if "which" in given else dict(self._given, **given)
        self._read()

    def _accept(self) -> None:
        if route := self._route:
            self._navigation.after_dialog(lambda: self._navigation.go(route))
            self._dialog.close()
        else:
            self._read()

    def _read(self, complains: bool = True) -> None:
        text = text_of(self._field, "value", MAX_LENGTH)
        links = links_in(text)[0] if len(text) <= MAX_LENGTH else []
        try:
            reading = read(text, **self._given)
        except ValueError as error:
            if links and not any(link.name in GAME_ROUTES for link in links):
                self._offer_link(links[0])
                return
            self._show(str(error) if complains else "")
            if complains:
                self._offer_remedies(error)
            return
        if reading.link and reading.link.name not in ("review", "analysis"):
            self._offer_link(reading.link)
        else:
            self._preview(reading)

    def _offer_link(self, link: Route) -> None:
        """Its board is not shown, since it may be a puzzle."""
        self._show("", link)
        set_text(by_id("open-understood"), say("That is a link to another page of Kotha."))

    def _preview(self, reading: Reading) -> None:
        game = reading.game
        self._show("", reading.link or analysis_route(reading.tree, tuple(game.moves)))
        set_text(by_id("open-understood"), _understood(reading))
        by_id("open-board").innerHTML = board_markup(game.board, game)
        if not reading.link:
            self._show_facts(game.board, game.pens, game.opener)

    def _offer_remedies(self, error: ValueError) -> None:
        if isinstance(error, SeveralGamesError):
            self._game_count = error.count
            self._offer_games()
        elif isinstance(error, UnclearSizeError):
            for board in error.boards:
                label = say("{columns} by {rows}", columns=board.columns, rows=board.rows)
                self._offer(label, board=board)
        elif isinstance(error, (NotLegalError, SizeError, DisagreementError)):
            self._show_facts(self._given.get("board"), PENS, self._given.get("opener"))

    def _offer_games(self) -> None:
        for which in range(self._game_count):
            button = self._offer(say("Game {number}", number=which + 1), which=which)
            set_pressed(button, which == self._given.get("which"))

    def _offer(self, label: str, **given: Any) -> Element:
        button = make("button", label, type="button", class_="button small")
        on(button, "click", lambda _: self._correct(**given))
        by_id("open-choices").append(button)
        return button

    def _show_facts(self, board: Board | None, pens: tuple[Pen, ...], opener: Pen | None) -> None:
        self._opener.replaceChildren(*[make("option", pen_name(pen), value=pen) for pen in pens])
        self._opener.value = opener or ""
        for menu, side in zip(self._sides, (board.columns, board.rows) if board else ("", "")):
            menu.value = str(side)
        by_id("open-facts").hidden = False

    def _show(self, trouble: str, route: Route | None = None) -> None:
        self._route = route
        is_other = route and route.name not in ("review", "analysis")
        set_text(by_id("open-review"), say("Open") if is_other else say("Review"))
        set_text(by_id("open-trouble"), trouble)
        for part in ("understood", "choices", "board"):
            by_id(f"open-{part}").replaceChildren()
        by_id("open-facts").hidden = True
        if "which" in self._given:
            self._offer_games()


def _understood(reading: Reading) -> str:
    game = reading.game
    variations = sum(1 for branch in reading.tree.branches if list(branch) != game.moves)
    comments = len(reading.tree.comments)
    scores = ", ".join(f"{pen_name(pen)} {numerals(str(game.score(pen)))}" for pen in game.pens)
    sentences = (
        say("{columns} by {rows} boxes.", columns=game.board.columns, rows=game.board.rows),
        say("From a position that was set up.") if game.setup.lines else "",
        say("{pen} draws first.", pen=pen_name(game.opener)),
        say(
            "Lines: {count} of {lines}.",
            count=len(game.moves),
            lines=game.board.line_count - len(game.setup.lines),
        ),
        say("Score: {scores}.", scores=scores),
        say("Variations: {count}.", count=variations) if variations else "",
        say("Comments: {count}.", count=comments) if comments else "",
    )
    return " ".join([one for one in sentences if one] + reading.notes)
