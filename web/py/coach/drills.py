"""Things to spot on a board, which take no search. Each round is made on the spot."""

from collections.abc import Callable
from typing import Final

from base.words import say
from bots.dice import Dice
from coach.marks import Mark, chain_marks, mark, offer_marks, pointer
from coach.reasons import is_long, long_chains
from coach.scenes import Picture, Scene, games_after, played_out, still
from rules.board import Board, board_of
from rules.chains import Layout, layout_of
from rules.game import PENS, RED, Game
from rules.names import Names
from rules.setups import set_up

SLIPS_TO_BE_SHOWN = 2


class Drill:
    """The player picks a "box", a "line" or a "pen". `answers` are groups, any one of which finds
    the group, and are none on a board that does not suit. `slip` is said of a wrong pick.
    """

    def __init__(
        self,
        name: str,
        title: str,
        picks: str,
        task: str,
        slip: str,
        lines_on: Callable[[Board, Dice], list[int]],
        answers: Callable[[Layout], list[list[int]]],
    ) -> None:
        self.name = name
        self.title = title
        self.picks = picks
        self.task = task
        self.slip = slip
        self.lines_on = lines_on
        self.answers = answers


class DrillRound:
    """Later `rounds` have a larger board. One that `is_led` points at its first answer."""

    def __init__(self, drill: Drill, dice: Dice, rounds: int = 0, is_led: bool = False) -> None:
        self.drill: Final = drill
        board = board_of(3, 3 if rounds < 2 else 4)
        self.answers: list[list[int]] = []
        while not self.answers:
            lines = drill.lines_on(board, dice)
            self.answers = drill.answers(Layout(board, sum(1 << line for line in lines)))
        self.game: Final = set_up(board, lines, {}, RED)
        self.found: list[list[int]] = []
        self._slip: int | None = None
        self._slips = SLIPS_TO_BE_SHOWN * is_led

    @property
    def is_done(self) -> bool:
        is_answered = self.drill.picks == "pen" and self._slip is not None
        return is_answered or len(self.found) == len(self.answers)

    def pick(self, place: int) -> None:
        group = next((group for group in self.answers if place in group), None)
        self._slip, self._slips = None if group else place, self._slips + 1
        if group and group not in self.found:
            self.found, self._slips = self.found + [group], 0

    def pick_side(self, line: int) -> None:
        """Its last side stands for a box, since that is how one is taken."""
        board = self.game.board
        self.pick((board.closed_by(self.game.drawn, line) or board.line_boxes[line])[0])

    def scene(self) -> Scene:
        drill, game = self.drill, self.game
        if drill.picks == "pen":
            return _who_gives(game, bool(self.found)) if self.is_done else still(drill.task, game)
        marks = [one for group in self.found for one in self._marks_of(group)]
        shown = self._pointer() if self._slips >= SLIPS_TO_BE_SHOWN and not self.is_done else []
        if self._slip is None:
            words = say("You found them all!") if self.is_done else drill.task
            return still(words, game, marks + shown)
        marks.append(self._badge("wrong", self._slip))
        if shown:
            return still(say("Not that one. Try here."), game, shown + marks)
        given = offer_marks(layout_of(game).after([self._slip])) if drill.picks == "line" else []
        return still(drill.slip, game, given + marks)

    def _pointer(self) -> list[Mark]:
        group = next(group for group in self.answers if group not in self.found)
        return pointer(group[0], RED) if self.drill.picks == "line" else [mark("tap", group[:1])]

    def _marks_of(self, group: list[int]) -> list[Mark]:
        return [mark("long", group, len(group)) if group[1:] else self._badge("right", group[0])]

    def _badge(self, kind: str, place: int) -> Mark:
        if self.drill.picks == "box":
            return mark(f"{kind}-box", [place])
        return mark(kind, [place], pen=RED if kind == "wrong" else None)


def _safe_lines_on(board: Board, dice: Dice) -> list[int]:
    """Drawn at random until none is left."""
    free, sides, lines = list(range(board.line_count)), [0] * board.box_count, []
    while free:
        line = free.pop(dice.below(len(free)))
        if all(sides[box] < 2 for box in board.line_boxes[line]):
            lines.append(line)
            for box in board.line_boxes[line]:
                sides[box] += 1
    return lines


def _with_third_sides(board: Board, dice: Dice) -> list[int]:
    lines = _safe_lines_on(board, dice)[:-1]
    return list(set(lines + [dice.below(board.line_count) for _ in range(board.columns + 1)]))


def _boxes_on_offer(layout: Layout) -> list[list[int]]:
    """None leads on to another, which could then be taken too."""
    boxes = [[box] for box, sides in enumerate(layout.sides) if len(sides) == 1]
    is_clear = all(layout.sides) and not layout.after(layout.captures()).captures()
    return boxes if is_clear and boxes[1:] else []


def _few_safe_lines(layout: Layout) -> list[list[int]]:
    safe = layout.safe_lines()
    return [[line] for line in safe] if 2 <= len(safe) <= 5 else []


def _long_among_short(layout: Layout) -> list[list[int]]:
    chains = layout.chains()
    is_mixed = not any(chain.is_loop for chain in chains) and not all(map(is_long, chains))
    return [chain.boxes for chain in long_chains(layout)] if is_mixed else []


def _giver(layout: Layout) -> list[list[int]]:
    """With no joint the chains stay as they are, and the short ones are given by turns."""
    short = len(layout.chains()) - len(long_chains(layout))
    # So the player, who is to move, also drew first.
    is_even = (layout.board.line_count - len(layout.free)) % 2 == 0
    return [[short % 2]] if is_even and not layout.joints() and _long_among_short(layout) else []


def _who_gives(start: Game, is_right: bool) -> Scene:
    games = [start]
    for chain in layout_of(start).chains():
        if not is_long(chain):
            gift = chain.openings[0]
            games += games_after(games[-1], [gift] + [one for one in chain.lines if one != gift])[
                1:
            ]
    end = games[-1]
    assert end.turn is not None
    name, layout = Names(you=RED)[end.turn], layout_of(end)
    if is_right:
        words = say("Right! {name} must give a long chain.", name=name)
    else:
        words = say("Look! {name} must give a long chain.", name=name)
    pen = mark("pen", layout.free[:1], pen=end.turn)
    last = Picture(end, chain_marks(layout) + [pen])
    first = say("Right! Short chains go first.") if is_right else say("No. Short chains go first.")
    return Scene(words, played_out(games, PENS) + [last], first)


DRILLS = (
    Drill(
        "boxes",
        say("Spot the boxes"),
        "box",
        say("Tap every box that can be taken."),
        say("Not that one. Look for three sides."),
        _with_third_sides,
        _boxes_on_offer,
    ),
    Drill(
        "safe-lines",
        say("Spot the safe lines"),
        "line",
        say("Tap every safe line."),
        say("Not that one. It is a third side."),
        lambda board, dice: _safe_lines_on(board, dice)[:-2],
        _few_safe_lines,
    ),
    Drill(
        "long-chains",
        say("Spot the long chains"),
        "box",
        say("Tap every long chain: three boxes or more."),
        say("That box is not in a long chain."),
        _safe_lines_on,
        _long_among_short,
    ),
    Drill(
        "who-gives",
        say("Who must give?"),
        "pen",
        say("You drew first. Your turn. Who must give the first long chain?"),
        "",
        _safe_lines_on,
        _giver,
    ),
)


def drill_named(name: str | None) -> Drill | None:
    return next((drill for drill in DRILLS if drill.name == name), None)
