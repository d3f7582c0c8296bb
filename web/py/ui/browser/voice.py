"""Reads words aloud, with a voice that is on the device and needs no network."""

from typing import Any

import js

from base.ports import Action
from base.signal import Signal
from ui.browser.dom import on, root


class Voice:
    def __init__(self) -> None:
        self._speech: Any = js.speechSynthesis if hasattr(js, "speechSynthesis") else None
        self._voice: Any = None
        # Voices may come after the page has.
        self.changed = Signal()
        if self._speech:
            self._look()
            self._speech.onvoiceschanged = self._look_again

    @property
    def exists(self) -> bool:
        return self._voice is not None

    def say(self, words: str, finished: Action) -> bool:
        """In place of anything that it is saying. False if it says nothing."""
        if not self.exists:
            return False
        self._speech.cancel()
        if words:
            utterance = js.SpeechSynthesisUtterance.new(words)
            utterance.voice, utterance.lang, utterance.rate = self._voice, self._voice.lang, 0.9
            for ending in ("end", "error"):
                on(utterance, ending, lambda _: finished())
            self._speech.speak(utterance)
        return bool(words)

    def _look(self) -> None:
        voices = [one for one in self._speech.getVoices() if one.localService]
        own = [one for one in voices if one.lang.replace("_", "-").split("-")[0] == root.lang]
        self._voice = next((one for one in own if one.default), own[0] if own else None)

    def _look_again(self, _: object) -> None:
        self._look()
        self.changed.emit()
