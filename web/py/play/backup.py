"""The history and the progress in one file. A check on its contents tells if it was damaged."""

from __future__ import annotations

import binascii
import hashlib
import json
from typing import TYPE_CHECKING

from base.formats import DamagedError, fields_of
from coach.progress import Progress
from play.history import History

if TYPE_CHECKING:
    from typing import Final

VERSION = 1
FORMAT = "kotha-backup"
MAX_BYTES = 12_000_000


class NotABackupError(ValueError):
    """The file is of some other kind."""


class Backup:
    def __init__(self, history: History, progress: Progress) -> None:
        self.history: Final = history
        self.progress: Final = progress

    @classmethod
    def decode(cls, data: object) -> Backup:
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise NotABackupError(f"its format is not {FORMAT}")
        fields = fields_of(data, VERSION)
        backup = cls(History.decode(fields.get("history")), Progress.decode(fields.get("progress")))
        if fields.get("check") != backup._check():
            raise DamagedError("its contents have changed")
        return backup

    def write(self) -> str:
        parts = {"history": self.history.encode(), "progress": self.progress.encode()}
        return json.dumps(dict(parts, format=FORMAT, version=VERSION, check=self._check())) + "\n"

    def _check(self) -> str:
        """Of the values alone, so that spacing, encoding and the order of keys do not matter."""
        progress = self.progress.encode()
        text = "\n".join(self.history.rows + progress["lessons"] + progress["puzzles"])
        return binascii.hexlify(hashlib.sha256(text.encode()).digest()[:8]).decode()
