"""Lines as text, for wherever room is short. One past the sixtieth takes two characters."""

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
# Each of these adds one more sixty to the character after it.
_SIXTIES = ("", "y", "z", "_")
_VALUES = {char: index for index, char in enumerate(ALPHABET)}


def pack(lines: list[int]) -> str:
    return "".join(_SIXTIES[line // 60] + ALPHABET[line % 60] for line in lines)


def unpack(text: str) -> list[int]:
    """A stray character becomes a line that no board has."""
    lines, sixties = [], 0
    for char in text:
        if not sixties and char in _SIXTIES:
            sixties = _SIXTIES.index(char)
        else:
            lines.append(60 * sixties + _VALUES[char] if char in _VALUES else -1)
            sixties = 0
    return lines + [-1] * bool(sixties)
