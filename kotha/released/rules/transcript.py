"""Now `formats.transcript`."""

from formats.transcript import (
    LINES_A_ROW,
    MAX_BYTES,
    MAX_LENGTH,
    NotLegalError,
    UnclearSizeError,
    read_game,
    too_long,
    write_game,
)
from rules.terms import USUAL_SIDES as SIDES

__all__ = [
    "LINES_A_ROW",
    "MAX_BYTES",
    "MAX_LENGTH",
    "SIDES",
    "NotLegalError",
    "UnclearSizeError",
    "read_game",
    "too_long",
    "write_game",
]
