"""What follows from a finished game: the count, a stamp or a reason, a puzzle, and the way on."""

from base.words import say
from bots.levels import Level, level_named
from coach.path import easier_than, standing_in
from coach.results import costliest_gift, counted_boxes
from coach.trail import stop_after, stop_of
from formats.game_tokens import token_for
from formats.record import Record
from rules.game import Game, Pen
from saves.people import Profile
from saves.progress import FIRST_WAIT, OwnPuzzle, Progress, progress_of
from saves.tallies import tallies_of
from ui.browser.dates import today
from ui.browser.dom import Element, make
from ui.navigation import Navigation
from ui.services.history import HistoryService
from ui.services.profiles import Profiles
from ui.widgets.aftermath import Aftermath
from ui.widgets.board.sketch import sketch
from ui.widgets.buttons import Button
from ui.widgets.stops import STAMP, stop_button
from ui.widgets.tally import tally_element


class Aftermaths:
    def __init__(
        self, navigation: Navigation, profiles: Profiles, histories: HistoryService
    ) -> None:
        self._navigation = navigation
        self._profiles = profiles
        self._histories = histories

    async def of(self, record: Record, owner: Profile) -> Aftermath:
        game, terms = record.match.game, record.terms
        aftermath, winner = Aftermath(game.board), game.outcome and game.outcome.winner
        if winner and winner in terms.people:
            aftermath.counted = counted_boxes(game, winner)
        if not terms.level:
            aftermath.lines = await self._tally(record) if record.match.is_over else []
            return aftermath
        level = level_named(terms.level)
        aftermath.lines = [_keep_a_puzzle(record, terms.level, owner)]
        if record.passes_a_class:
            aftermath.picture = make("span")
            aftermath.picture.innerHTML = STAMP
            passed = say("Class {number} passed!", number=level.number)
            aftermath.lines.insert(0, make("strong", passed))
        elif not record.beats_a_bot:
            aftermath.picture = _why(record.game_to_review, terms.own_pen)
        if record.match.is_over:
            aftermath.onward = await self._onward(record, level, owner)
        return aftermath

    async def _onward(self, record: Record, level: Level, owner: Profile) -> Button | None:
        progress = progress_of(owner.saves).value
        await self._histories.settle(owner.folder)
        standing = await standing_in(self._histories.of(owner.folder), progress)
        if record.beats_a_bot:
            is_passed, here = (
                record.passes_a_class or level.number in standing.passed,
                stop_of(level),
            )
            stop = stop_after(here, standing.passed, progress) if is_passed else here
            return stop_button(stop, self._navigation) if stop else None
        easier = easier_than(level, standing, record)
        return stop_button(stop_of(easier), self._navigation) if easier else None

    async def _tally(self, record: Record) -> list[Element]:
        people = self._profiles.people.value
        folders = {one.folder for one in record.sitters.values()} - {""}
        if len(folders) < len(record.terms.pens):
            return []
        if not (person := people.in_folder(record.sitters[record.terms.own_pen].folder)):
            return []
        await self._histories.settle(person.folder)
        tallies = await tallies_of(person, self._histories.of(person.folder), people)
        theirs = [one for one in tallies if {person.folder for person in one.people} == folders]
        return [tally_element(one, "p") for one in theirs]


def _why(game: Game, pen: Pen) -> Element:
    if not (gift := costliest_gift(game, pen)):
        return None
    picture, taken = gift
    label = say("Why? This line gave {count} away. See the review.", count=taken)
    button = make("button", type="button", aria_label=label)
    button.innerHTML = sketch(picture.game, picture.marks)
    button.append(make("b", say("−{count}", count=taken)))
    return button


def _keep_a_puzzle(record: Record, level: str, owner: Profile) -> Element:
    """The coach chooses its line when it is first opened."""
    progress, token = progress_of(owner.saves), token_for(record.match.game)
    puzzle = OwnPuzzle(token, record.terms.own_pen, today() + FIRST_WAIT, level=level)
    if not progress.value.own_puzzle(token):
        progress.save(progress.value.merged(Progress(own_puzzles=[puzzle])))
    return make("a", say("A puzzle from this game"), href=puzzle.route.href)
