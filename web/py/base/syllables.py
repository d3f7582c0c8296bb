"""Cuts text between its written syllables. MicroPython has no tables of Unicode."""

JOINER = 0x200D
# Accents, joiners, and the selectors, skin tones and tags of emoji.
_MARKS = (
    (0x300, 0x36F),
    (0x200C, JOINER),
    (0x20D0, 0x20FF),
    (0xFE00, 0xFE0F),
    (0x1F3FB, 0x1F3FF),
    (0xE0020, 0xE007F),
)
# Spaces, fillers and controls that show nothing, and are no marks.
_BLANKS = (
    (0x20, 0x20),
    (0xA0, 0xA0),
    (0xAD, 0xAD),
    (0x61C, 0x61C),
    (0x115F, 0x1160),
    (0x1680, 0x1680),
    (0x17B4, 0x17B5),
    (0x180B, 0x180F),
    (0x2000, 0x200F),
    (0x202F, 0x202F),
    (0x205F, 0x206F),
    (0x2800, 0x2800),
    (0x3000, 0x3000),
    (0x3164, 0x3164),
    (0xFEFF, 0xFEFF),
    (0xFFA0, 0xFFA0),
    (0xFFF9, 0xFFFC),
    (0x1D173, 0x1D17A),
    (0xE0000, 0xE0FFF),
)
# The scripts from Devanagari to Malayalam share one layout, in blocks of 128.
_INDIC = (0x900, 0xD7F)
_INDIC_MARKS = ((0x00, 0x03), (0x3A, 0x3C), (0x3E, 0x4F), (0x51, 0x57), (0x62, 0x63))
_VIRAMA = 0x4D


def cut_to(text: str, most: int) -> str:
    end = most
    while 0 < end < len(text) and _are_one(ord(text[end - 1]), ord(text[end])):
        end -= 1
    return text[:end]


def has_ink(text: str) -> bool:
    return not all(_is_in(ord(char), _BLANKS + _MARKS) for char in text)


def _are_one(before: int, after: int) -> bool:
    if _is_in(after, _MARKS) or (_is_in(after, (_INDIC,)) and _is_in(after % 128, _INDIC_MARKS)):
        return True
    joins = before == JOINER or (_is_in(before, (_INDIC,)) and before % 128 == _VIRAMA)
    return joins and after != ord(" ")


def _is_in(code: int, ranges: tuple[tuple[int, int], ...]) -> bool:
    return any(first <= code <= last for first, last in ranges)
