"""The buttons and links under the position in view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from coach.kinds import kind_of
from formats.game_tokens import token_for
from formats.routes import Route
from ui.frames.why_route import why_route
from ui.widgets.study import idle

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import Action, Json
    from coach.endings import Ending
    from play.analysis import Analysis
    from rules.game import Game, Pen
    from ui.ports import Navigation
    from ui.widgets.study import Button, Study


class WaysOn:
    """`act` does something to the analysis, and shows the result."""

    def __init__(
        self,
        analysis: Analysis,
        navigation: Navigation,
        act: Callable[[Action], None],
        you: Pen | None,
        level: str | None,
        memo: Json,
    ) -> None:
        self._memo = memo
        self._analysis = analysis
        self._navigation = navigation
        self._act = act
        self._you = you
        self._level = level
        self._review, self._at = analysis.review, len(analysis.path)
        deleted = analysis.undoable[-1] if analysis.undoable else None
        self._undo = self._doing(say("Undo"), analysis.undo) if deleted else None

    def offer(self, study: Study, is_live: bool, last_work: Route | None) -> None:
        analysis = self._analysis
        undo = self._undo
        if analysis.is_on_record:
            best_play = None if is_live or self._review.fault(self._at) else self._best_play()
            study.point_to(undo, self._look_further(), best_play, *self._lessons())
            self._offer_on_record(study)
            return
        is_empty = not (self._review.length or analysis.game.setup.lines)
        resume = self._going(say("Your last analysis"), last_work) if last_work else None
        back = self._doing(say("Back to the game"), analysis.return_to_record)
        study.point_to(
            undo,
            back if analysis.record else resume if is_empty and not self._undo else None,
            None if is_empty else self._look_further(),
            self._see_why() or self._best_play(),
            self._set_up() if analysis.path else None,
        )
        delete = self._doing(say("Delete"), analysis.delete) if analysis.path else None
        study.offer(
            self._promote() if analysis.path else self._set_up(),
            self._play(say("Play from here"), analysis.game, None),
            urges=False,
            extra=delete,
        )

    def _offer_on_record(self, study: Study) -> None:
        review, at = self._review, self._at
        lines = review.key_mistakes(self._you)
        # Backwards: the last is the simplest to understand, and the one that settled the game.
        following = max([count for count in lines if count < at] or lines or [at])
        label = say("Another mistake") if at in lines else say("Key mistake")
        go_there = self._doing(label, lambda: self._analysis.go_to(review.paths[following]))
        key = go_there if following != at else None
        # One's own mistake is tried again, and the opponent's is there to be punished.
        start = review.games[at - 1 if at in review.mistakes(self._you) else at]
        if again := self._play(say("Try again from here"), start, self._you):
            study.offer(self._see_why(), again, extra=key)
        else:
            route = Route("better", token_for(review.games[following]))
            study.offer(key and self._going(say("Find a better line"), route), key)

    def _going(self, label: str, route: Route) -> Button:
        return label, lambda: self._navigation.go(
            route, self._memo if route.name == "why" else None
        )

    def _doing(self, label: str, action: Action) -> Button:
        return label, lambda: self._act(action)

    def _play(self, label: str, start: Game, pen: Pen | None) -> Button:
        if not (start.turn and start.is_for_two):
            return None
        return self._going(label, Route("try", token_for(start), you=pen, level=self._level))

    def _promote(self) -> Button:
        label, analysis = say("Promote"), self._analysis
        return self._doing(label, analysis.promote) if analysis.can_promote else (label, idle)

    def _set_up(self) -> Button:
        game = self._analysis.game
        route = Route("setup", token_for(game))
        return self._going(say("Set up a position"), route) if game.is_for_two else None

    def _see_why(self) -> Button:
        fork = self._review.fork(self._at)
        if fork is None:
            return None
        return self._going(say("See why"), why_route(fork.played, fork.best, self._you))

    def _best_play(self) -> Button:
        def show(ending: Ending | None) -> None:
            if ending:
                self._navigation.go(why_route(ending, None, self._you).but(at=1), self._memo)

        finding = self._review.finding(self._at)
        if not (self._analysis.game.turn and finding and finding.is_exact):
            return None
        return self._doing(
            say("Show best play"), lambda: self._analysis.analyst.find_best_play(show)
        )

    def _look_further(self) -> Button:
        analysis, first = self._analysis, self._review.first_solved
        if analysis.analyst.is_searching or not analysis.game.is_for_two:
            return None
        if analysis.analyst.shows_values and not analysis.analyst.has_all_values:
            return self._doing(say("Look longer"), analysis.analyst.look_further)
        if first > 0 and (self._at < first or analysis.game.turn is None):
            label = say("Look longer") if first > self._review.length else say("Look further back")
            return self._doing(label, analysis.analyst.look_further)
        return None

    def _lessons(self) -> list[Button]:
        fault = self._review.fault(self._at)
        if fault is None:
            return []
        kind = kind_of(fault)
        return [
            self._going(say("{kind}: the lesson", kind=kind.label), Route("lesson", kind.name)),
            self._going(say("Puzzles"), Route("puzzle", kind.theme)),
        ]
