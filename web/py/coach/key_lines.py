"""The lines of a reviewed game that are worth a learner's while. Each goes by its count."""

from coach.reach import SEEN_BY_A_LEARNER, SEEN_BY_AN_EXPERT
from coach.reasons import LONG, chain_with, is_long, purpose_of
from coach.review import Review
from rules.chains import layout_of
from rules.game import Pen

# Each is worth as much praise as taking that many boxes in a turn.
_PRAISE = {"hand back": 100, "middle of two": 4, "open": 3, "safe line": 3}
_SLIGHT, _DECIDED, _COSTLY, _PLAINLY_DECIDED = range(4)
_FEW_SAFE_LINES = _MANY_GIFTS = 3


def key_mistake(review: Review, pen: Pen) -> int | None:
    """The last that changed the result, or else the costliest. Those that were plain go first."""
    ranked, plain, turning = [], plain_mistakes(review, pen), review.turning_points(pen)
    for count in filter(review.is_played_out, review.mistakes(pen)):
        if count in turning and _could_be_seen(review, count):
            ranked.append((_PLAINLY_DECIDED if count in plain else _DECIDED, 0, count))
        elif count in plain:
            cost = cost_of(review, count)
            ranked.append((_COSTLY if cost > 1 else _SLIGHT, cost, count))
    return max(ranked)[2] if ranked else None


def mistakes_to_revisit(review: Review, pen: Pen | None) -> list[int]:
    """The key mistakes that could be seen; or else that pen's plainest, or the other's."""
    if seen := [count for count in review.key_mistakes(pen) if _could_be_seen(review, count)]:
        return seen
    if plainest := pen and key_mistake(review, pen):
        return [plainest]
    return [count for count in review.turning_points() if _could_be_seen(review, count)]


def plain_mistakes(review: Review, pen: Pen) -> list[int]:
    """Those that a learner could have seen."""
    return [
        count
        for count in filter(review.is_played_out, review.mistakes(pen))
        if _could_be_seen(review, count, SEEN_BY_A_LEARNER)
    ]


def _could_be_seen(review: Review, count: int, safe_lines: int = SEEN_BY_AN_EXPERT) -> bool:
    is_plain = review.fault(count) in ("box left", "third side")
    return is_plain or safe_lines_before(review, count) <= safe_lines


def safe_lines_before(review: Review, count: int) -> int:
    return len(layout_of(review.games[count - 1]).safe_lines())


def cost_of(review: Review, count: int | None) -> int:
    """In boxes."""
    verdict = review.verdict(count or 0)
    return (verdict.before.low - verdict.after.high) // 2 if verdict else 0


def best_moment(review: Review, pen: Pen) -> int | None:
    """A choice that is proved best, or the first line of a run of boxes with no mistake in it."""
    ranked, strokes, mistakes = [], review.game.strokes, review.mistakes(pen)
    for count in lines_of(review, pen):
        run = run_after(review, count - 1)
        begins_it = count == 1 or not strokes[count - 2].boxes
        if run and begins_it and not any(count <= one <= count + run for one in mistakes):
            ranked.append((boxes_after(review, count - 1), count))
        elif not run and is_best(review, count):
            ranked.append((_praise_for(review, count), count))
    return max(ranked)[1] if ranked and max(ranked)[0] > 1 else None


def largest_gifts(review: Review, pen: Pen) -> list[int]:
    """That pen's lines after which the opponent took boxes, the most first."""
    gifts = [(boxes_after(review, count), count) for count in lines_of(review, pen, is_last=True)]
    return [count for taken, count in sorted(gifts, reverse=True) if taken]


def needless_gift(review: Review, pen: Pen, more_than: int) -> int | None:
    """A large one, made too early to be judged, when a box or a safe line was to be had."""
    for count in largest_gifts(review, pen):
        is_large = boxes_after(review, count) > max(more_than, LONG - 1)
        if is_large and count <= review.first_solved:
            layout = layout_of(review.games[count - 1])
            if layout.safe_lines():
                return count
    return None


def gives_freely(review: Review, pen: Pen) -> bool:
    """Whether that pen gave boxes away again and again while there were many safe lines."""
    early = sorted(largest_gifts(review, pen))[:_MANY_GIFTS]
    return len(early) == _MANY_GIFTS and safe_lines_before(review, early[-1]) > SEEN_BY_A_LEARNER


def first_long_gift(review: Review, pen: Pen) -> int | None:
    """Of a long chain or a loop, once the safe lines had run out."""
    for count in sorted(largest_gifts(review, pen)):
        layout, line = layout_of(review.games[count - 1]), review.game.strokes[count - 1].line
        if not (layout.safe_lines() or layout.captures()) and is_long(chain_with(layout, line)):
            return count
    return None


def lines_of(review: Review, pen: Pen, is_last: bool = False) -> list[int]:
    """All of that pen's, or only those that end a turn."""
    strokes = enumerate(review.game.strokes, 1)
    return [count for count, one in strokes if one.pen == pen and not (is_last and one.boxes)]


def is_best(review: Review, count: int) -> bool:
    verdict = review.verdict(count)
    return verdict is not None and verdict.is_best and verdict.before.is_exact


def run_after(review: Review, count: int) -> int:
    """How many lines in a row close boxes from there."""
    end = count
    while end < review.length and review.game.strokes[end].boxes:
        end += 1
    return end - count


def boxes_after(review: Review, count: int) -> int:
    run = review.game.strokes[count : count + run_after(review, count)]
    return sum(len(stroke.boxes) for stroke in run)


def _praise_for(review: Review, count: int) -> int:
    """0 where any line that looks sensible would have done."""
    layout, line = layout_of(review.games[count - 1]), review.game.strokes[count - 1].line
    purpose = purpose_of(layout, line) or ""
    if purpose == "safe line" and len(layout.safe_lines()) > _FEW_SAFE_LINES:
        return 0
    if purpose in ("open", "middle of two"):
        given = layout.boxes_given(chain_with(layout, line))
        if given >= LONG or not any(map(is_long, layout.chains())):
            return 0
    return _PRAISE.get(purpose, 0)
