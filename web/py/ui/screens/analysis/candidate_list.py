"""The lines that the search likes best, each with its chance and the play that it expects."""

from collections.abc import Callable

from base.words import say
from formats.notation import line_name
from play.estimates import EstimatedLine
from rules.board import Board
from ui.browser.dom import Element, by_id, make, on
from ui.screens.analysis.estimates import draw_words, rough, spoken_chance

LINES_NAMED = 8


class CandidateList:
    """Its buttons stay as the lines change places, and so keep the focus."""

    def __init__(self, follow: Callable[[EstimatedLine], None]) -> None:
        self._element = by_id("analysis-candidates")
        self._follow = follow
        self._candidates: list[EstimatedLine] = []
        self._buttons: list[Element] = []

    def show(self, board: Board, candidates: list[EstimatedLine]) -> None:
        if candidates == self._candidates:
            return
        self._candidates, self._element.hidden = candidates, not candidates
        while len(self._buttons) < len(candidates):
            self._add(len(self._buttons))
        for index, button in enumerate(self._buttons):
            button.hidden = index >= len(candidates)
        for button, one in zip(self._buttons, candidates):
            button.innerHTML = _markup(board, one)

    def _add(self, index: int) -> None:
        button = make("button", type="button")
        on(button, "click", lambda _: self._follow(self._candidates[index]))
        self._element.append(button)
        self._buttons.append(button)


def _markup(board: Board, candidate: EstimatedLine) -> str:
    names, chance = (
        [line_name(board, line) for line in candidate.play[:LINES_NAMED]],
        candidate.chance,
    )
    expected, rest = say("Expected play: {lines}.", lines=", ".join(names)), " ".join(names[1:])
    return (
        f'<span class="unseen">{names[0]}, {spoken_chance(chance)}. {expected}</span>'
        f'<i aria-hidden="true">{rough(chance.win)}</i>'
        f'<small aria-hidden="true">{draw_words(chance)}</small>'
        f'<span class="play" aria-hidden="true"><b>{names[0]}</b> {rest}</span>'
    )
