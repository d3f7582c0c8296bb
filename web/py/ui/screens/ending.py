"""`#ending` has the details behind an explanation: its endings line by line, in full sentences."""

from base.words import say
from coach.endings import Ending
from coach.links import fork_in
from coach.marks import Mark, badge
from coach.sentences import joined
from coach.why import ending_words, rule_words, why_not, worth_words
from formats.game_tokens import token_for
from formats.notation import line_name
from formats.routes import Route
from play.players import Players
from rules.game import Game
from ui.browser.dom import by_id, on
from ui.layouts.study.page import StudyPage
from ui.layouts.study.screen import StudyScreen
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation
from ui.widgets.buttons import Button


class EndingScreen(StudyScreen):
    """Each ending opens where its chains have formed, unless the route says `at` which line."""

    covers_the_last = True

    def __init__(self, navigation: Navigation, page: StudyPage) -> None:
        super().__init__(navigation, page)
        self._scrubber = by_id("ending-scrubber")
        on(self._scrubber, "input", lambda _: self._go_to(self._ending, int(self._scrubber.value)))

    def read(self, route: Route) -> None:
        self._fork, self.shows_chains = fork_in(route), True
        self._players = Players.recall(self.navigation.memo, Players())
        self._go_to(self._fork.played, route.number("at", len(self._fork.played.games)))

    def view(self) -> StudyView:
        fork, ending, players, at = self._fork, self._ending, self._players, self._at
        rival = fork.played if ending is fork.best else fork.best
        if at == ending.formed_at:
            jump = Button(say("From the start"), lambda: self._go_to(ending, 0))
        else:
            jump = Button(say("The chains"), lambda: self._go_to(ending))
        label = say("Now see {line}", line=line_name(ending.start.board, rival.line))
        switch = Button(label, lambda: self._go_to(rival), True)
        done = Button(say("Done"), self.navigation.back, True)
        is_told = at == 0 and fork.is_mistake
        words = joined(
            ending_words(ending, players), worth_words(ending, players), rule_words(fork, players)
        )
        return StudyView(
            "ending",
            say("The ending"),
            ending.games[at],
            players=players,
            note=say("Line {number} of {lines}", number=at, lines=len(ending.games) - 1),
            marks=self._badges(),
            heading=self._heading(),
            text=why_not(fork, players) if is_told else words,
            links=[self._analyse(ending.games[at])],
            tone=None if rival is ending else "good" if ending is fork.best else "bad",
            buttons=[jump, done if rival is ending else switch],
            parts=[("middle", self._scrubber)],
            on_step=lambda lines: self._go_to(ending, self._at + lines),
        )

    def _badges(self) -> list[Mark]:
        fork = self._fork
        shown = [fork.played, fork.best] if self._at == 0 else [self._ending]
        return [badge(one.line, one is fork.best, one.pen) for one in shown] * fork.is_mistake

    def _analyse(self, game: Game) -> Button:
        return self.link(
            say("Analyse"), Route("analysis", token_for(game)), memo=self._players.memo
        )

    def _go_to(self, ending: Ending, step: int | None = None) -> None:
        last = self._scrubber.max = len(ending.games) - 1
        self._ending: Ending = ending
        self._at = self._scrubber.value = (
            ending.formed_at if step is None else max(0, min(step, last))
        )
        self._scrubber.setAttribute("aria-valuetext", self._heading())
        self.redraw()

    def _heading(self) -> str:
        ending, game = self._ending, self._ending.games[self._at]
        if game.outcome:
            return self._players.game_result(game.outcome)
        if self._at == ending.formed_at:
            return say("The chains have formed")
        if self._at == 0:
            return say("Before {line}", line=line_name(game.board, ending.line))
        stroke = game.strokes[-1]
        return self._players.drew(stroke.pen, line_name(game.board, stroke.line))
