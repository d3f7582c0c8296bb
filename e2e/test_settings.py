import pytest
from playwright.sync_api import expect

from doubles import new_record

USUAL = {
    "Who is playing": "With bots",
    "Your pen": "Red",
    "Games": "3",
    "Difficulty": "Medium",
    "Board": "4 by 4 boxes",
    "Who opens the next game": "Each in turn",
}


def chosen(player):
    return player.page.evaluate("Object.fromEntries(new FormData(document.forms.settings))")


def test_six_settings_stand_above_play_on_the_first_screen(player):
    play = player.button("Play").bounding_box()
    assert play["y"] + play["height"] <= 640
    for setting, usual in USUAL.items():
        group = player.page.get_by_role("group", name=setting, exact=True)
        expect(group.get_by_role("radio", name=usual, exact=True)).to_be_checked()
        assert group.bounding_box()["y"] + group.bounding_box()["height"] <= play["y"]


def test_settings_that_do_not_apply_are_hidden(player):
    player.choose(who="phone", games=1)
    for setting in ("Difficulty", "Who opens the next game"):
        expect(player.page.get_by_role("group", name=setting)).to_be_hidden()


def test_settings_are_remembered_and_usable_before_python_arrives(player, host):
    player.choose(pen="blue", opener="loser", games=5, difficulty="easy", board=5)
    before = chosen(player)
    let_through = host.hold_back("micropython.wasm")
    player.devtools.send("Network.enable")
    player.devtools.send("Network.setBypassServiceWorker", {"bypass": True})
    player.page.reload(wait_until="domcontentloaded")
    assert chosen(player) == before
    player.choose(who="phone", board=3)
    player.press("Play")
    expect(player.button("Play")).to_have_attribute("aria-busy", "true")
    let_through()
    expect(player.board.locator("[data-line]")).to_have_count(24)
    assert player.saved_record().terms.kind == "phone"


def test_an_unfinished_match_is_kept_and_replacing_it_asks_first(player):
    player.start(who="phone").draw(0)
    player.press("Back")
    player.press("Play")
    player.press("Keep the old one")
    player.press("Resume")
    assert player.drawn == [0]
    player.press("Back")
    player.press("Play")
    player.press("New match")
    expect(player.board).to_be_visible()
    assert player.drawn == []


def test_back_closes_a_dialog_then_leaves_the_match(player):
    player.start(who="phone").draw(0)
    player.follow("How to play")
    player.sees("Handing back two")
    player.page.go_back()
    player.press("Options")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    player.page.go_back()
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    player.draw(1)
    player.page.go_back()
    expect(player.button("Resume")).to_be_visible()


@pytest.mark.parametrize("route", ["#play", "#nowhere"])
def test_a_route_with_nothing_behind_it_shows_the_settings(phones, route):
    expect(phones.new().open(route).button("Play")).to_be_visible()


def test_how_to_play_is_fetched_when_opened_and_draws_its_diagrams(phones, host):
    player = phones.new(service_workers="block").open()
    assert not host.asked_for("code/help")
    player.follow("How to play")
    figures = player.page.locator("#help figure")
    expect(figures.locator("svg.board")).to_have_count(8)
    finished = figures.filter(has_text="Blue wins by five boxes to four")
    assert [finished.locator(f"[data-box][data-pen={pen}]").count() for pen in ("blue", "red")] == [
        5,
        4,
    ]
    expect(player.page.locator("#help [lang=ne]")).to_contain_text(
        ["थोप्लो", "साङ्लो", "घेरो", "बराबरी"]
    )


def test_a_name_is_shown_as_text(player):
    name = "<img onerror=…>"
    player.choose(who="phone")
    player.page.get_by_label("First player").fill(name)
    player.resume(new_record([list(range(23))], who="phone", board=3, pen="blue")).draw(23)
    expect(player.page.locator("#near .name")).to_have_text(name)
    player.sees("<img wins the game")
    expect(player.page.locator("#spoken")).to_contain_text(name)
    assert player.page.locator("img").count() == 0


def test_sound_and_vibration_obey_their_switch(phones):
    script = """window.felt = [];
        navigator.vibrate = () => felt.push('buzz');
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => felt.push('note');"""
    player = phones.new(script=script).open().start(who="phone")
    player.draw(0, 4, 20, 21)
    expect(player.page.locator("#spoken")).to_contain_text("One box")
    assert set(player.page.evaluate("felt.splice(0)")) == {"note", "buzz"}
    player.press("Options")
    player.page.get_by_label("Sound and vibration").uncheck()
    player.press("Done")
    player.draw(3)
    expect(player.page.locator("#spoken")).to_contain_text("h9")
    assert player.page.evaluate("felt") == []


def test_install_uses_the_browsers_offer(player):
    player.page.evaluate(
        """dispatchEvent(Object.assign(new Event('beforeinstallprompt'),
            { prompt: () => { window.prompted = true; } }))"""
    )
    player.press("Install")
    assert player.page.evaluate("window.prompted")


def test_install_gives_the_steps_on_ios(phones):
    player = phones.new(script="navigator.standalone = false;").open()
    player.sees("Install first")
    player.press("Install")
    for words in ("Add to Home Screen", "wait for “Ready to play offline”", "save a backup"):
        player.sees(words)


def test_sound_is_unlocked_inside_a_gesture(phones):
    as_on_ios = """let state = 'suspended';
        Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => state });
        AudioContext.prototype.resume = async () => {
            if (['touchend', 'click', 'keydown'].includes(window.event?.type)) state = 'running';
        };
        window.heard = [];
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => heard.push(state);"""
    player = phones.new(script=as_on_ios).open()
    player.sees("6 MB download")
    player.start(pen="blue")
    player.page.wait_for_function("heard.length")
    assert set(player.page.evaluate("heard")) == {"running"}


def test_names_are_offered_on_this_phone_and_used_throughout(phones):
    name = "कृष्ण बहादुर श्रेष्ठ"
    player = phones.new(viewport={"width": 320, "height": 568}).open()
    expect(player.page.get_by_label("First player")).to_be_hidden()
    player.choose(who="phone")
    player.page.get_by_label("Second player").fill("x" * 30 + "श्रेष्ठ")
    expect(player.page.get_by_label("Second player")).to_have_value("x" * 30)
    player.page.get_by_label("Second player").fill(name)
    game = list(range(24))
    player.resume(new_record([game, game, game[:-1]], who="phone", board=3)).draw(23)
    player.sees(f"{name.split()[0]} won the last.")
    card = player.page.locator("#far .name")
    assert card.evaluate("(name) => name.scrollWidth <= name.clientWidth")
    player.open_the_chart()
    player.sees("Line 24 of 24")
    player.reload().sees(f"{name.split()[0]} wins the game")
