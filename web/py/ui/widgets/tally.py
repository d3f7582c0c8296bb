"""The matches that each of some people has won against the rest."""

from base.words import say
from saves.tallies import Tally
from ui.browser.dom import Element, make
from ui.widgets.faces import named


def tally_element(tally: Tally, tag: str) -> Element:
    element = make(tag, class_="tally")
    for person, wins in zip(tally.people, tally.wins):
        side = named("span", person)
        side.append(" ", make("b", say("{count}", count=wins)))
        element.append(side, " ")
    if tally.draws:
        element.append(make("small", say("Drawn: {count}", count=tally.draws)))
    return element
