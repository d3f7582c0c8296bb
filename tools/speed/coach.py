"""How soon a review has its verdicts, and how the history bears its growth."""

import json
import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser

from formats.game_tokens import token_for
from formats.record import Record
from formats.rows import row_for
from rules.board import board_of
from rules.game import Game
from rules.match import Match
from rules.terms import PERSON, Terms
from tools.opponent import play_out
from tools.speed.phone import Phone
from tools.speed.worker import TAP_WORKER

REVIEWS = 10
WATCHED_MS = 10_000
GAMES = (10, 30_000)
CLICK = "dispatchEvent(new MouseEvent('click', { bubbles: true }))"
LAST_LINE = f"document.querySelector('#board [data-line]:not([data-pen])').{CLICK}"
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
# Opens a review, and notes when each position, by its count of lines, is solved.
WATCH = """async ([token, ms]) => {
    const start = performance.now(), solved = {};
    window.heard = ({ answer }) => {
        if (Array.isArray(answer) && answer[1] === answer[2]) {
            solved[answer[0]] ??= performance.now() - start;
        }
    };
    location.hash = `review=${token}`;
    await new Promise((resolve) => setTimeout(resolve, ms));
    return solved;
}"""

# Opens a position with its values on, and gives the time until every one is on the board.
VALUES = """async ([token, count]) => {
    const start = performance.now();
    location.hash = `analysis=${token}&values=1`;
    do await new Promise(requestAnimationFrame);
    while (document.querySelectorAll('#board [data-line]:not([data-pen])').length !== count
        || [...document.querySelectorAll('[data-value]')]
            .filter((value) => /\\d/.test(value.textContent)).length !== count);
    return performance.now() - start;
}"""
TIME_STEPS = """
    window.steps = [];
    const wait = setTimeout;
    const board = () => document.querySelector('#study:not([hidden]) [data-scene]')
        && document.querySelector('#study').innerHTML;
    window.setTimeout = (action, ms) => wait(() => {
        const before = board();
        requestAnimationFrame(() => {
            const start = performance.now();
            action();
            wait(() => {
                const took = performance.now() - start;
                if (before && board() !== before) steps.push(took);
            });
        });
    }, ms);
"""
VALUED = ((4, 14), (5, 26))
POSITIONS = 20


def values(browser: Browser, address: str) -> Iterator[str]:
    """Each position is of another game, so the table holds nothing of it."""
    phone = Phone(browser, TAP_WORKER)
    phone.install(address)
    empty = f"location.hash = 'analysis={token_for(Game(board_of(6)))}'"
    phone.page.evaluate(empty)
    phone.page.wait_for_function("window.readyAt")
    for side, lines in VALUED:
        times = []
        for seed in range(POSITIONS):
            game = play_out(Game(board_of(side)), seed).rewound(lines)
            phone.page.evaluate(empty)
            phone.page.wait_for_timeout(500)
            free = game.board.line_count - lines
            times.append(phone.page.evaluate(VALUES, [token_for(game), free]))
        figures = f"median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms"
        within = f"{sum(time <= 1000 for time in times)} of {POSITIONS} within 1 s"
        yield f"Every value on {side}×{side} with {lines} lines drawn: {figures}; {within}"
    phone.context.close()


def estimates(browser: Browser, address: str) -> Iterator[str]:
    phone = Phone(browser, TAP_WORKER)
    phone.install(address)
    for lines in (0, 8, 12, 16):
        times = []
        for seed in range(3):
            token = token_for(play_out(Game(board_of(5)), seed).rewound(lines))
            phone.page.goto(address + "licences.txt")
            phone.page.goto(address)
            phone.wait_for("#play")
            opening = f"location.hash = 'analysis={token}&values=1'"
            times += phone.page.evaluate(TIME, [opening, "#board .estimate"])
        figures = ", ".join(f"{time:.0f}" for time in times)
        yield f"Estimates on 5×5 at line {lines}, with a new worker: {figures} ms (target 2000)"
    phone.context.close()


def review(browser: Browser, address: str) -> Iterator[str]:
    games = [play_out(Game(board_of(4)), seed) for seed in range(REVIEWS)]
    phone, reached = Phone(browser, TAP_WORKER), []
    phone.install(address)
    phone.page.evaluate(f"location.hash = 'review={token_for(games[0].rewound(0))}'")
    phone.page.wait_for_function("window.readyAt")
    for game in games:
        solved = phone.page.evaluate(WATCH, [token_for(game), WATCHED_MS])
        reached.append({int(count): ms for count, ms in solved.items()})
    firsts = sorted(min(solved) + 1 for solved in reached)
    yield f"The first line judged in 10 s, in {REVIEWS} 4×4 games: {firsts}"
    wholes = ", ".join(f"{ms / 1000:.1f}" for ms in sorted(one[0] for one in reached if 0 in one))
    yield f"A verdict for every line: {wholes} s (target 3, in nine games of ten)"
    for count in (14, 10):
        if all(count in solved for solved in reached):
            times = [solved[count] / 1000 for solved in reached]
            figures = f"median {statistics.median(times):.2f} s, longest {max(times):.2f} s"
            yield f"Back to line {count + 1}: {figures}"
    phone.context.close()


def first_verdicts(browser: Browser, address: str) -> Iterator[str]:
    """After a game between two people, which has started no worker."""
    phone, times = Phone(browser), []
    phone.install(address)
    for seed in range(5):
        match = Match((play_out(Game(board_of(4)), seed).rewound(39),), 1, False)
        nearly = Record(Terms(board_of(4), (PERSON, PERSON)), 1, match)
        phone.page.goto(address + "licences.txt")
        phone.page.evaluate(
            "(text) => localStorage['kotha:match'] = text", json.dumps(nearly.encode())
        )
        phone.page.goto(address + "#play")
        phone.page.wait_for_timeout(3000)
        phone.page.evaluate(TIME, [LAST_LINE, "#result:not([hidden])"])
        press = f"document.querySelector('#result-review').{CLICK}"
        times += phone.page.evaluate(TIME, [press, "#chart rect ~ rect, #study-buttons > button"])
    figures = f"median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms"
    yield f"Review pressed, to its story, with no worker running: {figures} (target 1000)"
    phone.context.close()


def scenes(browser: Browser, address: str) -> Iterator[str]:
    """Each timer of a story that plays by itself is a step. It is timed to the next frame's end."""
    for side in (4, 10):
        phone = Phone(browser, TIME_STEPS)
        phone.install(address)
        phone.slow_the_processor()
        for seed in range(3):
            token = token_for(play_out(Game(board_of(side)), seed))
            phone.page.evaluate(f"location.hash = 'story={token}&moment=1'")
            phone.wait_for("#study-buttons > button")
            phone.wait_for("#scene-play[aria-label=Replay]")
            phone.page.go_back()
        times = sorted(phone.page.evaluate("steps"))
        figures = f"median {statistics.median(times):.0f} ms, longest {times[-1]:.0f} ms"
        most = f"95% within {times[len(times) * 19 // 20]:.0f} ms (target 50)"
        yield f"{len(times)} steps of scenes on {side}×{side}, CPU slowed 4×: {figures}; {most}"
        phone.context.close()


def history(browser: Browser, address: str) -> Iterator[str]:
    for games in GAMES:
        yield from _history_of(games, Phone(browser), address)


def _history_of(games: int, phone: Phone, address: str) -> Iterator[str]:
    terms, game = Terms(board_of(5), (PERSON, "medium")), play_out(Game(board_of(5)), 1)
    match = Match((game,), 1, False)
    rows = [row_for(Record(terms, n, match), {}, n) for n in range(games)]
    nearly = Record(terms.but(seats=(PERSON, PERSON)), 1, Match((game.rewound(59),), 1, False))
    phone.install(address)
    for key, value in (("history", {"version": 1, "matches": rows}), ("match", nearly.encode())):
        phone.page.evaluate(
            "(pair) => localStorage.setItem(...pair)", [f"kotha:{key}", json.dumps(value)]
        )
    opening = "location.hash = 'history'"
    steps = (
        ("moving it from version 1", None, opening, "#match-list li"),
        ("opening it", "", opening, "#match-list li"),
        ("the line that ends a match", "#play", LAST_LINE, "#result:not([hidden])"),
    )
    for name, route, action, done in steps:
        if route is not None:
            phone.page.goto("about:blank")
            phone.page.goto(address + route)
            phone.page.wait_for_timeout(3000)
        (took,) = phone.page.evaluate(TIME, [action, done])
        yield f"A history of {games} games, {name}: {took:.0f} ms"
    phone.context.close()
