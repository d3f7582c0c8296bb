"""Makes each screen, and hands it its services. To add a screen, add a function and a route.

The build follows the imports in each function, and in any that it names in `once`, to learn which
bundles it needs. One that is named in `need` or `quietly` is fetched later. Only what `FIRST` needs
is in the first download.
"""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any

# The build imports this module, and has no browser.
if TYPE_CHECKING:
    from play.players import Players
    from rules.game import Game
    from saves.progress import Progress
    from saves.slot import Stored
    from school.saved import Tournaments
    from ui.layouts.match.page import MatchPage
    from ui.layouts.match.screen import MatchServices
    from ui.layouts.study.page import StudyPage
    from ui.layouts.study.scene_screen import CoachServices
    from ui.navigation import OpenReview, Screen
    from ui.screens.home.screen import HomeScreen
    from ui.screens.home.suggestions import Suggestions
    from ui.screens.online.service import OnlineService
    from ui.screens.open_game import OpenDialog
    from ui.screens.options import OptionsDialog
    from ui.screens.play.hints import Hints
    from ui.screens.seat_picker import SeatPicker
    from ui.services.aftermaths import Aftermaths
    from ui.services.analyses import AnalysesService
    from ui.services.directory import Directory
    from ui.shell.context import Context


def home(app: Context) -> HomeScreen:
    from ui.screens.home.screen import HomeScreen

    return HomeScreen(
        app.navigation,
        app.settings,
        app.preferences,
        app.profiles,
        app.downloads,
        pick_for_seat=lambda seat: app.need(seat_picker, lambda picker: picker.open(seat)),
    )


def play(app: Context) -> Screen:
    from ui.screens.play.screen import PlayScreen

    return PlayScreen(
        app.navigation,
        app.once(match_services),
        app.profiles,
        history=lambda: app.history,
        need_aftermaths=lambda then: app.quietly(aftermaths, then),
        need_hints=lambda then: app.need(hints, then),
    )


def watch(app: Context) -> Screen:
    from formats.record import Record
    from ui.screens.watch import WatchScreen

    return WatchScreen(
        app.navigation,
        app.once(match_services),
        lambda: app.saves.slot("watch", Record.decode),
        settings=app.settings,
    )


def how_to_play(app: Context) -> Screen:
    from ui.screens.help import HelpScreen

    return HelpScreen(app.navigation)


def online(app: Context) -> Screen:
    from ui.screens.online.screen import OnlineScreen

    return OnlineScreen(
        app.navigation,
        app.once(online_service),
        app.once(match_page),
        loader=app.loader,
        profiles=app.profiles,
        settings=app.settings,
        open_game=app.once(game_opener),
    )


def analysis(app: Context) -> Screen:
    from ui.screens.analysis.screen import AnalysisScreen

    return AnalysisScreen(
        app.navigation,
        app.once(study_page),
        search=app.search,
        notices=app.notices,
        settings=app.settings,
        analyses=app.once(analyses),
        qr_library=app.build["online"]["qr"],
    )


def setup(app: Context) -> Screen:
    from ui.screens.setup import SetupScreen

    return SetupScreen(app.navigation, app.once(study_page), app.once(analyses))


def playing_on(app: Context) -> Screen:
    from ui.screens.playing_on import PlayingOnScreen

    return PlayingOnScreen(app.navigation, app.once(study_page), app.search, app.profiles)


def history(app: Context) -> Screen:
    from ui.screens.history.screen import HistoryScreen

    return HistoryScreen(
        app.navigation,
        app.once(directory),
        app.once(analyses),
        app.once(tournaments),
        open_review=app.once(review_opener),
        open_game=app.once(game_opener),
    )


def trail(app: Context) -> Screen:
    from ui.screens.trail.screen import TrailScreen

    app.once(drawings)
    return TrailScreen(app.navigation, app.profiles, app.history)


def opponent(app: Context) -> Screen:
    from ui.screens.trail.opponent import OpponentScreen

    app.once(drawings)
    return OpponentScreen(app.navigation, app.profiles, app.history, app.settings)


def first_game(app: Context) -> Screen:
    from ui.screens.first_game import FirstGameScreen

    return FirstGameScreen(app.navigation, app.once(coach_services))


def run(app: Context) -> Screen:
    from ui.screens.puzzles.run import RunScreen

    return RunScreen(app.navigation, app.once(coach_services))


def suggestions(app: Context) -> Suggestions:
    from ui.screens.home.suggestions import Suggestions

    app.once(drawings)
    return Suggestions(app.profiles, app.history)


def lesson(app: Context) -> Screen:
    from ui.screens.lesson import LessonScreen

    return LessonScreen(app.navigation, app.once(coach_services), app.history)


def puzzles(app: Context) -> Screen:
    from ui.screens.puzzles.screen import PuzzlesScreen

    app.once(drawings)
    return PuzzlesScreen(app.navigation, app.once(progress))


def puzzle(app: Context) -> Screen:
    from ui.screens.puzzles.solving import PuzzleScreen

    return PuzzleScreen(app.navigation, app.once(coach_services))


def better(app: Context) -> Screen:
    from ui.screens.better import BetterScreen

    return BetterScreen(app.navigation, app.once(coach_services))


def solve(app: Context) -> Screen:
    from ui.screens.puzzles.solving import SolveScreen

    return SolveScreen(app.navigation, app.once(coach_services))


def why(app: Context) -> Screen:
    from ui.screens.why import WhyScreen

    return WhyScreen(app.navigation, app.once(coach_services))


def ending(app: Context) -> Screen:
    from ui.screens.ending import EndingScreen

    return EndingScreen(app.navigation, app.once(study_page))


def story(app: Context) -> Screen:
    from ui.screens.story import StoryScreen

    return StoryScreen(app.navigation, app.once(coach_services), app.once(analyses))


def drill(app: Context) -> Screen:
    from ui.screens.puzzles.solving import DrillScreen

    return DrillScreen(app.navigation, app.once(coach_services))


def people(app: Context) -> Screen:
    from ui.screens.people.screen import PeopleScreen

    return PeopleScreen(app.navigation, app.once(directory), app.preferences, app.notices)


def seat_picker(app: Context) -> SeatPicker:
    from ui.screens.seat_picker import SeatPicker

    app.once(drawings)
    return SeatPicker(app.navigation, app.profiles, app.preferences)


def new_tournament(app: Context) -> Screen:
    from ui.screens.tournament.start import StartScreen

    return StartScreen(app.navigation, app.once(tournaments), app.once(directory))


def tournament(app: Context) -> Screen:
    from ui.screens.tournament.screen import TournamentScreen

    return TournamentScreen(app.navigation, app.once(tournaments), app.once(directory), app.notices)


def pairing(app: Context) -> Screen:
    from ui.screens.tournament.game import PairingScreen

    return PairingScreen(
        app.navigation, app.once(match_services), app.once(tournaments), app.once(directory)
    )


def paper(app: Context) -> Screen:
    from ui.screens.paper.screen import PaperScreen

    return PaperScreen(app.navigation, app.once(tournaments), app.search)


def options(app: Context) -> OptionsDialog:
    from ui.screens.options import OptionsDialog

    return OptionsDialog(app.navigation, app.preferences)


def open_dialog(app: Context) -> OpenDialog:
    from ui.screens.open_game import OpenDialog

    return OpenDialog(app.navigation)


FIRST = (home, play)
ROUTES: dict[str, Callable[[Context], Screen]] = {
    "": home,
    "play": play,
    "watch": watch,
    "help": how_to_play,
    "online": online,
    "join": online,
    "review": analysis,
    "analysis": analysis,
    "setup": setup,
    "try": playing_on,
    "history": history,
    "learn": trail,
    "lessons": trail,
    "first-game": first_game,
    "opponent": opponent,
    "run": run,
    "lesson": lesson,
    "puzzles": puzzles,
    "puzzle": puzzle,
    "better": better,
    "mistake": better,
    "solve": solve,
    "drill": drill,
    "story": story,
    "why": why,
    "ending": ending,
    "people": people,
    "tournament": new_tournament,
    "rounds": tournament,
    "pairing": pairing,
    "print": paper,
}


def match_page(app: Context) -> MatchPage:
    from ui.layouts.match.page import MatchPage

    return MatchPage(app.preferences, app.wake_lock, app.search, app.once(review_opener))


def match_services(app: Context) -> MatchServices:
    from ui.layouts.match.screen import MatchServices

    return MatchServices(app.once(match_page), app.search, app.preferences, app.take_up_update)


def study_page(app: Context) -> StudyPage:
    from ui.layouts.study.page import StudyPage

    app.once(drawings)
    return StudyPage(app.preferences, app.wake_lock)


def coach_services(app: Context) -> CoachServices:
    from ui.layouts.study.scene_screen import CoachServices

    page = app.once(study_page)
    return CoachServices(page, app.search, app.notices, app.preferences, app.once(progress))


def online_service(app: Context) -> OnlineService:
    from ui.screens.online.service import OnlineService

    service = OnlineService(
        app.build["online"],
        app.profiles,
        notices=app.notices,
        downloads=app.downloads,
        is_at_rest=lambda: app.navigation.is_at_rest,
        file=app.history.file,
    )
    app.once(home).add_below_play(service.list.element)
    service.changed.connect(app.once(home).saves_changed)
    app.navigation.came_home.connect(service.come_to_rest)
    return service


def hints(app: Context) -> type[Hints]:
    from ui.screens.play.hints import Hints

    return Hints


def review_opener(app: Context) -> OpenReview:
    def open_review(game: Game, players: Players, level: str | None, is_live: bool) -> None:
        if game.is_for_two:
            app.search.coach.start()
        app.need(reviews, lambda open_one: open_one(game, players, level, is_live))

    return open_review


def reviews(app: Context) -> OpenReview:
    """Between the games of an online match a game `is_live`, and is not to be analysed."""
    from formats.game_tokens import token_for
    from formats.routes import Route

    app.once(story)

    def open_review(game: Game, players: Players, level: str | None, is_live: bool) -> None:
        route = Route("story", token_for(game), you=players.you, level=level, live=is_live)
        app.navigation.go(route, players.memo)

    return open_review


def aftermaths(app: Context) -> Aftermaths:
    from ui.services.aftermaths import Aftermaths

    app.once(drawings)
    return Aftermaths(app.navigation, app.profiles, app.history)


def game_opener(app: Context) -> Callable[[str], None]:
    return lambda text: app.need(open_dialog, lambda dialog: dialog.open(text))


def drawings(app: Context) -> object:
    import ui.drawings

    return ui.drawings


def directory(app: Context) -> Directory:
    from ui.services.directory import Directory

    return Directory(app.profiles, app.history)


def tournaments(app: Context) -> Tournaments:
    from school.saved import Tournaments

    return Tournaments(app.saves)


def progress(app: Context) -> Stored[Progress]:
    from saves.progress import progress_of

    return app.profiles.following(lambda profile: progress_of(profile.saves))


def analyses(app: Context) -> AnalysesService:
    from saves.analyses import analyses_of
    from ui.services.analyses import AnalysesService

    saved = app.profiles.following(lambda profile: analyses_of(profile.saves))
    return AnalysesService(saved, app.notices)


def backup_offer(app: Context) -> Callable[[], Coroutine[Any, Any, None]]:
    from ui.services.backup_offer import offer_a_backup

    kept = app.once(progress), app.once(analyses).saved
    return lambda: offer_a_backup(app.history.of(), *kept, app.preferences, app.notices)
