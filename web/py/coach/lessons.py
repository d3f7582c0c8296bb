"""The lessons. Each step is a 3×3 position, with Red to draw and win.

To add one, add it here: the site's build solves its positions.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.notation import lines_named
from rules.board import board_of
from rules.game import RED, game_for

if TYPE_CHECKING:
    from rules.game import Game


class Step:
    def __init__(self, lines: str, text: str) -> None:
        self.lines = lines
        self.text = text

    def start(self) -> Game:
        board = board_of(3)
        return game_for(RED, board, lines_named(board, self.lines))


class Lesson:
    """Its name is in players' saved progress, and so never changes."""

    def __init__(
        self, name: str, title: str, moral: str, *steps: Step, shows_chains: bool = True
    ) -> None:
        self.shows_chains = shows_chains
        self.name = name
        self.title = title
        self.moral = moral
        self.steps = steps


LESSONS = (
    Lesson(
        "closing",
        say("Closing boxes"),
        say("The fourth side takes the box, and earns another line."),
        Step(
            "g4 e2 e4 d3 g6 f5 f3 b5 c4 d5 a2 a6 b1 c6 b7 g2 f1 d7 f7 d1",
            say("You are Red. Draw the fourth side of a box to take it. Then draw again."),
        ),
        Step(
            "g6 c6 c2 g4 d1 e4 a6 e6 g2 a4 a2 b1 b3 f1 f5 f3 e2 f7",
            say("Five boxes of nine win. Find your fifth, then finish the game."),
        ),
        shows_chains=False,
    ),
    Lesson(
        "third-side",
        say("The third side"),
        say("A third side is a gift. Draw a safe line while there is one."),
        Step(
            "d7 d1 f5 c6 g6 a2 d3 a4 g4 f1 c4 g2 b1",
            say("If you draw a third side, Blue draws the fourth. Find a line that gives nothing."),
        ),
        Step(
            "e4 a6 g6 d1 f7 g2 a2 c6 b3 d7 f1 g4 a4",
            say("Only one line is safe. Look at the boxes on both sides of each gap."),
        ),
        shows_chains=False,
    ),
    Lesson(
        "chains",
        say("Chains"),
        say("A chain falls whole. Try not to be the one who opens it."),
        Step(
            "g4 g6 a6 c2 d7 b7 g2 f7 e2 a4 b3 e4 d5 f1",
            say("Blue has opened a chain: each box that you take opens the next. Follow it."),
        ),
        Step(
            "c2 d1 f7 b1 g6 f3 a4 f1 c4 d5 b7 g4 a6",
            say("Whoever runs out of safe lines must open a chain. Make that Blue."),
        ),
    ),
    Lesson(
        "shortest",
        say("Opening the shortest"),
        say("Give the least, and your opponent has to open the next."),
        Step(
            "g4 g6 a6 c2 d7 b7 g2 f7 e2 a4 b3 e4 d5",
            say("No line is safe, so you must give something. Count both chains first."),
        ),
        Step(
            "d1 b5 e2 f3 b7 f5 d7 a2 g6 b1 a4 d5 e4 g4",
            say("Now there are three gifts to choose from. Make the smallest."),
        ),
    ),
    Lesson(
        "hand-back",
        say("Handing back two"),
        say("Handing back makes your opponent open the next chain. That is called control."),
        Step(
            "g4 f7 e2 a2 a4 b1 f5 f1 c6 a6 d7 d3 c4 b7",
            say(
                "Take all four, and you must open the chain of five. "
                "So take two, skip a gap, and draw the chain’s last line: that hands two back."
            ),
        ),
        Step(
            "b3 a6 b1 d1 f3 c6 f5 d7 e2 f7 c4 e4 g4 b7",
            say("It does not always pay. Before you decide, see what would be opened next."),
        ),
    ),
    Lesson(
        "loops",
        say("Loops"),
        say("Control costs two in a chain, and four in a loop."),
        Step(
            "d3 f7 b7 b3 e6 a4 a6 g4 b1 e4 d1 g2 f1 d7 b5",
            say(
                "A loop is a chain in a ring. Blue opened one: "
                "hand it back, by cutting it into two pairs."
            ),
        ),
        Step(
            "d3 a2 f1 f3 g6 d1 e6 a4 d7 b3 a6 g4 b7 f5 f7 e4",
            say("A chain of three, or a loop of four? Open the one that is dearer to hand back."),
        ),
    ),
    Lesson(
        "middle",
        say("Two in the middle"),
        say("Opened in the middle, a chain of two cannot be handed back."),
        Step(
            "f3 d5 g4 a2 c2 g2 b5 b7 g6 e6 d1 a4 f5 f7 e4",
            say("Open the chain of two so that Blue cannot hand it back: between its boxes."),
        ),
        Step(
            "d3 d5 b3 e2 b5 d7 g4 b1 a6 g2 f7 f5",
            say("The same again. Then keep control to the end."),
        ),
    ),
    Lesson(
        "counting",
        say("Counting long chains"),
        say("On 3×3 and 5×5 the opener wants an even count of long chains. On 4×4, an odd one."),
        Step(
            "c2 d1 f7 b1 g6 f3 a4 f1 c4 d5 b7 g4",
            say(
                "A long chain has three boxes or more. You opened this game, "
                "so you want an even number of them. Make two."
            ),
        ),
        Step(
            "g4 d3 c4 d1 a2 f7 b3 f5 a6 d7 b7",
            say(
                "Blue opened this game, so you want an odd number. "
                "Every safe line loses: give a box or two away early."
            ),
        ),
    ),
)
