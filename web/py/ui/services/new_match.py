"""Starts a match on this device, and asks first if that would replace one that is unfinished."""

from collections.abc import Callable

from base.words import say
from formats.record import Record
from formats.routes import Route
from rules.terms import Terms
from ui.browser.dom import new_seed
from ui.navigation import Navigation
from ui.services.profiles import Profiles
from ui.services.questions import ask


def start_match(
    navigation: Navigation, profiles: Profiles, terms: Terms, go: Callable[[Route], None]
) -> None:
    slot = profiles.current.match

    def start() -> None:
        slot.save(Record(terms, new_seed(), sitters=profiles.sitters_for(terms)))
        go(Route("play"))

    unfinished = slot.load()
    if unfinished and unfinished.is_unfinished:
        text = say("It will take the place of the match that you have not finished.")
        ask(
            navigation,
            say("Start a new match?"),
            text,
            say("New match"),
            say("Keep the old one"),
            start,
        )
    else:
        start()
