"""What a screen reader is told as the match goes on."""

from base.words import say
from formats.notation import line_name
from play.players import Players
from rules.game import Game
from rules.match import Match
from ui.browser.dom import by_id, make
from ui.layouts.match.result import result_words, title_of

KEPT_ENTRIES = 6


def speak(match: Match, players: Players, change: int) -> None:
    """`change` is the number of lines that have been drawn, or taken back."""
    game, line_is_new = match.game, change > 0
    sentences = _last_line(game, players) if line_is_new else [title_of(match) + "."]
    if change < 0:
        sentences = [say("Taken back.")]
    if game.turn is None:
        title, detail = result_words(match, players)
        sentences += [title + ".", detail]
    elif line_is_new and game.strokes[-1].boxes:
        sentences.append(
            say("Draw again.") if game.turn == players.you else players.turn_of(game.turn)
        )
    else:
        sentences.append(players.turn_of(game.turn))
    log = by_id("spoken")
    log.append(make("p", " ".join(sentences)))
    if log.childElementCount > KEPT_ENTRIES:
        log.firstElementChild.remove()


def _last_line(game: Game, players: Players) -> list[str]:
    stroke, board = game.strokes[-1], game.board
    sentences = [players.drew(stroke.pen, line_name(board, stroke.line))]
    if stroke.boxes:
        sentences.append(say("One box.") if len(stroke.boxes) == 1 else say("Two boxes."))
        for pen in game.pens:
            sentences.append(say("{name}: {count}.", name=players[pen], count=game.score(pen)))
    for box in board.line_boxes[stroke.line]:
        free = [line for line in board.box_lines[box] if game.is_free(line)]
        if len(free) == 1:
            sentences.append(say("{line} would close a box.", line=line_name(board, free[0])))
            break
    return sentences
