"""A phone-sized Chromium, with the throttles that the targets name."""

from typing import Any

from playwright.sync_api import Browser

from bots.dice import Dice
from tools.opponent import PENS, sensible_line

SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 750e3 / 8,
}
FREE_GAP = """() => {
    const free = [...document.querySelectorAll('#board [data-line]:not([data-pen])')];
    // One at the top, while a press on Play still shields its place.
    const among = document.querySelector('#shield:not([hidden])') ? 4 : free.length;
    const box = free[Math.floor(Math.random() * among)].getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}"""


class Phone:
    def __init__(self, browser: Browser, script: str = "") -> None:
        self.context = browser.new_context(
            viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True
        )
        self.context.set_default_timeout(600_000)
        self.context.add_init_script(script)
        self._dice = Dice(1)
        self.page = self.context.new_page()
        self.devtools = self.context.new_cdp_session(self.page)

    def slow_the_network(self) -> None:
        self.devtools.send("Network.enable")
        self.devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)

    def slow_the_processor(self, rate: int = 4) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def install(self, address: str, **settings: object) -> None:
        self.page.goto(address)
        self.wait_for("html[data-offline=ready]")
        for name, value in settings.items():
            if name in ("columns", "rows"):
                self.page.fill(f"[name={name}]", str(value))
            else:
                self.page.check(f"[name={name}][value='{value}']")

    def wait_for(self, selector: str) -> None:
        """Looks on every frame: Playwright's own waits back off to half a second."""
        self.page.wait_for_function("(selector) => document.querySelector(selector)", arg=selector)

    def touch(self, kind: str, *points: dict[str, Any]) -> None:
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def free_gap(self) -> dict[str, Any]:
        return dict(self.page.evaluate(FREE_GAP))

    def draw_a_line(self) -> None:
        self.touch("touchStart", self.free_gap())
        self.touch("touchEnd")

    def finish_game(self, think_ms: int = 0) -> None:
        """Draws as Medium would, against whichever bot is playing."""
        while True:
            self.wait_for("#board:is([data-live], [data-turn=''])")
            if not self.page.get_attribute("#board", "data-turn"):
                return
            self.page.wait_for_timeout(think_ms)
            line = sensible_line(self.page.evaluate(PENS), self._dice)
            self.page.tap(f"#board [data-line='{line}']")
            self.wait_for(f"#board [data-line='{line}'][data-pen]")
