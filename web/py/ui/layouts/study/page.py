"""Renders one `StudyView` at a time."""

from collections.abc import Sequence

from base.words import say
from bots.levels import level_named
from coach.marks import Mark
from formats.notation import line_name
from play.moods import mood_of
from rules.game import Game, Pen
from saves.preferences import Preferences
from saves.slot import Stored
from ui.browser.dom import (
    Element,
    Event,
    after_next_frame,
    by_id,
    document,
    icon,
    on,
    on_press,
    set_attribute,
    set_pressed,
    set_text,
)
from ui.browser.sound import sound_for
from ui.browser.wake_lock import WakeLock
from ui.layouts.study.scene_panel import ScenePanel
from ui.layouts.study.view import StudyView
from ui.widgets.avatar import animal
from ui.widgets.board.box_buttons import BoxButtons
from ui.widgets.board.drawing import shape_of
from ui.widgets.board.marks import MarkLayer
from ui.widgets.board.playable import PlayableBoard
from ui.widgets.buttons import ButtonRow
from ui.widgets.search_panel import SearchPanel

_LONG_TEXT = 130
_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "Home": -1000, "End": 1000}
_BRANCHES = {"ArrowUp": -1, "ArrowDown": 1}


class StudyPage:
    _marks: MarkLayer
    _boxes: BoxButtons

    def __init__(self, preferences: Stored[Preferences], wake_lock: WakeLock) -> None:
        self._preferences = preferences
        self._wake_lock = wake_lock
        self._search = SearchPanel(by_id("study-search"))
        self._scene = ScenePanel()
        self._links = ButtonRow(by_id("study-links"), "")
        self._buttons = ButtonRow(by_id("study-buttons"), "button small")
        self._view: StudyView | None = None
        self._board: PlayableBoard | None = None
        self._parts: list[tuple[str, Element]] = []
        self._is_drawing = False
        on(by_id("study-board"), "click", self._free_the_arrows)
        on(document, "keydown", self._key)
        for row in ("study", "scene"):
            on_press(f"{row}-back", lambda: self._step(-1))
            on_press(f"{row}-on", lambda: self._step(1))
        on_press("study-chains", lambda: self._view and self._view.on_chains())

    def render(self, view: StudyView | None) -> None:
        """None, once its screen has been left."""
        before, self._view = self._view, view
        is_played = view and view.game.turn and not view.on_step
        self._wake_lock.keep_for(view.game if view and is_played else None)
        if view is None:
            set_text(by_id("study-spoken"), "")
            self._scene.render(None)
            return
        self._render_board(view)
        is_moving = view.scene.is_playing if view.scene and view.on_step else not view.on_step
        if before and is_moving and len(view.game.strokes) == len(before.game.strokes) + 1:
            self._remark_on(view)
        if self._is_drawing:
            # The line under the finger has this frame to itself.
            after_next_frame(self._render_panel)
        else:
            self._render_panel()

    def step_to(self, game: Game, marks: Sequence[Mark]) -> None:
        """The next picture of a scene, where all else stays. It costs half of a whole view."""
        assert self._view is not None
        assert self._board is not None
        view = self._view = self._view.but(game=game, marks=marks)
        is_a_line_on = len(game.strokes) == len((self._board.game or game).strokes) + 1
        self._board.offer(game, None)
        self._marks.render(marks)
        self._board.svg.toggleAttribute("data-marked", bool(marks))
        _render_score(view)
        if is_a_line_on:
            after_next_frame(lambda: self._remark_on(view))

    def _render_board(self, view: StudyView) -> None:
        board, old = view.game.board, self._board
        is_kept = old and old.board is board and old.is_for_editing == view.is_for_editing
        if not (self._board and is_kept):
            self._board = PlayableBoard(
                by_id("study-board"), board, self._draw, view.is_for_editing
            )
            self._board.name_the_gaps()
            self._marks = MarkLayer(self._board.svg, board)
            self._boxes = BoxButtons(self._board.svg, board, self._press_box)
            by_id("study").style.setProperty("--shape", shape_of(board))
        self._place_parts(list(view.parts))
        self._board.offer(view.game, view.revision if view.on_line else None)
        self._marks.render(view.marks)
        self._board.svg.toggleAttribute("data-marked", bool(view.scene and view.marks))
        # Where lines can be drawn too, the rest of a box belongs to its sides.
        self._boxes.render(view.boxes, 0.5 if view.on_line else 1)

    def _place_parts(self, parts: list[tuple[str, Element]]) -> None:
        """One that stays is not moved, which would take the focus from it."""
        old, self._parts = self._parts, parts
        for slot, part in old:
            if (slot, part) not in parts:
                by_id("study-parts").append(part)
        for slot, part in parts:
            if (slot, part) not in old:
                by_id(f"study-{slot}").append(part)

    def _render_panel(self) -> None:
        view = self._view
        if not (view and self._board):
            return
        self._board.describe_gaps(view.gap_notes)
        set_attribute(by_id("study"), "data-mode", view.mode)
        for name in ("title", "note", "heading", "text"):
            set_text(by_id(f"study-{name}"), getattr(view, name))
        set_attribute(by_id("study-words"), "data-tone", view.tone)
        by_id("study-words").toggleAttribute("data-long", len(view.text) > _LONG_TEXT)
        has_steps = view.on_step is not None and not view.scene
        by_id("study-steps").hidden = not by_id("study").toggleAttribute("data-scrubs", has_steps)
        self._scene.render(view.scene)
        set_pressed(by_id("study-chains"), view.shows_chains)
        had_focus = document.querySelector("#study-panel :focus-visible")
        label = had_focus and had_focus.textContent
        self._links.render(view.links)
        self._buttons.render(view.buttons)
        self._search.render(view.search)
        # A second press of Enter must not land on whatever took a button's place.
        if had_focus and (
            not had_focus.isConnected or (view.on_line and had_focus.textContent != label)
        ):
            self._board.focus()
        _render_score(view)

    def _draw(self, line: int, revision: int) -> None:
        if self._view and self._view.on_line:
            self._is_drawing = True
            self._view.on_line(line, revision)
            self._is_drawing = False

    def _press_box(self, box: int) -> None:
        if self._view:
            self._view.on_box(box)

    def _step(self, lines: int) -> None:
        if self._view and self._view.on_step:
            self._view.on_step(lines)

    def _key(self, event: Event) -> None:
        view = self._view
        if not view or event.altKey or event.target.closest("input, select, dialog, svg"):
            return
        for keys, action in ((_STEPS, view.on_step), (_BRANCHES, view.on_branch)):
            if action and event.key in keys:
                event.preventDefault()
                action(keys[event.key])

    def _free_the_arrows(self, event: Event) -> None:
        """After a click they step through the game. They move among the gaps only after Tab."""
        gap = document.querySelector("#board :focus")
        if gap and event.detail and self._view and self._view.on_step:
            gap.blur()

    def _remark_on(self, view: StudyView) -> None:
        game, stroke = view.game, view.game.strokes[-1]
        name = line_name(game.board, stroke.line)
        if not view.on_step:
            set_text(by_id("study-spoken"), view.players.drew(stroke.pen, name))
        if self._preferences.value.sound:
            sound_for(game, view.players.you)
        if game.turn is None and document.querySelector("#board :focus-visible"):
            after_next_frame(lambda: after_next_frame(_focus_last_button))


def _focus_last_button() -> None:
    if button := by_id("study-buttons").lastElementChild:
        button.focus()


def _render_score(view: StudyView) -> None:
    game, players, score = view.game, view.players, by_id("study-score")
    seats = ",".join(players.bots.get(pen, pen) for pen in game.pens)
    if score.getAttribute("data-seats") != seats:
        score.setAttribute("data-seats", seats)
        score.setAttribute("data-pens", len(game.pens))
        score.innerHTML = "".join(_chip(pen, players.bots.get(pen)) for pen in game.pens)
    for pen, chip in zip(game.pens, score.children):
        set_text(chip.querySelector("span"), players[pen])
        set_text(chip.querySelector("b"), say("{count}", count=game.score(pen)))
        set_attribute(chip, "aria-current", "true" if game.turn == pen else None)
        if pen in players.bots:
            chip.querySelector(".animal").dataset.mood = mood_of(game, pen)


def _chip(pen: Pen, level: str | None) -> str:
    pictures = icon(f"mark-{pen}", "mark") + (animal(level_named(level)) if level else "")
    return f'<p id="study-{pen}" class="{pen}">{pictures}<span></span><b></b></p>'
