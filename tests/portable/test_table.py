import pytest

from bots.dice import Dice
from bots.levels import level_named
from doubles import Device, new_record
from play.local import LocalMatch
from play.pace import BEFORE_A_TURN, BETWEEN_GAMES
from play.search_client import LIGHT_TICKS_TO_START, TICKS_OF_SILENCE
from play.watched import WatchedMatch
from rules.game import BLUE, RED


def sit(device, record, kind=LocalMatch):
    device.slot.save(record)
    match = kind(record, device.slot, device.clock, device.searches)
    match.table.release("opening")
    return match


def draw(table, line):
    return table.propose(table.pen_in_hand, line, table.revision)


def test_every_line_is_saved_as_it_is_drawn():
    device = Device()
    table = sit(device, new_record(who="phone")).table
    for count in (1, 2, 3):
        assert draw(table, count)
        assert len(Device(device.store).slot.load().match.game.strokes) == count


def test_a_line_out_of_turn_stale_or_taken_is_dropped():
    table = sit(Device(), new_record([[0]], who="phone")).table
    assert not table.propose(RED, 1, table.revision)
    assert not table.propose(BLUE, 1, table.revision - 1)
    assert not table.propose(BLUE, 0, table.revision)
    assert not table.propose(BLUE, 99, table.revision)
    assert table.match.moves == [[0]]


def test_a_player_who_picks_blue_waits_for_the_bot_to_open():
    device = Device()
    table = sit(device, new_record(pen="blue")).table
    device.clock.run(BEFORE_A_TURN - 1)
    assert (table.pen_in_hand, table.match.moves) == (None, [[]])
    device.clock.run(1)
    assert (table.pen_in_hand, table.match.game.strokes[0].pen) == (BLUE, RED)


def test_the_app_takes_no_box_for_a_player():
    device = Device()
    table = sit(device, new_record([[0, 4, 20]], pen="blue")).table
    device.clock.run(60_000)
    assert table.match.moves == [[0, 4, 20]]


def test_a_held_table_stands_still():
    device = Device()
    table = sit(device, new_record(pen="blue")).table
    table.hold("hidden")
    device.clock.run(60_000)
    assert table.match.moves == [[]]
    table.release("hidden")
    device.clock.run(BEFORE_A_TURN)
    assert len(table.match.game.strokes) == 1


def test_a_second_tab_takes_over_and_the_first_follows():
    first = Device()
    second = Device(first.store)
    old = sit(first, new_record([[0]], who="phone"))
    assert draw(sit(second, second.slot.load()).table, 1)
    assert not draw(old.table, 2)
    assert (old.table.match.moves, old.table.pen_in_hand) == ([[0, 1]], None)
    old.close()
    assert Device(first.store).slot.load().match.moves == [[0, 1]]


@pytest.mark.parametrize(
    ("moves", "kept"), [([], False), ([[0]], True), ([list(range(24))], False)]
)
def test_leaving_keeps_only_an_unfinished_match(moves, kept):
    device = Device()
    sit(device, new_record(moves, board=3, games=1, who="phone")).close()
    assert (device.slot.load() is not None) == kept


def watch(seed=1, **choices):
    device = Device()
    return device, sit(device, new_record(seed=seed, who="watch", **choices), WatchedMatch)


def test_bots_play_a_whole_match_one_line_at_a_time():
    device, match = watch(board=3)
    times = []
    match.table.changed.connect(lambda: times.append(device.clock.now))
    device.clock.run(3 * (24 * BEFORE_A_TURN + BETWEEN_GAMES))
    assert match.table.match.is_over
    assert len(times) == 3 * 24 + 2
    assert min(later - earlier for earlier, later in zip(times, times[1:])) >= 400


def test_bots_vary_from_game_to_game_and_match_to_match():
    games = []
    for seed in (1, 2):
        device, match = watch(seed, board=3)
        device.clock.run(100_000)
        games += [tuple(lines) for lines in match.table.match.moves]
    assert len(set(games)) == 6


def test_pause_step_and_speed():
    device, match = watch()
    match.toggle_pause()
    match.step()
    device.clock.run(60_000)
    assert len(match.table.match.game.strokes) == 1
    match.pace.speed = 2
    match.toggle_pause()
    device.clock.run(2 * BEFORE_A_TURN)
    assert len(match.table.match.game.strokes) == 5


def test_each_watched_side_has_its_own_level():
    device, match = watch()
    match.set_level(RED, "easy")
    assert [match.table.seats[pen].level.name for pen in (RED, BLUE)] == ["easy", "medium"]
    assert device.slot.load().terms.seats == ("easy", "medium")


def hard_must_search(level="hard"):
    """A match in which it is Hard's turn, and Hard needs the search."""
    game, dice = new_record().match.game, Dice(3)
    while level_named("hard").plain_line(game.position, dice) is not None:
        game = game.play(level_named("medium").counted_line(game.position, dice))
    device = Device()
    pen = BLUE if game.turn == RED else RED
    table = sit(device, new_record([game.moves], difficulty=level, pen=pen)).table
    device.clock.run(BEFORE_A_TURN)
    return device, table, table.seats[game.turn], game


def test_two_people_and_medium_never_start_the_search():
    device = Device()
    sit(device, new_record(who="phone", difficulty="hard"))
    sit(device, new_record())
    assert device.fetches == []


def test_hard_plays_what_needs_no_search_while_the_worker_loads():
    device = Device()
    table = sit(device, new_record(difficulty="hard", pen="blue")).table
    device.clock.run(BEFORE_A_TURN)
    assert (device.searches.light.state, len(table.match.game.strokes)) == ("fetching", 1)


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_bot_waits_in_plain_sight_for_its_search(level):
    device, table, bot, game = hard_must_search(level)
    assert bot.is_stuck == (level == "master")
    device.clock.run(600_000)
    assert bot.is_stuck
    assert table.match.game.drawn == game.drawn
    worker = device.launch_worker()
    line = game.position.free_lines[0]
    worker.say({"id": worker.asked("choose")[0]["id"], "answer": [line]})
    assert table.match.game.moves == game.moves + [line]
    assert not bot.is_stuck


def test_hard_never_asks_for_the_heavy_worker():
    device, table, bot, _ = hard_must_search()
    bot.take_a_stand_in(table)
    assert (device.searches.heavy.state, bot.has_stand_in) == ("off", False)


def test_hard_stands_in_for_master_until_its_search_comes():
    device, table, bot, game = hard_must_search("master")
    assert not device.slot.load().is_unsearched
    bot.take_a_stand_in(table)
    device.clock.run(BEFORE_A_TURN)
    worker = device.launch_worker()
    (question,) = worker.asked("choose")
    worker.say({"id": question["id"], "answer": game.position.free_lines[:1]})
    assert (question["level"], bot.has_stand_in) == ("hard", True)
    assert Device(device.store).slot.load().is_unsearched
    assert len(table.match.game.strokes) == len(game.strokes) + 1
    assert device.launch_worker().asked("choose") == []
    bot.ask(table)
    device.clock.run(BEFORE_A_TURN)
    assert not bot.has_stand_in


def test_an_answer_for_an_old_position_is_dropped():
    device, table, _, game = hard_must_search()
    worker = device.launch_worker()
    table.hold("hidden")
    table.release("hidden")
    device.clock.run(BEFORE_A_TURN)
    worker.say({"id": worker.asked("choose")[0]["id"], "answer": game.position.free_lines[:1]})
    assert worker.asked("cancel")
    assert table.match.game.drawn == game.drawn


@pytest.mark.parametrize("fault", ["never starts", "falls silent", "throws"])
def test_a_failed_worker_is_stopped_and_a_new_one_is_asked_again(fault):
    device, _, bot, _ = hard_must_search()
    worker = device.launch_worker(ready=fault != "never starts")
    if fault == "throws":
        worker.say({"error": "a traceback"})
    device.clock.run(
        1000 * (1 + (LIGHT_TICKS_TO_START if fault == "never starts" else TICKS_OF_SILENCE))
    )
    assert (device.searches.light.state, worker.stopped, bot.is_stuck) == ("failed", True, True)
    device.searches.light.restart()
    worker.say({"error": "the last words of the old worker"})
    assert len(device.launch_worker().asked("choose")) == 1


def test_a_slow_worker_that_answers_pings_is_late_but_not_failed():
    device, _, bot, _ = hard_must_search()
    worker = device.launch_worker()
    for _ in range(30):
        device.clock.run(1000)
        worker.say({"heard": "ping"})
    assert (device.searches.light.state, bot.is_stuck) == ("ready", True)


def test_the_stand_in_is_not_asked_for_again_after_a_reload():
    device, table, _, game = hard_must_search("master")
    later = Device(device.store)
    bot = sit(later, table.record.without_search()).table.seats[game.turn]
    later.clock.run(BEFORE_A_TURN)
    assert (bot.has_stand_in, bot.is_stuck, later.searches.heavy.state) == (True, False, "fetching")
