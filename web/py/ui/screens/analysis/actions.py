"""The buttons and links under the position in view."""

from collections.abc import Callable

from base.ports import Action
from base.words import say
from coach.endings import Ending
from coach.key_lines import mistakes_to_revisit
from coach.kinds import kind_of
from coach.links import route_for
from formats.game_tokens import token_for
from formats.routes import Route
from play.analysis import Analysis
from play.players import Players
from rules.game import Game, Pen
from ui.layouts.study.screen import StudyScreen
from ui.widgets.buttons import Button


class Actions:
    """`route` has the options in force. `act` does something to the analysis, and shows it."""

    def __init__(
        self,
        screen: StudyScreen,
        analysis: Analysis,
        route: Route,
        players: Players,
        act: Callable[[Action], None],
    ) -> None:
        self._screen = screen
        self._analysis = analysis
        self._route = route
        self._memo = players.memo
        self._act = act
        self._you = route.choice("you", analysis.game.pens)
        self._review, self._at = analysis.review, len(analysis.path)

    def links(self, last_analysis: Route | None, write_comment: Action) -> list[Button | None]:
        analysis = self._analysis
        comment = Button(say("Edit comment") if analysis.comment else say("Comment"), write_comment)
        has_a_button = not (analysis.path or analysis.played)
        set_up = None if has_a_button or self._route.text("live") else self._set_up()
        return self._links_for_the_place(last_analysis) + [comment, set_up]

    def _links_for_the_place(self, last_analysis: Route | None) -> list[Button | None]:
        analysis = self._analysis
        if analysis.is_in_the_game:
            is_withheld = self._route.text("live") or self._review.fault(self._at)
            best_play = None if is_withheld else self._best_play()
            return [best_play] + self._lessons()
        if not (self._review.length or analysis.game.setup.lines):
            resume = (
                self._screen.link(say("Your last analysis"), last_analysis)
                if last_analysis
                else None
            )
            return [resume, self._best_play()]
        return [
            self._doing(say("Back to the game"), analysis.return_to_game)
            if analysis.played
            else None,
            self._see_why() or self._best_play(),
        ]

    def search_button(self) -> Button | None:
        """It stops a long search, or begins one."""
        game, analyst = self._analysis.game, self._analysis.analyst
        first = self._review.first_solved
        if analyst.is_searching or not game.is_for_two:
            return self._doing(say("Stop"), analyst.stop) if analyst.is_taking_long else None
        if analyst.shows_values and not analyst.has_all_values:
            return self._doing(say("Look longer"), analyst.look_further)
        is_blank = not (self._review.length or game.setup.lines)
        if first > 0 and (self._at < first or game.turn is None) and not is_blank:
            label = say("Look longer") if first > self._review.length else say("Look further back")
            return self._doing(label, analyst.look_further)
        return None

    def buttons(self) -> list[Button | None]:
        """Undo takes the place of one that can do nothing, or else goes first."""
        buttons = [button for button in self._buttons_for_the_place() if button]
        if self._analysis.undoable:
            kept = [button for button in buttons if button.action]
            undo = self._doing(say("Undo"), self._analysis.undo)
            buttons = kept[-2:-1] + [undo] + kept[-1:] if len(kept) < 3 else [undo] + kept
        return list(buttons)

    def _buttons_for_the_place(self) -> list[Button | None]:
        analysis = self._analysis
        if analysis.is_in_the_game:
            return self._buttons_in_the_game()
        play = self._play(say("Play from here"), analysis.game, None)
        if not analysis.path:
            return [self._set_up(), play]
        promote = self._doing(say("Promote"), analysis.promote)
        delete = self._doing(say("Delete"), analysis.delete)
        return [delete, promote if analysis.can_promote else Button(promote.label, None), play]

    def _buttons_in_the_game(self) -> list[Button | None]:
        review, at = self._review, self._at
        lines = mistakes_to_revisit(review, self._you)
        # Backwards: the last is the simplest to understand, and the one that settled the game.
        following = max([count for count in lines if count < at] or lines or [at])
        # One's own mistake is tried again, and the opponent's is there to be punished.
        start = review.games[at - 1 if at in review.mistakes(self._you) else at]
        again = self._play(say("Try again from here"), start, self._you, is_primary=True)
        if following == at:
            return [self._see_why(), again] if again else []
        label = say("Another mistake") if at in lines else say("Key mistake")
        key = self._doing(label, lambda: self._analysis.go_to(review.paths[following]), not again)
        better = Route("better", token_for(review.games[following]))
        if again:
            return [key, self._see_why(), again]
        return [self._screen.link(say("Find a better line"), better, memo=self._memo), key]

    def _doing(self, label: str, action: Action, is_primary: bool = False) -> Button:
        return Button(label, lambda: self._act(action), is_primary)

    def _play(
        self, label: str, start: Game, pen: Pen | None, is_primary: bool = False
    ) -> Button | None:
        route = Route("try", token_for(start), you=pen, level=self._route.text("level") or None)
        return (
            self._screen.link(label, route, is_primary) if start.turn and start.is_for_two else None
        )

    def _set_up(self) -> Button | None:
        game = self._analysis.game
        route = Route("setup", token_for(game))
        return self._screen.link(say("Set up a position"), route) if game.is_for_two else None

    def _see_why(self) -> Button | None:
        fork = self._review.fork(self._at)
        route = fork and route_for("why", fork.played, fork.best)
        return self._screen.link(say("See why"), route, memo=self._memo) if route else None

    def _best_play(self) -> Button | None:
        def show(ending: Ending | None) -> None:
            if ending:
                self._screen.navigation.go(route_for("ending", ending).but(at=1), self._memo)

        finding = self._review.finding(self._at)
        if not (self._analysis.game.turn and finding and finding.is_exact):
            return None
        return self._doing(
            say("Show best play"), lambda: self._analysis.analyst.find_best_play(show)
        )

    def _lessons(self) -> list[Button | None]:
        fault = self._review.fault(self._at)
        if fault is None:
            return []
        kind = kind_of(fault)
        return [
            self._screen.link(
                say("{kind}: the lesson", kind=kind.label), Route("lesson", kind.name)
            ),
            self._screen.link(say("Puzzles"), Route("puzzle", kind.theme)),
        ]
