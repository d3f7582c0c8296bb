"""The page's work during play: for each touch, in its longest task, and in memory."""

import json
import statistics
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from playwright.sync_api import Browser

from bots.levels import NAMED_LEVELS
from tools.speed.phone import Phone

Event = dict[str, Any]

TIMELINE = ["disabled-by-default-devtools.timeline", "devtools.timeline"]
NO_PAUSES = """const wait = setTimeout;
window.setTimeout = (action, ms) => wait(action, ms < 5000 ? 0 : ms);"""
LARGEST = {"board": "other", "columns": 10, "rows": 10}
# Notes how long after the line before it each of Blue's lines comes.
ANSWERS = """window.answers = [];
let last = 0;
new MutationObserver((changes) => {
    for (const { target } of changes.filter(({ target }) => target.dataset.line)) {
        if (target.dataset.pen === 'blue') answers.push(performance.now() - last);
        last = performance.now();
    }
}).observe(document, { subtree: true, attributeFilter: ['data-pen'] });"""


def touches(browser: Browser, address: str) -> Iterator[str]:
    return _touches(browser, address, "5×5", {"board": 5})


def large_touches(browser: Browser, address: str) -> Iterator[str]:
    return _touches(browser, address, "10×10", LARGEST)


def answers(browser: Browser, address: str) -> Iterator[str]:
    for level in (level.name for level in NAMED_LEVELS):
        phone = Phone(browser, ANSWERS)
        phone.install(address, difficulty=level, games=1, **LARGEST)
        phone.page.tap("#play")
        phone.slow_the_processor()
        phone.finish_game()
        times = phone.page.evaluate("answers")
        figures = f"median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms"
        yield f"{level}'s {len(times)} lines on 10×10, CPU slowed 4×: {figures} (target 2000)"
        phone.context.close()


def _touches(
    browser: Browser, address: str, size: str, board: Mapping[str, object]
) -> Iterator[str]:
    phone = Phone(browser)
    phone.install(address, who="phone", **board)
    phone.page.tap("#play")
    phone.slow_the_processor()
    browser.start_tracing(page=phone.page, categories=TIMELINE)
    for _ in range(2):
        if phone.page.is_visible("#result-next"):
            phone.page.tap("#result-next")
        for _ in range(60):
            gaps = [phone.free_gap() for _ in range(4)]
            phone.touch("touchStart", gaps[0])
            for before, gap in pairwise(gaps):
                if gap != before:
                    phone.touch("touchMove", gap)
                phone.page.wait_for_timeout(40)
            phone.touch("touchEnd")
            phone.page.wait_for_timeout(300)
    events = _page_events(browser)
    for kind, name, target in (
        ("pointermove", "Move to preview", 16),
        ("pointerup", "Lift to line", 40),
    ):
        work = _work_for(kind, events)
        worst = statistics.quantiles(work, n=20)[-1]
        figure = f"median {statistics.median(work):.1f} ms, 95% of {len(work)} within {worst:.1f}"
        yield f"{name} on {size}, CPU slowed 4×: {figure} (target {target})"
    phone.context.close()


def longest_task(browser: Browser, address: str) -> Iterator[str]:
    phone = Phone(browser)
    phone.install(address, difficulty="hard", board=5)
    browser.start_tracing(page=phone.page, categories=TIMELINE[:1])
    phone.page.tap("#play")
    for game in range(3):
        if game:
            phone.page.tap("#result-next")
        phone.finish_game()
    tasks = [event["dur"] for event in _page_events(browser) if event["name"] == "RunTask"]
    yield f"Longest task in a 5×5 match with Hard: {max(tasks) / 1000:.0f} ms (target under 50)"
    phone.context.close()


def memory(browser: Browser, address: str) -> Iterator[str]:
    phone = Phone(browser, NO_PAUSES)
    phone.install(address, games=5)
    phone.page.tap("#watch")
    megabytes = {}
    for games in range(5, 101, 5):
        phone.page.get_by_role("button", name="Rematch").wait_for()
        if games in (10, 100):
            megabytes[games] = _megabytes(phone)
        phone.page.tap("#result-next")
    early, late = megabytes[10], megabytes[100]
    growth = f"{late / early - 1:+.1%} (target 10%)"
    yield f"Memory after 10 and 100 watched games: {early:.1f} and {late:.1f} MB, {growth}"
    phone.context.close()


def _page_events(browser: Browser) -> list[Event]:
    """Ends the trace, and gives what took time on the page's main thread, in order."""
    events = json.loads(browser.stop_tracing())["traceEvents"]
    pages = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    on_page = (event for event in events if (event["pid"], event["tid"]) in pages)
    return sorted((event for event in on_page if "dur" in event), key=lambda event: event["ts"])


def _work_for(kind: str, events: list[Event]) -> list[float]:
    """In ms: the page's tasks from each such event until the frame that shows it is committed."""
    tasks = [(e["ts"], e["ts"] + e["dur"]) for e in events if e["name"] == "RunTask"]
    commits = [(e["ts"], e["ts"] + e["dur"]) for e in events if e["name"] == "Commit"]
    work = []
    for event in events:
        if event["name"] == "EventDispatch" and event["args"]["data"]["type"] == kind:
            start, end = event["ts"], event["ts"] + event["dur"]
            end = next((last for first, last in commits if end <= first), end)
            busy = sum(max(0, min(last, end) - max(first, start)) for first, last in tasks)
            work.append(busy / 1000)
    return work


def _megabytes(phone: Phone) -> float:
    """JavaScript's heap, the DOM's, and all of MicroPython's memory."""
    for _ in range(3):
        phone.devtools.send("HeapProfiler.collectGarbage")
        phone.page.wait_for_timeout(200)
    heap = phone.devtools.send("Runtime.getHeapUsage")
    python = phone.page.evaluate("Module.HEAPU8.length")
    return float(heap["usedSize"] + heap["embedderHeapUsedSize"] + python) / 1e6
