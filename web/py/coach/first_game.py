"""A newcomer's first game, on the smallest board, against an opponent who lets them win."""

from base.words import say
from coach.marks import badge, mark, offer_marks, suggestion
from coach.results import counted_boxes
from coach.scenes import Picture, Scene, still
from rules.board import board_of
from rules.chains import layout_of
from rules.game import RED, Game

START = Game(board_of(2), RED)


def is_welcome(game: Game, line: int) -> bool:
    """A box that can be taken must be, or the win would not be sure."""
    captures = layout_of(game).captures()
    return line in captures or (not captures and game.is_free(line))


def line_to_show(game: Game) -> int:
    layout = layout_of(game)
    return (layout.captures() or layout.safe_lines() or layout.free)[0]


def kind_reply(game: Game) -> int:
    """It takes a box only if it must, and adds to the box that is nearest to being whole."""
    board, sides = game.board, layout_of(game).sides

    def unkindness(line: int) -> tuple[int, list[int], int]:
        free = sorted(len(sides[box]) for box in board.line_boxes[line])
        return game.position.boxes_for(line), free + [5], line

    return min(map(unkindness, game.position.free_lines))[-1]


def scene_of(game: Game, unwelcome: int | None = None) -> Scene:
    if not game.turn:
        counted = counted_boxes(game, RED)
        pictures = [Picture(game, counted[:count]) for count in range(len(counted) + 1)]
        return Scene(say("The most boxes wins. You win!"), pictures)
    if game.turn != RED:
        return still(say("Now it is Frog’s turn."), game)
    layout, line = layout_of(game), line_to_show(game)
    hand = suggestion(line) + [mark("hand", [line])]
    if unwelcome is not None:
        words, hand = say("Close the box first!"), hand + [badge(unwelcome, False, None)]
    elif game.strokes and game.strokes[-1].boxes and game.strokes[-1].pen == RED:
        words = say("Your box! It earns another line.")
    elif layout.captures():
        words = say("Close the box!")
    else:
        words = say("Join two dots.")
    return still(words, game, offer_marks(layout) + hand)
