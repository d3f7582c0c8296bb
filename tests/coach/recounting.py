"""Checks a scene by counting its board afresh, with none of the coach's own code."""

import re

from rules.game import other

NUMBER_WORDS = {"two": 2, "four": 4}


def free_sides(game, box):
    return [line for line in game.board.box_lines[box] if game.is_free(line)]


def runs_in(game):
    """The sets of neighbouring boxes that each have two free sides."""
    runs = []
    for box in range(game.board.box_count):
        if len(sides := free_sides(game, box)) == 2:
            beside = {one for line in sides for one in game.board.line_boxes[line]}
            touching = [run for run in runs if run & beside]
            runs = [run for run in runs if run not in touching] + [{box}.union(*touching)]
    return runs


def lines_of(game, run):
    return {line for box in run for line in free_sides(game, box)}


def is_ring(game, run):
    return len(lines_of(game, run)) == len(run)


def unopened(game):
    boxes = range(game.board.box_count)
    fourths = {
        line for box in boxes for line in free_sides(game, box) if not free_sides(game, box)[1:]
    }
    return [run for run in runs_in(game) if not lines_of(game, run) & fourths]


def long_chains(game):
    return [run for run in unopened(game) if len(run) > 2 and not is_ring(game, run)]


def loops(game):
    return [run for run in unopened(game) if is_ring(game, run)]


def takeable(game):
    """The boxes that a greedy mover would get."""
    before = set(game.owners)
    while lines := [line for line in game.position.free_lines if game.position.boxes_for(line)]:
        game = game.play(lines[0])
    return set(game.owners) - before


def is_safe(game, line):
    return all(len(free_sides(game, box)) > 2 for box in game.board.line_boxes[line])


def safe_lines(game):
    return [line for line in game.position.free_lines if is_safe(game, line)]


def of_kind(picture, *kinds):
    return [mark for mark in picture.marks if mark.kind in kinds]


def line_in(picture):
    """The one that "this line" means."""
    (line,) = {mark.places[0] for mark in of_kind(picture, "right", "wrong", "drawn", "suggested")}
    return line


def pen_named(name):
    return "red" if name.lower() in ("you", "red") else "blue"


def check_marks(picture):
    game = picture.game
    for mark in of_kind(picture, "long", "short", "loop", "counted-chain"):
        run = set(mark.places)
        assert run in runs_in(game) or run <= takeable(game)
        assert mark.label in ("", str(len(run)))
        if run in unopened(game):
            assert (mark.kind == "loop", mark.kind == "short") == (is_ring(game, run), len(run) < 3)
    for pen in game.pens:
        counted = [mark for mark in of_kind(picture, "counted") if mark.pen == pen]
        assert [int(mark.label) for mark in counted] == list(range(1, len(counted) + 1))
        assert all(game.owners[mark.places[0]] == pen for mark in counted)
    given = game
    if (named := of_kind(picture, "right", "wrong", "drawn", "suggested")) and not takeable(game):
        line = named[-1].places[0]
        given = game.play(line) if game.is_free(line) else game
    assert {box for mark in of_kind(picture, "lit") for box in mark.places} <= takeable(
        given
    ) | set(game.owners)
    assert all(is_safe(game, mark.places[0]) for mark in of_kind(picture, "safe"))
    assert all(len(free_sides(game, mark.places[0])) == 2 for mark in of_kind(picture, "sides"))
    assert all(
        mark.pen == game.turn and game.is_free(mark.places[0]) for mark in of_kind(picture, "pen")
    )
    counted_off = [mark.pen for mark in of_kind(picture, "dot", "counted-chain")]
    assert counted_off == [
        (game.opener, other(game.opener))[at % 2] for at in range(len(counted_off))
    ]
    for mark in of_kind(picture, "last-dot", "last-counted-chain"):
        dots = (game.board.rows + 1) * (game.board.columns + 1)
        assert (len(counted_off), mark.pen) == (dots + len(long_chains(game)), counted_off[-1])


def _will_take(scene, name, count):
    first, last = scene.pictures[0], scene.pictures[-1]
    pen = pen_named(name)
    return (
        int(count) == last.game.score(pen) - first.game.score(pen) == len(of_kind(last, "counted"))
    )


def _in_one_turn(scene, count):
    first, last = scene.pictures[0], scene.pictures[-1]
    strokes = last.game.strokes[len(first.game.strokes) :]
    return all(one.boxes for one in strokes) and _will_take(scene, first.game.turn, count)


def _better_gets(scene, count):
    worse, better = (picture.game for picture in scene.pictures)
    pen = scene.pictures[1].marks[-1].pen
    return not (worse.turn or better.turn) and better.score(pen) - worse.score(pen) == int(count)


def _gives(scene, count):
    picture = scene.pictures[-1]
    lit = {box for mark in of_kind(picture, "lit") for box in mark.places}
    return lit == takeable(picture.game.play(line_in(picture))) and len(lit) == int(count)


def _must_give(scene, name, must):
    game = scene.pictures[-1].game
    long = {line for run in long_chains(game) + loops(game) for line in lines_of(game, run)}
    return game.turn == pen_named(name) and (
        must != "must" or long == set(game.position.free_lines)
    )


def _counts(find, kind):
    def counts(scene, count):
        picture = scene.pictures[-1]
        return int(count) == len(find(picture.game)) == len(of_kind(picture, kind))

    return counts


def _of_the_line(holds):
    return lambda scene, *said: holds(scene.pictures[-1].game, line_in(scene.pictures[-1]), *said)


def _count_ends_on(scene, name):
    (last,) = of_kind(scene.pictures[-1], "last-dot", "last-counted-chain")
    return last.pen == pen_named(name)


def _wins(scene, most, fewest):
    game = scene.pictures[-1].game
    return not game.turn and [game.score(pen) for pen in game.pens] == [int(most), int(fewest)]


CLAIMS = {
    r"(\w+) will take (\d+) box": _will_take,
    r"(\d+) boxes in one turn": _in_one_turn,
    r"The better line gets (\d+) box": _better_gets,
    r"This (?:line|one) gives (\d+) box": _gives,
    r"This line takes (\d+) box": _of_the_line(
        lambda game, line, count: game.position.boxes_for(line) == int(count)
    ),
    r"This line hands back (\d+) box": lambda scene, count: (
        not scene.pictures[-1].game.position.boxes_for(line_in(scene.pictures[-1]))
        and _gives(scene, count)
    ),
    r"(\d+) long chain": _counts(long_chains, "long"),
    r"(\d+) loop": _counts(loops, "loop"),
    r"(You|Blue) (must|will) give (?:first|a long chain\.$)": _must_give,
    r"This (?:line is|line looks) safe|This safe line": _of_the_line(is_safe),
    r"This line is a third side": _of_the_line(lambda game, line: takeable(game.play(line))),
    r"This line (?:leaves|misses)": _of_the_line(
        lambda game, line: takeable(game) and not game.position.boxes_for(line)
    ),
    r"No line is safe": lambda scene: not safe_lines(scene.pictures[-1].game),
    r"no box to take": lambda scene: not takeable(scene.pictures[-1].game),
    r"(?:ends on|ends the count on) (\w+)\.": _count_ends_on,
    r"You win, (\d+) to (\d+)": _wins,
}


def check(scene):
    """Gives the patterns of the claims that it has checked. Any number must be in one of them."""
    for step, picture in enumerate(scene.pictures):
        words = scene.words_at(step)
        assert 0 < len(words.split()) <= 14, words
        assert not re.search(r"\b[a-u]\d+\b|\bopen", words.lower()), words
        check_marks(picture)
    checked, rest = set(), scene.words + scene.meanwhile
    for pattern, holds in CLAIMS.items():
        for found in re.finditer(pattern, scene.words):
            assert holds(scene, *found.groups()), scene.words
            checked, rest = checked | {pattern}, rest.replace(found[0], "")
    assert not re.search(r"\d", rest), scene.words
    return checked
