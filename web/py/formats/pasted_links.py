"""Finds Kotha's links in a pasted text, however a messenger has wrapped or broken them."""

from formats.routes import HOLD_TOKENS, Route
from formats.tokens import ALPHABET, CutShortError, read_token

# No messenger breaks a link into more rows than this.
MOST_ROWS = 200
# Only the length of a token matters here.
LAST_VERSION = 9
_ESCAPES = (("%23", "#"), ("%3D", "="), ("%26", "&"), ("&amp;", "&"), ("%20", " "), ("%0A", " "))
_UNSEEN = ("%0D", "\u200b", "\u00ad")


def links_in(text: str) -> tuple[list[Route], str]:
    """Each link once, in order, and the text without them."""
    # Mail quotes each row, and some sites wrap a link in one of their own.
    text = "\n".join(row.lstrip("> ") for row in text.replace("\u00a0", " ").split("\n"))
    for escape, char in _ESCAPES + tuple((mark, "") for mark in _UNSEEN):
        text = text.replace(escape, char)
    parts = text.split("#")
    routes: list[Route] = []
    kept = parts[:1]
    for part in parts[1:]:
        address = "" if kept[-1][-1:].isspace() else "".join(kept[-1].split()[-1:])
        route, after = _route_at(part)
        # With no address before it and no value, it is a hashtag.
        if route and route.name and ("/" in address or route.value):
            kept[-1:] = [kept[-1][: len(kept[-1]) - len(address)], after]
            routes += [route] * (route not in routes)
        else:
            kept.append("#" + part)
    return routes, "".join(kept)


def _route_at(text: str) -> tuple[Route | None, str]:
    """And what follows it, with as many rows as there were."""
    link, words = "", [] if text[:1].isspace() else text.split(None, MOST_ROWS)
    after = text
    for word in words:
        end = len(word) - len(word.lstrip(ALPHABET + "=&"))
        if link and not (_is_cut_short(link) or "=" in word[:end]):
            break
        link, after = link + word[:end], after.partition(word)[2]
        if word[end:] or not Route.read(link):
            break
    return Route.read(link), "\n" * (text.count("\n") - after.count("\n")) + after


def _is_cut_short(link: str) -> bool:
    name, has_value, value = link.split("&")[-1].partition("=")
    if name not in HOLD_TOKENS or not has_value:
        return ("&" in link or bool(has_value)) and not value
    try:
        read_token(value, LAST_VERSION)
    except ValueError as error:
        return isinstance(error, CutShortError)
    return False
