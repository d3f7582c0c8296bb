"""Makes each screen, and hands it its services. To add a screen, add a function and a route.

The build follows the imports in each function, and in any that it names in `once`, to learn which
bundles it needs. Only what `FIRST` needs is in the first download.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from formats.record import Record
    from play.cast import Cast
    from play.local import LocalMatch
    from rules.game import Game
    from saves.progress import Progress
    from saves.saves import Kept
    from ui.browser.dom import Element
    from ui.frames.exercise import ExerciseScreen
    from ui.frames.match.view import MatchView
    from ui.frames.notebook import Notebook
    from ui.frames.screen import Screen
    from ui.ports import OpenReview
    from ui.screens.home.screen import HomeScreen
    from ui.screens.online.service import OnlineService
    from ui.screens.open_game.dialog import OpenDialog
    from ui.screens.options.dialog import OptionsDialog
    from ui.screens.play.screen import NewHelper
    from ui.screens.review.screen import ReviewScreen
    from ui.shell.services import Services
    from ui.widgets.search_status import SearchStatus
    from ui.widgets.study import Study


def home(app: Services) -> HomeScreen:
    from ui.screens.home.screen import HomeScreen

    return HomeScreen(
        app.stage, app.settings, app.preferences, app.saved_match, app.rooms, app.downloads
    )


def play(app: Services) -> Screen:
    from play.local import LocalMatch
    from ui.screens.play.screen import PlayScreen

    def new_match(record: Record) -> LocalMatch:
        app.downloads.set_welcome(record.terms.kind != "phone")
        return LocalMatch(record, app.saved_match, app.clock, app.searches)

    screen = PlayScreen(
        app.stage,
        app.once(match_view),
        app.preferences,
        app.saved_match,
        new_match,
        app.take_up_update,
    )
    screen.equip(lambda *match: app.filing.file(*match), lambda then: app.need(helper, then))
    return screen


def watch(app: Services) -> Screen:
    from formats.record import Record
    from play.watched import WatchedMatch
    from ui.screens.watch.screen import WatchScreen

    def new_match(record: Record) -> LocalMatch:
        app.downloads.set_welcome(True)
        return WatchedMatch(record, slot, app.clock, app.searches)

    slot = app.saves.slot("watch", Record.decode)
    screen = WatchScreen(
        app.stage, app.once(match_view), app.preferences, slot, new_match, app.take_up_update
    )
    screen.equip(app.once(home).chosen)
    return screen


def how_to_play(app: Services) -> Screen:
    from ui.screens.help.screen import HelpScreen

    return HelpScreen(app.stage)


def online(app: Services) -> Screen:
    from ui.screens.online.screen import OnlineScreen

    service, view, chosen = app.once(online_service), app.once(match_view), app.once(home).chosen
    return OnlineScreen(
        app.stage, service, view, app.waits, app.preferences, chosen, app.once(game_opener)
    )


def review(app: Services) -> ReviewScreen:
    from ui.screens.review.screen import ReviewScreen
    from ui.screens.review.share_dialog import ShareDialog

    return ReviewScreen(
        app.stage,
        app.once(study),
        app.clock,
        app.searches.light,
        app.notices,
        app.once(progress),
        app.once(notebook),
        ShareDialog(app.stage, app.once(study), app.build["online"]["qr"]),
        lambda: app.settings.value.board,
    )


def setup(app: Services) -> Screen:
    from ui.screens.setup.screen import SetupScreen

    return SetupScreen(app.stage, app.once(study), app.once(notebook))


def playing_on(app: Services) -> Screen:
    from ui.screens.playing_on.screen import PlayingOnScreen

    return PlayingOnScreen(
        app.stage, app.once(study), app.clock, app.searches, app.downloads, app.preferences
    )


def history(app: Services) -> Screen:
    from ui.screens.history.screen import HistoryScreen

    return HistoryScreen(
        app.stage,
        app.filing,
        app.once(progress),
        app.once(notebook),
        app.once(review_opener),
        app.once(game_opener),
    )


def learn(app: Services) -> Screen:
    from ui.screens.learn.screen import LearnScreen

    first = app.once(home)
    return LearnScreen(app.stage, app.filing, app.once(progress), first.chosen, first.start_match)


def lessons(app: Services) -> Screen:
    from ui.screens.lessons.screen import LessonsScreen

    return LessonsScreen(app.stage, app.once(progress))


def lesson(app: Services) -> Screen:
    from ui.screens.lessons.screen import LessonScreen

    return app.once(exercises)(LessonScreen)


def puzzles(app: Services) -> Screen:
    from ui.screens.puzzles.screen import PuzzlesScreen

    return PuzzlesScreen(app.stage, app.once(progress))


def puzzle(app: Services) -> Screen:
    from ui.screens.puzzles.screen import PuzzleScreen

    return app.once(exercises)(PuzzleScreen)


def better(app: Services) -> Screen:
    from ui.screens.better.screen import BetterScreen

    return app.once(exercises)(BetterScreen)


def solve(app: Services) -> Screen:
    from ui.screens.solve.screen import SolveScreen

    return app.once(exercises)(SolveScreen)


def why(app: Services) -> Screen:
    from ui.screens.why.screen import WhyScreen

    return WhyScreen(app.stage, app.once(study))


FIRST = (home, play)
ROUTES: dict[str, Callable[[Services], Screen]] = {
    "": home,
    "play": play,
    "watch": watch,
    "help": how_to_play,
    "online": online,
    "join": online,
    "review": review,
    "analysis": review,
    "setup": setup,
    "try": playing_on,
    "history": history,
    "learn": learn,
    "lessons": lessons,
    "lesson": lesson,
    "puzzles": puzzles,
    "puzzle": puzzle,
    "better": better,
    "mistake": better,
    "solve": solve,
    "why": why,
}


def options(app: Services) -> OptionsDialog:
    from ui.screens.options.dialog import OptionsDialog

    return OptionsDialog(app.stage, app.preferences)


def online_service(app: Services) -> OnlineService:
    from ui.screens.online.service import OnlineService

    stage, files = app.stage, app.build["online"]
    service = OnlineService(
        files,
        app.saves,
        app.rooms,
        app.clock,
        app.notices,
        app.downloads,
        lambda: stage.is_at_rest,
        app.filing.file,
    )
    app.once(home).add_below_play(service.list.element)
    service.office.watchers.append(app.once(home).saves_changed)
    stage.rest_watchers.append(service.come_to_rest)
    return service


def match_view(app: Services) -> MatchView:
    from ui.frames.match.view import MatchView

    return MatchView(
        app.clock, app.preferences, app.wake_lock, app.once(search_status), app.once(review_opener)
    )


def helper(app: Services) -> NewHelper:
    from ui.frames.match.helper import Helper

    return lambda table, tell: Helper(app.searches.light, app.once(match_view), table, tell)


def study(app: Services) -> Study:
    from ui.widgets.study import Study

    return Study(app.preferences, app.wake_lock, app.once(search_status))


def exercises(app: Services) -> Callable[[type[ExerciseScreen]], Screen]:
    return lambda kind: kind(
        app.stage, app.once(study), app.clock, app.searches.light, app.notices, app.once(progress)
    )


def search_status(app: Services) -> Callable[[Element], SearchStatus]:
    from ui.widgets.search_status import SearchStatus

    return lambda panel: SearchStatus(panel, app.searches, app.downloads, app.restart)


def review_opener(app: Services) -> OpenReview:
    def open_review(game: Game, cast: Cast, level: str | None, is_live: bool) -> None:
        if game.is_for_two:
            app.searches.light.start()
        app.need(review, lambda screen: screen.open(game, cast, level, is_live))

    return open_review


def progress(app: Services) -> Kept[Progress]:
    from saves.progress import Progress
    from saves.saves import Kept

    return Kept(app.saves.slot("progress", Progress.decode, Progress.merged), Progress())


def notebook(app: Services) -> Notebook:
    from ui.frames.notebook import Notebook

    return Notebook(app.saves, app.notices)


def open_dialog(app: Services) -> OpenDialog:
    from ui.screens.open_game.dialog import OpenDialog

    return OpenDialog(app.stage)


def game_opener(app: Services) -> Callable[[str], None]:
    return lambda text: app.need(open_dialog, lambda dialog: dialog.open(text))


def backup_offer(app: Services) -> Callable[[], Awaitable[None]]:
    from ui.frames.backup_offer import offer_a_backup

    kept = app.once(progress), app.once(notebook).saved
    return lambda: offer_a_backup(app.filing.history, *kept, app.preferences, app.notices)
