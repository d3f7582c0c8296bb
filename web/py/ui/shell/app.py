"""Starts the page, and then its work in the background."""

from collections.abc import Callable

from base.ports import Action
from formats.person import USUAL_AVATAR
from formats.routes import Route
from saves.rooms import KEY_PREFIX
from ui.browser.dom import OK, Event, after_next_frame, by_id, clock, document, on, root, spawn
from ui.navigation import Screen
from ui.shell import wiring
from ui.shell.context import Context
from ui.shell.router import LISTS

# Background work waits this long, so that it never competes with the first line.
SETTLE_MS = 1200
# What Play needs, compiled while the player reads the settings.
AHEAD = (
    "play.local",
    "ui.widgets.board.playable",
    "ui.layouts.match.page",
    "ui.screens.play.screen",
)
# What a match needs once it is under way.
LATER = ("ui.layouts.match.speech", "formats.rows", "saves.history", "ui.services.history")
OF_THE_COACH = (
    "coach.reasons",
    "coach.marks",
    "coach.examples",
    "coach.lessons",
    "coach.path",
    "ui.widgets.board.sketch",
    "ui.services.aftermaths",
)
# What lessons, puzzles and reviews have in common.
OF_A_STUDY = (
    "coach.why",
    "coach.explanations",
    "coach.review",
    "coach.key_lines",
    "coach.drills",
    "ui.services.analyses",
    "ui.layouts.study.view",
    "ui.layouts.study.page",
    "ui.layouts.study.scene_screen",
    "ui.layouts.study.exercise_screen",
)


class App(Context):
    def start(self) -> None:
        self.once(wiring.home)
        on(document, "click", self._press_tool)
        for gesture in ("touchend", "click", "keydown"):
            on(document, gesture, lambda _: self._unlock_sound())
        root.dataset.state = "ready"
        by_id("failure").hidden = True
        self.navigation.open(self._find_screen)
        pressed_early = document.querySelector("[data-early][aria-busy]")
        if pressed_early:
            pressed_early.removeAttribute("aria-busy")
            pressed_early.click()
        self._import_ahead(AHEAD, self._bring_the_drawings_early)
        self.navigation.came_home.connect(lambda: spawn(self._follow_online_matches()))
        self.navigation.came_home.connect(self._offer_a_backup)
        spawn(self._follow_online_matches())
        clock.after(SETTLE_MS, self._start_background_work)

    def _find_screen(self, route: Route, then: Callable[[Screen], None]) -> None:
        self.need(wiring.ROUTES[route.name], then, self.navigation.back)

    async def _follow_online_matches(self) -> None:
        service = wiring.online_service
        is_wanted = not self.has(service) and self.profiles.current.store.keys(KEY_PREFIX)
        if is_wanted and await self.load(service) == OK and not self.has(service):
            await self.once(service).start()

    def _press_tool(self, event: Event) -> None:
        if event.target.closest("[data-back]"):
            self.navigation.step_back()
        elif event.target.closest("[data-options]"):
            self.need(wiring.options, lambda dialog: dialog.open())
        elif (link := event.target.closest("a[href^='#']")) and not (
            event.ctrlKey or event.metaKey
        ):
            route = Route.read(link.getAttribute("href")[1:])
            if route and route.name in LISTS:
                event.preventDefault()
                self.navigation.go(route)

    def _offer_a_backup(self) -> None:
        if self.persistence.is_refused and not self.preferences.value.backup_offered:
            self.quietly(wiring.backup_offer, lambda offer: spawn(offer()))

    def _unlock_sound(self) -> None:
        """iOS lets sound begin only inside a gesture's handler."""
        # Making the speaker is slow, so a first page that has only just opened does without.
        if self.preferences.value.sound and (self.updates or not self.navigation.is_at_rest):
            from ui.browser.sound import unlock

            unlock()

    def _import_ahead(self, modules: tuple[str, ...], then: Action | None = None) -> None:
        """One to a task, so that no touch waits long."""

        def import_first() -> None:
            __import__(modules[0])
            self._import_ahead(modules[1:], then)

        if modules:
            clock.after(0, import_first)
        elif then:
            then()

    def _start_background_work(self) -> None:
        self.watch_for_updates().is_in_a_match = lambda: self.once(wiring.match_page).is_under_way
        self._import_ahead(LATER)
        clock.after(0, self._warm_up)
        if self.profiles.current.store.keys("history"):
            self.history.settle()
        spawn(self._bring_the_coach())
        self.navigation.came_home.connect(lambda: after_next_frame(self._suggest))
        # It may be another day by then.
        on(document, "visibilitychange", lambda _: self._suggest())
        self.settings.changed.connect(lambda: after_next_frame(self._warm_up))

    def _bring_the_drawings_early(self) -> None:
        """Where one is missing from the first screen, and no first line would wait for them."""
        is_own = self.profiles.person.avatar != USUAL_AVATAR
        if self.navigation.is_first_screen and (is_own or not self.navigation.is_at_rest):
            spawn(self.load(wiring.drawings))

    async def _bring_the_coach(self) -> None:
        """The first page's suggestions need it, and a match's result."""
        await self.load(wiring.drawings)
        if await self.load(wiring.suggestions) == OK and await self.load(wiring.aftermaths) == OK:
            self._import_ahead(OF_THE_COACH, self._suggest)
            if await self.load(wiring.coach_services) == OK:
                self._import_ahead(OF_A_STUDY)

    def _suggest(self) -> None:
        if self.navigation.is_at_rest and not document.hidden:
            self.quietly(wiring.suggestions, lambda suggestions: spawn(suggestions.show()))

    def _warm_up(self) -> None:
        from ui.browser.sound import speaker

        if self.navigation.is_at_rest:
            self.once(wiring.match_page).prepare(self.settings.value.board)
            if self.preferences.value.sound:
                clock.after(0, speaker)
