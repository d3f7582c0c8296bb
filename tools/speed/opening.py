"""How soon the first line can be drawn, beside a page of plain JavaScript."""

import statistics
import time
from collections.abc import Callable, Iterator

from playwright.sync_api import Browser

from tools.speed.phone import Phone

RUNS = 7
BYTES = """() => [...performance.getEntriesByType('navigation'),
    ...performance.getEntriesByType('resource')]
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


def cold(browser: Browser, address: str) -> Iterator[str]:
    sizes, paints = {}, {}

    def run(url: str) -> float:
        phone = Phone(browser)
        phone.slow_the_network()
        seconds = first_line(phone, url)
        sizes[url], paints[url] = phone.page.evaluate(BYTES), phone.page.evaluate(FIRST_PAINT)
        phone.context.close()
        return seconds

    yield "First line, cold: " + _compare(run, address) + " (target 6×)"
    yield f"Downloaded before it: {sizes[address] / 1000:.0f} kB (target 350)"
    yield f"First paint of the settings: {paints[address] / 1000:.2f} s"


def cached(browser: Browser, address: str) -> Iterator[str]:
    phone = Phone(browser)
    phone.install(address)

    def run(url: str) -> float:
        phone.page.evaluate("localStorage.clear()")
        phone.page.goto(address + "licences.txt")
        phone.slow_the_processor()
        seconds = first_line(phone, url)
        phone.slow_the_processor(1)
        return seconds

    yield "First line, cached, CPU slowed 4×: " + _compare(run, address) + " (target 3×)"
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


def _compare(run: Callable[[str], float], address: str) -> str:
    pairs = [(run(address), run(address + "plain.html")) for _ in range(RUNS)]
    ours, plain = (statistics.median(times) for times in zip(*pairs, strict=True))
    return f"{ours:.2f} s against {plain:.2f} s, {ours / plain:.1f}×"
