"""How soon a review has its verdicts, and how the history bears its growth."""

import json
import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser

from coach.links import token_for
from play.record import Record
from play.rows import row_for
from play.settings import DEFAULTS, Settings
from rules.match import Match
from tools.opponent import game_between_mediums
from tools.speed.phone import Phone

REVIEWS = 7
GAMES = (10, 30_000)
CLICK = "dispatchEvent(new MouseEvent('click', { bubbles: true }))"
# Does something, and gives the time until each selector in turn finds an element.
TIME = """async ([action, ...selectors]) => {
    const start = performance.now(), times = [];
    await new Promise((resolve) => setTimeout(() => resolve(eval(action))));
    for (const selector of selectors) {
        do await new Promise(requestAnimationFrame); while (!document.querySelector(selector));
        times.push(performance.now() - start);
    }
    return times;
}"""


def review(browser: Browser, address: str) -> Iterator[str]:
    phone = Phone(browser)
    phone.install(address)
    marks = ("#review-progress:not([hidden])", "#chart rect ~ rect", "#review-progress[hidden]")
    times = []
    # The first review also starts the worker, and is left out.
    for seed in range(REVIEWS + 1):
        route = f"location.hash = 'review={token_for(game_between_mediums(4, seed))}'"
        times.append(phone.page.evaluate(TIME, [route, *marks]))
    _, first, whole = zip(*times[1:], strict=True)
    yield f"Review of {REVIEWS} 4×4 games, first verdicts: within {max(first):.0f} ms (target 2000)"
    figures = f"median {statistics.median(whole) / 1000:.1f} s, longest {max(whole) / 1000:.1f} s"
    yield f"Review of {REVIEWS} 4×4 games, all done: {figures} (target about 10)"
    phone.context.close()


def history(browser: Browser, address: str) -> Iterator[str]:
    for games in GAMES:
        yield from _history_of(games, Phone(browser), address)


def _history_of(games: int, phone: Phone, address: str) -> Iterator[str]:
    settings, game = Settings(DEFAULTS).but(board=5, games=1), game_between_mediums(5, 1)
    match = Match((game,), 1, False)
    rows = [
        row_for(Record(settings, n, match), "red", {"red": "", "blue": ""}, n) for n in range(games)
    ]
    nearly = Record(settings.but(who="phone"), 1, Match((game.rewound(59),), 1, False))
    phone.install(address)
    for key, value in (("history", {"version": 1, "matches": rows}), ("match", nearly.encode())):
        phone.page.evaluate(
            "(pair) => localStorage.setItem(...pair)", [f"kotha:{key}", json.dumps(value)]
        )
    last_line = f"document.querySelector('#board [data-line]:not([data-pen])').{CLICK}"
    opening = "location.hash = 'history'"
    steps = (
        ("moving it from version 1", None, opening, "#match-list li"),
        ("opening it", "", opening, "#match-list li"),
        ("the line that ends a match", "#play", last_line, "#result:not([hidden])"),
    )
    for name, route, action, done in steps:
        if route is not None:
            phone.page.goto("about:blank")
            phone.page.goto(address + route)
            phone.page.wait_for_timeout(3000)
        (took,) = phone.page.evaluate(TIME, [action, done])
        yield f"A history of {games} games, {name}: {took:.0f} ms"
    phone.context.close()
