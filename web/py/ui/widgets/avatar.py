"""A person's picture, or a bot's. Its drawing shows as soon as `ui.drawings` has come."""

from bots.levels import Level
from formats.person import Person


def avatar(person: Person) -> str:
    ink, name = (person.ink, person.avatar) if person.avatar else ("pencil", "guest")
    return f'<svg class="avatar {ink}" aria-hidden="true"><use href="#avatar-{name}"/></svg>'


def animal(level: Level, mood: str = "calm") -> str:
    use = f'<use href="#animal-{level.animal}"/>'
    return f'<svg class="avatar animal" data-mood="{mood}" aria-hidden="true">{use}</svg>'
