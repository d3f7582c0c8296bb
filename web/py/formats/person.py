"""Someone who plays on this phone, as they are listed, seated and entered in a tournament."""

from __future__ import annotations

from typing import Any, Final

from base.checks import MAX_NAME_LENGTH, DamagedError, fields_of, list_of
from base.ports import Json
from rules.game import ALL_PENS, BLUE, Pen

MAX_IDS = 20
USUAL_AVATAR = "smile"
_PLAIN = "abcdefghijklmnopqrstuvwxyz0123456789"


class Person:
    """`folder` says where their saves are on this phone. A guest has none.

    `ids` tell them apart on any phone: their own, then those of backups that were joined to them.
    """

    def __init__(
        self,
        name: str = "",
        avatar: str = "",
        ink: Pen = BLUE,
        folder: str = "",
        ids: list[str] | None = None,
    ) -> None:
        self.name: Final = name
        self.avatar: Final = avatar
        self.ink: Final = ink
        self.folder: Final = folder
        self.ids: Final = ids or []

    @classmethod
    def decode(cls, data: object) -> Person:
        """Quickly, since the first page waits for sixty of them."""
        get = fields_of(data).get
        name, ink, ids = get("name"), get("ink", BLUE), list_of(get("ids", []), "ids", MAX_IDS)
        codes: list[Any] = [get("avatar", ""), get("folder", "")] + ids
        if not (isinstance(name, str) and len(name) <= MAX_NAME_LENGTH and ink in ALL_PENS):
            raise DamagedError("a person does not have a name and an ink")
        for code in codes:
            if not isinstance(code, str) or code[12:] or code.strip(_PLAIN):
                raise DamagedError("a person's picture or id is not a short word")
        return cls(name, codes[0], ink, codes[1], codes[2:])

    def encode(self) -> Json:
        usual = Person().__dict__
        fields = {key: value for key, value in self.__dict__.items() if value != usual[key]}
        return dict(fields, name=self.name)

    @property
    def text(self) -> str:
        """All of them that goes to another phone, for a backup's check."""
        return " ".join([self.name, self.avatar, self.ink] + self.ids)

    def but(self, **changes: Any) -> Person:
        return Person(**dict(self.__dict__, **changes))
