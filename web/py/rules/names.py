"""What the players are called."""

from base.words import say
from rules.game import ALL_PENS, Pen

SHORT = 14


def pen_name(pen: Pen) -> str:
    return (say("Red"), say("Blue"), say("Green"), say("Violet"))[ALL_PENS.index(pen)]


class Names:
    """A player with no name goes by their pen. `you` is spoken to, where one person plays here."""

    def __init__(self, given: dict[Pen, str] | None = None, you: Pen | None = None) -> None:
        self.you = you
        self._given = given or {}

    def __getitem__(self, pen: Pen) -> str:
        return self._given.get(pen) or (say("You") if pen == self.you else pen_name(pen))

    def short(self, pen: Pen) -> str:
        """For a headline, where a long name would push the buttons off a small screen."""
        name = self[pen]
        return name.split()[0] if len(name) > SHORT else name


BY_PEN = Names()
