"""How an estimate is shown and spoken: always with `≈` or the word, and never as a proof is."""

from base.words import say
from coach.marks import Mark
from play.estimates import Chance, EstimatedLine
from play.players import Players
from rules.game import PENS, Pen

LEAST_DRAW_TOLD = 5


def rough(percent: int) -> str:
    return say("≈{percent}%", percent=percent)


def estimate_marks(candidates: list[EstimatedLine]) -> list[Mark]:
    kinds = ["likeliest"] + ["estimated"] * len(candidates)
    return [
        Mark(kind, (one.line,), rough(one.chance.win), None) for kind, one in zip(kinds, candidates)
    ]


def estimate_notes(candidates: list[EstimatedLine]) -> dict[int, str]:
    return {one.line: spoken_chance(one.chance) for one in candidates}


def spoken_chance(chance: Chance) -> str:
    if chance.draw >= LEAST_DRAW_TOLD:
        return say(
            "estimate: about {win}% to win, {draw}% to draw", win=chance.win, draw=chance.draw
        )
    return say("estimate: about {win}% to win", win=chance.win)


def chance_words(chance: Chance, mover: Pen, players: Players) -> str:
    wins = [f"{players[pen]} {rough(chance.win if pen == mover else chance.loss)}" for pen in PENS]
    return say("Estimate: {chances}.", chances=", ".join(filter(None, wins + [draw_words(chance)])))


def draw_words(chance: Chance) -> str:
    return say("draw {chance}", chance=rough(chance.draw)) if chance.draw >= LEAST_DRAW_TOLD else ""
