"""How soon the first line can be drawn, beside a page of plain JavaScript, and a screen shown."""

import statistics
import time
from collections.abc import Callable, Iterator, Mapping

from playwright.sync_api import Browser

from formats.game_tokens import token_for
from rules.board import board_of
from rules.game import Game
from tools.opponent import play_out
from tools.speed.phone import Phone

BYTES = """() => [...performance.getEntriesByType('navigation'),
    ...performance.getEntriesByType('resource')]
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
# From the change of address to the end of the first frame in which the screen has its parts.
TIME_TO_SHOW = """async ([route, part]) => {
    const start = performance.now();
    location.hash = route;
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(`.screen:not([hidden], #home) ${part}`));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
}"""
GAME = token_for(play_out(Game(board_of(4)), 4))
SCREENS = {
    "watch": "#board",
    "help": "h1",
    "online": "h1",
    "learn": ".walker",
    "first-game": "#board",
    "opponent=master": "button",
    "lesson=counting": "#board",
    "puzzles": "a",
    "puzzle=today": "#board",
    "run": "button",
    f"story={GAME}": "#board",
    f"review={GAME}": "#board",
    "analysis": "#board",
    "history": "h1",
    "people": ".face",
    "tournament": "h1",
    "print": ".a4",
}
# A player reads the first page for about so long, while the work in the background is done.
READING_MS = 3000


def cold(browser: Browser, sites: Mapping[str, str], runs: int) -> Iterator[str]:
    sizes, paints = {}, {}

    def run(address: str, page: str) -> float:
        phone = Phone(browser)
        phone.slow_the_network()
        seconds = first_line(phone, address + page)
        if not page:
            sizes[address], paints[address] = map(phone.page.evaluate, (BYTES, FIRST_PAINT))
        phone.context.close()
        return seconds

    for name, figure in _compare(run, sites, runs).items():
        size, paint = sizes[sites[name]] / 1000, paints[sites[name]] / 1000
        yield f"{name}First line, cold: {figure} (target 5.5×)"
        yield f"{name}Downloaded before it: {size:.1f} kB (target 340); first paint {paint:.2f} s"


def cached(browser: Browser, sites: Mapping[str, str], runs: int) -> Iterator[str]:
    phones = {address: Phone(browser) for address in sites.values()}
    for address, phone in phones.items():
        phone.install(address)
        phone.page.goto(address + "licences.txt")

    def run(address: str, page: str) -> float:
        phone = phones[address]
        phone.slow_the_processor()
        seconds = first_line(phone, address + page)
        phone.slow_the_processor(1)
        phone.page.goto(address + "licences.txt")
        phone.page.evaluate("localStorage.clear()")
        return seconds

    for name, figure in _compare(run, sites, 2 * runs + 1).items():
        yield f"{name}First line, cached, CPU slowed 4×: {figure} (target 2.7×)"
    for phone in phones.values():
        phone.context.close()


def screens(browser: Browser, address: str) -> Iterator[str]:
    phone = Phone(browser)
    phone.install(address)

    def run(route: str) -> float:
        phone.page.goto(address + "licences.txt")
        phone.page.goto(address)
        phone.page.wait_for_timeout(READING_MS)
        phone.slow_the_processor()
        milliseconds = float(phone.page.evaluate(TIME_TO_SHOW, [route, SCREENS[route]]))
        phone.slow_the_processor(1)
        return milliseconds

    for route in SCREENS:
        figure = f"{statistics.median(run(route) for _ in range(3)):.0f} ms"
        yield f"#{route.partition('=')[0]} from the cache, CPU slowed 4×: {figure} (target 400)"
    phone.context.close()


def first_line(phone: Phone, url: str) -> float:
    """From asking for the page, through a tap on Play as soon as it shows, to a line drawn."""
    start = time.perf_counter()
    phone.page.goto(url, wait_until="commit")
    phone.page.tap("#play")
    phone.wait_for("#board [data-line]")
    phone.draw_a_line()
    phone.wait_for("#board [data-line][data-pen]")
    return time.perf_counter() - start


def _compare(
    run: Callable[[str, str], float], sites: Mapping[str, str], runs: int
) -> dict[str, str]:
    """The sites and the plain page take turns, since a machine's own speed drifts."""
    rounds = [
        [run(address, page) for address in sites.values() for page in ("", "plain.html")]
        for _ in range(runs)
    ]
    plain = statistics.median(seconds for times in rounds for seconds in times[1::2])
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)][::2]
    return {
        name: f"{ours:.2f} s against {plain:.2f} s, {ours / plain:.1f}×"
        for name, ours in zip(sites, medians, strict=True)
    }
