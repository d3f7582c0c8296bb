"""Now `formats.transcript` and `formats.reading`."""

from formats.reading.mentions import UnreadableError
from formats.reading.placing import NotLegalError, UnclearSizeError
from formats.reading.reader import MAX_BYTES, MAX_LENGTH, read_game, too_long
from formats.transcript import LINES_A_ROW, write_game
from rules.terms import USUAL_SIDES as SIDES

__all__ = [
    "LINES_A_ROW",
    "MAX_BYTES",
    "MAX_LENGTH",
    "SIDES",
    "NotLegalError",
    "UnclearSizeError",
    "UnreadableError",
    "read_game",
    "too_long",
    "write_game",
]
