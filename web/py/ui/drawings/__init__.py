"""Doodles in the book's ballpoint, as SVG symbols. They come in a bundle of their own."""

from rules.game import Pen
from ui.browser.dom import by_id, document


def avatars() -> list[tuple[str, Pen]]:
    """Each picture that a person may choose, with its own ink. The smile is in the page itself."""
    symbols = document.querySelectorAll("symbol[data-ink]")
    return [(symbol.id.split("-")[1], symbol.dataset.ink) for symbol in symbols]


def avatar_label(name: str) -> str:
    symbol = by_id(f"avatar-{name}")
    return str(symbol.getAttribute("aria-label")) if symbol else name
