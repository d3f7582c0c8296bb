import json
import re

import pytest
from playwright.sync_api import expect

from e2e.player import fixture
from e2e.test_failures import FORBID_STORAGE

pytestmark = pytest.mark.installs


def test_the_browsers_language_is_used_before_python_arrives(phones, host):
    release = host.hold_back("micropython.wasm")
    player = phones.new(locale="ne-NP")
    player.page.goto(player.url, wait_until="commit")
    player.press("खेल्नुहोस्")
    release()
    player.draw(0)
    expect(player.page.locator("html")).to_have_attribute("lang", "ne")
    expect(player.page.locator("#match-title")).to_have_text("खेल १ / ३")
    expect(player.page.locator("#spoken")).to_contain_text("तपाईंले b9 कोर्नुभयो।")
    expect(player.line(0)).to_have_accessible_name("b9, तेर्सो, पङ्क्ति १, ठाउँ १, रातोले कोरेको")


@pytest.mark.soak
def test_the_switch_works_offline_is_remembered_and_keeps_the_match(phones, host):
    player = phones.new(offline_play=True).open()
    player.wait_until_offline_ready()
    phones.expect_errors("sw.js|fetching the script")
    host.stop()
    player.start(who="phone").draw(3)
    player.press("Back")
    player.follow("नेपाली")
    player.sees("जारी राख्नुहोस्")
    assert json.loads(player.stored("language")) == fixture("language-1")
    player.open().press("जारी राख्नुहोस्")
    player.sees("तपाईंको पालो")
    assert player.drawn == [3]
    player.press("पछाडि")
    player.follow("English")
    player.sees("Who is playing")


def test_the_switch_works_where_nothing_can_be_stored(phones):
    player = phones.new(script=FORBID_STORAGE).open()
    player.follow("नेपाली")
    player.page.wait_for_url(re.compile("lang=ne"))
    player.reload().sees("को खेल्ने")
