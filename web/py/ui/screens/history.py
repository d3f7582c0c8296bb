"""`#history`: the record against each level, the finished matches, and the ways in and out."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from base.words import numerals, say
from play.history import RESULTS, Entry, History
from play.settings import LEVEL_NAMES
from rules.game import BLUE, RED, other
from rules.notation import pen_name
from ui.browser import add_page, by_id, icon, make, on, on_press, spawn
from ui.coach.backups import Backups
from ui.coach.open_dialog import OpenDialog
from ui.screens.routes import Screen
from ui.storage import PREFIX
from ui.words import level_label

if TYPE_CHECKING:
    from base.ports import Action
    from rules.game import Game, Pen
    from ui.app import App
    from ui.browser import Element, Event

MATCHES_A_PAGE = 20


class HistoryScreen(Screen):
    element_id = "history"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        add_page("coach")
        self._rows: list[str] = []
        self._shown = 0
        self._stop_filling: Action = lambda: None
        Backups(app, self._show)
        on(js.window, "storage", self._look_again)
        on_press("open-game", OpenDialog(app).open)
        on_press("history-more", lambda: self._fill(self._shown + MATCHES_A_PAGE))

    def enter(self, route: str) -> None:
        by_id("backup-status").textContent = ""
        self._show()

    def _look_again(self, event: Event) -> None:
        if event.key == PREFIX + "history" and not by_id("history").hidden:
            self._show()

    def _show(self) -> None:
        history = self.app.saved_history.load() or History()
        self._rows, self._shown = history.rows, 0
        by_id("history-empty").hidden = bool(history.rows)
        by_id("history-lead").hidden = not history.rows
        by_id("match-list").replaceChildren()
        _show_record(history)
        self._fill(MATCHES_A_PAGE)

    def _fill(self, wanted: int) -> None:
        """One match to a task, since each is replayed."""
        self._stop_filling()
        by_id("history-more").hidden = wanted >= len(self._rows)
        if self._shown < min(wanted, len(self._rows)):
            self._shown += 1
            by_id("match-list").append(self._item(self._rows[-self._shown]))
            self._stop_filling = self.app.clock.after(0, lambda: self._fill(wanted))

    def _item(self, row: str) -> Element:
        item = make("li")
        try:
            entry = Entry(row)
        except ValueError:
            item.append(make("p", say("A match that cannot be read. It is kept, and backed up.")))
            return item
        names = _names(entry)
        top, games = make("p"), make("div", class_="games")
        top.append(make("b", _headline(entry, names)), make("span", _details(entry)))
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
        you = None if entry.rival == "phone" else entry.pen
        on(button, "click", lambda _: spawn(self.app.review(game, you, level)))
        return button


def _show_record(history: History) -> None:
    rows = []
    for rival, tally in history.tallies().items():
        if rival in LEVEL_NAMES and any(tally.values()):
            rows.append((LEVEL_NAMES.index(rival), rival, tally))
    by_id("record").hidden = not rows
    body = by_id("record").querySelector("tbody")
    body.replaceChildren()
    labels = [cell.textContent for cell in by_id("record").querySelectorAll("thead th + th")]
    for _, rival, tally in sorted(rows):
        row = make("tr")
        row.append(make("th", level_label(rival), scope="row"))
        for column, label in zip(RESULTS + ("help",), labels):
            row.append(make("td", say("{count}", count=tally[column]), data_label=label))
        body.append(row)


def _names(entry: Entry) -> dict[Pen, str]:
    usual: dict[Pen, str] = {RED: pen_name(RED), BLUE: pen_name(BLUE)}
    if entry.rival == "online":
        usual = {entry.pen: say("You"), other(entry.pen): say("Your friend")}
    elif entry.rival != "phone":
        bot = say("{level} bot", level=level_label(entry.rival))
        usual = {entry.pen: say("You"), other(entry.pen): bot}
    return {pen: entry.name_of(pen) or name for pen, name in usual.items()}


def _headline(entry: Entry, names: dict[Pen, str]) -> str:
    near, far = names[entry.pen], names[other(entry.pen)]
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
