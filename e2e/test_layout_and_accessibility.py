"""Every screen, at each size and in both themes: it fits, and axe-core has nothing against it."""

import pytest
from playwright.sync_api import expect

from doubles import new_record
from e2e.checks import broken_words, overflow
from e2e.tour import FIVE, faults_on_tour, tour

pytestmark = pytest.mark.installs


@pytest.mark.soak
@pytest.mark.parametrize(("locale", "theme"), [("en", "light"), ("ne", "dark")])
def test_every_screen_passes_axe_and_fits_and_no_match_or_scene_scrolls(phones, locale, theme):
    player = phones.new(locale=locale, color_scheme=theme, reduced_motion="reduce")
    faults = faults_on_tour(player, is_nepali=locale == "ne")
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.soak
def test_text_at_twice_the_size_stays_within_the_screen(phones):
    player = phones.new(reduced_motion="reduce")
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for screen in tour(player):
        assert player.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        spill = overflow(player)
        assert (spill["across"], spill["outside"]) == (0, []), screen
        assert broken_words(player) == [], screen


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
    player.resume(new_record([FIVE], who="phone", board=5))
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


def test_the_title_is_clear_of_play_on_a_phone_on_its_side(player):
    for width in (610, 640, 800):
        player.page.set_viewport_size({"width": width, "height": 360})
        title, play = (
            player.page.locator(one).bounding_box() for one in ("#home h1 span", "#play")
        )
        assert title["y"] + title["height"] <= play["y"], width
