"""Every screen, at each size and in both themes: it fits, and axe-core has nothing against it."""

import json

import pytest
from playwright.sync_api import expect

from e2e.checks import overflow, violations
from e2e.player import hard_to_search, play_out, record_of

FIVE = play_out(record_of([], board=5).match.game, 4).moves
SIZES = [(320, 568), (360, 640), (640, 360), (768, 1024), (1440, 900)]


def tour(player):
    """Stops at each screen, and yields its name."""
    player.open().sees("6 MB download")
    yield "settings"
    player.press("Options")
    player.page.get_by_label("Your name").fill("Bishweshwar Rana")
    yield "options"
    player.press("Done")
    player.follow("How to play")
    player.sees("In Nepali")
    yield "help"
    player.press("Back")
    player.resume(record_of([FIVE, FIVE[:44]], who="phone", board=5, games=5))
    yield "match of two"
    player.press("Back")
    player.press("Play")
    yield "question"
    player.press("Keep the old one")
    player.page.wait_for_function("!history.state.dialog")
    player.resume(record_of([FIVE, FIVE, FIVE[:-1]], who="phone", board=5)).draw(FIVE[-1])
    yield "match result"
    player.press("Back")
    player.resume(hard_to_search()).sees("Go on without it")
    yield "match waiting for the search"
    player.press("Back")
    player.store("watch", json.dumps(record_of([FIVE[:-1]], who="watch", board=5).encode()))
    player.page.goto(player.url + "#watch")
    player.sees("wins the game")
    player.press("Pause")
    yield "match of bots"
    player.store("settings", "{")
    player.press("Back")
    player.reload().sees("was damaged")
    yield "notice"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(phones, theme):
    player = phones.new(color_scheme=theme, reduced_motion="reduce")
    assert {screen: found for screen in tour(player) if (found := violations(player))} == {}


def test_every_screen_fits_and_a_match_never_scrolls(phones):
    player = phones.new(reduced_motion="reduce")
    for screen in tour(player):
        for width, height in SIZES:
            player.page.set_viewport_size({"width": width, "height": height})
            spill = overflow(player)
            assert (spill["across"], spill["outside"]) == (0, []), (screen, width)
            if screen.startswith("match"):
                assert spill["down"] <= 0, (screen, width)
                assert player.centre(1)[0] - player.centre(0)[0] >= 48


def test_text_at_twice_the_size_stays_within_the_screen(phones):
    player = phones.new(reduced_motion="reduce")
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for screen in tour(player):
        assert player.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        spill = overflow(player)
        assert (spill["across"], spill["outside"]) == (0, []), screen


@pytest.mark.parametrize(
    ("size", "insets"),
    [
        ((375, 667), {"top": 44, "bottom": 34}),
        ((667, 375), {"left": 44, "right": 44, "bottom": 21}),
    ],
)
def test_a_match_keeps_inside_the_safe_area(phones, size, insets):
    width, height = size
    player = phones.new(viewport={"width": width, "height": height})
    player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    player.resume(record_of([FIVE], who="phone", board=5))
    for part in ("#match .bar", "#far", "#board", "#near", "#tray"):
        box = player.page.locator(part).bounding_box()
        assert box["x"] >= insets.get("left", 0)
        assert box["y"] >= insets.get("top", 0)
        assert box["x"] + box["width"] <= width - insets.get("right", 0)
        assert box["y"] + box["height"] <= height - insets["bottom"]


@pytest.mark.parametrize(("wish", "animation"), [("no-preference", "stroke"), ("reduce", "none")])
def test_animation_follows_the_players_wish(phones, wish, animation):
    player = phones.new(reduced_motion=wish).open().start(who="phone")
    player.draw(0)
    expect(player.line(0).locator("path")).to_have_css("animation-name", animation)
