"""`#history`: the record against each level, the finished matches, and the ways in and out."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from base.words import numerals, say
from formats.rows import RESULTS, UNSEARCHED, Entry
from formats.settings import LEVEL_NAMES
from rules.game import PENS, other
from saves.history import KEY, Reader
from ui.browser import add_page, by_id, icon, make, next_task, on, on_press, set_text, spawn
from ui.coach.backups import Backups, unreadable_words
from ui.coach.open_dialog import OpenDialog
from ui.match.cast import Cast
from ui.screens.routes import Screen
from ui.storage import PREFIX
from ui.words import level_label

if TYPE_CHECKING:
    from rules.game import Game
    from ui.app import App
    from ui.browser import Element, Event

MATCHES_A_PAGE = 20
_COLUMNS = RESULTS + ("help",)
# A bot that played without its search is not that level, and has a row of its own.
_RIVALS = [name + mark for name in LEVEL_NAMES for mark in ("", " " + UNSEARCHED)]


class HistoryScreen(Screen):
    element_id = "history"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        add_page("coach")
        self._reader: Reader | None = None
        # One row more than is shown, if there is one.
        self._next: list[str] = []
        self._backups = Backups(app, self._show)
        on(js.window, "storage", self._look_again)
        on_press("open-game", OpenDialog(app).open)
        on_press("history-more", lambda: spawn(self._show_page()))

    def enter(self, route: str) -> None:
        self._backups.begin_anew()
        self._show()

    def _look_again(self, event: Event) -> None:
        if (event.key or "").startswith(PREFIX + KEY) and not by_id("history").hidden:
            self._show()

    def _show(self) -> None:
        by_id("history-progress").hidden = False
        self.app.filing.settle().then(lambda *_: self._show_settled())

    async def _show_settled(self) -> None:
        history = self.app.filing.history
        reader = self._reader = Reader(history, newest_first=True)
        newest = await reader.next_rows(1)
        counts = await history.tally([f"{rival} {kind}" for rival in _RIVALS for kind in _COLUMNS])
        if reader is not self._reader:
            return
        self._next = newest
        _show_record(counts)
        by_id("history-progress").hidden = True
        by_id("history-empty").hidden = bool(newest) or reader.has_failed
        by_id("history-lead").hidden = not newest
        by_id("match-list").replaceChildren()
        await self._show_page()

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
        top.append(make("b", _headline(entry)), make("span", _details(entry)))
        for index, game in enumerate(entry.replay().games):
            games.append(self._game_button(entry, index, game))
        item.append(top, games)
        return item

    def _game_button(self, entry: Entry, index: int, game: Game) -> Element:
        assert game.outcome is not None
        mine, theirs, winner = (
            game.score(entry.pen),
            game.score(other(entry.pen)),
            game.outcome.winner,
        )
        score = numerals(f"{mine}–{theirs}")
        words = say("{score}, with help", score=score) if entry.had_help(index) else score
        label = say("Review game {number}: {score}", number=index + 1, score=words)
        button = make(
            "button", type="button", class_=f"button small {winner or 'quiet'}", aria_label=label
        )
        button.innerHTML = icon(f"mark-{winner or 'draw'}", "mark")
        button.append(words)
        level = entry.rival if entry.rival in LEVEL_NAMES else None
        on(button, "click", lambda _: self.app.review(game, _cast_of(entry), level))
        return button


def _show_record(counts: dict[str, int]) -> None:
    body = by_id("record").querySelector("tbody")
    body.replaceChildren()
    labels = [cell.textContent for cell in by_id("record").querySelectorAll("thead th + th")]
    for rival in _RIVALS:
        tally = [counts[f"{rival} {column}"] for column in _COLUMNS]
        if any(tally):
            name = level_label(rival.split()[0])
            heading = say("{level}, with a stand-in", level=name) if " " in rival else name
            row = make("tr")
            row.append(make("th", heading, scope="row"))
            for count, label in zip(tally, labels):
                row.append(make("td", say("{count}", count=count), data_label=label))
            body.append(row)
    by_id("record").hidden = not body.firstChild


def _cast_of(entry: Entry) -> Cast:
    return Cast.against(entry.rival, entry.pen, {pen: entry.name_of(pen) for pen in PENS})


def _headline(entry: Entry) -> str:
    names = _cast_of(entry).names
    near, far = names[entry.pen], names[other(entry.pen)]
    if entry.is_unsearched:
        far = say("{level}, with a stand-in", level=far)
    if entry.rival == "phone" and entry.result == "draw":
        return say("{name} drew with {rival}", name=near, rival=far)
    if entry.rival == "phone":
        winner, loser = (near, far) if entry.result == "win" else (far, near)
        return say("{name} beat {rival}", name=winner, rival=loser)
    if entry.result == "draw":
        return say("Drew with {rival}", rival=far)
    return (
        say("Beat {rival}", rival=far)
        if entry.result == "win"
        else say("Lost to {rival}", rival=far)
    )


def _details(entry: Entry) -> str:
    # A large number reaches JavaScript whole only as a float.
    date = js.Date.new(entry.ended * 1000.0)
    day = f"{date.getFullYear()}-{date.getMonth() + 1:02}-{date.getDate():02}"
    return numerals(f"{entry.board.rows}×{entry.board.rows} · {day}")
