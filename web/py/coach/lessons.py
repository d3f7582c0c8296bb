"""The lessons. In each step Red is to draw and win. To add one, add it here."""

from base.words import say
from coach import goals
from coach.goals import Goal
from formats.notation import lines_named
from rules.board import board_of
from rules.game import RED, Game, game_for


class Step:
    """One on 3×3 is played to the end. A larger one is a single choice."""

    def __init__(self, lines: str, goal: Goal, text: str, side: int = 3) -> None:
        self.goal = goal
        self.text = text
        self.is_played_out = side == 3
        self._lines = lines
        self._board = board_of(side)

    def start(self) -> Game:
        return game_for(RED, self._board, lines_named(self._board, self._lines))


class Lesson:
    """Its name is in players' saved progress, and so never changes.

    It is suggested to a learner who has come to the class `for_class`.
    """

    def __init__(
        self,
        name: str,
        for_class: int,
        title: str,
        moral: str,
        *steps: Step,
        shows_chains: bool = True,
    ) -> None:
        self.shows_chains = shows_chains
        self.name = name
        self.for_class = for_class
        self.title = title
        self.moral = moral
        self.steps = steps


LESSONS = (
    Lesson(
        "closing",
        1,
        say("Closing boxes"),
        say("The fourth side takes the box, and earns another line."),
        Step(
            "g4 e2 e4 d3 g6 f5 f3 b5 c4 d5 a2 a6 b1 c6 b7 g2 f1 d7 f7 d1",
            goals.TAKE,
            say("You are Red. Draw the fourth side of a box to take it. Then draw again."),
        ),
        Step(
            "g6 c6 c2 g4 d1 e4 a6 e6 g2 a4 a2 b1 b3 f1 f5 f3 e2 f7",
            goals.TAKE,
            say("Five boxes of nine win. Find your fifth, then finish the game."),
        ),
        shows_chains=False,
    ),
    Lesson(
        "third-side",
        2,
        say("The third side"),
        say("A third side is a gift. Draw a safe line while there is one."),
        Step(
            "d7 d1 f5 c6 g6 a2 d3 a4 g4 f1 c4 g2 b1",
            goals.PLAY_SAFE,
            say("If you draw a third side, Blue draws the fourth. Find a line that gives nothing."),
        ),
        Step(
            "e4 a6 g6 d1 f7 g2 a2 c6 b3 d7 f1 g4 a4",
            goals.PLAY_SAFE,
            say("Only one line is safe. Look at the boxes on both sides of each gap."),
        ),
        shows_chains=False,
    ),
    Lesson(
        "chains",
        3,
        say("Chains"),
        say("A chain falls whole. Try not to be the one who opens it."),
        Step(
            "g4 g6 a6 c2 d7 b7 g2 f7 e2 a4 b3 e4 d5 f1",
            goals.TAKE,
            say("Blue has opened a chain: each box that you take opens the next. Follow it."),
        ),
        Step(
            "c2 d1 f7 b1 g6 f3 a4 f1 c4 d5 b7 g4 a6",
            goals.PLAY_SAFE,
            say("Whoever runs out of safe lines must open a chain. Make that Blue."),
        ),
    ),
    Lesson(
        "shortest",
        4,
        say("Opening the shortest"),
        say("Give the least, and your opponent has to open the next."),
        Step(
            "g4 g6 a6 c2 d7 b7 g2 f7 e2 a4 b3 e4 d5",
            goals.GIVE_LEAST,
            say("No line is safe, so you must give something. Count both chains first."),
        ),
        Step(
            "d1 b5 e2 f3 b7 f5 d7 a2 g6 b1 a4 d5 e4 g4",
            goals.GIVE_LEAST,
            say("Now there are three gifts to choose from. Make the smallest."),
        ),
    ),
    Lesson(
        "hand-back",
        5,
        say("Handing back two"),
        say("Handing back makes your opponent open the next chain. That is called control."),
        Step(
            "g4 f7 e2 a2 a4 b1 f5 f1 c6 a6 d7 d3 c4 b7",
            goals.HAND_BACK,
            say(
                "Take all four, and you must open the chain of five. "
                "So take two, skip a gap, and draw the chain’s last line: that hands two back."
            ),
        ),
        Step(
            "b3 a6 b1 d1 f3 c6 f5 d7 e2 f7 c4 e4 g4 b7",
            goals.TAKE,
            say("It does not always pay. Before you decide, see what would be opened next."),
        ),
    ),
    Lesson(
        "loops",
        5,
        say("Loops"),
        say("Control costs two in a chain, and four in a loop."),
        Step(
            "d3 f7 b7 b3 e6 a4 a6 g4 b1 e4 d1 g2 f1 d7 b5",
            goals.HAND_BACK,
            say(
                "A loop is a chain in a ring. Blue opened one: "
                "hand it back, by cutting it into two pairs."
            ),
        ),
        Step(
            "d3 a2 f1 f3 g6 d1 e6 a4 d7 b3 a6 g4 b7 f5 f7 e4",
            goals.OPEN_A_LOOP,
            say("A chain of three, or a loop of four? Open the one that is dearer to hand back."),
        ),
    ),
    Lesson(
        "middle",
        6,
        say("Two in the middle"),
        say("Opened in the middle, a chain of two cannot be handed back."),
        Step(
            "f3 d5 g4 a2 c2 g2 b5 b7 g6 e6 d1 a4 f5 f7 e4",
            goals.OPEN_THE_MIDDLE,
            say("Open the chain of two so that Blue cannot hand it back: between its boxes."),
        ),
        Step(
            "d3 d5 b3 e2 b5 d7 g4 b1 a6 g2 f7 f5",
            goals.OPEN_THE_MIDDLE,
            say("The same again. Then keep control to the end."),
        ),
    ),
    Lesson(
        "counting",
        6,
        say("Counting long chains"),
        say("On 3×3 and 5×5 the opener wants an even count of long chains. On 4×4, an odd one."),
        Step(
            "c2 d1 f7 b1 g6 f3 a4 f1 c4 d5 b7 g4",
            goals.PLAY_SAFE,
            say(
                "A long chain has three boxes or more. You opened this game, "
                "so you want an even number of them. Make two."
            ),
        ),
        Step(
            "g4 d3 c4 d1 a2 f7 b3 f5 a6 d7 b7",
            goals.SACRIFICE,
            say(
                "Blue opened this game, so you want an odd number. "
                "Every safe line loses: give a box or two away early."
            ),
        ),
    ),
    Lesson(
        "why-count",
        7,
        say("Why the count decides"),
        say(
            "Each long chain but the last is handed back, and that shifts who draws last. So "
            "one chain more or fewer changes who must open."
        ),
        Step(
            "a4 f5 c4 d7 h1 h7 a8 f9 d5 b7 f3 d1 d9 a6 h9 f7 g2 i4 h5 a2",
            goals.PLAY_SAFE,
            say(
                "Two lines are safe. One leaves two long chains, and the other three. You opened, "
                "so on 4×4 an odd count makes Blue open first."
            ),
            side=4,
        ),
        Step(
            "g6 h3 d3 e4 b3 h7 g2 c8 f1 g4 e8 g8 b1 b5 b7",
            goals.PLAY_SAFE,
            say(
                "This time Blue opened, so you want the other count: an even one. Find the safe "
                "line that leads to it."
            ),
            side=4,
        ),
    ),
    Lesson(
        "which-count",
        7,
        say("Which count do I want?"),
        say(
            "Add the dots to the long chains. The opener wants an even total, and the other "
            "player an odd one. Loops do not count."
        ),
        Step(
            "k2 e2 a8 b5 h9 h7 d11 a6 e8 f9 h1 i4 d5 a2 g6 g2 c2 h11 c8 j3 j9 a10 c10 k10 a4 "
            "k6 g4 e6 f11 e4",
            goals.PLAY_SAFE,
            say(
                "The opener wants the dots and the long chains to add up to an even number. You "
                "opened, and there are 36 dots. Choose."
            ),
            side=5,
        ),
        Step(
            "k4 i6 c6 a8 h7 j7 k10 b1 h11 c2 e8 d3 j9 f7 a10 f3 b9 e4 h9 f11 e10 a6 e6 k2 f1 "
            "i2 a4 h3 i4",
            goals.PLAY_SAFE,
            say(
                "Blue opened this one, so you want an odd total. There are 36 dots, and loops do "
                "not count."
            ),
            side=5,
        ),
    ),
    Lesson(
        "making",
        8,
        say("A chain or a loop?"),
        say(
            "A corner can become a long chain, which counts, or a loop, which does not. "
            "Decide it before your opponent does."
        ),
        Step(
            "g4 b5 f1 d7 g6 h5 e4 e8 h1 d1 f7 d5 i8 i2 e2 a8 h9 b9 a6 a2",
            goals.MAKE_A_CHAIN,
            say(
                "You opened, and want three long chains. The corner at the bottom left could "
                "still become a loop. Make it a chain."
            ),
            side=4,
        ),
        Step(
            "a6 c2 h7 h9 e4 d1 b9 b3 f7 f9 g2 i4 g6 c4 a8 h1 c6 f1 d7",
            goals.MAKE_A_LOOP,
            say(
                "Blue opened, so you want an even count. "
                "Close the six boxes in the middle into a loop, which does not count."
            ),
            side=4,
        ),
    ),
    Lesson(
        "joining",
        8,
        say("Joining and splitting"),
        say("Joining two long chains, or keeping them apart, changes the count by one."),
        Step(
            "c10 a2 j5 k8 e10 c4 k4 f7 d7 c2 f9 b5 h5 c6 k10 h11 a10 e2 j7 h9 e4 h3 g2 h7 j11 "
            "k2 j1",
            goals.JOIN,
            say(
                "Blue drew first on this 5×5, and four long chains are coming. "
                "You want three: join two chains into one."
            ),
            side=5,
        ),
        Step(
            "h3 a6 d5 d3 b9 f1 b7 g8 h1 d1 b1 d9 f3 i6 e8 b3 e6 a4 g6 h9",
            goals.PLAY_SAFE,
            say(
                "You opened, and want three long chains. One safe line would make two of them "
                "one. Split them with the other."
            ),
            side=4,
        ),
    ),
    Lesson(
        "sacrifice",
        9,
        say("The early sacrifice"),
        say(
            "A box given early can cut a chain in two and change the count. Control is worth "
            "far more than one box."
        ),
        Step(
            "d7 e4 b5 e2 b9 a4 d3 g2 h5 i6 f9 a8 h1 c6 i8 a2 i4 f5 f7 b1",
            goals.SACRIFICE,
            say(
                "You opened, and want an odd count, but both safe lines leave two long chains. "
                "Give one box to cut a chain in two."
            ),
            side=4,
        ),
        Step(
            "i4 k6 a8 f5 j11 b9 g8 e8 a4 e10 h1 h9 c4 c6 e2 k2 k10 i6 g6 d3 g2 b11 d7 a6 k8 "
            "a2 g4 f11 b1 d11 j3",
            goals.SACRIFICE,
            say(
                "This is 5×5, and Blue drew first, so you want an odd count. "
                "The last safe line loses. Which box will "
                "you give?"
            ),
            side=5,
        ),
    ),
    Lesson(
        "worth",
        9,
        say("What control is worth"),
        say(
            "Count what control will bring you, less two for each chain and four for each "
            "loop that you hand back. Pay for it only if it brings more than it costs."
        ),
        Step(
            "b7 a4 d3 f9 f1 c6 b9 e8 a2 b1 i2 e6 g2 i4 h5 c4 h9 d1 h7 d9 f5 h1",
            goals.HAND_BACK,
            say(
                "Two boxes are on offer, and 14 more are still to be won. With control you get all "
                "but two of those. Is that worth two now?"
            ),
            side=4,
        ),
        Step(
            "e2 f1 h11 k4 e10 c10 d5 g10 b7 b3 j5 k10 j11 e4 b5 h1 g8 h7 f7 f5 j7 h5 b9 h3 k2 "
            "d1 b1 k8 d7 j1 d11 d9 a10 b11 c2 d3 a2 c4 a4 a8 c8 e8 f9 f11 i8",
            goals.TAKE,
            say(
                "Handing back this loop costs four. Control would then win the other loop and the "
                "chain by 7 to 4. Is it worth it?"
            ),
            side=5,
        ),
    ),
)
