"""What follows from a finished game, and is added to its result: a puzzle, or a tally."""

from base.words import say
from formats.game_tokens import token_for
from formats.record import Record
from saves.people import Profile
from saves.progress import FIRST_WAIT, OwnPuzzle, Progress, progress_of
from saves.tallies import tallies_of
from ui.browser.dates import today
from ui.browser.dom import Element, make
from ui.services.history import HistoryService
from ui.services.profiles import Profiles
from ui.widgets.tally import tally_element


class Sequel:
    def __init__(self, profiles: Profiles, histories: HistoryService) -> None:
        self._profiles = profiles
        self._histories = histories

    async def to(self, record: Record, owner: Profile) -> Element:
        """None, if nothing does."""
        if record.terms.level:
            return _keep_a_puzzle(record, record.terms.level, owner)
        return await self._tally(record) if record.match.is_over else None

    async def _tally(self, record: Record) -> Element:
        people, folders = (
            self._profiles.people.value,
            {one.folder for one in record.sitters.values()},
        )
        person = people.in_folder(record.sitters[record.terms.own_pen].folder)
        if not person or len(folders - {""}) < len(record.terms.pens):
            return None
        await self._histories.settle(person.folder)
        tallies = await tallies_of(person, self._histories.of(person.folder), people)
        theirs = [one for one in tallies if {person.folder for person in one.people} == folders]
        return tally_element(theirs[0], "p") if theirs else None


def _keep_a_puzzle(record: Record, level: str, owner: Profile) -> Element:
    """The coach chooses its line when it is first opened."""
    progress, token = progress_of(owner.saves), token_for(record.match.game)
    puzzle = OwnPuzzle(token, record.terms.own_pen, today() + FIRST_WAIT, level=level)
    if not progress.value.own_puzzle(token):
        progress.save(progress.value.merged(Progress(own_puzzles=[puzzle])))
    return make("a", say("A puzzle from this game"), href=puzzle.route.href)
