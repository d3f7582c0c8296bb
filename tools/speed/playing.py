"""The page's work during play: for each touch, in its longest task, and in memory."""

import json
import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser

from tools.speed.phone import Phone

# The time in an event's handlers, plus that of the frame which shows the result.
TIME_EVENTS = """window.work = { pointermove: [], pointerup: [] };
for (const kind in work) {
    let start;
    addEventListener(kind, () => { start = performance.now(); }, true);
    addEventListener(kind, () => {
        const handlers = performance.now() - start;
        requestAnimationFrame(() => {
            const frame = performance.now();
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => work[kind].push(handlers + performance.now() - frame);
            port2.postMessage(0);
        });
    });
}"""
NO_PAUSES = """const wait = setTimeout;
window.setTimeout = (action, ms) => wait(action, ms < 5000 ? 0 : ms);"""


def touches(browser: Browser, address: str) -> Iterator[str]:
    phone = Phone(browser, TIME_EVENTS)
    phone.install(address, who="phone", board=5)
    phone.page.tap("#play")
    phone.slow_the_processor()
    for game in range(2):
        if game:
            phone.page.tap("#result-next")
        for _ in range(60):
            phone.touch("touchStart", phone.free_gap())
            for _ in range(3):
                phone.touch("touchMove", phone.free_gap())
                phone.page.wait_for_timeout(40)
            phone.touch("touchEnd")
            phone.page.wait_for_timeout(300)
    work = phone.page.evaluate("work")
    for kind, name, target in (
        ("pointermove", "Move to preview", 16),
        ("pointerup", "Lift to line", 50),
    ):
        worst = statistics.quantiles(work[kind], n=20)[-1]
        figure = f"95% of {len(work[kind])} within {worst:.1f} ms"
        yield f"{name}, CPU slowed 4×: {figure} (target {target})"
    phone.context.close()


def longest_task(browser: Browser, address: str) -> Iterator[str]:
    phone = Phone(browser)
    phone.install(address, difficulty="hard", board=5)
    browser.start_tracing(page=phone.page, categories=["disabled-by-default-devtools.timeline"])
    phone.page.tap("#play")
    for game in range(3):
        if game:
            phone.page.tap("#result-next")
        phone.finish_game()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    pages = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = [
        e.get("dur", 0) for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in pages
    ]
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


def _megabytes(phone: Phone) -> float:
    """JavaScript's heap, the DOM's, and all of MicroPython's memory."""
    for _ in range(3):
        phone.devtools.send("HeapProfiler.collectGarbage")
        phone.page.wait_for_timeout(200)
    heap = phone.devtools.send("Runtime.getHeapUsage")
    python = phone.page.evaluate("Module.HEAPU8.length")
    return float(heap["usedSize"] + heap["embedderHeapUsedSize"] + python) / 1e6
