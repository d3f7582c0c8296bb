import json
import random

import pytest

from formats.record import Record

# Switching the language loads another page, in which nothing could be checked meanwhile.
KEEP_THE_LANGUAGE = """addEventListener('click', (event) => {
    if (event.target.closest('#languages')) { event.preventDefault(); event.stopPropagation(); }
}, true);"""
TOWARDS_A_MATCH = """() => {
    if (document.querySelector('[value=online]').checked) {
        document.querySelector('[value=phone]').click();
    }
    ['dialog[open] [value=yes]', '#play', '[data-back]']
        .flatMap((selector) => [...document.querySelectorAll(selector)])
        .find((button) => button.checkVisibility())?.click();
}"""


@pytest.mark.soak
def test_a_monkey_cannot_reach_an_illegal_state(phones, relays):
    phones.use_relays([relays.start()])
    player = phones.new(script=KEEP_THE_LANGUAGE, reduced_motion="reduce").open()
    page, chance = player.page, random.Random(2026)
    sizes = [(360, 640), (640, 360), (320, 568)]
    width, height = sizes[0]
    boards_seen = set()

    def anywhere():
        return chance.uniform(0, width), chance.uniform(0, height)

    for step in range(5000):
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
        if step % 10 == 0:
            board = check_board_against_save(player)
            boards_seen.add(board)
            # Left alone, it would spend most of its time lost among the lists and the study.
            if board is None:
                page.evaluate(TOWARDS_A_MATCH)
    assert len(boards_seen) > 40


def check_board_against_save(player):
    shown = player.page.evaluate(
        """() => {
            if (document.querySelectorAll('.screen:not([hidden])').length !== 1) throw 'no screen';
            const match = document.getElementById('match');
            if (match.hidden || match.dataset.mode === 'online') return null;
            const pens = (kind) => [...document.querySelectorAll(`#board [data-${kind}]`)]
                .map((element) => element.dataset.pen ?? null);
            const key = match.dataset.mode === 'watch' ? 'watch' : 'match';
            const turn = document.getElementById('board').dataset.turn;
            return [localStorage.getItem(`kotha:${key}`), pens('line'), pens('box'), turn];
        }"""
    )
    if shown is None:
        return None
    saved, lines, boxes, turn = shown
    game = Record.decode(json.loads(saved)).match.game
    assert {n: pen for n, pen in enumerate(lines) if pen} == {s.line: s.pen for s in game.strokes}
    owners = {box: stroke.pen for stroke in game.strokes for box in stroke.boxes}
    assert {n: pen for n, pen in enumerate(boxes) if pen} == owners
    assert turn == (game.turn or "")
    return game.drawn
