"""Bytes as text that survives a messenger: a version, a letter for the kind, then base64.

The bytes carry their own length and a check, so that a token can be found among other text, and
one that was cut short can be told from one that was altered.
"""

import hashlib

from base.checks import DamagedError, NewerError
from base.encodings import from_base64, to_base64
from base.words import say
from rules.terms import SizeError

MAX_TEXT_LENGTH = 15_000
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
# Messengers leave a closing `-` or `_` out of a link, so a token ends in a letter.
_END = "k"


class CutShortError(ValueError):
    """The end of the token is missing."""


class TooLongError(ValueError):
    """The text is longer than any link."""


def write_token(version: int, kind: str, data: bytes) -> str:
    framed = len(data).to_bytes(2, "big") + data + _check(kind, data)
    text = to_base64(framed + bytes(-len(framed) % 3))
    return f"{version}{kind}{text.replace('+', '-').replace('/', '_')}{_END}"


def read_token(text: str, version: int) -> tuple[str, bytes]:
    """The kind and the bytes of the token with which the text begins. Spaces are passed over."""
    if len(text) > MAX_TEXT_LENGTH:
        raise TooLongError(f"a link is at most {MAX_TEXT_LENGTH} characters")
    for space in ("%20", "%0A", "%0D", "\u00a0", "\u200b", "\u00ad"):
        text = text.replace(space, "")
    text = "".join(text.split())
    length = len(text) - len(text.lstrip(ALPHABET))
    rest = text[:length].lstrip("0123456789")
    if not rest:
        raise CutShortError("the link ends before its contents")
    if len(rest) == length:
        raise DamagedError("the link has no version")
    if int(text[: length - len(rest)]) > version:
        raise NewerError("the link is of a later format")
    kind, digits = rest[0], rest[1:].replace("-", "+").replace("_", "/")
    framed = from_base64(digits[: len(digits) // 4 * 4])
    end = 2 + int.from_bytes(framed[:2], "big")
    if len(framed) < end + 4:
        raise CutShortError("the link ends before its contents do")
    if framed[end : end + 4] != _check(kind, framed[2:end]):
        raise DamagedError("the link fails its check")
    return kind, framed[2:end]


def link_trouble(error: ValueError) -> str:
    """For the player."""
    if isinstance(error, SizeError):
        return str(error)
    if isinstance(error, CutShortError):
        return say("This link is cut short. Ask for it again, and copy all of it.")
    if isinstance(error, NewerError):
        return say("This link comes from a newer Kotha. Go online and reopen Kotha to update it.")
    if isinstance(error, TooLongError):
        return say(
            "That is too long for a link: the most is {most} characters.", most=MAX_TEXT_LENGTH
        )
    return say("This link has been altered on its way. Ask for it again.")


def _check(kind: str, data: bytes) -> bytes:
    return hashlib.sha256(kind.encode() + data).digest()[:4]
