"""A person with a phone: the page as a player meets it, touched with real touch events."""

import json
import os
import re
from pathlib import Path

from playwright.sync_api import expect

from bots.dice import Dice
from bots.levels import level_named
from doubles import new_record
from formats.record import Record
from kotha.site.languages import languages
from rules.game import other
from tools.opponent import PENS, play_out, sensible_line

PATIENCE_MS = int(os.environ.get("KOTHA_PATIENCE_MS", 60_000))
CENTRE = """(line) => {
    const box = document.querySelector(`#board [data-line="${line}"]`).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
UNSHIELDED = "(point) => document.elementFromPoint(...point).id !== 'shield' && point"
UNECHOED = """(point) => {
    if (!window.lastLift) {
        window.lastLift = {};
        addEventListener('pointerup', (lift) => lift.target.closest('#board') && (lastLift = lift));
    }
    const isNear = point && Math.hypot(point[0] - lastLift.x, point[1] - lastLift.y) < 17;
    return !(isNear && new Event('now').timeStamp - lastLift.timeStamp < 400) && point;
}"""
# Playwright's clock numbers its timers from 10¹², which MicroPython cannot hand back to cancel one.
SMALL_TIMER_NUMBERS = """{
    const [set, clear, timers] = [setTimeout, clearTimeout, [null]];
    window.setTimeout = (...given) => timers.push(set(...given)) - 1;
    window.clearTimeout = (number) => clear(timers[number]);
}"""
MAY_DRAW = "document.querySelector('#board[data-live]')"


def fixture(name):
    path = Path(__file__).parent.parent / f"tests/fixtures/{name}.json"
    return json.loads(path.read_text(encoding="utf-8"))


def hard_to_search(level="hard"):
    """A match in which it is the bot's turn, and even Hard would need the search."""
    hard = level_named("hard")
    start = new_record([]).match.game
    game = play_out(start, 3, lambda game: hard.plain_line(game.position, Dice(1)) is None)
    return new_record([game.moves], difficulty=level, games=1, pen=other(game.turn))


class Player:
    def __init__(self, page, url, locale="en"):
        self.words = next(one.words for one in languages() if locale.startswith(one.code))
        self.page = page
        self.url = url
        self.devtools = page.context.new_cdp_session(page)
        self.dice = Dice(1)

    def say(self, text, **numbers):
        digits = str.maketrans("0123456789", self.words["0123456789"])
        values = {name: str(number).translate(digits) for name, number in numbers.items()}
        return self.words[text].format(**values)

    def open(self, route=""):
        self.page.goto(route if "://" in route else self.url + route)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-state=ready]", state="attached")
        return self

    def reload(self):
        # A dialog that has just closed is still going back, which would cancel the reload.
        self.page.wait_for_function(
            "() => !history.state?.dialog || document.querySelector('dialog[open]')"
        )
        self.page.reload()
        return self.ready()

    def take_the_clock(self):
        self.page.clock.install()
        self.page.context.add_init_script(SMALL_TIMER_NUMBERS)

    def freeze(self, milliseconds):
        """As a phone does to a page that is out of sight."""
        self.devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
        self.page.wait_for_timeout(milliseconds)
        self.devtools.send("Page.setWebLifecycleState", {"state": "active"})
        for enabled in (False, True):
            self.devtools.send("Emulation.setFocusEmulationEnabled", {"enabled": enabled})

    def wait_until_offline_ready(self):
        self.page.wait_for_selector("html[data-offline=ready]", state="attached")

    def choose(self, **settings):
        for name, value in settings.items():
            if name in ("columns", "rows"):
                self.page.locator(f"[name={name}]").fill(str(value))
            else:
                self.page.locator(f"input[name={name}][value='{value}']").check()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def start(self, **settings):
        self.choose(**settings)
        self.press("Play")
        expect(self.board).to_be_visible()
        return self

    def resume(self, record):
        """Opens the page on a match that was saved earlier."""
        if self.page.url == "about:blank":
            self.open()
        self.store("match", json.dumps(record.encode()))
        self.reload()
        self.press(self.say("Resume"))
        expect(self.board).to_be_visible()
        return self

    def store(self, key, text):
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"kotha:{key}", text]
        )

    def stored(self, key):
        return self.page.evaluate("(key) => localStorage.getItem(key)", f"kotha:{key}")

    def saved_record(self, key="match"):
        return Record.decode(json.loads(self.stored(key)))

    def sees(self, text):
        words = re.compile(re.escape(text)) if isinstance(text, str) else text
        shown = self.page.get_by_text(words).filter(visible=True)
        expect(shown.and_(self.page.locator(":not(#spoken *)")).first).to_be_visible()

    @property
    def board(self):
        return self.page.locator("#board")

    @property
    def turn(self):
        return self.board.get_attribute("data-turn")

    @property
    def pens(self):
        return self.page.evaluate(PENS)

    @property
    def drawn(self):
        return [line for line, pen in enumerate(self.pens) if pen]

    def line(self, line):
        return self.page.locator(f"#board [data-line='{line}']")

    def suggested_line(self):
        dashes = self.page.locator("#board .suggested[d]").get_attribute("d")
        paths = self.page.locator("#board [data-line] path").evaluate_all(
            "(paths) => paths.map((path) => path.getAttribute('d'))"
        )
        return paths.index(dashes)

    def open_the_chart(self):
        """Of a finished game for two, whose review begins with its story."""
        self.press(self.say("Review"))
        self.press(self.say("Chart"))

    @property
    def scene(self):
        return self.page.locator("[data-scene]").filter(visible=True)

    def scenes(self):
        """Steps through those on show, and gives their words."""
        told = [self.scene.inner_text()]
        while self.page.locator("#scene-dots i").count():
            self.press(self.say("Next scene"))
            told.append(self.scene.inner_text())
        return told

    def boxes(self, pen):
        return self.page.locator(f"#board [data-box][data-pen={pen}]").count()

    def centre(self, line):
        return self.page.evaluate(CENTRE, line)

    def until(self, expression):
        """Its first true value. Playwright's own waits would take most of a game's time."""
        return self.page.evaluate(
            f"""async () => {{
                for (const end = performance.now() + {PATIENCE_MS}; performance.now() < end; ) {{
                    const value = {expression};
                    if (value) return value;
                    await new Promise(requestAnimationFrame);
                }}
                throw new Error({json.dumps(f"never true: {expression}")});
            }}"""
        )

    def touch(self, kind, *points):
        """`kind` is Start, Move, End or Cancel; `points` are the fingers that are down."""
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers}
        )

    def tap(self, line):
        self.tap_at(self.reach_for(line))

    def reach_for(self, line, when="true"):
        """Its centre, once a touch there is no longer the echo of a press or of a tap."""
        return self.until(f"{when} && ({UNECHOED})(({UNSHIELDED})(({CENTRE})({line})))")

    def tap_at(self, point):
        self.touch("Start", point)
        self.touch("End")

    def double_tap(self, target):
        """As a thumb does it: 180 ms apart, and a little to one side."""
        target.hover()
        self.page.wait_for_selector("#shield", state="hidden")
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.tap_at((x, y))
        self.page.wait_for_timeout(180)
        self.tap_at((x + 5, y - 6))
        self.page.wait_for_selector("#shield", state="hidden")

    def dots_of(self, line):
        """The two ends of a gap, on the screen."""
        (x, y), first, second, is_across = self.until(
            f"""({UNSHIELDED})(({CENTRE})({line})) && [...[{line}, 0, 1].map({CENTRE}),
                !!document.querySelector('#board [data-line="{line}"][aria-label*=across]')]"""
        )
        half = (second[0] - first[0]) / 2
        return [(x + way * half, y) if is_across else (x, y + way * half) for way in (-1, 1)]

    def stroke(self, line):
        """From dot to dot, either way, with each end up to 7 px off."""
        ends = self.dots_of(line)[:: self.dice.pick((1, -1))]
        start, end = ([part + self.dice.below(15) - 7 for part in dot] for dot in ends)
        self.until(f"({UNSHIELDED})({start})")
        self.touch("Start", start)
        self.touch("Move", end)
        self.touch("End")

    def draw(self, *lines, by_stroke=False):
        for line in lines:
            point = self.reach_for(line, MAY_DRAW)
            self.stroke(line) if by_stroke else self.tap_at(point)
            self.until(f"!!document.querySelector('#board [data-line=\"{line}\"][data-pen]')")

    def answer(self, line):
        """Draws a line that the coach may take off the board at once, to show the choice again."""
        self.tap_at(self.reach_for(line, MAY_DRAW))

    def wait_for_turn(self):
        """True when a person here may draw, False when the game is over."""
        self.page.wait_for_selector("#board:is([data-live], [data-turn=''])")
        return self.turn != ""

    def sensible_line(self):
        return sensible_line(self.pens, self.dice)

    def finish_game(self, by_stroke=False, board=None):
        is_over = "document.querySelector('#board').dataset.turn === ''"
        while not all(pens := self.until(f"({MAY_DRAW} || {is_over}) && ({PENS})()")):
            self.draw(sensible_line(pens, self.dice, board), by_stroke=by_stroke)
