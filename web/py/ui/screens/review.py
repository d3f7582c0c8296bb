"""`#review=TOKEN`: a game to step through, with the coach's verdicts as they are proved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from coach.links import game_in, token_for
from coach.review import FURTHER, NODES, Review
from coach.sentences import comment_on, label_of, summary_of, why_best
from rules.game import PENS, Game
from rules.notation import line_name, pen_name
from ui.browser import by_id, document, on, on_press, set_text
from ui.coach.chart import chart_markup, unsolved_share
from ui.coach.share_dialog import ShareDialog
from ui.coach.study import StudyScreen
from ui.questions import ask
from ui.sharing import link_trouble

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rules.game import Pen
    from ui.app import App
    from ui.browser import Event

# Reports can come faster than a slow phone can draw them.
REDRAW_MS = 120


class ReviewScreen(StudyScreen):
    is_overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._review: Review | None = None
        self._names: dict[Pen, str] | None = None
        self._at = 0
        self._nodes = NODES
        self._is_searching = self._is_showing = self._redraws_soon = False
        self._share = ShareDialog(app)
        scrubber = by_id("scrubber")
        on(scrubber, "input", lambda _: self._go_to(int(scrubber.value)))
        on(document, "keydown", self._key)
        on_press("review-back", lambda: self._go_to(self._at - 1))
        on_press("review-on", lambda: self._go_to(self._at + 1))
        on_press("review-further", self._look_further)
        on_press("review-share", self._open_share)

    def enter(self, route: str) -> None:
        try:
            game = game_in(route[len("review=") :])
        except ValueError as error:
            self.app.router.replace("")
            ask(
                self.app.router,
                say("This game cannot be opened"),
                link_trouble(error),
                say("Close"),
            )
            return
        self._review = Review(game)
        known = self.app.reviewed
        self._names = known[1] if known and known[0].moves == game.moves else None
        self._at, self._nodes, self._is_searching = len(game.strokes), NODES, True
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
        self.app.search.cancel(self)

    def _search(self, review: Review) -> None:
        def hear(report: Sequence[Any] | float | None) -> None:
            if report is None:
                self._is_searching = False
            else:
                review.hear(report)
            if not self._redraws_soon:
                self._redraws_soon = True
                self.app.clock.after(REDRAW_MS, self._redraw)

        review.effort = 0
        game, start = review.game, max(0, review.first_solved - 1)
        question = {"board": game.board.rows, "moves": game.moves, "start": start}
        self.app.downloads.set_welcome(True)
        self.app.search.ask(self, dict(question, do="review", nodes=self._nodes), hear)

    def _look_further(self) -> None:
        if self._review and not self._is_searching:
            self._nodes, self._is_searching = self._nodes * FURTHER, True
            self._search(self._review)
            self._redraw()
            by_id("scrubber").focus()

    def _go_to(self, count: int) -> None:
        if self._review and 0 <= count <= self._review.length:
            self._at = count
            self._show_position(self._review)

    def _key(self, event: Event) -> None:
        if not self._is_showing or event.altKey or event.target.closest("input, dialog, svg"):
            return
        self._go_to(self._at + {"ArrowLeft": -1, "ArrowRight": 1}.get(event.key, 0))

    def _redraw(self) -> None:
        self._redraws_soon = False
        review = self._review
        if not (review and self._is_showing):
            return
        self.study.search.wait_for_coach(self._is_searching)
        by_id("chart-bars").innerHTML = chart_markup(review)
        by_id("chart").style.setProperty("--unsolved", str(unsolved_share(review)))
        by_id("chart").style.setProperty("--steps", str(review.length + 1))
        by_id("chart-unsolved").hidden = self._is_searching or unsolved_share(review) < 0.3
        progress = by_id("review-progress")
        progress.hidden = not self._is_searching
        progress.value = max(review.effort, (1 - unsolved_share(review)) / 2)
        self._show_position(review)

    def _show_position(self, review: Review) -> None:
        at, game, verdict = self._at, review.games[self._at], review.verdict(self._at)
        better = verdict.before.best if verdict and verdict.is_mistake else None
        text, finding = comment_on(review, at), review.finding(at, game.turn or game.opener)
        if self._is_searching and at < review.first_solved:
            text = say("The coach has not reached this line yet.")
        elif at == review.length and game.turn is None:
            text = say("Working back from the end…") if self._is_searching else summary_of(review)
        elif at == review.length and better is None and finding and finding.is_exact:
            better = finding.best
            text += "" if better is None else " " + why_best(game, better)
        is_sparse = at < review.first_solved or game.turn is None
        by_id("review-further").hidden = self._is_searching or not (
            review.first_solved and is_sparse
        )
        heading = _heading(review, at)
        self.study.show(game, suggested=better, names=self._names)
        self.study.tell(heading, text, "bad" if verdict and verdict.changed_result else None)
        by_id("scrubber").value = at
        by_id("scrubber").setAttribute("aria-valuetext", heading)
        set_text(
            by_id("study-note"), say("Line {number} of {lines}", number=at, lines=review.length)
        )
        self._offer_buttons(review)

    def _offer_buttons(self, review: Review) -> None:
        at, verdict = self._at, review.verdict(self._at)
        lines = review.turning_points() or review.mistakes()
        # The last is the simplest to understand, and the one that settled the game.
        following = max([count for count in lines if count < at] or lines or [at])
        label = say("Last mistake") if lines[-1:] == [following] else say("Earlier mistake")
        start = review.games[at - 1 if verdict and verdict.is_mistake else at]

        def try_again() -> None:
            self.app.router.go(f"try={token_for(start)}")

        jump = (label, lambda: self._go_to(following)) if following != at else None
        if start.turn:
            self.study.offer(jump, (say("Try again from here"), try_again))
        else:
            self.study.offer(None, jump)

    def _open_share(self) -> None:
        if self._review:
            self._share.open(self._review.game, self._review.games[self._at])


def _heading(review: Review, count: int) -> str:
    game = review.games[count]
    if game.outcome:
        return _ending(game)
    if count == 0:
        return say("{pen} opens", pen=pen_name(game.opener))
    stroke, label = game.strokes[-1], label_of(review, count)
    line = say(
        "{pen} drew {line}", pen=pen_name(stroke.pen), line=line_name(game.board, stroke.line)
    )
    return f"{line} · {label}" if label else line


def _ending(game: Game) -> str:
    assert game.outcome is not None
    fewest, most = sorted(game.score(pen) for pen in PENS)
    if game.outcome.winner is None:
        return say("The game is a draw")
    winner = pen_name(game.outcome.winner)
    return say("{pen} won {most} to {fewest}", pen=winner, most=most, fewest=fewest)
