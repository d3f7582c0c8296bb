"""Checks shared by every stored format. A value is checked whole before any of it is used."""

from typing import TypeVar

from base.ports import Json
from base.syllables import cut_to, has_ink

T = TypeVar("T")

MAX_NAME_LENGTH = 32


class DamagedError(ValueError):
    """The data is not what any version of Kotha writes."""


class NewerError(ValueError):
    """The data was written by a later version of Kotha."""


def fields_of(data: object, version: int | None = None) -> Json:
    """The data as an object, which must be of that version where one is given."""
    if not isinstance(data, dict):
        raise DamagedError("an object was expected")
    if version is not None:
        found = whole_number(data.get("version"), "version", 1)
        if found > version:
            raise NewerError(f"format {found} is newer than format {version}")
    return data


def whole_number(value: object, name: str, least: int = 0, most: int = 2**53) -> int:
    if type(value) is not int or not least <= value <= most:
        raise DamagedError(f"{name} is not a whole number from {least} to {most}")
    return value


def list_of(value: object, name: str, most: int) -> list[object]:
    if not isinstance(value, list) or len(value) > most:
        raise DamagedError(f"{name} is not a list of at most {most} items")
    return value


def one_of(value: object, name: str, options: tuple[T, ...]) -> T:
    for option in options:
        # True equals 1, and 3.0 equals 3, but neither is a setting.
        if type(value) is type(option) and value == option:
            return option
    raise DamagedError(f"{name} is not one of {options}")


def clean_name(value: object) -> str:
    """A player's name, cut between syllables, without characters that control or reorder text."""
    if not isinstance(value, str):
        raise DamagedError("a name is not text")
    shown = "".join(char if _is_shown(ord(char)) else " " for char in value[:256])
    name = cut_to(" ".join(shown.split()), MAX_NAME_LENGTH).strip()
    return name if has_ink(name) else ""


def _is_shown(code: int) -> bool:
    hidden = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))
    return not any(first <= code <= last for first, last in hidden)


def hex_text(value: object, name: str, size: int) -> str:
    """The lower-case digits of `size` bytes."""
    if not isinstance(value, str) or len(value) != 2 * size or value.strip("0123456789abcdef"):
        raise DamagedError(f"{name} is not {size} bytes in hexadecimal")
    return value
