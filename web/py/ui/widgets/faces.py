"""People to choose from, each as a picture above a name."""

from base.ports import Action
from base.words import say
from formats.person import Person
from ui.browser.dom import Element, make, on, set_pressed
from ui.widgets.avatar import avatar


def name_of(person: Person) -> str:
    """Only the first person can be without one."""
    return person.name or say("Player 1")


def named(tag: str, person: Person, **attributes: str) -> Element:
    """An element with their picture and their name."""
    element = make(tag, **attributes)
    element.innerHTML = avatar(person)
    element.append(make("span", name_of(person)))
    return element


def face(person: Person, press: Action, is_pressed: bool | None = None) -> Element:
    button = named("button", person, type="button", class_="face")
    if is_pressed is not None:
        set_pressed(button, is_pressed)
    on(button, "click", lambda _: press())
    return button
