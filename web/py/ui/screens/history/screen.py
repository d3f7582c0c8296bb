"""`#history`: what has been achieved, the finished matches, and the ways in and out."""

from collections.abc import Callable

import js

from base.words import numerals, say
from bots.levels import LEVELS, level_named
from coach.path import classes_passed
from formats.routes import Route
from formats.rows import RESULTS, UNSEARCHED, Entry, index_of
from play.players import Players
from rules.game import Game, Pen
from saves.history import KEY, Reader
from saves.people import key_prefix
from saves.progress import Progress
from saves.slot import Stored
from saves.tallies import tallies_of
from school.saved import Tournaments
from ui.browser.dates import date_text
from ui.browser.dom import (
    Element,
    Event,
    by_id,
    icon,
    make,
    next_task,
    on,
    on_press,
    set_text,
    spawn,
)
from ui.browser.storage import key_changed_by
from ui.navigation import Navigation, OpenReview, Screen
from ui.screens.history.achievements import show_achievements, show_faults
from ui.screens.history.analyses import AnalysisList
from ui.screens.history.backup_writing import unreadable_words
from ui.screens.history.backups import Backups
from ui.screens.history.deleting import delete_button
from ui.services.analyses import AnalysesService
from ui.services.directory import Directory
from ui.widgets.avatar import animal
from ui.widgets.faces import named
from ui.widgets.tally import tally_element

MATCHES_A_PAGE = 20
_COLUMNS = RESULTS + ("help",)
# A bot that played without its search is not that level, and has a row of its own.
_RIVALS = [level.name + mark for level in LEVELS for mark in ("", " " + UNSEARCHED)]


class HistoryScreen(Screen):
    element_id = "history"

    def __init__(
        self,
        navigation: Navigation,
        directory: Directory,
        analyses: AnalysesService,
        tournaments: Tournaments,
        open_review: OpenReview,
        open_game: Callable[[str], None],
    ) -> None:
        super().__init__(navigation)
        self._directory, self._profiles = directory, directory.profiles
        self._history = directory.histories
        self._open_review = open_review
        self._reader: Reader | None = None
        self._whose = ""
        # One row more than is shown, if there is one.
        self._next: list[str] = []
        self._backups = Backups(navigation, directory, tournaments, self._show)
        self._analyses = AnalysisList(navigation, analyses)
        on(js.window, "storage", self._look_again)
        on_press("open-game", lambda: open_game(""))
        on_press("history-more", lambda: spawn(self._show_page()))

    @property
    def _progress(self) -> Stored[Progress]:
        return self._directory.progress_of(self._profiles.person)

    def enter(self, route: Route) -> None:
        if self._whose != self._profiles.current.folder:
            # Another person's games must not show while these are read.
            self._whose, self._reader = self._profiles.current.folder, None
            by_id("match-list").replaceChildren()
            for part in ("achieved", "faults", "record", "tallies", "history-more"):
                by_id(part).hidden = True
        person, are_several = self._profiles.person, self._directory.people.are_several
        by_id("history-whose").replaceChildren(*[named("span", person)] * are_several)
        self._backups.begin_anew()
        self._show()

    def cover(self, covered: bool) -> None:
        if not covered:
            show_faults(self._progress.value)
            self._analyses.show()

    def _look_again(self, event: Event) -> None:
        key = key_changed_by(event, key_prefix(self._profiles.current.folder))
        if key.startswith(KEY) and not by_id("history").hidden:
            self._show()

    def _show(self) -> None:
        by_id("history-progress").hidden = False
        self._analyses.show()
        self._history.settle().then(lambda *_: self._show_settled())

    async def _show_settled(self) -> None:
        history = self._history.of()
        reader = self._reader = Reader(history, newest_first=True)
        newest = await reader.next_rows(1)
        await self._show_totals()
        if reader is not self._reader:
            return
        self._next = newest
        show_faults(self._progress.value)
        by_id("history-progress").hidden = True
        by_id("history-empty").hidden = bool(newest) or reader.has_failed
        by_id("history-lead").hidden = not newest
        by_id("match-list").replaceChildren()
        await self._show_page()

    async def _show_totals(self) -> None:
        person, history = self._profiles.person, self._history.of()
        counts = await history.tally([f"{rival} {kind}" for rival in _RIVALS for kind in _COLUMNS])
        passed = await classes_passed(history, self._progress.value)
        tallies = await tallies_of(person, history, self._directory.people)
        if person.folder == self._whose:
            show_achievements(passed, self._progress.value)
            _show_record(counts)
            by_id("tallies").hidden = not tallies
            by_id("tally-list").replaceChildren(*[tally_element(one, "li") for one in tallies])

    async def _set_deleted(self, row: str, is_deleted: bool) -> bool:
        history, progress = self._history.of(), self._progress
        if is_deleted:
            # A class that has been passed stays passed.
            passed = [one.number for one in LEVELS if f"{one.name} pass" in index_of(row)["tags"]]
            progress.save(progress.value.merged(Progress(classes=passed)))
            is_done = await history.remove(row)
        else:
            history.file(row)
            await self._history.settle()
            is_done = True
        set_text(by_id("history-trouble"), "" if is_done else say("It could not be deleted."))
        await self._show_totals()
        return is_done

    async def _show_page(self) -> None:
        """One match to a task, since each is replayed."""
        reader, more = self._reader, by_id("history-more")
        assert reader is not None
        more.hidden = True
        rows = self._next + await reader.next_rows(MATCHES_A_PAGE)
        for row in rows[:MATCHES_A_PAGE]:
            if reader is not self._reader:
                return
            by_id("match-list").append(self._item(row))
            await next_task()
        if reader is self._reader:
            self._next = rows[MATCHES_A_PAGE:]
            more.hidden = not self._next
            set_text(by_id("history-trouble"), unreadable_words() if reader.has_failed else "")

    def _item(self, row: str) -> Element:
        item = make("li")
        try:
            entry = Entry(row)
        except ValueError:
            item.append(make("p", say("A match that cannot be read. It is kept, and backed up.")))
            return item
        top, games = make("p"), make("div", class_="games")
        if entry.terms.level:
            item.innerHTML = animal(level_named(entry.terms.level))
        top.append(make("b", _headline(entry)), make("span", _details(entry)))
        for index, game in enumerate(entry.match.games):
            games.append(self._game_button(entry, index, game))
        item.append(top, games)
        games.append(delete_button(item, _headline(entry), lambda to: self._set_deleted(row, to)))
        return item

    def _game_button(self, entry: Entry, index: int, game: Game) -> Element:
        assert game.outcome is not None
        winner = game.outcome.winner
        score = numerals("–".join(str(game.score(pen)) for pen in _in_order(entry)))
        words = say("{score}, with help", score=score) if entry.had_help(index) else score
        label = say("Review game {number}: {score}", number=index + 1, score=words)
        button = make(
            "button", type="button", class_=f"button small {winner or 'quiet'}", aria_label=label
        )
        button.innerHTML = icon(f"mark-{winner or 'draw'}", "mark")
        button.append(words)
        players = Players.of(entry.terms, entry.names)
        on(button, "click", lambda _: self._open_review(game, players, entry.terms.level, False))
        return button


def _show_record(counts: dict[str, int]) -> None:
    body = by_id("record").querySelector("tbody")
    body.replaceChildren()
    labels = [cell.textContent for cell in by_id("record").querySelectorAll("thead th + th")]
    for rival in _RIVALS:
        tally = [counts[f"{rival} {column}"] for column in _COLUMNS]
        if any(tally):
            name = level_named(rival.split()[0]).animal_name
            heading = say("{level}, with a stand-in", level=name) if " " in rival else name
            row = make("tr")
            row.append(make("th", heading, scope="row"))
            for count, label in zip(tally, labels):
                row.append(make("td", say("{count}", count=count), data_label=label))
            body.append(row)
    by_id("record").hidden = not body.firstChild


def _in_order(entry: Entry) -> list[Pen]:
    """As its headline names them, and so as its scores are given."""
    pens = entry.terms.own_first
    leaders = [pen for pen in pens if pen in entry.match.leaders and entry.terms.kind == "phone"]
    return leaders + [pen for pen in pens if pen not in leaders]


def _headline(entry: Entry) -> str:
    players, leaders, pens = (
        Players.of(entry.terms, entry.names),
        entry.match.leaders,
        _in_order(entry),
    )
    winner, first = None if leaders[1:] else leaders[0], pens[0]
    rival = ", ".join(players[pen] for pen in pens if pen != first)
    if entry.is_unsearched:
        rival = say("{level}, with a stand-in", level=rival)
    if not winner and len(pens) > 2:
        return say("Level at the top: {names}.", names=", ".join(players[pen] for pen in leaders))
    if first != players.you and winner:
        return say("{name} beat {rival}", name=players[first], rival=rival)
    if first != players.you:
        return say("{name} drew with {rival}", name=players[first], rival=rival)
    if not winner:
        return say("Drew with {rival}", rival=rival)
    return (
        say("Beat {rival}", rival=rival) if winner == first else say("Lost to {rival}", rival=rival)
    )


def _details(entry: Entry) -> str:
    board = entry.terms.board
    return numerals(f"{board.columns}×{board.rows} · ") + date_text(entry.ended)
