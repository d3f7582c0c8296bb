"""The lessons. To add one, add it here, and say in `kotha/lessons.py` which positions test it.

The learner is Red.
"""

from base.words import say
from coach.examples import Example, Marker
from coach.marks import (
    Mark,
    chain_marks,
    counting_out,
    long_chain_marks,
    offer_marks,
    safe_line_marks,
    side_marks,
)
from coach.scenes import Scene
from rules.chains import layout_of
from rules.game import Game


class Lesson:
    """Its name is in players' saved progress, and so never changes.

    It is suggested at the class `for_class`. Its first example states the rule. While the learner
    is guided they are asked its `task`, with the marks of its `aid`.
    """

    def __init__(
        self,
        name: str,
        for_class: int,
        title: str,
        *examples: Example,
        task: str,
        aid: Marker,
        drill: str = "",
    ) -> None:
        self.name = name
        self.for_class = for_class
        self.title = title
        self.examples = examples
        self.task = task
        self.aid = aid
        self.drill = drill

    @property
    def is_of_the_count(self) -> bool:
        return self.aid is _count_until_a_gift

    def scenes(self) -> list[Scene]:
        scenes: list[Scene] = []
        for example in self.examples:
            scenes.append(example.scene_from(scenes[-1].pictures[-1].game if scenes else None))
        return scenes


def _offers(game: Game) -> list[Mark]:
    return offer_marks(layout_of(game))


def _sides(game: Game) -> list[Mark]:
    return _offers(game) or side_marks(layout_of(game))


def _safe_lines(game: Game) -> list[Mark]:
    return safe_line_marks(layout_of(game))


def _chains(game: Game) -> list[Mark]:
    return chain_marks(layout_of(game))


def _count(game: Game) -> list[Mark]:
    loops = [one for one in long_chain_marks(layout_of(game)) if one.kind == "loop"]
    return loops + counting_out(game)


def _count_until_a_gift(game: Game) -> list[Mark]:
    return _chains(game) if game.owners or layout_of(game).captures() else _count(game)


_CORNER = "2 red b5 a4 d1 a2"
_THREE_GIVEN = "3x2 red d1 g2 f3 b3 d3 d5 g4 b5 a2 b1"
_TWO_AND_FOUR = "3x2 blue a2 a4 b5 d5 e4 e2 c2 f5 f1"
_ONE_OR_TWO = "3x2 red d3 f5 g4 c4 g2 a2 b5 b1"
_RING_OR_NOT = "4x3 blue i4 g4 h1 c2 f7 d1 f1 g2 d7 a2 a4 f5 a6 c4 b7"
_TO_JOIN = "4 blue d3 g8 f5 c8 i2 a8 b1 a6 c2 d7 f7 c6 i8 f1 f3 i4 h1 a4 c4"
_DEAR_LOOP = "4x3 blue a4 h5 b5 i6 e4 i2 i4 d7 d5 f5 a6 h1 d1 e2 f7 a2 f1 b1 d3"
_END_ON_BLUE = say("Make the count end on Blue.")
_BLUE_MUST_GIVE = say("So Blue must give you a long chain.")

LESSONS = (
    Lesson(
        "closing",
        1,
        say("Closing boxes"),
        Example(
            say("Draw the fourth side, and the box is yours."), "+c4", "2 red b5 a4 b3 d1 e2 c2"
        ),
        Example(say("Each box earns you another line."), "+d3"),
        Example(say("Whoever has the most boxes wins."), "a2 b1 d5 e4"),
        task=say("Take every box that you can."),
        aid=_offers,
        drill="boxes",
    ),
    Lesson(
        "third-side",
        2,
        say("The third side"),
        Example(say("Draw a third side, and Blue takes the box."), "-c4 b3", _CORNER, _sides),
        Example(
            say("A safe line makes no third side. Draw those first."), "", _CORNER, _safe_lines
        ),
        task=say("Find the line that makes no third side."),
        aid=_sides,
        drill="safe-lines",
    ),
    Lesson(
        "chains",
        3,
        say("Chains"),
        Example(
            say("Boxes with two sides join up into a chain."),
            on="2 red a2 a4 b5 d5 e4 e2 c2",
            before=_chains,
        ),
        Example(say("One line gives it all away. Take every box!"), "b1 b3 c4 d3 d1"),
        task=say("Follow the chain, and take every box."),
        aid=_offers,
        drill="long-chains",
    ),
    Lesson(
        "shortest",
        4,
        say("Give the shortest"),
        Example(
            say("No safe line left? Give the shortest chain."),
            "?b5",
            "3x2 blue g2 c4 a2 e2 d1 g4 f5 b3 d5",
            _chains,
        ),
        Example(say("Blue takes it, and must give you the long one."), "+b5 a4 b1 c2 d3 e4 f3 f1"),
        task=say("Give the shortest chain."),
        aid=_chains,
    ),
    Lesson(
        "hand-back",
        5,
        say("Handing back two"),
        Example(say("Take a chain, but hand back its last two boxes."), "c2 +f1", _THREE_GIVEN),
        Example(say("Blue takes them, and must give you the next chain."), "e2 a4 c4 e4 f5"),
        Example(
            say("Take them all, and it is you who must give."),
            "c2 -e2 f1 a4 c4 e4 f5",
            _THREE_GIVEN,
        ),
        task=say("Take the chain, but hand back the last two."),
        aid=_chains,
    ),
    Lesson(
        "loops",
        5,
        say("Loops"),
        Example(
            say("A loop is a ring of boxes. Hand back its last four."),
            "",
            "3 blue d3 f7 b7 b3 e6 a4 a6 g4 b1 e4 d1 g2 f1 d7",
            _chains,
        ),
        Example(
            say("Blue takes them, and must give you the next chain."),
            "b5 +d5 c6 c4 a2 c2 e2 f3 f5 g6",
        ),
        Example(
            say("Must you give? Give a loop before a long chain."),
            "+b5 c6 d5 c4 b1 c2 e2 g2",
            "3 red d3 a2 f1 f3 g6 d1 e6 a4 d7 b3 a6 g4 b7 f5 f7 e4",
            _chains,
        ),
        task=say("Give a loop first. Given one, hand back its last four."),
        aid=_chains,
    ),
    Lesson(
        "middle",
        6,
        say("Two in the middle"),
        Example(say("Give a chain of two from the middle."), "?f3", _TWO_AND_FOUR, _chains),
        Example(
            say("Blue cannot hand it back, and must give you the rest."), "+f3 g4 g2 b1 b3 c4 d3 d1"
        ),
        Example(
            say("From the end, Blue hands it back. Then you must give."),
            "-g4 g2 f3 b1 b3 c4 d3 d1",
            _TWO_AND_FOUR,
        ),
        task=say("Give the chain of two from the middle."),
        aid=_chains,
    ),
    Lesson(
        "counting",
        6,
        say("Counting long chains"),
        Example(
            say("Count by turns: every dot, then every long chain."),
            on="3x2 red d1 g2 f3 b3 d3 d5 g4 b5 a2",
            before=_count,
        ),
        Example(say("Whoever is counted last must give a long chain."), "b1 c2 f1 e2 a4 c4 e4 f5"),
        Example(
            say("So draw the safe line that ends the count on Blue."),
            "+e2",
            _ONE_OR_TWO,
            after=_count,
        ),
        task=_END_ON_BLUE,
        aid=_count_until_a_gift,
        drill="who-gives",
    ),
    Lesson(
        "why-count",
        7,
        say("One chain more"),
        Example(
            say("Each long chain moves the count on. Here it ends on you."),
            "-d1",
            _ONE_OR_TWO,
            after=_count,
        ),
        Example(
            say("This line makes one more. Now the count ends on Blue."),
            "+e2",
            _ONE_OR_TWO,
            after=_count,
        ),
        Example(_BLUE_MUST_GIVE, "d1 c2 a4 b3 d5 e4 f3 f1"),
        task=say("Make one more long chain, to end the count on Blue."),
        aid=_count_until_a_gift,
    ),
    Lesson(
        "which-count",
        7,
        say("Who drew first?"),
        Example(
            say("Start the count with whoever drew first. Here, Blue did."),
            on="3x2 blue c2 d1 a4 b3 g2 f1 d5",
            before=_count,
        ),
        Example(say("This line ends the count on Blue."), "+e4", after=_count),
        Example(_BLUE_MUST_GIVE, "f5 b1 a2 b5 c4 d3 e2 f3 g4"),
        task=_END_ON_BLUE,
        aid=_count_until_a_gift,
    ),
    Lesson(
        "making",
        8,
        say("A chain or a loop?"),
        Example(
            say("Loops are never counted. So this count ends on Blue."),
            "+d5",
            _RING_OR_NOT,
            after=_count,
        ),
        Example(say("Without the loop, the count ends on you."), "-h7", _RING_OR_NOT, after=_count),
        task=say("Loops are not counted. Make the count end on Blue."),
        aid=_count_until_a_gift,
    ),
    Lesson(
        "joining",
        8,
        say("Joining chains"),
        Example(
            say("Joined chains count as one. Apart, this count ends on you."),
            "-i6",
            _TO_JOIN,
            after=_count,
        ),
        Example(
            say("This line joins them. Now the count ends on Blue."), "+h5", _TO_JOIN, after=_count
        ),
        task=say("Join chains, or keep them apart. End the count on Blue."),
        aid=_count_until_a_gift,
    ),
    Lesson(
        "sacrifice",
        9,
        say("The early gift"),
        Example(
            say("If the count ends on you, give a little to change it."),
            on="3 red a6 e4 f5 g2 d7 g6 b5 d3 d1 a2 f1 a4",
            before=_count,
        ),
        Example(
            say("This gift makes another long chain. Now the count ends on Blue."),
            "+c4 b3 d5",
            after=_count,
        ),
        Example(_BLUE_MUST_GIVE, "b7 c6 f7 e6 b1 c2 e2 f3 g4"),
        task=say("Give a box or two now, to change the count."),
        aid=_count_until_a_gift,
    ),
    Lesson(
        "worth",
        9,
        say("When to take it all"),
        Example(say("Hand back only if that wins more than it costs."), "", _DEAR_LOOP, _chains),
        Example(say("Here, handing back costs too much."), "-b3 c4 c2 f3 g4 h3 g2 b7 c6 e6 g6 h7"),
        Example(say("So take them all."), "+c4 b3 c2 f3 g4 h3 g2 b7 c6 e6 g6 h7", _DEAR_LOOP),
        task=say("Count what is left. Hand back, or take them all?"),
        aid=_chains,
    ),
)
LESSON_NAMES = tuple(lesson.name for lesson in LESSONS)


def lesson_named(name: str) -> Lesson:
    return LESSONS[LESSON_NAMES.index(name)]
