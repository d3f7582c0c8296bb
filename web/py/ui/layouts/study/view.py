"""All that the study page shows, as one value."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final

from base.ports import Action
from coach.marks import Mark
from play.players import Players
from rules.game import Game
from ui.browser.dom import Element
from ui.layouts.study.scene_panel import SceneView
from ui.widgets.buttons import Button
from ui.widgets.search_panel import SearchStatus


class StudyView:
    """A person may draw if there is `on_line`, which gets the line and the `revision`.

    `on_step` goes that many lines or scenes on or back, and `on_branch` that many branches down or
    up. `boxes` are those that can be pressed, with their labels. The `tone` of a verdict is "good"
    or "bad". `parts` are elements of the screen's own, each for a slot: the "bar", the "middle" of
    the steps, the "top" of the panel or "below" the text. A `scene` takes the place of the heading
    and the text.
    """

    def __init__(
        self,
        mode: str,
        title: str,
        game: Game,
        *,
        players: Players | None = None,
        note: str = "",
        marks: Sequence[Mark] = (),
        gap_notes: dict[int, str] | None = None,
        boxes: dict[int, str] | None = None,
        scene: SceneView | None = None,
        heading: str = "",
        text: str = "",
        tone: str | None = None,
        links: Sequence[Button | None] = (),
        buttons: Sequence[Button | None] = (),
        search: SearchStatus | None = None,
        parts: Sequence[tuple[str, Element]] = (),
        shows_chains: bool = False,
        is_for_editing: bool = False,
        revision: int = 0,
        on_line: Callable[[int, int], None] | None = None,
        on_box: Callable[[int], None] = lambda _: None,
        on_step: Callable[[int], None] | None = None,
        on_branch: Callable[[int], None] | None = None,
        on_chains: Action = lambda: None,
    ) -> None:
        self.mode: Final = mode
        self.title: Final = title
        self.game: Final = game
        self.players: Final = players or Players()
        self.note: Final = note
        self.marks: Final = marks
        self.gap_notes: Final = gap_notes or {}
        self.boxes: Final = boxes or {}
        self.scene: Final = scene
        self.heading: Final = heading
        self.text: Final = text
        self.tone: Final = tone
        self.links: Final = links
        self.buttons: Final = buttons
        self.search: Final = search
        self.parts: Final = parts
        self.shows_chains: Final = shows_chains
        self.is_for_editing: Final = is_for_editing
        self.revision: Final = revision
        self.on_line: Final = on_line
        self.on_box: Final = on_box
        self.on_step: Final = on_step
        self.on_branch: Final = on_branch
        self.on_chains: Final = on_chains

    def but(self, **changes: Any) -> StudyView:
        return StudyView(**dict(self.__dict__, **changes))
