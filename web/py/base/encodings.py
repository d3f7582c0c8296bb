"""Bytes as text: base64, and the encoding of a file that someone saved."""

import sys

# MicroPython's usual one is written in Python, and takes half a second for a long link.
_binascii = __import__("ubinascii" if sys.implementation.name == "micropython" else "binascii")


def to_base64(data: bytes) -> str:
    return str(_binascii.b2a_base64(data), "utf-8").strip()


def from_base64(text: str) -> bytes:
    return bytes(_binascii.a2b_base64(text.encode()))


def encoding_of(start: bytes) -> str:
    """Told from its first bytes. Python and the browser both know each name."""
    if start[:2] == b"\xff\xfe" or start[1:2] == b"\0":
        return "utf-16le"
    if start[:2] == b"\xfe\xff" or start[:1] == b"\0":
        return "utf-16be"
    return "utf-8"
