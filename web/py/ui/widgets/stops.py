"""A stop on the trail as a picture, and as the button that leads to it."""

from coach.trail import FIRST_GAME, Stop
from ui.navigation import Navigation
from ui.widgets.avatar import animal
from ui.widgets.buttons import Button

STAMP = '<svg class="stamp" aria-hidden="true"><use href="#stamp"/></svg>'


def doodle(name: str) -> str:
    return f'<svg class="avatar blue" aria-hidden="true"><use href="#doodle-{name}"/></svg>'


def stop_picture(stop: Stop) -> str:
    if stop.level:
        return animal(stop.level)
    return doodle("start" if stop.name == FIRST_GAME else "lesson")


def stop_button(stop: Stop, navigation: Navigation) -> Button:
    """It takes the place of the screen on show, so that Back leads to where that was opened."""
    return Button(
        stop.title, lambda: navigation.replace(stop.route), True, picture=stop_picture(stop)
    )
