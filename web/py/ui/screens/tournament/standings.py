"""The standings, and the podium at the end. Each can be saved as a file."""

import js

from base.words import say
from school.standings import Scorecard, as_csv, scoring_words, standings
from school.tournament import Tournament
from ui.browser.dates import date_text, iso_date
from ui.browser.dom import Element, by_id, make, on_press, set_text, spawn, to_js
from ui.browser.pictures import picture_of
from ui.screens.tournament.podium import show_podium
from ui.widgets.faces import named
from ui.widgets.file_offer import FileOffer


class StandingsTab:
    _tournament: Tournament

    def __init__(self) -> None:
        self._offer = FileOffer(by_id("standings-offer"))
        on_press("standings-save", self._save_table)
        on_press("podium-save", lambda: spawn(self._save_podium()))

    def show(self, tournament: Tournament) -> None:
        self._tournament, cards = tournament, standings(tournament)
        by_id("standings-rows").replaceChildren(*map(self._row, cards))
        set_text(by_id("standings-words"), scoring_words(tournament))
        show_podium(by_id("podium"), tournament, cards if tournament.is_over else [])
        by_id("podium-save").hidden = not by_id("podium").firstChild
        self._offer.withdraw()

    def _row(self, card: Scorecard) -> Element:
        row, name = make("tr"), make("th", scope="row")
        name.append(named("div", self._tournament.entrants[card.place]))
        numbers = (card.rank, card.points, card.tie_break)
        rank, points, tie_break = (make("td", say("{count}", count=one)) for one in numbers)
        row.append(rank, name, points, tie_break)
        return row

    def _save_table(self) -> None:
        blob = js.Blob.new(js.Array.of(as_csv(self._tournament)), to_js({"type": "text/csv"}))
        self._offer.give(self._file_name("csv"), blob)

    async def _save_podium(self) -> None:
        caption = say("Kotha tournament, {date}", date=date_text(self._tournament.started))
        if blob := await picture_of(by_id("podium").firstChild, "title", [(None, caption)]):
            self._offer.give(self._file_name("png"), blob)

    def _file_name(self, ending: str) -> str:
        return f"kotha-tournament-{iso_date(self._tournament.started)}.{ending}"
