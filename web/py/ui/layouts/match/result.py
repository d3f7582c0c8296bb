"""The result of a game or the match, under a board that stays in sight, and the games so far."""

from base.words import numerals, say
from bots.levels import level_named
from formats.record import Record
from play.players import Players
from rules.game import Outcome
from rules.match import Match
from ui.browser.dom import by_id, icon, set_attribute


def result_words(match: Match, players: Players) -> tuple[str, str]:
    """The headline and the counts, for a match whose current game is over."""
    boxes, games = match.game.outcome, match.outcome
    assert boxes is not None
    if games is None or match.length == 1:
        title = players.match_result(match) if games else players.game_result(boxes)
        return title, say("{count} in boxes.", count=_count(boxes)) + _sharing(match, players)
    if boxes.winner is None:
        last = say("The last was a draw.") if match.game.is_for_two else say("Nobody won the last.")
    elif boxes.winner == players.you:
        last = say("You won the last.")
    else:
        last = say("{name} won the last.", name=players.short(boxes.winner))
    count = say("{count} in games.", count=_count(games))
    return players.match_result(match), count + (_sharing(match, players) or " " + last)


def show_result(record: Record, players: Players, way_on: str, has_onward: bool) -> None:
    """The big button is the one that leads onward, if there is one."""
    match = record.match
    outcome = match.outcome or match.game.outcome
    card = by_id("result")
    card.hidden = not by_id("match").toggleAttribute("data-result", outcome is not None)
    if outcome:
        card.toggleAttribute("data-onward", has_onward)
        set_attribute(card, "data-pen", outcome.winner)
        title, detail = result_words(match, players)
        by_id("result-title").textContent = title
        by_id("result-detail").textContent = " ".join([detail] + _remarks(record))
        by_id("result-next").textContent = way_on
        by_id("result-next").hidden = not way_on
        by_id("result-next").classList.toggle("solid", not has_onward)


def title_of(match: Match) -> str:
    title = say("Game {number} of {games}", number=len(match.games), games=match.length)
    return title if match.length > 1 else say("One game")


def show_progress(match: Match) -> None:
    by_id("match-title").textContent = title_of(match)
    results = [game.outcome.winner or "draw" for game in match.games if game.outcome]
    pips = [icon(f"mark-{result}", f"mark {result}") for result in results]
    pips += ['<span class="mark pending"></span>'] * (match.length - len(results))
    by_id("pips").innerHTML = "".join(pips) if match.length > 1 else ""


def _count(outcome: Outcome) -> str:
    counts = outcome.counts
    if len(counts) > 2:
        return numerals("–".join(map(str, counts)))
    return say("{most} to {fewest}", most=max(counts), fewest=min(counts))


def _remarks(record: Record) -> list[str]:
    remarks = [say("You had help.")] * record.is_helped
    if record.is_unsearched:
        remarks.append(say("Hard stood in for the bot."))
    elif record.beats_a_bot and record.helped and not record.is_helped:
        number = record.helped[0] + 1
        remarks.append(say("No class passed: you had help in game {number}.", number=number))
    elif record.beats_a_bot and record.helped:
        remarks.append(say("No class passed."))
    elif record.beats_a_bot and record.is_too_small:
        side = level_named(record.terms.levels[0]).least_side
        remarks.append(say("To pass this class, win on {side} by {side} or larger.", side=side))
    return remarks


def _sharing(match: Match, players: Players) -> str:
    names = [players.short(pen) for pen in match.leaders]
    is_shared = names[1:] and not match.game.is_for_two
    return " " + say("Level at the top: {names}.", names=", ".join(names)) if is_shared else ""
