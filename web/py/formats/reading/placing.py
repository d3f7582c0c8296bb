"""Puts the lines that a text names on a board, and holds the text to what it claims of them."""

from collections.abc import Sequence
from typing import TypeAlias

from base.words import say
from formats.reading.mentions import Branch, Mention
from rules.board import Board, board_of
from rules.comments import one_after_another
from rules.game import Game, Pen
from rules.names import pen_name
from rules.terms import MAX_SIDE, MIN_SIDE, USUAL_SIDES
from rules.tree import Path

# Of numbering moves: whether by turns, how many to a number, and the first number.
Way: TypeAlias = tuple[bool, int, int]

LITTLE_GOLEM_SIDE = 5


class NotLegalError(ValueError):
    """The text can be read, but is not a game. The message is for the player."""


class UnclearSizeError(ValueError):
    """The lines fit more than one board."""

    def __init__(self, sides: Sequence[int | Board]) -> None:
        super().__init__(say("These lines fit more than one board. Which was it played on?"))
        self.boards = [board_of(one) if isinstance(one, int) else one for one in sides]
        self.sides = [board.rows for board in self.boards if board.rows == board.columns]


def board_that_fits(branches: list[Branch], may_be_large: bool) -> Board:
    """Any fault is looked for on the largest board, before the player is asked anything."""
    main, mentions = branches[0].mentions, [one for branch in branches for one in branch.mentions]
    if main and main[0].is_from_top and main[0].pen:
        return board_of(LITTLE_GOLEM_SIDE)
    paths_of(branches, Game(board_of(MAX_SIDE)), checks_pens=False)
    columns = max([MIN_SIDE] + [(mention.across + 1) // 2 for mention in mentions])
    rows = max([MIN_SIDE] + [(mention.up + 1) // 2 for mention in mentions])
    least, side = board_of(rows, columns), max(rows, columns)
    if len(main) == least.line_count:
        return least
    # Past the usual sizes, a game that is not finished could be on any larger board.
    usual = [board_of(one) for one in USUAL_SIDES if one >= side]
    if len(usual) == 1 and not (may_be_large or main[0].is_from_top):
        return usual[0]
    larger = [board_of(one) for one in range(side, MAX_SIDE + 1)]
    boards = usual if usual[1:] else ([] if least in larger else [least]) + larger
    if len(boards) > 1:
        raise UnclearSizeError(boards)
    return boards[0]


def paths_of(branches: list[Branch], start: Game, checks_pens: bool = True) -> list[Path]:
    """One for each branch."""
    mentions = branches[0].mentions
    paths, forks = [_path_of((), mentions, start)], [0]
    game = start.play_all(paths[0])
    # A move's number may count lines or turns: singly, in pairs as in chess, or a row at a time.
    row = sum(1 for mention in mentions if mention.row == mentions[0].row)
    first = 0 if mentions and mentions[0].numbered == 0 else 1
    ways = [(by_turns, step, first) for by_turns in (False, True) for step in (1, 2)]
    ways = _ways_of_counting(mentions, game, ways + [(False, max(row, 1), first)])
    if checks_pens:
        _check_pens(mentions, game)
    for branch in branches[1:]:
        parent = branches.index(branch.parent or branches[0])
        fork, own = forks[parent] + branch.keeps, ways
        for mention in branch.mentions[:1]:
            own = (mention.is_a_reply and [way for way in ways if way[1] == 2]) or ways
            # A number says which line it stands for: any so far, or the next.
            if (False, 1, 1) in own and mention.numbered and mention.numbered <= fork + 2:
                fork = mention.numbered - 1
        paths.append(_path_of(paths[parent][:fork], branch.mentions, start))
        forks.append(fork)
        if any(mention.numbered for mention in branch.mentions):
            _ways_of_counting(branch.mentions, start.play_all(paths[-1]), own)
    return paths


def comments_on(branches: list[Branch], paths: list[Path], on_the_start: str) -> dict[Path, str]:
    """Once `paths_of` has placed the lines."""
    comments: dict[Path, str] = {(): on_the_start}
    for branch, path in zip(branches, paths):
        for mention in [mention for mention in branch.mentions if mention.comment]:
            place = path[: mention.number]
            comments[place] = one_after_another(comments.get(place, ""), mention.comment)
    return comments


def _check_pens(mentions: list[Mention], game: Game) -> None:
    """`Sita: b1 d1` gives her both lines, if the other player has a row too."""
    has_two_senders = len({mention.sender for mention in mentions} - {None}) > 1
    pens: dict[str, Pen] = {}
    for mention, stroke in zip(mentions, game.strokes):
        sender = mention.sender if has_two_senders else None
        claimed = mention.pen or (sender and pens.setdefault(sender, stroke.pen))
        if claimed not in (None, stroke.pen):
            words = say(
                "{place} is given to the wrong player: it is {pen}’s turn. Is a line missing?",
                place=mention.place,
                pen=pen_name(stroke.pen),
            )
            raise NotLegalError(words)


def _path_of(before: Path, mentions: list[Mention], start: Game) -> Path:
    path = list(before)
    for mention in mentions:
        mention.number, line = len(path) + 1, _line_of(mention, start.board)
        if line in path:
            words = say(
                "{place} repeats move {number}.", place=mention.place, number=path.index(line) + 1
            )
            raise NotLegalError(words)
        if line in start.setup.lines:
            raise NotLegalError(say("{place} is in the set-up already.", place=mention.place))
        path.append(line)
    return tuple(path)


def _ways_of_counting(mentions: list[Mention], game: Game, ways: list[Way]) -> list[Way]:
    """Those of the ways that agree with the numbers of the game's last lines."""
    turn, before = 0, len(game.strokes) - len(mentions)
    for index, stroke in enumerate(game.strokes):
        if index >= before and (number := mentions[index - before].numbered) is not None:
            ways = [way for way in ways if number == (index, turn)[way[0]] // way[1] + way[2]]
            if not ways:
                words = say(
                    "{place} is numbered {number}. A line is missing, repeated or out of order.",
                    place=mentions[index - before].place,
                    number=number,
                )
                raise NotLegalError(words)
        turn += not stroke.boxes
    return ways


def _line_of(mention: Mention, board: Board) -> int:
    across, up = mention.across, mention.up
    if not mention.is_straight:
        raise NotLegalError(
            say("{place} does not join two neighbouring dots.", place=mention.place)
        )
    if not (across <= 2 * board.columns and 0 <= up <= 2 * board.rows):
        words = say(
            "{place} is off a {columns} by {rows} board.",
            place=mention.place,
            columns=board.columns,
            rows=board.rows,
        )
        raise NotLegalError(words)
    line = board.line_at(across, up if mention.is_from_top else 2 * board.rows - up)
    if line is None and across % 2:
        raise NotLegalError(say("{place} is a box, not a line.", place=mention.place))
    if line is None:
        raise NotLegalError(say("{place} is a dot, not a line.", place=mention.place))
    return line
