"""Bytes as base64 text, and back."""

from __future__ import annotations

import sys

# MicroPython's usual one is written in Python, and takes half a second for a long link.
_binascii = __import__("ubinascii" if sys.implementation.name == "micropython" else "binascii")


def to_base64(data: bytes) -> str:
    return str(_binascii.b2a_base64(data), "utf-8").strip()


def from_base64(text: str) -> bytes:
    return bytes(_binascii.a2b_base64(text.encode()))
