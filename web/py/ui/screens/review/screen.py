"""`#review=TOKEN`: a game to step through, with the coach's verdicts as they are proved.

The route may add the player's pen (`you`), the bot's `level`, and the line on show (`at`).
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.timers import Timers
from base.words import say
from bots.levels import LEVEL_NAMES
from coach.commentary import comment_on, for_two_only, label_of, summary_of
from coach.review import FURTHER, NODES, Review
from coach.sentences import joined, why_best
from formats.game_tokens import game_in, token_for
from formats.notation import line_name
from formats.tokens import link_trouble
from play import messages
from play.cast import Cast
from rules.terms import Terms, facing
from ui.browser.dom import by_id, document, on, on_press
from ui.frames.screen import option_in, with_options
from ui.frames.study import StudyScreen
from ui.screens.review.chart import chart_markup, unsolved_share
from ui.screens.review.share_dialog import ShareDialog
from ui.widgets.questions import ask

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from base.ports import Clock, Store
    from play.search_link import SearchLink
    from rules.game import Game
    from ui.browser.dom import Event
    from ui.ports import Navigation
    from ui.widgets.study import Study

# Reports can come faster than a slow phone can draw them.
REDRAW_MS = 120
# Safari allows only a few changes of address a second.
RENAME_MS = 400


class ReviewScreen(StudyScreen):
    is_overlay = True

    def __init__(
        self, navigation: Navigation, study: Study, clock: Clock, search: SearchLink, session: Store
    ) -> None:
        super().__init__(navigation, study)
        self._coach = search
        self._session = session
        self._review: Review | None = None
        self._route = ""
        self._cast = Cast()
        self._level: str | None = None
        self._at = 0
        self._nodes = NODES
        self._is_searching = self._is_showing = False
        self._timers = Timers(clock)
        self._share = ShareDialog(navigation)
        for place, part in (
            ("bar", "review-share"),
            ("top", "replay"),
            ("words", "review-further"),
        ):
            study.add(place, by_id(part))
        scrubber = by_id("scrubber")
        on(scrubber, "input", lambda _: self._go_to(int(scrubber.value)))
        on(document, "keydown", self._key)
        on_press("review-back", lambda: self._go_to(self._at - 1))
        on_press("review-on", lambda: self._go_to(self._at + 1))
        on_press("review-further", self._look_further)
        on_press("review-share", self._open_share)
        search.watchers.append(self._redraw)

    def open(self, game: Game, cast: Cast, level: str | None) -> None:
        token = token_for(game)
        cast.remember(self._session, token)
        self.navigation.go(with_options(f"review={token}", you=cast.you, level=level))

    def enter(self, route: str) -> None:
        try:
            game = game_in(route[len("review=") :])
        except ValueError as error:
            self.navigation.replace("")
            title = say("This game cannot be opened")
            ask(self.navigation, title, link_trouble(error), say("Close"))
            return
        review = self._review = Review(game)
        self._route, self._level = route, option_in(route, "level", LEVEL_NAMES)
        you = option_in(route, "you", game.pens)
        usual = Cast(you=you)
        if you and self._level and game.is_for_two:
            usual = Cast.of(Terms(game.board, facing(you, self._level)), {})
        self._cast = Cast.recall(self._session, token_for(game), usual)
        counts = tuple(str(count) for count in range(review.length))
        self._at = int(option_in(route, "at", counts) or review.length)
        self._nodes, self._is_searching = NODES, game.is_for_two
        self.take_up()

    def take_up(self) -> None:
        assert self._review is not None
        self._is_showing = True
        self.study.open("review", say("Review"))
        by_id("scrubber").max = self._review.length
        if self._is_searching:
            self._search(self._review)
        self._redraw()

    def leave(self) -> None:
        super().leave()
        self._is_showing = False
        self._timers.cancel_all()
        self._coach.cancel(self)

    def _search(self, review: Review) -> None:
        def hear(report: Sequence[Any] | float | None) -> None:
            if report is None:
                self._is_searching = False
            else:
                review.hear(report)
            if not self._timers.is_set("redraw"):
                self._timers.set("redraw", REDRAW_MS, self._redraw)

        review.effort = 0
        question = messages.review(review.game, max(0, review.first_solved - 1), self._nodes)
        self._coach.ask(self, question, hear)

    def _look_further(self) -> None:
        if self._review and not self._is_searching:
            self._nodes, self._is_searching = self._nodes * FURTHER, True
            self._search(self._review)
            self._redraw()
            by_id("scrubber").focus()

    def _go_to(self, count: int) -> None:
        if self._review and 0 <= count <= self._review.length and count != self._at:
            self._at = count
            self._show_position(self._review)
            route = with_options(self._route, you=self._cast.you, level=self._level, at=count)
            self._timers.set("rename", RENAME_MS, lambda: self.navigation.rename(route))

    def _key(self, event: Event) -> None:
        if self._is_showing and not (event.altKey or event.target.closest("input, dialog, svg")):
            self._go_to(self._at + {"ArrowLeft": -1, "ArrowRight": 1}.get(event.key, 0))

    def _redraw(self) -> None:
        review = self._review
        if not (review and self._is_showing):
            return
        self.study.search.wait_for_coach(self._is_searching)
        unsolved, chart = unsolved_share(review), by_id("chart")
        by_id("chart-bars").innerHTML = chart_markup(review)
        chart.style.setProperty("--unsolved", str(unsolved))
        chart.style.setProperty("--steps", str(review.length + 1))
        by_id("chart-unsolved").hidden = (
            self._is_searching or unsolved < 0.3 or not review.game.is_for_two
        )
        progress = by_id("review-progress")
        progress.hidden = not self._is_searching
        progress.value = max(review.effort, (1 - unsolved) / 2)
        self._show_position(review)

    def _show_position(self, review: Review) -> None:
        at, game, verdict = self._at, review.games[self._at], review.verdict(self._at)
        text, suggested = self._comment(review)
        heading = _heading(review, at, self._cast)
        self.study.show(game, suggested=suggested, cast=self._cast)
        self.study.tell(heading, text, "bad" if verdict and verdict.changed_result else None)
        has_room = review.first_solved > 0 and (at < review.first_solved or game.turn is None)
        by_id("review-further").hidden = self._is_searching or not (has_room and game.is_for_two)
        by_id("scrubber").value = at
        by_id("scrubber").setAttribute("aria-valuetext", heading)
        self.study.note(say("Line {number} of {lines}", number=at, lines=review.length))
        self._offer_buttons(review)

    def _comment(self, review: Review) -> tuple[str, int | None]:
        """The words on the position, and the line that they recommend."""
        at, game, verdict = self._at, review.games[self._at], review.verdict(self._at)
        if not game.is_for_two:
            return for_two_only(), None
        if self._is_searching and game.turn is None and (review.effort or self._nodes > NODES):
            return joined(summary_of(review, self._cast.you), say("Looking further back…")), None
        if self._is_searching and (at < review.first_solved or game.turn is None):
            has_failed = self._coach.state == "failed"
            return "" if has_failed else say("Working back from the end…"), None
        if game.turn is None:
            return summary_of(review, self._cast.you), None
        text, finding = comment_on(review, at, self._cast), review.finding(at, game.turn)
        if verdict and verdict.is_mistake:
            return text, verdict.before.best
        if at == review.length and finding and finding.is_exact and finding.best is not None:
            return joined(text, why_best(game, finding.best, self._cast)), finding.best
        return text, None

    def _offer_buttons(self, review: Review) -> None:
        at, you = self._at, self._cast.you
        lines = review.key_mistakes(you)
        # Backwards: the last is the simplest to understand, and the one that settled the game.
        following = max([count for count in lines if count < at] or lines or [at])
        label = say("Another mistake") if at in lines else say("Key mistake")
        # One's own mistake is tried again, and the opponent's is there to be punished.
        start = review.games[at - 1 if at in review.mistakes(you) else at]
        route = with_options(f"try={token_for(start)}", you=you, level=self._level)
        may_play_on = start.turn and start.is_for_two
        self.study.offer(
            (label, lambda: self._go_to(following)) if following != at else None,
            (say("Try again from here"), lambda: self.navigation.go(route))
            if may_play_on
            else None,
        )

    def _open_share(self) -> None:
        if self._review:
            self._share.open(self._review.game, self._review.games[self._at])


def _heading(review: Review, count: int, cast: Cast) -> str:
    game = review.games[count]
    if game.outcome:
        return cast.game_result(game.outcome)
    if count == 0:
        if game.opener == cast.you:
            return say("You open")
        return say("{pen} opens", pen=cast[game.opener])
    stroke = game.strokes[-1]
    return joined(
        cast.drew(stroke.pen, line_name(game.board, stroke.line)), label_of(review, count)
    )
