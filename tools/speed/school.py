"""A full phone: sixty people with 30,000 matches among them, and a tournament of sixty."""

import json
import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser

from formats.person import Person
from formats.record import Record
from formats.rows import index_of, row_for
from rules.board import board_of
from rules.game import Game
from rules.match import Match
from rules.terms import PERSON, Terms
from saves.people import MAX_PEOPLE, People
from school.pairing import with_next_round
from school.tournament import ALL_PLAY_ALL, FIRST_WON, MAX_ROUNDS, SECOND_WON, SWISS, Tournament
from tools.opponent import play_out
from tools.speed.coach import CLICK, TIME
from tools.speed.opening import first_line
from tools.speed.phone import Phone

MATCHES, RUNS = 30_000, 7
PEOPLE = [
    Person(f"Pupil number {number}", "sun", folder=str(number), ids=[f"id{number}"])
    for number in range(MAX_PEOPLE)
]
FILL = """async ([names, entries]) => {
    for (const name of names) {
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => {
            const store = request.result.createObjectStore('matches', { keyPath: 'row' });
            store.createIndex('identity', 'identity', { unique: true });
            store.createIndex('tags', 'tags', { multiEntry: true });
        };
        await new Promise((resolve) => { request.onsuccess = resolve; });
        const work = request.result.transaction('matches', 'readwrite');
        for (const entry of entries) work.objectStore('matches').add(entry);
        await new Promise((resolve) => { work.oncomplete = resolve; });
    }
}"""


def people(browser: Browser, address: str) -> Iterator[str]:
    alone, full = Phone(browser), Phone(browser)
    for phone in (alone, full):
        phone.install(address)
    _fill(full)
    times: dict[Phone, list[float]] = {alone: [], full: []}
    for _ in range(RUNS):
        for phone in (alone, full):
            phone.slow_the_processor()
            times[phone].append(1000 * first_line(phone, address))
            phone.page.evaluate("localStorage.removeItem('kotha:match')")
            phone.page.goto("about:blank")
    one, sixty = (statistics.median(times[phone]) for phone in (alone, full))
    yield f"First line from the cache, 4×: {one:.0f} ms alone, {sixty:.0f} ms among sixty"
    full.page.goto(address)
    full.page.wait_for_timeout(5000)
    opening, switching = [], []
    for number in range(1, RUNS + 1):
        shown = "#people:not([hidden]) .face"
        opening += full.page.evaluate(
            TIME, [f"document.querySelector('#to-people').{CLICK}", shown]
        )
        full.page.wait_for_timeout(1000)
        press = f"document.querySelectorAll('#people .face')[{number}].{CLICK}"
        switching += full.page.evaluate(TIME, [press, "#home:not([hidden])"])
        full.page.wait_for_timeout(1000)
    yield f"The list of sixty, 4×: {opening[0]:.0f} ms at first, then up to {max(opening[1:]):.0f}"
    figures = f"median {statistics.median(switching):.0f} ms, longest {max(switching):.0f} ms"
    yield f"Switching person, 4×: {figures} (target 300)"
    for phone in (alone, full):
        phone.context.close()


def pairing(browser: Browser, address: str) -> Iterator[str]:
    """From the press until the new round is on the page."""
    phone = Phone(browser)
    phone.install(address)
    phone.slow_the_processor()
    for system, played, gone in ((SWISS, 1, []), (SWISS, 6, [3]), (ALL_PLAY_ALL, 30, [3])):
        tournament = Tournament(played, system, board_of(4), MAX_ROUNDS, PEOPLE, [], [])
        for _ in range(played):
            tournament = with_next_round(tournament)
            for table, game in enumerate(tournament.rounds[-1].pairings):
                tournament = tournament.with_result(game, SECOND_WON if table % 3 else FIRST_WON)
        _store(phone, f"tournament:{played}", tournament.but(gone=gone).encode())
        phone.page.goto(f"{address}#rounds={played}")
        phone.page.wait_for_timeout(4000)
        press = f"document.querySelector('#round-buttons .solid').{CLICK}"
        (took,) = phone.page.evaluate(TIME, [press, "#round-games a"])
        yield f"Pairing round {played + 1} of {system}, of sixty, 4×: {took:.0f} ms (target 1000)"
    phone.context.close()


def _fill(phone: Phone) -> None:
    terms, game = Terms(board_of(5), (PERSON, "medium")), play_out(Game(board_of(5)), 1)
    records = (Record(terms, n, Match((game,), 1, False)) for n in range(MATCHES // MAX_PEOPLE))
    entries = [index_of(row_for(record, {}, record.seed)) for record in records]
    names = ["kotha"] + [f"kotha-{one.folder}" for one in PEOPLE[1:]]
    phone.page.evaluate(FILL, [names, entries])
    _store(phone, "people", People(PEOPLE).encode())


def _store(phone: Phone, key: str, value: object) -> None:
    pair = [f"kotha:{key}", json.dumps(value)]
    phone.page.evaluate("(pair) => localStorage.setItem(...pair)", pair)
