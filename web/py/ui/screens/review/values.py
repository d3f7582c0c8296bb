"""What each free gap leads to, for the player who is to draw. It needs no browser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import numerals, say
from coach.findings import result_of
from coach.sentences import joined
from formats.notation import line_name
from ui.widgets.board.drawing import HALF_BOX

if TYPE_CHECKING:
    from coach.findings import Finding
    from play.analysis import Analysis
    from play.cast import Cast
    from rules.board import Board

BEST_NAMED = 3


def values_markup(board: Board, values: dict[int, Finding]) -> str:
    """A win is a solid disc, a draw a ring and a loss bare, so that no colour is needed."""
    if not values:
        return ""
    radius = min(34, 16 + 2 * max(board.rows, board.columns))
    parts = [f'<g class="values" style="font-size:{radius * 1.16}px">']
    for line in sorted(values):
        x, y = (HALF_BOX * part for part in board.line_centre(line))
        kind = ("lost", "level", "won")[result_of(values[line].low) + 1]
        parts.append(f'<g class="{kind}" data-value="{line}">')
        parts.append(f'<circle cx="{x}" cy="{y}" r="{radius}"/>')
        parts.append(f'<text x="{x}" y="{y}">{_figure(values[line])}</text></g>')
    return "".join(parts) + "</g>"


def value_notes(values: dict[int, Finding]) -> dict[int, str]:
    return {line: _spoken(value) for line, value in values.items()}


def values_words(analysis: Analysis, cast: Cast) -> str:
    """The key to the marks, and the best lines once they are known to be."""
    game, values = analysis.game, analysis.analyst.values
    if not (analysis.analyst.shows_values and game.turn):
        return ""
    if game.turn == cast.you:
        whose = say("Your final margin after each line.")
    else:
        whose = say("{pen}’s final margin after each line.", pen=cast[game.turn])
    if analysis.analyst.has_all_values:
        most = max(value.low for value in values.values())
        best = [line for line in sorted(values) if values[line].low == most]
        names = ", ".join(line_name(game.board, line) for line in best[:BEST_NAMED])
        names += "…" if best[BEST_NAMED:] else ""
        return joined(
            whose, say("Best: {lines} ({value}).", lines=names, value=_figure(values[best[0]]))
        )
    if analysis.analyst.is_valuing:
        return joined(whose, say("Working…"))
    if not values:
        return say("No line’s value is proved this early.")
    return joined(whose, say("W wins and L loses. A blank is not proved."))


def _figure(value: Finding) -> str:
    if not value.is_exact:
        return say("W") if value.low > 0 else say("L")
    return ("−", "", "+")[result_of(value.low) + 1] + numerals(str(abs(value.low)))


def _spoken(value: Finding) -> str:
    if not value.is_exact:
        return say("wins") if value.low > 0 else say("loses")
    if value.low > 0:
        return say("wins by {margin}", margin=value.low)
    return say("loses by {margin}", margin=-value.low) if value.low else say("draws")
