"""`#why=TOKEN&after=N&better=TOKEN`: how the game ends after a line, and after a better one.

Each token is of a whole game. The two share their first N lines.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.checks import DamagedError
from base.words import say
from coach.endings import Fork
from coach.sentences import joined
from coach.why import ending_words, rule_words, worth_words
from formats.game_tokens import game_in
from formats.notation import line_name
from formats.routes import Route
from play.cast import Cast
from ui.browser.dom import by_id, on
from ui.frames.study import StudyScreen

if TYPE_CHECKING:
    from coach.endings import Ending
    from ui.ports import Navigation
    from ui.widgets.study import Study


class WhyScreen(StudyScreen):
    """Each ending opens where its chains have formed, unless the route says `at` which line."""

    is_overlay = True
    _fork: Fork
    _ending: Ending

    def __init__(self, navigation: Navigation, study: Study) -> None:
        super().__init__(navigation, study)
        self._cast = Cast()
        self._at = 0
        self._scrubber = by_id("why-scrubber")
        study.add("middle", self._scrubber)
        on(self._scrubber, "input", lambda _: self._go_to(int(self._scrubber.value)))

    def enter(self, route: Route) -> None:
        try:
            self._fork = _fork_in(route)
        except ValueError as error:
            self.refuse_link(error)
            return
        self._cast = Cast.recall(self.navigation.memo, Cast())
        self._ending = self._fork.played
        self.take_up()
        if (at := route.number("at", len(self._ending.games))) is not None:
            self._go_to(at)

    def take_up(self) -> None:
        self.study.open("why", say("The ending"), step=lambda by: self._go_to(self._at + by))
        self.study.show_chains(True)
        self._turn_to(self._ending)

    def _turn_to(self, ending: Ending) -> None:
        self._ending, self._scrubber.max = ending, len(ending.games) - 1
        self._go_to(ending.formed_at)

    def _go_to(self, step: int) -> None:
        fork, ending, cast, study = self._fork, self._ending, self._cast, self.study
        last = len(ending.games) - 1
        self._at = self._scrubber.value = max(0, min(step, last))
        game, heading = ending.games[self._at], self._heading()
        study.show(game, suggested=ending.line if ending is fork.best else None, cast=cast)
        study.note(say("Line {number} of {lines}", number=self._at, lines=last))
        self._scrubber.setAttribute("aria-valuetext", heading)
        words = joined(
            ending_words(ending, cast), worth_words(ending, cast), rule_words(fork, cast)
        )
        tone = None if fork.best is fork.played else "good" if ending is fork.best else "bad"
        study.tell(heading, words, tone)
        other = fork.played if ending is fork.best else fork.best
        label = say("Now see {line}", line=line_name(game.board, other.line))
        study.offer(
            (say("The chains"), lambda: self._go_to(ending.formed_at))
            if self._at != ending.formed_at
            else (say("From the start"), lambda: self._go_to(0)),
            (say("Done"), self.navigation.back)
            if other is ending
            else (label, lambda: self._turn_to(other)),
        )

    def _heading(self) -> str:
        ending, game = self._ending, self._ending.games[self._at]
        if game.outcome:
            return self._cast.game_result(game.outcome)
        if self._at == ending.formed_at:
            return say("The chains have formed")
        if self._at == 0:
            return say("Before {line}", line=line_name(game.board, ending.line))
        stroke = game.strokes[-1]
        return self._cast.drew(stroke.pen, line_name(game.board, stroke.line))


def _fork_in(route: Route) -> Fork:
    played = game_in(route.value or "")
    best = game_in(route.text("better")) if route.text("better") else played
    shared = route.number("after", len(played.strokes))
    if shared is None or played.turn or not played.is_for_two:
        raise DamagedError("the link is not of an ending")
    fork = Fork(played.rewound(shared), played.moves[shared:], best.moves[shared:] or [-1])
    if fork.best.end.turn:
        raise DamagedError("the better line is not played to the end")
    return fork
