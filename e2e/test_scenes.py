"""The story of a game, and how scenes play, step and speak."""

from playwright.sync_api import expect

from doubles import new_record
from e2e.test_review import GREEDY, HAND_BACK
from formats.game_tokens import token_for

STORY = f"#story={token_for(GREEDY)}&you=red"
# A phone with one voice for English that needs the network, and one that does not.
VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class extends EventTarget {
        constructor(text) { super(); this.text = text; }
    };
    Object.defineProperty(window, 'speechSynthesis', { value: {
        getVoices: () => [false, true].map((localService) => ({
            lang: 'en-GB', localService, default: !localService,
        })),
        cancel() {},
        speak(said) {
            spoken.push([said.text, said.voice.localService]);
            setTimeout(() => said.dispatchEvent(new Event('end')));
        },
    }});
"""


def to_the_mistake(player):
    expect(player.page.locator("#study-note")).to_contain_text("1 of")
    while not player.button("Try again").is_visible():
        player.press("Next")


def test_a_review_shows_the_line_that_decided_it_asks_again_and_leads_to_a_lesson(player):
    player.resume(new_record([GREEDY.moves], board=3)).press("Review")
    to_the_mistake(player)
    player.sees("What decided it")
    assert player.drawn == sorted(GREEDY.moves[:16])
    expect(player.page.locator("#board .judged.wrong")).to_be_visible()
    told = player.scenes()
    assert "Rhino" in " ".join(told)
    assert told[-1] == "The better line gets 3 boxes more."
    expect(player.page.locator("#scene-pair > div > p:last-child")).to_have_text(["45", "72"])
    player.press("Details")
    player.sees("c2")
    player.press("Back")

    player.press("Try again")
    player.answer(HAND_BACK)
    player.press("Done")
    player.reload().sees("What decided it")
    player.press("Next")
    player.sees("Practise this")
    player.press("Handing back two")
    expect(player.button("Let me try")).to_be_visible()


def test_scenes_play_by_themselves_and_can_be_paused_stepped_and_replayed(phones):
    player = phones.new(reduced_motion="no-preference")
    player.take_the_clock()
    to_the_mistake(player.open(STORY))
    first = player.scene.inner_text()
    player.press("Pause")
    player.page.clock.run_for(20_000)
    expect(player.scene).to_have_text(first)
    player.press("Play")
    player.page.clock.run_for(40_000)
    expect(player.page.locator("#scene-pair")).to_be_visible()
    player.press("Previous scene")
    expect(player.page.locator("#board .counted").first).to_be_visible()
    player.press("Next scene")
    player.press("Replay")
    expect(player.scene).to_have_text(first)


def test_scenes_are_read_aloud_only_when_asked_and_only_by_a_voice_on_the_device(phones):
    player = phones.new(script=VOICES).open("#lesson=closing")
    player.sees("Draw the fourth side")
    assert player.page.evaluate("spoken") == []
    player.press("Read aloud")
    told = player.scenes()
    assert player.page.evaluate("spoken") == [[words, True] for words in told]
    expect(player.reload().button("Read aloud")).to_have_attribute("aria-pressed", "true")

    nepali = phones.new(script=VOICES, locale="ne").open("#lesson=closing")
    expect(nepali.scene).to_be_visible()
    expect(nepali.page.locator("#scene-voice")).to_be_hidden()
