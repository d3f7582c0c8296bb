"""`kotha lessons`: finds and proves positions that ask for one lesson's idea, and no later one."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from tqdm import tqdm

from bots.dice import Dice
from bots.search.thinker import Thinker
from coach.lessons import LESSON_NAMES
from coach.marks import counting_out
from coach.reasons import LONG, is_long, long_chains, runs_on_offer
from coach.sitting import GUIDED, TESTED
from formats.sizes import board_in
from kotha import WEB
from kotha.ideas import (
    Choice,
    UnprovedError,
    chance_of_guessing,
    choices_from,
    is_won,
    late_positions,
    main_line,
)
from kotha.options import MAX_SEED, add_number, new_file
from kotha.puzzles import name_of, row_for
from rules.chains import Layout, free_capture, layout_of
from rules.game import Game

SHIPPED = WEB / "py/coach/lessons.txt"
MOST_CHANCE = 0.08
MOST_LINES = 16


class Wanted:
    """`looks` sees only the board, and spares most proofs. `holds` is of the first real choice."""

    def __init__(
        self,
        sizes: str,
        looks: Callable[[Game, Layout], object],
        holds: Callable[[Choice], object],
        levels: tuple[str, ...] = ("medium", "hard"),
    ) -> None:
        self.guided, *self.tested = map(board_in, sizes.split())
        self.looks = looks
        self.holds = holds
        self.levels = levels


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new file for the positions")
    add_number(parser, "--each", 1000, 40, "positions for each lesson", least=5)
    add_number(parser, "--seed", MAX_SEED, 0, "fixes the games")


def run(options: argparse.Namespace) -> None:
    with new_file(options.file) as write:
        lessons = tqdm(LESSON_NAMES, unit="lesson", leave=False, disable=None)
        rows = [row for one in lessons for row in rows_for(one, options.each, options.seed)]
        write("".join(f"{row}\n" for row in rows).encode("ascii"))
    print(f"wrote {len(rows)} positions to {options.file}")


def rows_for(lesson: str, count: int, seed: int) -> Iterator[str]:
    """A fifth are for guiding, on the smallest board. A game gives at most one."""
    wanted, dice, thinker = WANTED[lesson], Dice(seed), Thinker()
    names: set[str] = set()
    while len(names) < count:
        is_guided = len(names) < count // 5
        board = wanted.guided if is_guided else wanted.tested[len(names) % len(wanted.tested)]
        for game in late_positions(board, wanted.levels, dice):
            is_new = wanted.looks(game, layout_of(game)) and name_of(game.position) not in names
            if is_new and (ideas := ideas_if_it_teaches(lesson, game, thinker)):
                names.add(name_of(game.position))
                yield row_for(game, lesson, GUIDED if is_guided else TESTED, ideas)
                break


def ideas_if_it_teaches(lesson: str, game: Game, thinker: Thinker) -> set[str] | None:
    if not is_won(game, thinker):
        return None
    try:
        first = Choice(game, thinker)
        if free_capture(first.offers) is None and not WANTED[lesson].holds(first):
            return None
        path = main_line(first)
        real = [one for one in path if free_capture(one.offers) is None]
        on_the_way = path[: path.index(real[0])] if real else path
        if not (WANTED[lesson].holds((real or path)[0]) and len(path) <= MOST_LINES):
            return None
        if any(one.winners - set(one.layout.captures()) for one in on_the_way):
            return None
        choices = choices_from(first)
        ideas = {one.idea for one in choices}
        is_fair = ideas <= set(LESSON_NAMES[: LESSON_NAMES.index(lesson) + 1])
        is_fair = is_fair and all(one.is_best_as_taught for one in choices)
        return ideas if is_fair and chance_of_guessing(first) <= MOST_CHANCE else None
    except UnprovedError:
        return None


def _wins_by_taking(game: Game, layout: Layout) -> bool:
    taken = sum(map(len, runs_on_offer(layout)))
    is_short_of_it = 2 * game.position.mine < game.board.box_count
    is_won = 2 * (game.position.mine + taken) > game.board.box_count
    return taken > 1 and is_short_of_it and is_won and not game.strokes[-1].boxes


def _longest_offer(layout: Layout) -> int:
    return max([len(offer.boxes) for offer in layout.offers()] + [0])


def _was_just_given(game: Game, layout: Layout) -> bool:
    return _longest_offer(layout) >= LONG and not game.strokes[-1].boxes


def _must_give(_: Game, layout: Layout) -> bool:
    return not (layout.safe_lines() or layout.captures()) and len(layout.chains()) > 1


def _is_a_fight(game: Game, layout: Layout, safe_lines_for_each: int = 3) -> bool:
    """Few safe lines give the right count. No box has been taken, which might have upset it."""
    safe = [] if game.owners or layout.captures() else layout.safe_lines()
    right = [line for line in safe if counting_out(game.play(line))[-1].pen != game.turn]
    return 0 < safe_lines_for_each * len(right) <= len(safe)


def _is_decided_by_counting(choice: Choice) -> bool:
    return choice.winners <= set(choice.safe) and choice.follows_the_count


def _loops_in(layout: Layout) -> int:
    return sum(chain.is_loop for chain in layout.chains())


def _may_make_a_loop(layout: Layout) -> bool:
    return any(_loops_in(layout.after([line])) > _loops_in(layout) for line in layout.safe_lines())


def _changes_the_count(layout: Layout, line: int) -> int:
    return len(long_chains(layout.after([line]))) - len(long_chains(layout))


def _may_join(layout: Layout) -> bool:
    lines = [line for line in layout.safe_lines() if _changes_the_count(layout, line) < 0]
    return any(_loops_in(layout.after([line])) == _loops_in(layout) for line in lines)


def _is_a_gift_that_counts(choice: Choice) -> bool:
    """Each winning gift is small, and once it is taken the count ends on the rival."""
    for line in choice.winners:
        game = choice.game.play(line)
        while captures := layout_of(game).captures():
            game = game.play(captures[0])
        if len(game.owners) >= LONG or counting_out(game)[-1].pen == choice.game.turn:
            return False
    return choice.idea == "sacrifice" and choice.follows_the_count


def _has_one_answer(choice: Choice, idea: str) -> bool:
    return choice.idea == idea and choice.winners == set(choice.taught_lines())


def _weighs_control(choice: Choice) -> bool:
    """Taking all is right, though a long chain is left; or handing back is, though a loop is."""
    is_dear = choice.idea in ("hand-back", "loops") and _loops_in(choice.layout) > 0
    return bool(choice.offers) and len(choice.winners) == 1 and (is_dear or choice.idea == "worth")


_CARELESS = ("easy", "class-2")
WANTED = {
    "closing": Wanted(
        "3x2 3",
        lambda game, layout: _wins_by_taking(game, layout) and _longest_offer(layout) < LONG,
        lambda choice: choice.winners <= set(choice.layout.captures()),
        _CARELESS,
    ),
    "third-side": Wanted(
        "3x2 3",
        lambda _, layout: layout.safe_lines() and not layout.captures(),
        lambda choice: choice.winners == set(choice.safe),
    ),
    "chains": Wanted(
        "3 3 4x3",
        lambda game, layout: _wins_by_taking(game, layout) and _longest_offer(layout) > LONG,
        lambda choice: choice.winners <= set(choice.layout.captures()),
    ),
    "shortest": Wanted(
        "3 3 4x3",
        _must_give,
        lambda choice: (
            choice.winners
            == {line for chain in choice.layout.cheapest_chains() for line in chain.lines}
        ),
    ),
    "hand-back": Wanted(
        "3 3 4x3", _was_just_given, lambda choice: _has_one_answer(choice, "hand-back")
    ),
    "loops": Wanted(
        "3 4x3 4",
        lambda game, layout: (
            _was_just_given(game, layout)
            or (_must_give(game, layout) and all(map(is_long, layout.chains())))
        ),
        lambda choice: _has_one_answer(choice, "loops"),
    ),
    "middle": Wanted("3 3 4x3", _must_give, lambda choice: _has_one_answer(choice, "middle")),
    "counting": Wanted(
        "3 3 4x3",
        lambda game, layout: _is_a_fight(game, layout) and game.turn == game.opener,
        _is_decided_by_counting,
    ),
    "why-count": Wanted(
        "3 4x3 4",
        lambda game, layout: _is_a_fight(game, layout) and game.turn == game.opener,
        lambda choice: (
            _is_decided_by_counting(choice)
            and all(_changes_the_count(choice.layout, line) == 1 for line in choice.winners)
        ),
    ),
    "which-count": Wanted(
        "3 3 4x3 4",
        lambda game, layout: _is_a_fight(game, layout) and game.turn != game.opener,
        _is_decided_by_counting,
    ),
    "making": Wanted(
        "4x3 4x3 4",
        lambda game, layout: _may_make_a_loop(layout) and _is_a_fight(game, layout, 2),
        _is_decided_by_counting,
    ),
    "joining": Wanted(
        "4 4 5x4",
        lambda game, layout: _may_join(layout) and _is_a_fight(game, layout, 2),
        _is_decided_by_counting,
    ),
    "sacrifice": Wanted(
        "3 4x3 4",
        lambda game, layout: layout.safe_lines() and not (game.owners or layout.captures()),
        _is_a_gift_that_counts,
    ),
    "worth": Wanted("4x3 4x3 4", _was_just_given, _weighs_control),
}
