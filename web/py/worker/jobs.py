"""What the worker does for each question in `play.messages`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bots.dice import Dice
from coach.search import examine
from play.messages import position_in, reviewed_in

if TYPE_CHECKING:
    from collections.abc import Generator

    from base.ports import Json
    from bots.search.thinker import Thinker

    # It yields often. What it yields, other than None, is part of its answer.
    Job = Generator[object, None, object]


def choose(thinker: Thinker, question: Json) -> Job:
    dice = Dice(question["seed"])
    return thinker.choose(question["level"], position_in(question), dice, question["ms"] / 1000)


def ponder(thinker: Thinker, question: Json) -> Job:
    return thinker.ponder(position_in(question))


def review(thinker: Thinker, question: Json) -> Job:
    return examine.review(thinker, reviewed_in(question), question["nodes"], question["start"])


def hint(thinker: Thinker, question: Json) -> Job:
    position, nodes, found = position_in(question), question["nodes"], None
    finding = yield from examine.examine(thinker, position, nodes)
    if finding.is_exact:
        found = yield from examine.plays(thinker, position, None, nodes, finding.best)
    return finding.low, finding.high, finding.best, found and found[1]


def plays(thinker: Thinker, question: Json) -> Job:
    return examine.plays(thinker, position_in(question), question["line"], question["nodes"])


JOBS = {"choose": choose, "ponder": ponder, "review": review, "hint": hint, "plays": plays}
COACH_JOBS = ("review", "hint", "plays")
