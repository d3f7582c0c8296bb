"""The list of analyses, each of which can be opened, named and deleted."""

from base.words import numerals, say
from bots.levels import LEVEL_NAMES
from formats.game_tokens import game_and_tree_in
from play.players import Players
from rules.game import ALL_PENS
from saves.analyses import SavedAnalysis
from ui.browser.dates import date_text
from ui.browser.dom import Element, by_id, make, next_task, on, on_press, spawn
from ui.navigation import Navigation
from ui.screens.history.deleting import delete_button
from ui.services.analyses import AnalysesService
from ui.widgets.board.drawing import board_markup
from ui.widgets.name_fields import keep_to_a_name, name_in

SHOWN_AT_FIRST = 3


class AnalysisList:
    def __init__(self, navigation: Navigation, analyses: AnalysesService) -> None:
        self._navigation = navigation
        self._store = analyses
        self._entries: list[SavedAnalysis] = []
        on_press("analyses-more", lambda: spawn(self._add(self._entries, SHOWN_AT_FIRST, None)))

    def show(self) -> None:
        self._entries = entries = self._store.saved.value.entries[:]
        by_id("analyses").hidden = not entries
        by_id("analysis-list").replaceChildren()
        spawn(self._add(entries, 0, SHOWN_AT_FIRST))

    async def _add(self, entries: list[SavedAnalysis], start: int, end: int | None) -> None:
        """One to a task, since each is replayed."""
        by_id("analyses-more").hidden = not (end and entries[end:])
        for entry in entries[start:end]:
            if entries is self._entries:
                by_id("analysis-list").append(self._item(entry))
                await next_task()

    def _item(self, entry: SavedAnalysis) -> Element:
        route, analyses = entry.route, self._store
        kinds = {"review": say("Variations on a game"), "setup": say("Set-up position")}
        kind = kinds.get(route.name, say("Analysis"))
        name = make("input", aria_label=say("Its name"), placeholder=kind, value=entry.name)
        item, field = make("li", class_="analysis"), make("label", class_="field")
        picture = make(
            "button", type="button", aria_label=say("Open: {name}", name=entry.name or kind)
        )
        details = date_text(entry.changed) if entry.changed else ""
        try:
            game, tree = game_and_tree_in(route)
            picture.innerHTML = board_markup(game.board, tree.main)
            details = (
                numerals(f"{game.board.columns}×{game.board.rows}")
                + " · " * bool(details)
                + details
            )
        except ValueError:
            picture.textContent = "?"

        def named() -> SavedAnalysis:
            return SavedAnalysis(route, entry.changed, name_in(name))

        async def set_deleted(is_deleted: bool) -> bool:
            saved = analyses.saved.value
            return analyses.save(saved.without(route) if is_deleted else saved.with_entry(named()))

        keep_to_a_name(name)
        on(name, "input", lambda _: analyses.save(analyses.saved.value.with_entry(named())))
        # Only a game of the player's own is kept with their pen.
        you = route.choice("you", ALL_PENS)
        memo = dict(Players.against(you, route.choice("level", LEVEL_NAMES)).memo, you=you)
        on(picture, "click", lambda _: self._navigation.go(route, memo))
        field.append(name, details)
        item.append(picture, field, delete_button(item, entry.name or kind, set_deleted))
        return item
