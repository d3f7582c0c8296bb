"""A person's picture. Its drawing shows as soon as `ui.drawings` has come."""

from formats.person import Person


def avatar(person: Person) -> str:
    ink, name = (person.ink, person.avatar) if person.avatar else ("pencil", "guest")
    return f'<svg class="avatar {ink}" aria-hidden="true"><use href="#avatar-{name}"/></svg>'
