"""Every screen, and Master offline, in the engine of an Android 6 phone: `run.py browsers`."""

import os
import re
import socket
import subprocess
import sys

import pytest

from e2e.conftest import PHONE, SAVING_DATA, SEEDED
from e2e.player import PATIENCE_MS, Player
from e2e.tour import faults_on_tour
from tools.chromium import ARGUMENTS

FLAGS = [one.replace("=", '="', 1) + '"' if " " in one else one for one in ARGUMENTS]

CHECK_VISIBILITY = """Element.prototype.checkVisibility = function () {
    return this.getClientRects().length > 0 || getComputedStyle(this).display === 'contents';
};"""


def make_playwright_work(devtools):
    """It needs a newer method, which is lent to its own world and not to the page's."""
    worlds = []
    devtools.on("Runtime.executionContextCreated", lambda new: worlds.append(new["context"]))
    devtools.send("Runtime.enable")
    devtools.send("Page.enable")
    own = next(world["name"] for world in worlds if "playwright" in world["name"])
    script = {"source": CHECK_VISIBILITY, "worldName": own}
    devtools.send("Page.addScriptToEvaluateOnNewDocument", script)


@pytest.fixture
def player(playwright, host):
    with socket.create_server(("127.0.0.1", 0)) as unused:
        address = f"127.0.0.1:{unused.getsockname()[1]}"
    settings = {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QTWEBENGINE_REMOTE_DEBUGGING": address,
        "QTWEBENGINE_CHROMIUM_FLAGS": " ".join(
            [*FLAGS, "--no-sandbox", "--disable-gpu", "--enable-features=OverlayScrollbar"]
        ),
    }
    command = [sys.executable, "-m", "e2e.qt_window"]
    with subprocess.Popen(command, env=os.environ | settings, stderr=subprocess.PIPE) as window:
        try:
            said = []
            for row in window.stderr:
                said.append(row.decode())
                if b"DevTools listening" in row:
                    break
            else:
                pytest.fail("".join(said) + "See docs/development.md", pytrace=False)
            window.stderr.close()
            browser = playwright.chromium.connect_over_cdp(f"http://{address}", no_defaults=True)
            context, errors = browser.contexts[0], []
            context.set_default_timeout(PATIENCE_MS)
            context.on("weberror", lambda error: errors.append(str(error.error)))
            page = context.pages[0] if context.pages else context.wait_for_event("page")
            assert "Chrome/102." in page.evaluate("navigator.userAgent")
            page.set_viewport_size(PHONE["viewport"])
            page.emulate_media(reduced_motion="reduce")
            player = Player(page, host.url)
            make_playwright_work(player.devtools)
            player.devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
            player.devtools.send("Emulation.setScrollbarsHidden", {"hidden": True})
            yield player
            assert not errors
        finally:
            window.kill()


def test_every_screen_fits(player, tmp_path):
    player.page.add_init_script(f"if (location.protocol === 'http:') {{ {SEEDED + SAVING_DATA} }}")
    assert not faults_on_tour(player, pictures=tmp_path)


def test_master_and_its_review_offline(player, host):
    player.open().wait_until_offline_ready()
    host.stop()
    player.reload().start(difficulty="master", games=1).finish_game()
    assert not player.saved_record().is_unsearched
    player.open_the_chart()
    player.sees(re.compile("solved"))
