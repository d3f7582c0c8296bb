"""The ladder: twelve classes, each a row of what it notices and how far it looks."""

from base.words import say
from bots import easy, hard, medium
from bots.dice import Dice
from rules.position import Position

# The most boxes on which the network is a good guide.
GUIDED_BOXES = 25


class Level:
    """Four of these are percentages: how often it pays `attention`; when it does not, how often it
    `takes` a box and draws needless `third_sides`; and how often it `double_deals` when that pays.

    It searches once no more than `looks_from` safe lines are left, for `nodes`, or if it has none
    against the clock. One that `uses_network` has the lookahead too, a large download.
    """

    def __init__(
        self,
        number: int,
        animal: tuple[str, str],
        knows: str,
        named: tuple[str, str] | None = None,
        takes: int = 100,
        third_sides: int = 0,
        attention: int = 100,
        double_deals: int = 100,
        looks_from: int | None = None,
        nodes: int = 0,
        uses_network: bool = False,
    ) -> None:
        self.number = number
        # The name of its drawing, and what the player calls it.
        self.animal, self.animal_name = animal
        self.knows = knows
        self.class_name = f"class-{number}"
        self.class_label = say("Class {number}", number=number)
        self.name, self.label = named or (self.class_name, self.class_label)
        self.takes = takes
        self.third_sides = third_sides
        self.attention = attention
        self.double_deals = double_deals
        self.looks_from = looks_from or 0
        self.nodes = nodes
        self.uses_network = uses_network
        self.searches = looks_from is not None
        # A win passes the class only on a board with this many boxes each way.
        self.least_side = 3 if number <= 3 else 4
        self.timed = self.searches and not nodes

    def fights_for_control(self, position: Position) -> bool:
        """Whether it plays by Nimstring, from the first line."""
        return self.timed and position.board.box_count > GUIDED_BOXES

    def plain_line(self, position: Position, dice: Dice) -> int | None:
        """None where it takes the search to find it."""
        is_early = self.fights_for_control(position)
        looks_from = position.board.line_count if is_early else self.looks_from
        if self.searches and hard.needs_search(position, looks_from):
            return None
        return self.counted_line(position, dice)

    def counted_line(self, position: Position, dice: Dice) -> int:
        """Its line without the search."""
        if self.attention < 100 and not (self.attention and dice.chance(self.attention)):
            return easy.choose_line(position, dice, self.takes, self.third_sides)
        if not self.double_deals:
            return medium.choose_line(position, dice)
        return hard.counted_line(position, dice, self.double_deals)


LEVELS = (
    Level(
        1,
        ("frog", say("Frog")),
        say("Misses some boxes, and gives many away."),
        ("easy", say("Easy")),
        takes=80,
        third_sides=30,
        attention=0,
        double_deals=0,
    ),
    Level(
        2,
        ("rabbit", say("Rabbit")),
        say("Sees most boxes, but still gives many away."),
        takes=90,
        third_sides=20,
        attention=0,
        double_deals=0,
    ),
    Level(
        3,
        ("crocodile", say("Crocodile")),
        say("Plays safe, until its mind wanders."),
        takes=80,
        third_sides=30,
        attention=75,
        double_deals=0,
    ),
    Level(
        4,
        ("rhino", say("Rhino")),
        say("Takes every box, and gives the shortest chain."),
        ("medium", say("Medium")),
        double_deals=0,
    ),
    Level(
        5,
        ("elephant", say("Elephant")),
        say("Knows how to hand back two, and mostly remembers."),
        double_deals=74,
    ),
    Level(
        6,
        ("tiger", say("Tiger")),
        say("Hands back two, and plans the last 3 safe lines."),
        looks_from=3,
        nodes=2000,
    ),
    Level(
        7,
        ("monkey", say("Monkey")),
        say("Plans the last 7 safe lines, and may give early."),
        looks_from=7,
        nodes=5000,
    ),
    Level(
        8,
        ("goat", say("Goat")),
        say("Counts chains through the last 12 safe lines."),
        ("hard", say("Hard")),
        looks_from=12,
        nodes=20_000,
    ),
    Level(
        9,
        ("owl", say("Owl")),
        say("Looks for a win from 18 safe lines away."),
        looks_from=18,
        nodes=90_000,
    ),
    Level(
        10,
        ("bear", say("Bear")),
        say("Has a feel for good chains."),
        looks_from=23,
        nodes=17_000,
        uses_network=True,
    ),
    Level(
        11,
        ("yak", say("Yak")),
        say("Shapes the chains from the middle of the game."),
        looks_from=28,
        nodes=50_000,
        uses_network=True,
    ),
    Level(
        12,
        ("snow-leopard", say("Snow leopard")),
        say("Plans from early on, and thinks on your time too."),
        ("master", say("Master")),
        looks_from=60,
        uses_network=True,
    ),
)
# Those of the first page and the first release. Each goes by its class as well.
NAMED_LEVELS = tuple(level for level in LEVELS if level.name != level.class_name)
LEVEL_NAMES = tuple(level.name for level in NAMED_LEVELS) + tuple(one.class_name for one in LEVELS)


def level_named(name: str) -> Level:
    for level in LEVELS:
        if name in (level.name, level.class_name):
            return level
    names = ", ".join(LEVEL_NAMES)
    raise ValueError(f"there is no level {name!r}: choose from {names}")
