"""A reviewed game as at most three moments: what went well, what decided it, what to practise."""

from collections.abc import Container, Sequence
from typing import Final

from base.words import say
from coach import key_lines
from coach.endings import Ending, Fork
from coach.explanations import explain, harvest, hint_scene, line_scene, trap_scene
from coach.kinds import kind_of
from coach.lessons import LESSON_NAMES, Lesson, lesson_named
from coach.marks import badge, mark
from coach.reach import SEEN_BY_A_LEARNER
from coach.review import Review
from coach.scenes import Scene, boxes, played_out, still
from rules.chains import layout_of
from rules.game import Game, Pen, other
from rules.names import Names

# About a second's search, which reaches further back than a learner could see.
NODES = 400_000
# The kind of a puzzle that asks for a good line again.
WELL_PLAYED = "well-played"
_FIRST_OF_THE_COUNT = "counting"


class Moment:
    """It may show the `fork` of a mistake, or lead to a `lesson`."""

    def __init__(
        self,
        title: str,
        scenes: Sequence[Scene],
        fork: Fork | None = None,
        lesson: Lesson | None = None,
    ) -> None:
        self.title: Final = title
        self.scenes: Final = scenes
        self.fork: Final = fork
        self.lesson: Final = lesson


class Story:
    """It is told to `names.you`, or else to the loser. `learned` are the lessons that they have."""

    def __init__(self, review: Review, names: Names, learned: Container[str]) -> None:
        outcome = review.game.outcome
        assert outcome is not None
        winner, self._review, self._names = outcome.winner, review, names
        self.pen: Final = names.you or (other(winner) if winner else review.game.opener)
        self._mistake = key_lines.key_mistake(review, self.pen)
        self._good_line = key_lines.best_moment(review, self.pen)
        self._to_mend = self._most_basic_mistake(learned) or self._mistake
        self._lesson = self._kind_at(self._to_mend)
        if (
            self._lesson != "closing"
            and "third-side" not in learned
            and key_lines.gives_freely(review, self.pen)
        ):
            self._lesson = "third-side"
        decided = self._why_it_was_won() if winner == self.pen else self._why_it_was_not()
        told = [self._went_well(), decided, self._to_practise(learned, winner == self.pen)]
        self.moments: Final = [moment for moment in told if moment]

    def puzzle(self) -> tuple[Game, str] | None:
        """The game up to and with a line of the player's, and the kind of puzzle that it makes."""
        review = self._review
        best = [
            one
            for one in key_lines.lines_of(review, self.pen)
            if key_lines.is_best(review, one) and review.games[one].turn
        ]
        late = [
            one for one in best if key_lines.safe_lines_before(review, one) <= SEEN_BY_A_LEARNER
        ]
        good = [self._good_line] if self._good_line in best else late or best[-1:]
        count = self._to_mend or (good[0] if good else None)
        return (review.games[count], self._kind_at(count) or WELL_PLAYED) if count else None

    def _went_well(self) -> Moment | None:
        count, review, pen = self._good_line, self._review, self.pen
        if not count:
            return None
        start, line = review.games[count - 1], review.game.strokes[count - 1].line
        if run := key_lines.run_after(review, count - 1):
            words = say(
                "{boxes} in one turn!", boxes=boxes(key_lines.boxes_after(review, count - 1))
            )
            scenes = [Scene(words, played_out(review.games[count - 1 : count + run], [pen]))]
        else:
            tick, reply = [badge(line, True, pen)], count + key_lines.run_after(review, count) + 1
            scenes = [line_scene(start, line, tick)]
            if run := key_lines.run_after(review, reply):
                scenes.append(
                    harvest(review.games[count - 1 : reply + run + 1], pen, tick, self._names)
                )
        return Moment(say("One good turn"), scenes)

    def _why_it_was_won(self) -> Moment | None:
        loser = other(self.pen)
        count = key_lines.key_mistake(self._review, loser)
        return (
            self._mistake_at(count)
            if count and self._decides(count)
            else self._chains_against(loser)
        )

    def _why_it_was_not(self) -> Moment | None:
        review, count = self._review, self._mistake
        if not (count and self._decides(count)):
            gift = key_lines.needless_gift(review, self.pen, key_lines.cost_of(review, count))
            if gift:
                self._lesson = (
                    "closing" if layout_of(review.games[gift - 1]).captures() else "third-side"
                )
                return self._gift(gift)
        if count:
            return self._mistake_at(count)
        moment = self._chains_against(self.pen)
        if moment and review.loser_from_the_start() == self.pen and not review.turning_points():
            return Moment(moment.title, self._hard_start() + list(moment.scenes))
        return moment

    def _to_practise(self, learned: Container[str], has_won: bool) -> Moment | None:
        if has_won and not self._lesson:
            return None
        lesson = lesson_named(self._lesson or _FIRST_OF_THE_COUNT)
        if lesson.is_of_the_count and _FIRST_OF_THE_COUNT not in learned:
            lesson = lesson_named(_FIRST_OF_THE_COUNT)
        return Moment(say("Practise this"), lesson.scenes()[:1], lesson=lesson)

    def _decides(self, count: int) -> bool:
        return [count] == self._review.turning_points()[-1:]

    def _kind_at(self, count: int | None) -> str:
        fault = self._review.fault(count) if count else None
        return kind_of(fault).name if fault else ""

    def _most_basic_mistake(self, learned: Container[str]) -> int | None:
        """The costliest, of the earliest lesson that the player still needs."""
        ranked = [
            (
                -LESSON_NAMES.index(kind),
                count == self._mistake,
                key_lines.cost_of(self._review, count),
                count,
            )
            for count in key_lines.plain_mistakes(self._review, self.pen)
            if (kind := self._kind_at(count)) not in learned
        ]
        return max(ranked)[-1] if ranked else None

    def _mistake_at(self, count: int) -> Moment:
        fork = self._review.fork(count)
        assert fork is not None
        title = say("What decided it") if self._decides(count) else say("A costly line")
        return Moment(title, explain(fork, self._names), fork)

    def _chains_against(self, loser: Pen) -> Moment | None:
        """As the game went, with no word on what might have been."""
        review, count = self._review, key_lines.first_long_gift(self._review, loser)
        if not count:
            gifts = key_lines.largest_gifts(review, loser)
            return self._gift(gifts[0]) if gifts else None
        ending = Ending(review.games[max(0, count - 2)], review.game.moves[max(0, count - 2) :])
        scenes = [trap_scene(ending, 1, [], self._names)] if ending.opener == loser else []
        scenes.append(harvest(review.games[count - 1 :], other(loser), [], self._names))
        return Moment(say("How the chains fell"), scenes)

    def _gift(self, count: int) -> Moment:
        """Nothing is proved of it, so it gets no cross."""
        review = self._review
        start, stroke = review.games[count - 1], review.game.strokes[count - 1]
        drawn, layout = [mark("drawn", [stroke.line], pen=stroke.pen)], layout_of(start)
        taking = review.games[count : count + key_lines.run_after(review, count) + 1]
        scenes = [
            line_scene(start, stroke.line, drawn),
            harvest(taking, other(stroke.pen), drawn, self._names),
        ]
        instead = [line for line in layout.captures() or layout.safe_lines() if line != stroke.line]
        return Moment(say("A big gift"), scenes + [hint_scene(start, line) for line in instead[:1]])

    def _hard_start(self) -> list[Scene]:
        start = self._review.games[0]
        if start.opener == self.pen:
            return [still(say("On this board, drawing first loses to perfect play."), start)]
        return [still(say("On this board, drawing second loses to perfect play."), start)]
