"""Safari 15.4 to 16.3, as far as Chromium can pretend. `chrome_102.py` has a real old engine."""

import pytest
from playwright.sync_api import expect

from e2e.player import hard_to_search
from e2e.test_review import GREEDY
from formats.game_tokens import token_for

NO_SIMD = "WebAssembly.validate = () => false;"
NO_DECOMPRESSION = "delete window.DecompressionStream;"


def test_hard_and_the_coach_search_without_vectors(phones, host):
    player = phones.new(script=NO_SIMD + NO_DECOMPRESSION).resume(hard_to_search())
    assert player.wait_for_turn()
    assert not player.saved_record().is_unsearched
    player.open(f"#review={token_for(GREEDY)}").page.wait_for_selector("#chart rect")
    assert host.asked_for("scalar")
    assert not host.asked_for("code/core.")
    assert not host.asked_for("openings")


@pytest.mark.parametrize("lack", [NO_SIMD, NO_DECOMPRESSION], ids=["SIMD", "DecompressionStream"])
def test_master_is_plainly_out_of_reach_and_is_not_downloaded(phones, host, lack):
    player = phones.new(script=lack, offline_play=True).open()
    player.sees("Ready to play offline. Bear, Yak and Master need a newer browser.")
    player.wait_until_offline_ready()
    host.stop()
    player.resume(hard_to_search("master")).sees("Master needs a newer browser.")
    expect(player.button("Download")).to_have_count(0)
    player.press("Let Hard stand in")
    assert player.wait_for_turn()
    assert not host.asked_for("pyodide")
