"""Quiet notes, made on the spot so that there is nothing to download, and a touch of vibration."""

from typing import Any

import js

from rules.game import RED, Game, Pen
from ui.browser.dom import document

# A run of boxes climbs this pentatonic scale. In hertz.
SCALE = (523, 587, 659, 784, 880, 1047, 1175, 1319)

_audio: list[Any] = []


def sound_for(game: Game, you: Pen | None) -> None:
    """The sound of the game's last line."""
    # Browsers refuse both sound and vibration, with a complaint, before the first touch.
    touches = getattr(js.navigator, "userActivation", None)
    if document.hidden or (touches and not touches.hasBeenActive):
        return
    stroke, outcome = game.strokes[-1], game.outcome
    if outcome:
        lost = you is not None and outcome.winner not in (you, None)
        for index, pitch in enumerate((440, 392, 330) if lost else (523, 659, 784, 1047)):
            _note(pitch, 0.11 * index, 0.35, 0.05)
    elif stroke.boxes:
        _note(SCALE[min(len(game.last_turn), len(SCALE)) - 1], 0, 0.2, 0.05)
    else:
        _note(310 if stroke.pen == RED else 260, 0, 0.06, 0.07)
    if hasattr(js.navigator, "vibrate") and (stroke.pen == you or stroke.boxes):
        js.navigator.vibrate(22 if stroke.boxes else 8)


def speaker() -> Any:
    """Making it stalls the page for some frames, so that is best done before a match."""
    if not _audio:
        _audio.append(js.AudioContext.new() if hasattr(js, "AudioContext") else None)
    return _audio[0]


def unlock() -> None:
    """It can be locked again at any time, as by a phone call."""
    audio = speaker()
    if audio and audio.state != "running":
        audio.resume().catch(lambda _: None)


def _note(pitch: int, delay: float, seconds: float, volume: float) -> None:
    audio = speaker()
    if not audio:
        return
    start = audio.currentTime + delay
    tone, level = audio.createOscillator(), audio.createGain()
    tone.type = "triangle"
    tone.frequency.value = pitch
    level.gain.setValueAtTime(0, start)
    level.gain.linearRampToValueAtTime(volume, start + 0.005)
    level.gain.exponentialRampToValueAtTime(0.0005, start + seconds)
    tone.connect(level).connect(audio.destination)
    tone.start(start)
    tone.stop(start + seconds)
