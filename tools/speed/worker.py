"""The search inside the real worker: its speed, its grades, its memory, and how soon it stops."""

import json
import statistics
from collections import defaultdict
from collections.abc import Iterator

from playwright.sync_api import Browser

from bots.search.grading import position_of
from kotha.bench import solved_rows
from play.search_link import describe
from tools.speed.phone import Phone

STAGES = {(4, "14"), (4, "12"), (4, "10"), (5, "26"), (5, "24"), (5, "22"), (5, "20")}
# Keeps hold of the page's worker, and times each question that is put to it.
TAP_WORKER = """window.thoughts = [];
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        window.worker = this;
        this.addEventListener('message', ({ data }) => {
            if (typeof data !== 'string') return;
            const message = JSON.parse(data);
            if (message.ready) window.isReady = true;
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
    worker.postMessage(JSON.stringify(question));
});"""
# Gives null if the search was over before it could be cancelled.
CANCEL = """async ([position, wait]) => {
    const answer = ask({ ...position, do: 'choose', id: -1, level: 'master', seed: 1 });
    if (await Promise.race([answer, new Promise((go) => setTimeout(go, wait))])) return null;
    const start = performance.now();
    return (await ask({ do: 'cancel' })).heard ? performance.now() - start : null;
}"""


def _with_worker(browser: Browser, address: str) -> Phone:
    phone = Phone(browser, TAP_WORKER)
    phone.install(address, difficulty="master", board=5, games=5)
    phone.page.tap("#play")
    phone.page.wait_for_function("window.isReady")
    return phone


def grades(browser: Browser, address: str) -> Iterator[str]:
    phone = _with_worker(browser, address)
    stages = defaultdict(list)
    for row in solved_rows():
        if (row["board"], row["stage"]) in STAGES:
            question = {"do": "grade", "id": -1, "level": "master", "row": row, "seconds": 1}
            reply = phone.page.evaluate("(text) => ask(JSON.parse(text))", json.dumps(question))
            stage, *grade = reply["answer"]
            stages[stage].append(grade)
    for stage, results in stages.items():
        kept, nodes, seconds = map(sum, zip(*results, strict=True))
        yield f"Master in the worker, {stage}: {kept}/{len(results)}, {nodes / seconds:.0f} nodes/s"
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
    # It holds all of Python and never shrinks, so its size now is its peak.
    megabytes = phone.page.evaluate("ask({ do: 'memory' })")["bytes"] / 1e6
    yield f"The worker's WebAssembly memory after them: {megabytes:.0f} MB (target 256)"
    phone.context.close()


def cancelling(browser: Browser, address: str) -> Iterator[str]:
    phone = _with_worker(browser, address)
    tries = [
        phone.page.evaluate(CANCEL, [describe(position_of(row)), 50 + 17 * turn])
        for turn, row in enumerate(solved_rows("5:20"))
    ]
    stops = [stop for stop in tries if stop is not None]
    figures = f"median {statistics.median(stops):.0f} ms, longest {max(stops):.0f} ms"
    yield f"Cancelling {len(stops)} searches: {figures} (target 50)"
    phone.context.close()
