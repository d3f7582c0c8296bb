"""A walk through every screen. Add a new screen to it."""

import json

from doubles import new_record
from e2e.checks import broken_words, english_words, overflow, violations
from e2e.conftest import PHONE
from e2e.player import fixture, hard_to_search
from e2e.test_review import GREEDY
from formats.game_tokens import token_for
from rules.board import board_of
from rules.game import Game
from tools.opponent import play_out

FIVE = play_out(new_record([], board=5).match.game, 4).moves

SIZES = [(320, 568), (360, 640), (640, 360), (768, 1024), (1440, 900)]
# Names, the glossary's English, the switch back, and a key.
NEVER_TRANSLATED = {
    *("Kotha", "Bishweshwar", "Rana", "banaune", "khel", "Dot", "Box", "Chain", "Loop", "Draw"),
    *("English", "Enter"),
}


def faults_on_tour(player, is_nepali=False, pictures=None):
    """The tour is long, so it goes on past a fault. `pictures` is a folder for screenshots."""
    faults = []
    for number, screen in enumerate(tour(player)):
        if pictures:
            player.page.screenshot(path=pictures / f"{number:02} {screen}.png")
        faults += [(screen, fault) for fault in violations(player)]
        if is_nepali:
            faults += [(screen, word) for word in english_words(player) - NEVER_TRANSLATED]
        for width, height in SIZES:
            player.page.set_viewport_size({"width": width, "height": height})
            spill = overflow(player)
            is_fixed = screen.startswith(("match", "scene"))
            scrolls = spill["across"] or (is_fixed and spill["down"] > 0)
            found = ["scrolls"] * bool(scrolls) + spill["outside"] + broken_words(player)
            faults += [(screen, width, fault) for fault in found]
            if screen.startswith("match"):
                least = 23 if "another size" in screen else 48
                assert player.centre(1)[0] - player.centre(0)[0] >= least
        player.page.set_viewport_size(PHONE["viewport"])
    return faults


def tour(player):
    """Stops at each screen, in the player's language, and yields its name."""
    say = player.say
    player.open().sees(say("Download"))
    yield "settings"
    player.choose(who="phone")
    player.page.get_by_label(say("First player")).fill("Bishweshwar Rana")
    yield "settings with names"
    player.choose(players=4, board="other")
    yield "settings for four on another size"
    player.choose(players=2, board=4)
    player.press(say("Options"))
    player.page.get_by_label(say("Allow taking a line back")).check()
    yield "options"
    player.press(say("Done"))
    player.follow(say("How to play"))
    player.sees(say("In Nepali"))
    yield "help"
    player.press(say("Back"))
    player.resume(new_record([FIVE, FIVE[:44]], who="phone", board=5, games=5))
    yield "match of two"
    player.press(say("Back"))
    player.press(say("Play"))
    yield "question"
    player.press(say("Keep the old one"))
    player.page.wait_for_function("!history.state.dialog")
    player.resume(new_record([FIVE, FIVE, FIVE[:-1]], who="phone", board=5)).draw(FIVE[-1])
    yield "match result"
    player.press(say("Back"))
    four = {"who": "phone", "board": 5, "players": 4, "seat-green": "medium"}
    player.resume(new_record([FIVE, FIVE[:45]], **four)).wait_for_turn()
    yield "match of four"
    player.open().resume(new_record([FIVE] * 2 + [FIVE[:-1]], **four)).finish_game()
    yield "match result for four"
    player.press(say("Review"))
    player.sees(say("The coach judges only games between two pens."))
    yield "review of four"
    for columns, rows in ((10, 10), (2, 10), (10, 2)):
        player.open().resume(new_record([[0, 1]], board="other", columns=columns, rows=rows))
        yield "match on another size"
    player.press(say("Back"))
    player.resume(new_record([[0]], difficulty="master", board=5, pen="blue")).sees(say("Download"))
    yield "match that will need the search"
    player.press(say("Back"))
    player.resume(hard_to_search("master")).sees(say("Let Hard stand in"))
    yield "match waiting for the search"
    player.press(say("Back"))
    player.store("watch", json.dumps(new_record([FIVE[:-1]], who="watch", board=5).encode()))
    player.page.goto("about:blank")
    player.page.goto(player.url + "#watch")
    player.press(say("Pause"))
    if player.turn:
        player.press(say("Step"))
    player.sees(say("Review"))
    yield "match of bots"
    player.press(say("Back"))
    player.follow(say("Watch the bots"))
    player.page.get_by_label(say("Red’s level")).select_option("master")
    player.sees(say("Download"))
    player.press(say("Pause"))
    yield "match of bots with no search"
    player.press(say("Back"))
    yield from coach_tour(player)
    yield from school_tour(player)
    player.store("settings", "{")
    player.open().sees(say("A save was damaged and could not be opened. It has been kept aside."))
    yield "notice"


def coach_tour(player):
    say = player.say
    player.resume(new_record([FIVE[:2]], board=5)).page.wait_for_selector("#goal")
    yield "match of a newcomer"
    for pen, name in (("blue", "stamp"), ("red", "sketch")):
        record = new_record([GREEDY.moves[:-1]], board=3, games=1, pen=pen, difficulty="class-3")
        player.open().resume(record).finish_game()
        player.page.wait_for_selector(f"#result-picture .{name}")
        yield f"match result with a {name}"
    player.open().resume(new_record([FIVE[:20]], board=5)).press(say("Show chains"))
    player.page.wait_for_selector(".overlay text")
    yield "match with the chains"
    player.press(say("Hint"))
    player.page.wait_for_selector("#board .suggested[d]", state="attached")
    yield "match with a hint"
    player.store("history", json.dumps(fixture("history-1")))
    player.open("#history").page.wait_for_selector("#match-list li + li")
    yield "history"
    player.press(say("Open a game"))
    player.page.locator("#open-text").fill("b1 c2")
    player.page.locator("#open-review").click()
    yield "open a game"
    player.press(say("{columns} by {rows}", columns=3, rows=3))
    yield "game understood"
    player.page.locator("#open-review").click()
    player.page.wait_for_selector("#chart")
    player.page.wait_for_selector("#analysis-progress", state="hidden")
    yield "review"
    player.press(say("Share"))
    yield "share"
    player.press(say("Done"))
    player.press(say("Try again from here"))
    player.sees(say("Playing on"))
    yield "try again"
    player.open(f"#analysis={token_for(Game(board_of(6)).play(0))}&values=1")
    # Stop is pressed in the frame that shows it, before the search can end.
    stop = "document.querySelector('#analysis-search button').click()"
    player.until(f"document.querySelector('#board .estimate') && !{stop}")
    yield "estimates"
    player.open(f"#review={token_for(Game(board_of(5)).play_all(FIVE))}&at=32&values=1")
    player.board.scroll_into_view_if_needed()
    player.draw(FIVE[40], FIVE[41])
    player.page.wait_for_selector("#analysis-progress", state="hidden")
    yield "analysis"
    player.press(say("Comment"))
    yield "comment"
    player.press(say("Cancel"))
    player.press(say("Share"))
    player.page.get_by_label(say("Show a QR code")).check()
    player.page.wait_for_selector("#share-code svg")
    yield "share with a code"
    player.press(say("Done"))
    player.press(say("Set up a position"))
    player.page.wait_for_selector("#setup-form")
    player.board.scroll_into_view_if_needed()
    player.draw(*(line for line in board_of(5).box_lines[0] if line not in player.drawn))
    yield "setting up"
    player.store("progress", json.dumps(fixture("progress-2")))
    player.open("#learn").page.wait_for_selector("#trail .walker")
    yield "trail"
    player.open("#opponent=master").sees(say("Snow leopard"))
    yield "opponent"
    player.open("#first-game").sees(say("Join two dots."))
    yield "scene of the first game"
    player.open("#run").press(say("Start"))
    yield "scene of a run"
    player.open("#puzzles").page.locator("#own-list a").click()
    player.answer(GREEDY.moves[16])
    player.press(say("Show me"))
    yield "scene of an own puzzle"
    player.scenes()
    yield "scene of two endings"
    player.press(say("Details"))
    player.sees(say("The ending"))
    yield "ending"
    player.open(f"#story={token_for(Game(board_of(5)).play_all(FIVE))}&you=red&level=medium")
    for _ in range(2):
        player.page.wait_for_selector("#study-buttons > button")
        player.scenes()
        yield "scene of a story"
        player.press(say("Next"))
    player.open("#history").sees(say("Worth practising"))
    yield "history with faults"
    player.open("#lesson=counting").sees(say("Let me try"))
    yield "scene of a lesson"
    player.open("#lesson=middle&step=5").press(say("Show me"))
    player.page.wait_for_selector("#board .pen")
    yield "scene of a test"
    for drill in ("boxes", "who-gives"):
        player.open(f"#drill={drill}").page.wait_for_selector("[data-scene]")
        yield "scene of a drill"
    player.open("#puzzles").sees(say("All themes"))
    yield "puzzles"
    player.open("#puzzle=today").sees(say("Find the way to win."))
    yield "scene of a puzzle"


def school_tour(player):
    say, page = player.say, player.page
    player.open("#people").press(say("Add a list of names"))
    page.get_by_label(say("Paste or type names")).fill("Bishweshwar Rana\nगीता थापा\nराम")
    yield "list of names"
    player.press(say("Add"))
    page.wait_for_selector("#everyone-rows tr:nth-child(4)")
    yield "people"
    player.press(say("Change me"))
    yield "person"
    player.press(say("Cancel"))
    player.press("Bishweshwar Rana")
    player.choose(who="phone", players=2, board=3, games=1)
    player.press(say("Seat 2"))
    page.wait_for_selector("#seat-faces .face")
    yield "seat picker"
    player.press("गीता थापा")
    yield "settings with people"
    player.press(say("Play"))
    player.draw(*range(24))
    page.wait_for_selector("#result .tally")
    yield "match result with a tally"
    player.open("#tournament").press(say("Pick everyone"))
    yield "new tournament"
    player.press(say("Start"))
    page.locator(".pairing").first.click()
    yield "result entry"
    page.locator("#result-entry .face").first.click()
    yield "round"
    page.locator("#tournament-tabs [value=players]").check()
    yield "entrants"
    player.press(say("End it now"))
    page.locator("#question-yes").click()
    page.wait_for_selector("#podium svg")
    yield "standings"
    player.open("#print=counting").page.wait_for_selector(".a4")
    yield "paper"
