"""Every test gets its own host and phones. A console error, or a request elsewhere, fails it."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.host import Host
from e2e.player import PATIENCE_MS, Player
from kotha.site.build import build_site
from tools.chromium import launch
from tools.local_relays import NO_RELAY

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SEEDED = """{
    let state = 12345;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}"""
# Shortens the pauses before a bot's lines. The watchdogs' timers, of a second or more, stay.
BRISK = """{
    const wait = setTimeout;
    window.setTimeout = (action, ms, ...rest) => wait(action, ms < 1000 ? ms / 10 : ms, ...rest);
}"""
# Makes the page give up on a quiet connection after two seconds, not twenty or more.
IMPATIENT = """{
    const wait = setTimeout;
    window.setTimeout = (action, ms, ...rest) => wait(action, ms >= 2e4 ? ms / 10 : ms, ...rest);
}"""
SAVING_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true });"
# The browser's own toolbar is a web page, which would take a third of each test's time. This list
# replaces Playwright's, so what matters of that is here too.
UNUSED_FEATURES = (
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxPopup"),
    *("AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    *("MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding"),
    "PreconnectToSearch",
)
NETWORK_ERRORS = "Failed to load resource|net::ERR_|fetching the script|Failed to fetch"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def playwright():
    """It holds this thread's event loop, so it must end before the other tests begin."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    # No page lives long enough to repay the optimising of its WebAssembly.
    unused = f"--disable-features={','.join(UNUSED_FEATURES)}"
    return launch(playwright, "--disable-gpu", "--js-flags=--liftoff-only", unused, is_light=True)


@pytest.fixture(scope="session")
def site():
    return build_site(NO_RELAY)


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


class Phones:
    """Keeping the site for offline play is a third of a test's time, so only some phones do."""

    def __init__(self, browser, host, installs=False):
        self.installs = installs
        self.browser = browser
        self.host = host
        self.contexts = []
        self.errors = []
        self.expected = []

    def new(self, brisk=True, script="", offline_play=False, **options):
        """Without `offline_play` the phone saves data, so Master's 6 MB waits to be asked."""
        # Drawing the animations in software would take a quarter of each test's time.
        usual = PHONE | {"reduced_motion": "reduce"}
        usual["service_workers"] = "allow" if self.installs or offline_play else "block"
        context = self.browser.new_context(**usual | options)
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        script = SEEDED + BRISK * brisk + SAVING_DATA * (not offline_play) + script
        context.add_init_script(f"if (location.protocol === 'http:') {{ {script} }}")
        context.on("console", self._note_message)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("request", self._note_request)
        return self.new_tab(context, options.get("locale", "en"))

    def use_relays(self, relays):
        self.host.site = build_site(relays)

    def new_tab(self, context, locale="en"):
        return Player(context.new_page(), self.host.url, locale)

    def expect_errors(self, pattern=NETWORK_ERRORS):
        """Chromium itself logs each request that a test has made to fail."""
        self.expected.append(pattern)

    def _note_message(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location.get('url')})")

    def _note_request(self, request):
        if not request.url.startswith((self.host.url, "blob:", "data:")):
            self.errors.append(f"a request left the site: {request.url}")

    def close(self):
        errors = list(self.errors)
        for context in self.contexts:
            context.close()
        return [text for text in errors if not any(re.search(p, text) for p in self.expected)]


@pytest.fixture
def phones(browser, host, request):
    phones = Phones(browser, host, bool(request.node.get_closest_marker("installs")))
    yield phones
    errors = phones.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def player(phones):
    return phones.new().open()
