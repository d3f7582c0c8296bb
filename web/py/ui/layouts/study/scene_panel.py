"""The words and controls of the coach's scenes, and two endings side by side."""

from typing import Final

from base.ports import Action
from base.words import numerals, say
from coach.scenes import Picture, Scene
from play.scene_player import ScenePlayer
from rules.game import Pen
from ui.browser.dom import by_id, icon, on_press, set_attribute, set_pressed, set_text
from ui.widgets.board.shapes import badge_icon
from ui.widgets.board.sketch import sketch


class SceneView:
    """`details` are for a screen reader. `ticks` are how many are earned, and of how many.

    `reads_aloud` is None where the device has no voice.
    """

    def __init__(
        self,
        player: ScenePlayer,
        details: str,
        ticks: tuple[int, int] | None,
        reads_aloud: bool | None,
        on_voice: Action,
    ) -> None:
        self.words: Final = player.words
        self.pair: Final = player.scene if player.scene.is_pair else None
        self.place: Final = player.index, len(player.scenes)
        self.is_playing: Final = player.is_playing
        self.has_steps: Final = player.can_play or len(player.scenes) > 1
        control = "pause" if player.is_playing else "replay" if player.has_ended else "play"
        self.control: Final = control if player.can_play or player.has_ended else ""
        self.on_control: Final = player.play_or_pause
        self.details: Final = details
        self.ticks: Final = ticks
        self.reads_aloud: Final = reads_aloud
        self.on_voice: Final = on_voice


class ScenePanel:
    def __init__(self) -> None:
        self._view: SceneView | None = None
        self._words, self._control = by_id("scene-words"), by_id("scene-play")
        on_press("scene-play", lambda: self._view and self._view.on_control())
        on_press("scene-voice", lambda: self._view and self._view.on_voice())

    def render(self, view: SceneView | None) -> None:
        """A scene is drawn many times a second, so only what has changed is touched."""
        old, self._view = self._view, view

        def changed(*names: str) -> bool:
            return any(getattr(old, name, None) != getattr(view, name, None) for name in names)

        if changed("words"):
            by_id("scene").hidden = view is None
            self._words.toggleAttribute("data-scene", view is not None)
            # While scenes play, a screen reader is left to read the details.
            set_attribute(self._words, "aria-live", "off" if view and view.is_playing else "polite")
            set_text(self._words, view.words if view else "")
        if changed("details"):
            set_text(by_id("scene-details"), view.details if view else "")
        if changed("pair"):
            _show_pair(view.pair if view else None)
        if changed("ticks"):
            _show_ticks(view.ticks if view else None)
        if changed("reads_aloud"):
            by_id("scene-voice").hidden = not view or view.reads_aloud is None
            set_pressed(by_id("scene-voice"), bool(view and view.reads_aloud))
        if view and changed("place", "control", "has_steps"):
            self._show_steps(view)

    def _show_steps(self, view: SceneView) -> None:
        index, count = view.place
        by_id("study").toggleAttribute("data-steps", view.has_steps)
        by_id("scene-steps").toggleAttribute("data-single", count == 1)
        dots = by_id("scene-dots")
        dots.innerHTML = "<b></b>" * (index + 1) + "<i></i>" * (count - index - 1)
        dots.setAttribute("aria-label", say("{number} of {count}", number=index + 1, count=count))
        labels = {"pause": say("Pause"), "play": say("Play"), "replay": say("Replay")}
        self._control.style.visibility = "" if view.control else "hidden"
        if view.control:
            self._control.setAttribute("aria-label", labels[view.control])
            self._control.querySelector("use").setAttribute("href", f"#icon-{view.control}")


def _show_pair(scene: Scene | None) -> None:
    by_id("study").toggleAttribute("data-pair", scene is not None)
    by_id("scene-pair").hidden = scene is None
    if scene:
        worse, better = scene.pictures
        by_id("scene-pair").innerHTML = _ending(worse, None) + _ending(better, worse)


def _ending(picture: Picture, worse: Picture | None) -> str:
    """The better of the two says by how much."""
    game, judged = picture.game, picture.marks[-1]
    pen: Pen = judged.pen
    badge = badge_icon(judged.kind)
    more = game.score(pen) - worse.game.score(pen) if worse else 0
    gain = (
        f'<b class="{pen}">+{numerals(str(more))}{icon("mark-" + pen, "mark")}</b>' if worse else ""
    )
    scores = "".join(
        f'<span class="{one}">{icon("mark-" + one, "mark")}{numerals(str(game.score(one)))}</span>'
        for one in game.pens
    )
    board = sketch(game, picture.marks)
    return f'<div class="{judged.kind}"><p>{badge}{gain}</p>{board}<p>{scores}</p></div>'


def _show_ticks(ticks: tuple[int, int] | None) -> None:
    element = by_id("scene-ticks")
    element.hidden = ticks is None
    if ticks:
        earned, count = ticks
        element.innerHTML = badge_icon("right") * earned + "<i></i>" * (count - earned)
        element.setAttribute("aria-label", say("{number} of {count}", number=earned, count=count))
