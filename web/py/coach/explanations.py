"""Shows why a line is better or worse, in scenes that make sense without their words."""

from base.words import say
from coach.endings import Ending, Fork
from coach.marks import Mark, badge, long_chain_marks, mark, offer_marks, pointer
from coach.reasons import chain_with, fault_in, runs_on_offer
from coach.scenes import Picture, Scene, boxes, played_out, still
from rules.chains import free_capture, layout_of
from rules.game import Game, Pen, other
from rules.names import Names

# The harm of these can be seen in the very next turn.
_PLAIN_FAULTS = ("box left", "third side")


def explain(fork: Fork, names: Names) -> list[Scene]:
    if fork.is_mistake:
        return what_went_wrong(fork, names) + what_was_better(fork, names)
    return what_it_earns(fork.played, names)


def what_went_wrong(fork: Fork, names: Names) -> list[Scene]:
    """It does not give the better line away."""
    played, rival = fork.played, other(fork.played.pen)
    cross = [badge(played.line, False, played.pen)]
    scenes = [still(_fault_words(fork), fork.start, _at_stake(fork.start, played.line) + cross)]
    taken = _next_boxes(fork)
    if taken:
        scenes.append(harvest(played.games[1 : 2 + taken], rival, cross, names))
    if _is_plain(fork):
        return scenes
    is_trapped = played.opener == played.pen and not played.opens_one
    return scenes + _to_the_end(played, 1 + taken if taken else 0, rival, is_trapped, cross, names)


def what_was_better(fork: Fork, names: Names) -> list[Scene]:
    """And then both endings."""
    played, best, start = fork.played, fork.best, fork.start
    pen, safe = best.pen, layout_of(start).safe_lines()
    tick = [badge(best.line, True, pen)]
    if best.line in safe and played.line in safe:
        words = say("This safe line is better. Watch why.")
    else:
        words = say("Better! {words}", words=line_words(start, best.line))
    scenes = [still(words, start, _at_stake(start, best.line) + tick)]
    if _is_plain(fork) and (run := _run_from(best, 0)):
        scenes.append(harvest(best.games[: 1 + run], pen, tick, names))
    elif _is_plain(fork) and layout_of(best.games[1]).safe_lines():
        scenes.append(still(say("Now there is no box to take."), best.games[1], tick))
    else:
        scenes += _to_the_end(best, 0, pen, best.opener == other(pen), tick, names)
    more = boxes(best.end.score(pen) - played.end.score(pen))
    words = say("The better line gets {boxes} more.", boxes=more)
    both = [Picture(played.end, [badge(played.line, False, pen)]), Picture(best.end, tick)]
    return scenes + [Scene(words, both, is_pair=True)]


def what_it_earns(ending: Ending, names: Names) -> list[Scene]:
    start, pen, tick = ending.start, ending.pen, [badge(ending.line, True, ending.pen)]
    return [line_scene(start, ending.line, tick)] + _to_the_end(
        ending, 0, pen, ending.opener == other(pen), tick, names
    )


def hint_scene(game: Game, line: int) -> Scene:
    """It says only what the line does, so it needs no proof."""
    return line_scene(game, line, pointer(line, game.turn))


def line_scene(game: Game, line: int, marks: list[Mark]) -> Scene:
    return still(line_words(game, line), game, _at_stake(game, line) + marks)


def line_words(game: Game, line: int) -> str:
    layout = layout_of(game)
    offers, safe = layout.offers(), layout.safe_lines()
    if closed := game.position.boxes_for(line):
        return say("This line takes {boxes}.", boxes=boxes(closed))
    if offers and free_capture(offers) is None and line == offers[0].hand_back:
        return say("This line hands back {boxes}.", boxes=boxes(offers[0].price))
    if offers:
        return say("This line leaves the boxes.")
    if line in safe:
        return say("This line is safe. It gives nothing away.")
    given = boxes(sum(map(len, runs_on_offer(layout.after([line])))))
    if safe:
        return say("This line gives {boxes} early.", boxes=given)
    if chain_with(layout, line).openings == [line]:
        return say("This line gives {boxes}, from the middle.", boxes=given)
    return say("No line is safe. This one gives {boxes}.", boxes=given)


def trap_scene(ending: Ending, first: int, marks: list[Mark], names: Names) -> Scene:
    """From that step to where the `opener` is about to give a long chain or loop."""
    assert ending.opener is not None
    chains, name = _chains_in(ending), names.short(ending.opener)
    if ending.is_forced:
        words = say("{chains}. {name} must give first.", chains=chains, name=name)
    else:
        words = say("{chains}. {name} will give first.", chains=chains, name=name)
    line = ending.games[ending.formed_at + 1].strokes[-1].line
    formed = long_chain_marks(layout_of(ending.formed)) + marks
    last = Picture(ending.formed, formed + [mark("pen", [line], pen=ending.opener)])
    before = played_out(ending.games[first : ending.formed_at + 1], (), marks)[:-1]
    return Scene(words, before + [last], say("Play goes on…"))


def harvest(games: list[Game], pen: Pen, marks: list[Mark], names: Names) -> Scene:
    taken = boxes(games[-1].score(pen) - games[0].score(pen))
    words = say("{name} will take {boxes}.", name=names.short(pen), boxes=taken)
    return Scene(words, played_out(games, [pen], marks))


def _to_the_end(
    ending: Ending, first: int, taker: Pen, is_trap: bool, marks: list[Mark], names: Names
) -> list[Scene]:
    is_trap = is_trap and ending.formed_at >= first
    games = ending.games[ending.formed_at if is_trap else first :]
    pen = taker if games[-1].score(taker) > games[0].score(taker) else other(taker)
    trap = [trap_scene(ending, first, marks, names)] if is_trap else []
    return trap + [harvest(games, pen, marks, names)] * (len(games) > 1)


def _fault_words(fork: Fork) -> str:
    start, line = fork.start, fork.played.line
    fault = fault_in(layout_of(start), line, fork.best.line)
    if fault in ("wrong safe line", "missed sacrifice"):
        return say("This line looks safe. But watch what follows.")
    return {
        "box left": say("This line misses the chance to take."),
        "took the last": say("This line goes on taking. But watch what follows."),
        "took in the wrong order": say("This line takes the wrong box first."),
        "dear hand-back": say("This line hands boxes back, for too little."),
        "loose hand-back": say("This line leaves the boxes, but does not hand them back."),
        "third side": say("This line is a third side. That is a gift."),
        "end of two": say("This line gives the short chain from its end."),
        "chain for loop": say("This line gives a long chain, and not a loop."),
        "wrong chain": say("This line gives the wrong chain."),
    }[fault]


def _at_stake(game: Game, line: int) -> list[Mark]:
    """What is on offer, or else what the line would give."""
    layout = layout_of(game)
    return offer_marks(layout if layout.captures() else layout.after([line]))


def _next_boxes(fork: Fork) -> int:
    """How many lines take boxes straight after a plain fault."""
    fault = fault_in(layout_of(fork.start), fork.played.line, fork.best.line)
    return _run_from(fork.played, 1) if fault in _PLAIN_FAULTS else 0


def _is_plain(fork: Fork) -> bool:
    """Whether those boxes are at least half of what the fault costs."""
    played, pen = fork.played, fork.played.pen
    lost = played.games[1 + _next_boxes(fork)].score(other(pen)) - fork.start.score(other(pen))
    return 2 * lost >= fork.best.end.score(pen) - played.end.score(pen)


def _run_from(ending: Ending, step: int) -> int:
    closes = [bool(game.strokes[-1].boxes) for game in ending.games[step + 1 :]]
    return (closes + [False]).index(False)


def _chains_in(ending: Ending) -> str:
    chains, loops = len(ending.chains), len(ending.loops)
    of_chains = say("1 long chain") if chains == 1 else say("{count} long chains", count=chains)
    of_loops = say("1 loop") if loops == 1 else say("{count} loops", count=loops)
    if chains and loops:
        return say("{chains} and {loops}", chains=of_chains, loops=of_loops)
    return of_chains if chains else of_loops
