"""The kinds of mistake as a player is told them, each with its lesson and its puzzles."""

from base.words import say
from coach.reasons import Fault


class Kind:
    """Its name is that of its lesson, and is in players' saved progress."""

    def __init__(self, name: str, theme: str, label: str, *faults: Fault) -> None:
        self.name = name
        self.theme = theme
        self.label = label
        self.faults = faults


KINDS = (
    Kind("closing", "closing", say("Leaving a box"), "box left"),
    Kind("third-side", "third-side", say("A needless third side"), "third side"),
    Kind("shortest", "shortest", say("Giving the wrong chain"), "wrong chain"),
    Kind("loops", "opening", say("Giving a chain before a loop"), "chain for loop"),
    Kind("middle", "middle", say("Giving two from the end"), "end of two"),
    Kind(
        "hand-back",
        "hand-back",
        say("Not handing back"),
        "took the last",
        "took in the wrong order",
        "loose hand-back",
    ),
    Kind("worth", "take-all", say("Paying too much for control"), "dear hand-back"),
    Kind("why-count", "safe-line", say("The wrong safe line"), "wrong safe line"),
    Kind("sacrifice", "sacrifice", say("Missing an early gift"), "missed sacrifice"),
)


def kind_of(fault: Fault) -> Kind:
    return next(kind for kind in KINDS if fault in kind.faults)
