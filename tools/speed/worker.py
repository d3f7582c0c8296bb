"""The search inside the real worker: its speed, its grades, its memory, and how soon it stops."""

import re
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from formats.game_tokens import token_for
from kotha.bench import position_of, solved_rows
from play import messages
from rules.board import board_of
from rules.game import Game
from tools.speed.phone import Phone

GRADED = ("4:10", "4:12", "5:20", "5:22", "5:24")
PROVED, POSITIONS_A_STAGE = ("4:14", "4:12", "5:24", "5:22"), 6
# Keeps hold of the page's worker, and times each question that is put to it.
TAP_WORKER = """window.thoughts = [];
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        window.worker = this;
        this.addEventListener('message', ({ data }) => {
            if (typeof data !== 'string') return;
            const message = JSON.parse(data);
            if (message.ready) window.readyAt = performance.now();
            if (message.id && message.id === this.asked?.id) {
                thoughts.push(performance.now() - this.at);
            }
            window.heard?.(message);
        });
    }
};
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
    if (typeof message === 'string' && message.includes('"choose"')) {
        [this.asked, this.at] = [JSON.parse(message), performance.now()];
    }
    post.call(this, message, ...rest);
};
window.ask = (question) => new Promise((resolve) => {
    window.heard = resolve;
    worker.postMessage(JSON.stringify({ id: -1, ...question }));
});"""
TIMED = """async (question) => {
    const start = performance.now();
    return [(await ask(question)).answer, performance.now() - start];
}"""
# Gives null if the search was over before it could be cancelled.
CANCEL = """async ([question, wait]) => {
    const answer = ask(question);
    if (await Promise.race([answer, new Promise((go) => setTimeout(go, wait))])) return null;
    const start = performance.now();
    return (await ask({ do: 'cancel' })).heard ? performance.now() - start : null;
}"""


def _with_worker(browser: Browser, address: str) -> Phone:
    phone = Phone(browser, TAP_WORKER)
    phone.install(address, difficulty="master", board=5, games=5)
    phone.page.tap("#play")
    phone.page.wait_for_function("window.readyAt")
    return phone


def proofs(browser: Browser, address: str) -> Iterator[str]:
    """In the coach's worker, which the review of an empty 3×3 board starts."""
    phone = Phone(browser, TAP_WORKER)
    phone.install(address)
    phone.page.evaluate(f"location.hash = 'review={token_for(Game(board_of(3)))}'")
    phone.page.wait_for_function("window.readyAt")
    phone.wait_for("#analysis-progress[hidden]")
    total = 0.0
    for stage in PROVED:
        seconds = 0.0
        for row in solved_rows(stage)[:POSITIONS_A_STAGE]:
            (low, high, *_), ms = phone.page.evaluate(TIMED, messages.hint(position_of(row), 10**8))
            best = max(value for value in row["values"] if value is not None)
            assert low == high == row["score"][0] - row["score"][1] + best
            seconds += ms / 1000
        total += seconds
        yield f"Proving {POSITIONS_A_STAGE} positions of {stage}: {seconds:.2f} s"
    yield f"Proving them all: {total:.2f} s"
    phone.context.close()


def grades(browser: Browser, address: str) -> Iterator[str]:
    phone = _with_worker(browser, address)
    for stage in GRADED:
        rows, kept = solved_rows(stage), 0
        for row in rows:
            lines, _ = phone.page.evaluate(
                TIMED, messages.choose("master", position_of(row), 0, 100)
            )
            kept += lines[0] in row["keep"]
        yield f"Master in the worker at 100 ms, {stage}: {kept}/{len(rows)}"
    phone.context.close()


def first_search(browser: Browser, address: str) -> Iterator[str]:
    """With no service worker, whose own downloads the throttle would not reach."""
    phone = Phone(browser, TAP_WORKER + "delete Navigator.prototype.serviceWorker;")
    phone.slow_the_network()
    phone.page.goto(address)
    phone.page.check("[name=difficulty][value=hard]")
    phone.page.tap("#play")
    phone.wait_for("#board[data-live]")
    start = phone.page.evaluate("performance.now()")
    phone.finish_game()
    ready, thoughts = phone.page.evaluate("[readyAt, thoughts]")
    yield f"Hard's worker on a first visit, after the first line: {(ready - start) / 1000:.1f} s"
    yield f"Its {len(thoughts)} searches in that game: longest {max(thoughts):.0f} ms"
    phone.context.close()


def match(browser: Browser, address: str) -> Iterator[str]:
    phone = _with_worker(browser, address)
    for game in range(5):
        if game:
            phone.page.tap("#result-next")
        phone.finish_game(think_ms=1000)
    thoughts = phone.page.evaluate("thoughts")
    figures = f"median {statistics.median(thoughts):.0f} ms, longest {max(thoughts):.0f} ms"
    yield f"Master's {len(thoughts)} searches in five 5×5 games: {figures} (target 2000)"
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [_megabytes(one["id"]) for one in processes if one["type"] == "renderer"]
    whole, own = max(tabs)
    yield f"The tab's process after them: {whole} MB, of which {own} MB is its own (target 250)"
    phone.context.close()


def _megabytes(process: int) -> tuple[int, int]:
    """All that is resident, and that less the browser's code, which every tab shares."""
    status = Path(f"/proc/{process}/status").read_text()
    whole, files = (int(size) for size in re.findall(r"(?:VmRSS|RssFile):\s+(\d+)", status))
    return whole // 1000, (whole - files) // 1000


def cancelling(browser: Browser, address: str) -> Iterator[str]:
    phone = _with_worker(browser, address)
    tries = [
        phone.page.evaluate(
            CANCEL, [messages.choose("master", position_of(row), 1, 1700), 50 + 17 * turn]
        )
        for turn, row in enumerate(solved_rows("5:20"))
    ]
    stops = [stop for stop in tries if stop is not None]
    figures = f"median {statistics.median(stops):.0f} ms, longest {max(stops):.0f} ms"
    yield f"Cancelling {len(stops)} searches: {figures} (target 50)"
    phone.context.close()
