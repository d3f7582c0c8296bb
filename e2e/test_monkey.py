import json
import random
import time

import pytest

from formats.game_tokens import game_and_tree_in, game_in
from formats.record import Record
from formats.routes import Route
from rules.setups import as_set_up
from ui.widgets.board.drawing import inks_of

# Switching the language loads another page, in which nothing could be checked meanwhile.
KEEP_THE_LANGUAGE = """addEventListener('click', (event) => {
    if (event.target.closest('#languages')) { event.preventDefault(); event.stopPropagation(); }
}, true);"""
# Left alone, it would spend most of its time lost among the lists.
TOWARDS = {
    "match": """async () => {
        for (let press = 0; press < 6 && match.hidden; press++) {
            if (document.querySelector('[value=online]').checked) {
                document.querySelector('[value=phone]').click();
            }
            ['dialog[open] [value=yes]', '#play', '[data-back]']
                .flatMap((selector) => [...document.querySelectorAll(selector)])
                .find((button) => button.checkVisibility())?.click();
            await new Promise(requestAnimationFrame);
        }
        if (match.dataset.mode === 'online') document.querySelector('[data-back]').click();
    }""",
    "analysis": "() => { location.hash = 'analysis' }",
}
ON_THE_BOARD = """() => {
    if (document.querySelectorAll('.screen:not([hidden])').length !== 1) throw 'no screen';
    const board = document.getElementById('board');
    const pens = (kind) =>
        [...board.querySelectorAll(`[data-${kind}]`)].map((one) => one.dataset.pen);
    const key = match.dataset.mode === 'watch' ? 'watch' : 'match';
    const isLocal = !match.hidden && match.dataset.mode !== 'online';
    const saved = isLocal && localStorage[`kotha:${key}`];
    const address = document.querySelector('dialog[open]') ? '' : location.hash.slice(1);
    return board && [saved, address, pens('line'), pens('box'), board.dataset.turn];
}"""


@pytest.mark.parametrize(
    ("place", "steps", "boards"),
    [
        pytest.param("match", 1200, 5, marks=pytest.mark.soak),
        pytest.param("analysis", 500, 4, marks=pytest.mark.soak),
        pytest.param("match", 5000, 40, marks=pytest.mark.marathon),
        pytest.param("analysis", 1500, 20, marks=pytest.mark.marathon),
    ],
)
def test_a_monkey_cannot_reach_an_illegal_state(phones, relays, place, steps, boards):
    phones.use_relays([relays.start()])
    player = phones.new(script=KEEP_THE_LANGUAGE, reduced_motion="reduce").open()
    page, chance = player.page, random.Random(2026)
    sizes = [(360, 640), (640, 360), (320, 568)]
    width, height = sizes[0]
    boards_seen = set()

    def anywhere():
        return chance.uniform(0, width), chance.uniform(0, height)

    for step in range(steps):
        roll = chance.random()
        if roll < 0.01:
            width, height = chance.choice(sizes)
            page.set_viewport_size({"width": width, "height": height})
        elif roll < 0.02:
            page.evaluate(
                "history.state.depth > 0 && document.querySelector('[data-back]').click()"
            )
        elif roll < 0.06:
            first = anywhere()
            player.touch("Start", first)
            player.touch("Start", first, anywhere())
            player.touch("End")
        else:
            page.touchscreen.tap(*anywhere())
        if step % 25 == 0:
            found, drawn = checked_board(player)
            if found == place:
                boards_seen.add(drawn)
            else:
                page.evaluate(TOWARDS[place])
    assert len(boards_seen) > boards


def checked_board(player):
    """A match must be as it is saved, and a study as its address comes to say."""
    deadline = time.monotonic() + 10
    while shown := player.page.evaluate(ON_THE_BOARD):
        saved, address, *marks = shown
        game = Record.decode(json.loads(saved)).match.game if saved else game_at(address)
        if game is None:
            break
        lines, owners = inks_of(game), game.owners
        expected = [
            [lines.get(line) for line in range(game.board.line_count)],
            [owners.get(box) for box in range(game.board.box_count)],
            game.turn or "",
        ]
        if marks == expected:
            return "match" if saved else "analysis", game.drawn
        assert not saved
        assert time.monotonic() < deadline, address
    return None, None


def game_at(address):
    route = Route.read(address)
    if route and route.name in ("setup", "try"):
        game = game_in(route.text("now") or route.value)
        return as_set_up(game) if route.name == "setup" else game
    if not (route and route.name in ("review", "analysis") and route.text("at")):
        return None
    tree = game_and_tree_in(route)[1]
    return tree.start.play_all(tree.branches[int(route.text("on") or 0)][: int(route.text("at"))])
