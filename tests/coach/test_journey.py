from bots.dice import Dice
from bots.levels import LEVELS
from coach.first_game import START, is_welcome, kind_reply, line_to_show, scene_of
from coach.lessons import LESSON_NAMES
from coach.puzzles import offered, shipped
from coach.results import costliest_gift
from coach.run import Run
from coach.trail import TRAIL, stop_after, stop_of, terms_against
from kotha import WEB
from play.moods import mood_of
from rules.board import board_of
from rules.game import Game
from saves.progress import Progress
from tools.opponent import play_out


def test_whatever_a_newcomer_draws_they_close_a_box_by_their_fourth_line_and_win():
    waiting, seen, endings = [START], set(), 0
    while waiting:
        game = waiting.pop()
        own = [stroke for stroke in game.strokes if stroke.pen == "red"]
        assert game.score("red") or len(own) < 4
        assert len(scene_of(game).words.split()) <= 8
        if game.turn == "blue":
            waiting.append(game.play(kind_reply(game)))
        elif game.turn and (key := (game.drawn, game.score("red"), len(own))) not in seen:
            seen.add(key)
            assert is_welcome(game, line_to_show(game))
            waiting += [game.play(line) for line in range(12) if is_welcome(game, line)]
        elif not game.turn:
            endings += 1
            assert game.outcome.winner == "red"
    assert endings > 5


def test_the_trail_has_every_lesson_and_opponent_once_and_a_win_on_it_passes():
    assert [stop.name for stop in TRAIL[1:] if not stop.level] == list(LESSON_NAMES)
    assert [stop.level for stop in TRAIL if stop.level] == list(LEVELS)
    assert all(terms_against(one, "red").board.rows >= one.least_side for one in LEVELS)
    assert stop_after(stop_of(LEVELS[0]), {2}, Progress(["third-side"])).name == "chains"
    assert stop_after(stop_of(LEVELS[-1]), (), Progress()) is None


def test_each_class_has_a_drawing_of_its_own():
    drawings = (WEB / "py/ui/drawings/animals.html").read_text(encoding="utf-8")
    assert len({one.animal for one in LEVELS if f'id="animal-{one.animal}"' in drawings}) == 12


def test_a_bots_face_follows_only_what_has_happened():
    game = play_out(Game(board_of(3)), 2)
    winner, moods = game.outcome.winner, set()
    for count in range(len(game.strokes)):
        now = game.rewound(count)
        for pen in now.pens:
            moods.add(mood := mood_of(now, pen))
            assert mood != "thinking" or now.turn == pen
            assert mood not in ("pleased", "surprised") or now.owners
    assert moods == {"calm", "thinking", "pleased", "surprised"}
    assert {mood_of(game, pen) == "beaten" for pen in game.pens if pen != winner} == {True}


def test_the_picture_of_a_loss_is_of_the_line_before_the_longest_run():
    for seed in range(20):
        game = play_out(Game(board_of(5)), seed)
        winner = game.outcome.winner
        (loser,) = set(game.pens) - {winner}
        picture, count = costliest_gift(game, loser)
        after = game.rewound(len(picture.game.strokes) + 1)
        while after.turn == winner and len(after.strokes) < len(game.strokes):
            after = game.rewound(len(after.strokes) + 1)
        lit = {mark.places[0] for mark in picture.marks if mark.kind == "lit"}
        assert picture.game.strokes[-1].pen == loser
        assert lit == set(after.owners) - set(picture.game.owners)
        assert (count, costliest_gift(game, winner)) == (len(lit), None)


def test_a_run_grows_harder_and_repeats_no_puzzle():
    run, dealt = Run(offered(shipped("puzzles"), Progress(LESSON_NAMES)), Dice(1)), []
    for run.solved in range(30):
        dealt.append(run.deal())
    rungs = [puzzle.rung for puzzle in dealt]
    assert (rungs, len(set(dealt)), len(set(rungs))) == (sorted(rungs), 30, 15)
