"""Plays the coach's scenes one after another, or holds still at one."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from base.ports import Action, Clock
from base.timers import Timers
from coach.scenes import Picture, Scene

# Begins to read the words aloud, in place of any others, and calls back at their end. It gives
# False if there is no voice.
Speak: TypeAlias = Callable[[str, Action], bool]

# The pictures of a scene share this time, but each has from the least to the most.
SCENE_MS, LEAST_STEP_MS, MOST_STEP_MS = 4500, 60, 480
# For a look at the first picture, and for a slow reader at the last.
LOOK_MS, HOLD_MS, WORD_MS = 900, 1100, 230
# Some phones never say that a voice has finished.
MOST_SPEECH_MS = 9000


class ScenePlayer:
    """`changed` is called when time or a press moves it on. Unless it `moves`, it steps."""

    def __init__(
        self, clock: Clock, changed: Action, speak: Speak, moves: Callable[[], bool]
    ) -> None:
        self.scenes: Sequence[Scene] = ()
        self.index = self.step = 0
        self.is_playing = False
        self._timers = Timers(clock)
        self._changed = changed
        self._speak = speak
        self._moves = moves
        self._spoken = ""
        self._utterances = 0
        self._is_speaking = self._waits_for_voice = False

    @property
    def scene(self) -> Scene:
        return self.scenes[self.index]

    @property
    def picture(self) -> Picture:
        return self.scene.pictures[self.step]

    @property
    def words(self) -> str:
        return self.scene.words_at(self.step)

    @property
    def has_ended(self) -> bool:
        return self.index + 1 == len(self.scenes) and self._is_at_the_last

    @property
    def can_play(self) -> bool:
        return self._moves() and (len(self.scenes) > 1 or len(self.scene.pictures) > 1)

    def start(self, scenes: Sequence[Scene], first: int = 0) -> None:
        self.scenes = scenes
        self._show(first, self._moves())

    def stop(self) -> None:
        """It falls silent too."""
        self._timers.cancel_all()
        self.is_playing = self._waits_for_voice = False
        self._say("")

    def play_or_pause(self) -> None:
        if self.is_playing:
            self.stop()
        elif self.has_ended:
            self._spoken = ""
            self.start(self.scenes)
        elif self._moves():
            self.is_playing = True
            self._go_on()
        self._changed()

    def step_by(self, scenes: int) -> None:
        """A scene that has not been seen to its end is the next."""
        by = scenes - (scenes == 1 and not self._is_at_the_last)
        self._show(max(0, min(self.index + by, len(self.scenes) - 1)), False)
        self._changed()

    def repeat_words(self) -> None:
        self._spoken = ""
        self._say(self.words)

    @property
    def _is_at_the_last(self) -> bool:
        return self.step + 1 == len(self.scene.pictures)

    def _show(self, index: int, plays: bool) -> None:
        self.index, self.is_playing = index, plays
        self.step = 0 if plays and not self.scene.is_pair else len(self.scene.pictures) - 1
        self._wait()

    def _wait(self) -> None:
        self._timers.cancel("next")
        self._waits_for_voice = False
        self._say(self.words)
        self.is_playing = self.is_playing and not self.has_ended
        if self.is_playing:
            self._timers.set("next", self._pause(), self._ring)

    def _pause(self) -> int:
        scene, reading = self.scene, WORD_MS * len(self.words.split())
        if self._is_at_the_last:
            return HOLD_MS + (reading if scene.meanwhile or self.step == 0 else LOOK_MS)
        if self.step == 0 and not scene.meanwhile:
            return max(LOOK_MS, reading // 2)
        return max(LEAST_STEP_MS, min(SCENE_MS // len(scene.pictures), MOST_STEP_MS))

    def _ring(self) -> None:
        self._waits_for_voice = self._is_at_the_last and self._is_speaking
        if not self._waits_for_voice:
            self._go_on()
            self._changed()

    def _go_on(self) -> None:
        if self._is_at_the_last:
            self._show(self.index + 1, True)
        else:
            self.step += 1
            self._wait()

    def _say(self, words: str) -> None:
        if words == self._spoken:
            return
        self._spoken, self._utterances = words, self._utterances + 1
        utterance = self._utterances

        def finished() -> None:
            if utterance == self._utterances:
                self._is_speaking = False
                if self._waits_for_voice:
                    self._ring()

        self._is_speaking = self._speak(words, finished)
        if self._is_speaking:
            self._timers.set("voice", MOST_SPEECH_MS, finished)
