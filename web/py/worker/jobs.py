"""What the worker does for each question in `play.messages`."""

from collections.abc import Generator
from typing import TypeAlias

from base.ports import Json
from bots.dice import Dice
from bots.levels import level_named
from bots.search.opening_book import BOARD
from bots.search.thinker import Thinker
from coach.search import estimate, examine
from play.messages import position_in

# It yields often. What it yields, other than None, is part of its answer.
Job: TypeAlias = Generator[object, None, object]


def choose(thinker: Thinker, question: Json) -> Job:
    dice = Dice(question["seed"])
    return thinker.choose(question["level"], position_in(question), dice, question["ms"] / 1000)


def ponder(thinker: Thinker, question: Json) -> Job:
    return thinker.ponder(position_in(question))


def review(thinker: Thinker, question: Json) -> Job:
    moves, nodes, counts = question["moves"], question["nodes"], question["counts"]
    return examine.review(thinker, position_in(question), moves, nodes, counts)


def values(thinker: Thinker, question: Json) -> Job:
    return examine.values(thinker, position_in(question), question["nodes"])


def estimates(thinker: Thinker, question: Json) -> Job:
    return estimate.estimates(thinker, position_in(question), question["nodes"])


def chances(thinker: Thinker, question: Json) -> Job:
    return estimate.chances(thinker, position_in(question), question["moves"], question["counts"])


def hint(thinker: Thinker, question: Json) -> Job:
    position, nodes, found = position_in(question), question["nodes"], None
    finding = yield from examine.examine(thinker, position, nodes)
    if finding.is_exact:
        found = yield from examine.plays(thinker, position, None, nodes)
    return finding.low, finding.high, finding.best, found and found[1]


def plays(thinker: Thinker, question: Json) -> Job:
    return examine.plays(thinker, position_in(question), question["line"], question["nodes"])


def winning_turn(thinker: Thinker, question: Json) -> Job:
    return examine.winning_turn(thinker, position_in(question), question["nodes"])


def needs_book(question: Json) -> bool:
    is_masters = question["do"] == "choose" and level_named(question["level"]).timed
    return is_masters and position_in(question).board is BOARD


ESTIMATING_JOBS = {"estimates": estimates, "chances": chances}
COACH_JOBS = dict(ESTIMATING_JOBS, review=review, values=values, hint=hint, plays=plays)
COACH_JOBS["winning_turn"] = winning_turn
JOBS = dict(COACH_JOBS, choose=choose, ponder=ponder)
