"""The pictures that people choose from, 48 units square. The smile is in the page itself."""

from base.words import say
from formats.person import USUAL_AVATAR
from rules.game import Pen
from ui.browser.dom import document

# Each has its name, its ink, its label, the shapes that take a wash, and the bare strokes.
_DRAWINGS: tuple[tuple[str, Pen, str, str, str], ...] = (
    (
        "sun",
        "red",
        say("Sun"),
        "M24 14.5c13-.3 12.7 19.3 0 19s-12.5-18.8 0-19z",
        "M24 4v5M24 39v5M4 24h5M39 24h5M10 10l3.5 3.5M38 10l-3.5 3.5M10 38l3.5-3.5M38 38l-3.5-3.5",
    ),
    (
        "moon",
        "blue",
        say("Moon"),
        "M25 5C2 7 0 40 24 43c8 .6 14-3 18-9C24 38 14 17 25 5z",
        "M36 9v9M31.5 13.5h9",
    ),
    (
        "kite",
        "violet",
        say("Kite"),
        "M40 4 20 8l-2 22 20-5z",
        "M40 4 18 30M20 8l18 17M18 30c-9 2-1 8-7 11l-6 2M8 33l8 4M8 38l4 7",
    ),
    (
        "flower",
        "red",
        say("Flower"),
        "M19 11c-2-10 12-10 10 0 9-5 13 8 4 10 7 7-5 14-9 6-4 8-16 1-9-6-9-2-5-15 4-10z"
        "M24 42c1-7 7-8 12-7-1 6-6 8-12 7z",
        "M24 28v17M24 15c4.5 0 4.5 7 0 7s-4.5-7 0-7",
    ),
    (
        "tree",
        "green",
        say("Tree"),
        "M14 31C3 31 3 17 12 16 12 1 35 1 36 15c10 1 9 16-2 16z",
        "M21 44c1-7 1-10 1-13M28 44c-1-7-1-10-1-13M13 44h23M18 18v.1M29 14v.1M31 23v.1",
    ),
    (
        "fish",
        "blue",
        say("Fish"),
        "M4 24c8-14 23-14 31-2l9-8c-2 7-2 13 0 20l-9-8C27 38 12 38 4 24z",
        "M12 22v.1M17 17c3 4 3 10 0 14M22 13l5-5 3 8M24 22l4 2-4 3",
    ),
    (
        "house",
        "red",
        say("House"),
        "M4 23 24 6l20 17z",
        "M9 23v19h30V23M14 42V30h9v12M28 29h6v6h-6zM33 13V7h5v10",
    ),
    (
        "mountain",
        "blue",
        say("Mountain"),
        "M3 41 19 9l10 19 5-8 11 21z",
        "M13 21l4 4 3-5 4 4 2-2M29 28l3 6",
    ),
    (
        "boat",
        "violet",
        say("Boat"),
        "M5 32h38l-7 10H12zM25 5c8 6 13 13 14 22H25z",
        "M25 4v28M20 11 9 27h11z",
    ),
    (
        "bus",
        "green",
        say("Bus"),
        "M9 35H4V14q0-4 4-4h30q4 0 5 6l1 8v11h-5a5 5 0 0 0-10 0H19a5 5 0 0 0-10 0z",
        "M4 23h40M14 15v8M24 15v8M34 15v8M9 35a5 5 0 0 0 10 0M29 35a5 5 0 0 0 10 0M4 15h38",
    ),
    (
        "bicycle",
        "violet",
        say("Bicycle"),
        "M11 23a8.5 8.5 0 1 0 .1 0zM37 23a8.5 8.5 0 1 0 .1 0z",
        "M11 32l7-13h15L23 32zM23 32l-7-17M13 14h7M37 32l-6-21h6",
    ),
    (
        "rocket",
        "blue",
        say("Rocket"),
        "M24 3c9 8 10 20 7 32H17c-3-12-2-24 7-32z",
        "M24 14a4 4 0 1 0 .1 0M16 25l-7 8v7l8-5M32 25l7 8v7l-8-5M21 39l3 6 3-6",
    ),
    (
        "apple",
        "red",
        say("Apple"),
        "M24 15C6 5 1 30 16 42c3 2 6 0 8-1 2 1 5 3 8 1C47 30 42 5 24 15z"
        "M26 10c1-6 6-7 10-6-1 5-5 7-10 6z",
        "M24 16c0-5-1-8-4-11M14 21c-2 3-2 6-1 9",
    ),
    (
        "banana",
        "green",
        say("Banana"),
        "M34 5h5l-1 6c8 21-12 38-32 28l-2-4c17 0 29-8 29-23z",
        "M36 16c1 13-9 22-23 22",
    ),
    (
        "icecream",
        "violet",
        say("Ice cream"),
        "M14 24C7 23 9 15 14 15 12 0 36 0 34 15c5 0 7 8 0 9z",
        "M14 24l10 21 10-21M17 30l10 8M31 30l-10 8M22 24l8 7M26 24l-8 7",
    ),
    (
        "umbrella",
        "green",
        say("Umbrella"),
        "M4 25C5 1 43 1 44 25c-4-4-9-4-13 0-4-4-10-4-14 0-4-4-9-4-13 0z",
        "M24 22v17c0 7-9 7-9 0M24 3v4c-5 5-7 11-7 18M24 7c5 5 7 11 7 18",
    ),
    (
        "ball",
        "blue",
        say("Ball"),
        "M24 16l8 6-3 9H19l-3-9z",
        "M24 5c25-.5 25.5 38 0 38S-1.5 5.5 24 5M24 16V5M32 22l10-4M29 31l6 8M19 31l-6 8M16 22 6 18",
    ),
    (
        "balloon",
        "red",
        say("Balloon"),
        "M24 32C6 27 8 3 24 3s18 24 0 29l3 4h-6z",
        "M24 36c-5 4 4 5-1 9M17 15c0-3 2-6 5-7",
    ),
    (
        "bell",
        "violet",
        say("Bell"),
        "M6 36c7-5 5-12 7-18 3-12 19-12 22 0 2 6 0 13 7 18z",
        "M19 37c0 8 10 8 10 0M21 9c-2-7 8-7 6 0M11 30h26",
    ),
    (
        "key",
        "green",
        say("Key"),
        "M22 21C26 6 9 0 4 12c-3 9 7 16 14 12l21 21 6-6-4-4-3 3-3-3 3-3-3-3-3 2z",
        "M12 11a3 3 0 1 0 .1 0",
    ),
    (
        "heart",
        "red",
        say("Heart"),
        "M24 42C-6 22 8-3 24 14 40-3 54 22 24 42z",
        "M12 19c0-3 2-5 4-5",
    ),
    (
        "crown",
        "green",
        say("Crown"),
        "M9 39 5 15l11 10 8-15 8 15 11-10-4 24z",
        "M9 33h30M24 6v.1M4 11v.1M44 11v.1",
    ),
    (
        "butterfly",
        "violet",
        say("Butterfly"),
        "M23 22C14 4 0 8 5 21c1 4 5 6 9 6-12 8-1 22 9 5z"
        "M25 22c9-18 23-14 18-1-1 4-5 6-9 6 12 8 1 22-9 5z",
        "M24 17v21M24 17l-5-10M24 17l5-10M12 18v.1M36 18v.1",
    ),
)
AVATARS: list[tuple[str, Pen]] = [(USUAL_AVATAR, "blue")]
AVATARS += [(name, ink) for name, ink, _, _, _ in _DRAWINGS]
LABELS = dict([(USUAL_AVATAR, say("Smile"))] + [(one[0], one[2]) for one in _DRAWINGS])


def add_to_page() -> None:
    symbols = [
        f'<symbol id="avatar-{name}" viewBox="0 0 48 48"><path d="{washed}"/>'
        f'<path fill="none" d="{bare}"/></symbol>'
        for name, _, _, washed, bare in _DRAWINGS
    ]
    guest = '<circle cx="24" cy="16" r="9"/><path d="M7 43c0-18 34-18 34 0"/>'
    symbols.append(f'<symbol id="avatar-guest" viewBox="0 0 48 48" fill="none">{guest}</symbol>')
    document.querySelector(".sprites").insertAdjacentHTML("beforeend", "".join(symbols))
