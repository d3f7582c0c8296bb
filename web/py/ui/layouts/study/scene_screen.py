"""The base of every screen on which the coach shows scenes."""

from collections.abc import Sequence

import js

from base.ports import Action
from base.words import say
from coach.drills import DrillRound
from coach.endings import Ending
from coach.links import route_for
from coach.scenes import Scene
from formats.notation import box_name
from play.players import Players
from play.scene_player import ScenePlayer
from rules.game import BLUE, RED, Game
from saves.preferences import Preferences
from saves.progress import Progress
from saves.slot import Stored
from ui.browser.dom import clock
from ui.browser.voice import Voice
from ui.layouts.study.page import StudyPage
from ui.layouts.study.scene_panel import SceneView
from ui.layouts.study.screen import StudyScreen
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation
from ui.services.notices import Notices
from ui.services.search import SearchService
from ui.widgets.buttons import Button


class CoachServices:
    def __init__(
        self,
        page: StudyPage,
        search: SearchService,
        notices: Notices,
        preferences: Stored[Preferences],
        progress: Stored[Progress],
    ) -> None:
        self.page = page
        self.search = search
        self.notices = notices
        self.preferences = preferences
        self.progress = progress
        self.voice = Voice()


class SceneScreen(StudyScreen):
    """It is given scenes to `tell`, and builds its view on `scene_view`."""

    def __init__(self, navigation: Navigation, services: CoachServices) -> None:
        super().__init__(navigation, services.page)
        self.services = services
        self.players = Players(you=RED)
        stillness = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._player = ScenePlayer(clock, self._move_on, self._speak, lambda: not stillness.matches)
        self._details = ""
        self._drawn: object = None
        services.voice.changed.connect(self.redraw)
        services.search.coach.changed.connect(self.redraw)

    @property
    def progress(self) -> Progress:
        return self.services.progress.value

    @property
    def is_playing(self) -> bool:
        return self._player.is_playing

    def earn(self, more: Progress) -> None:
        self.services.progress.save(self.progress.merged(more))

    def tell(self, scenes: Sequence[Scene], details: str = "", first: int = 0) -> None:
        """`details` are the same in full, for a screen reader."""
        self._details = details
        self._player.start(scenes, first)
        self.redraw()

    def leave(self) -> None:
        self._player.stop()
        super().leave()

    def scene_view(
        self, title: str, buttons: Sequence[Button | None], ticks: tuple[int, int] | None = None
    ) -> StudyView:
        player, services = self._player, self.services
        reads = services.preferences.value.reads_aloud if services.voice.exists else None
        self._drawn = player.scene, player.words, player.is_playing and not self.shows_chains
        scene = SceneView(player, self._details, ticks, reads, self._switch_voice)
        return StudyView(
            "scene",
            title,
            player.picture.game,
            players=self.players,
            marks=player.picture.marks,
            scene=scene,
            buttons=buttons,
            on_step=player.step_by if scene.has_steps else None,
        )

    def drill_view(self, title: str, drill: DrillRound, onwards: Button) -> StudyView:
        def pick(place: int, _: int = 0) -> None:
            drill.pick(place)
            self.tell([drill.scene()])

        def pick_side(line: int, _: int) -> None:
            drill.pick_side(line)
            self.tell([drill.scene()])

        picks, game = "" if drill.is_done else drill.drill.picks, drill.game
        if drill.drill.picks == "pen":
            you = Button(self.players[RED], lambda: pick(0), pen=RED)
            blue = Button(self.players[BLUE], lambda: pick(1), pen=BLUE)
            return self.scene_view(title, [you, blue] if picks else [onwards])
        view = self.scene_view(
            title, [onwards] * (not picks), (len(drill.found), len(drill.answers))
        )
        if picks == "box":
            on_line = pick_side if drill.drill.name == "boxes" else None
            return view.but(boxes=_box_labels(game), on_box=pick, on_line=on_line)
        return view.but(on_line=pick if picks else None)

    def details(self, ending: Ending, better: Ending | None = None) -> Button:
        route = route_for("ending", ending, better).but(at=0)
        return self.link(say("Details"), route, memo=self.players.memo)

    def _move_on(self) -> None:
        player = self._player
        if player.is_playing and self._drawn == (player.scene, player.words, True):
            self.services.page.step_to(player.picture.game, player.picture.marks)
        else:
            self.redraw()

    def _speak(self, words: str, finished: Action) -> bool:
        is_on = self.services.preferences.value.reads_aloud
        return self.services.voice.say(words if is_on else "", finished)

    def _switch_voice(self) -> None:
        preferences = self.services.preferences
        preferences.change(reads_aloud=not preferences.value.reads_aloud)
        self._player.repeat_words()
        self.redraw()


def _box_labels(game: Game) -> dict[int, str]:
    def label(box: int) -> str:
        sides = sum(not game.is_free(line) for line in game.board.box_lines[box])
        return say(
            "Box {place}, sides drawn: {count}", place=box_name(game.board, box), count=sides
        )

    return {box: label(box) for box in range(game.board.box_count)}
