"""What the levels are called on the page."""

from base.words import say


def level_label(name: str) -> str:
    """A level that has no label here goes by its name, in every language."""
    labels = {
        "easy": say("Easy"),
        "medium": say("Medium"),
        "hard": say("Hard"),
        "master": say("Master"),
    }
    return labels.get(name) or name[0].upper() + name[1:]
