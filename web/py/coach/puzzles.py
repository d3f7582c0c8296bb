"""The puzzles and the lessons' positions, as `kotha puzzles` and `kotha lessons` write them."""

from typing import Final

from base.words import say
from coach.lessons import LESSON_NAMES
from coach.reasons import LONG, runs_on_offer
from formats.packing import unpack
from formats.sizes import board_in
from rules.chains import Layout, layout_of
from rules.game import RED, Game, game_for
from saves.progress import Progress

THEMES = (
    "closing",
    "third-side",
    "shortest",
    "hand-back",
    "middle",
    "opening",
    "safe-line",
    "sacrifice",
    "take-all",
)
# Anyone who knows the rules has met these.
FIRST_IDEAS = ("closing", "third-side")
# A right answer goes one rung up, and a wrong one this many down: two in three are then right.
RUNGS_DOWN = 2
# A puzzle does not come again within so many tries, and a new one is worth so many rungs.
_FRESH_TRIES, _RUNGS_FOR_A_NEW_ONE = 10, 3
# A prime, so that the days visit every puzzle before any comes again.
_DAILY_STRIDE = 7919
_DAILY_BOXES = 9


class Puzzle:
    """Red is to draw and win. Its name comes from its position, and so outlasts a new set.

    `ideas` are the lessons that it takes to carry it out.
    """

    def __init__(self, row: str) -> None:
        name, self._size, theme, grade, ideas, self._lines = row.split()
        self.name: Final = name
        self.theme: Final = theme
        self.grade: Final = int(grade)
        self.ideas: Final = ideas.split("+")

    @property
    def rung(self) -> tuple[int, int]:
        """How hard it is: the latest lesson that it takes, and then its grade."""
        return max(map(LESSON_NAMES.index, self.ideas)), self.grade

    @property
    def is_small(self) -> bool:
        return board_in(self._size).box_count <= _DAILY_BOXES

    def start(self) -> Game:
        return game_for(RED, board_in(self._size), unpack(self._lines))


_shipped: dict[str, list[Puzzle]] = {}


def read_puzzles(text: str) -> list[Puzzle]:
    return [Puzzle(row) for row in text.strip().split("\n")]


def shipped(name: str) -> list[Puzzle]:
    """The "puzzles", or the positions of the "lessons"."""
    if name not in _shipped:
        with open(f"{__file__.rpartition('/')[0]}/{name}.txt") as file:
            _shipped[name] = read_puzzles(file.read())
    return _shipped[name]


def is_carried_out(start: Game, game: Game) -> bool:
    """Asked after each of the solver's lines: whether they have taken most of the boxes, or have
    dealt with a long chain that they made the opponent give.
    """
    pen, turn = start.turn, game.last_turn
    assert pen is not None
    if game.turn == pen and layout_of(game).captures():
        return False
    if game.turn is None or 2 * game.score(pen) > game.board.box_count:
        return True
    before = Layout(game.board, game.drawn - sum(1 << stroke.line for stroke in turn))
    is_a_later_turn = len(game.strokes) - len(turn) > len(start.strokes)
    return game.turn != pen and is_a_later_turn and sum(map(len, runs_on_offer(before))) >= LONG


def offered(puzzles: list[Puzzle], progress: Progress) -> list[Puzzle]:
    """Those whose ideas the player has met: in a lesson, or in a puzzle that they solved."""
    met = progress.lessons | set(FIRST_IDEAS)
    for puzzle in puzzles:
        if puzzle.name in progress.puzzles:
            met.update(puzzle.ideas)
    return [puzzle for puzzle in puzzles if met.issuperset(puzzle.ideas)]


def next_puzzle(puzzles: list[Puzzle], progress: Progress) -> Puzzle:
    """Harder than the last if that was solved at once, and else easier. New ones come first."""
    rungs = sorted({puzzle.rung for puzzle in puzzles})
    by_name = {puzzle.name: puzzle for puzzle in puzzles}
    tries = [(name, is_right) for _, name, is_right in progress.tries if name in by_name]
    if tries:
        last = rungs.index(by_name[tries[-1][0]].rung)
        wanted = last + 1 if tries[-1][1] else last - RUNGS_DOWN
    else:
        wanted = [lesson for lesson, _ in rungs].index(rungs[-1][0])
    met_at = {name: at for at, (name, _) in enumerate(tries, 1)}
    rung_at = {rung: at for at, rung in enumerate(rungs)}
    hardest = max(wanted, 0) + bool(tries and tries[-1][1])

    def unfitness(puzzle: Puzzle) -> tuple[bool, bool, int, int]:
        at, met = rung_at[puzzle.rung], met_at.get(puzzle.name, 0)
        is_known = bool(met) or puzzle.name in progress.puzzles
        is_fresh = met > max(0, len(tries) - _FRESH_TRIES)
        return is_fresh, at > hardest, abs(at - wanted) + _RUNGS_FOR_A_NEW_ONE * is_known, met

    return min(puzzles, key=unfitness)


def puzzle_of_the_day(puzzles: list[Puzzle], days_since_1970: int, progress: Progress) -> Puzzle:
    """The same for all who have met its ideas. The others share one that takes no lesson."""
    small = [puzzle for puzzle in puzzles if puzzle.is_small]
    first = [puzzle for puzzle in small if puzzle.theme in FIRST_IDEAS]
    later = [puzzle for puzzle in small if puzzle.theme not in FIRST_IDEAS]
    easy, hard = (some[days_since_1970 * _DAILY_STRIDE % len(some)] for some in (first, later))
    # A lesson that is learned later in the day does not change the one that was solved.
    done = progress.puzzles | {name for _, name in progress.shown}
    was_easy = days_since_1970 in progress.days and easy.name in done and hard.name not in done
    return hard if hard in offered(puzzles, progress) and not was_easy else easy


def theme_label(theme: str) -> str:
    return (
        say("Take the boxes"),
        say("Find the safe line"),
        say("Give the shortest"),
        say("Hand back"),
        say("Two in the middle"),
        say("Which chain to give"),
        say("The right safe line"),
        say("An early gift"),
        say("Take it all"),
    )[THEMES.index(theme)]


def grade_label(grade: int) -> str:
    return (say("Gentle"), say("Tricky"), say("Tough"))[grade - 1]
