from bots.dice import Dice
from coach.drills import DRILLS, DrillRound
from coach.lessons import LESSONS, lesson_named
from doubles import FakeClock
from play.scene_player import MOST_SPEECH_MS, ScenePlayer


class Watcher:
    def __init__(self, moves=True, has_voice=False):
        self.clock, self.seen, self.heard, self.finish = FakeClock(), [], [], None
        self.has_voice = has_voice
        self.player = ScenePlayer(self.clock, self.look, self.speak, lambda: moves)
        self.scenes = lesson_named("hand-back").scenes()
        self.player.start(self.scenes)
        self.look()

    def look(self):
        self.seen.append((self.player.index, self.player.step))

    def speak(self, words, finished):
        self.heard.append(words)
        self.finish = finished
        return self.has_voice and bool(words)


def test_it_plays_every_picture_by_itself_and_can_be_replayed():
    watcher = Watcher()
    watcher.clock.run(60_000)
    scenes = enumerate(watcher.scenes)
    assert watcher.seen == [(at, step) for at, one in scenes for step in range(len(one.pictures))]
    assert watcher.player.has_ended
    assert not watcher.player.is_playing
    watcher.player.play_or_pause()
    assert (watcher.seen[-1], watcher.player.is_playing) == ((0, 0), True)


def test_a_pause_holds_it_and_a_step_first_finishes_the_scene_on_show():
    watcher = Watcher()
    watcher.player.play_or_pause()
    watcher.clock.run(60_000)
    assert watcher.seen[-1] == (0, 0)
    for by in (1, 1, 1, 1, -1):
        watcher.player.step_by(by)
        watcher.clock.run(60_000)
    assert watcher.seen[-5:] == [(0, 2), (1, 5), (2, 7), (2, 7), (1, 5)]


def test_with_reduced_motion_it_only_steps():
    watcher = Watcher(moves=False)
    watcher.clock.run(60_000)
    watcher.player.step_by(1)
    assert watcher.seen == [(0, 2), (1, 5)]


def test_a_scene_waits_for_its_voice_but_not_for_ever():
    watcher = Watcher(has_voice=True)
    watcher.clock.run(MOST_SPEECH_MS - 1)
    assert watcher.player.index == 0
    watcher.finish()
    assert watcher.player.index == 1
    watcher.clock.run(60_000)
    assert watcher.heard == [scene.words for scene in watcher.scenes]
    assert watcher.player.has_ended


def test_every_lesson_and_drill_can_be_made_on_this_interpreter():
    assert all(scene.pictures for lesson in LESSONS for scene in lesson.scenes())
    assert all(DrillRound(drill, Dice(1)).answers for drill in DRILLS)
