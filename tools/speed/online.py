"""How long a line takes to reach the friend's screen, over relays on loopback."""

import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser

from tools.speed.phone import Phone

# Notes, by the machine's one clock, each lift and the first frame that shows each line.
NOTE_TIMES = """window.shown = {};
addEventListener('pointerup', () => { window.lifted = Date.now(); }, true);
new MutationObserver((changes) => changes.forEach(({ target }) => {
    requestAnimationFrame(() => { shown[target.dataset.line] ??= Date.now(); });
})).observe(document, { subtree: true, attributeFilter: ['data-pen'] });"""


def delivery(browser: Browser, address: str) -> Iterator[str]:
    host, guest = Phone(browser, NOTE_TIMES), Phone(browser, NOTE_TIMES)
    host.install(address, who="online", board=5)
    host.page.tap("#play")
    host.wait_for("#qr svg")
    guest.page.goto(host.page.input_value("#invite"))
    guest.page.tap("#join")
    delays = []
    # The first lines close no box, so that each is a whole turn.
    for turn, line in enumerate(range(30)):
        mover, friend = (guest, host) if turn % 2 else (host, guest)
        mover.wait_for("#board[data-live]")
        mover.page.tap(f"#board [data-line='{line}']")
        arrived = friend.page.wait_for_function("(line) => shown[line]", arg=line).json_value()
        delays.append(arrived - mover.page.evaluate("lifted"))
        mover.page.wait_for_timeout(300)
    figures = f"median {statistics.median(delays):.0f} ms, slowest {max(delays)} ms"
    yield f"Lift to the friend's screen, {len(delays)} lines: {figures} (target 300)"
    host.context.close()
    guest.context.close()
