"""Why a relay said no. NIP-01 gives refusals a prefix, but many relays tell it only in words."""

from typing import Literal, TypeAlias

Cause: TypeAlias = Literal[
    "rate", "work", "authentication", "payment", "trust", "kind", "ban", "clock", "other"
]

# Kotha's keys are always new and its events always alike, so these will be refused again.
LASTING = ("work", "authentication", "payment", "trust", "kind", "ban")
_SIGNS: tuple[tuple[Cause, tuple[str, ...]], ...] = (
    ("rate", ("rate-limited", "rate limit")),
    ("work", ("pow:", "proof of work", "proof-of-work")),
    ("authentication", ("auth-required", "authenticat")),
    ("payment", ("pay", "paid", "balance", "sign up", "not admitted", "not registered")),
    ("trust", ("trust", "restricted:", "whitelist", "allowlist", "nip-05", "nip05")),
    ("clock", ("created_at", "creation date", "timestamp", "future", "too old", "expired")),
    ("kind", ("kind",)),
    ("ban", ("blocked:",)),
)


def cause_of(reason: str) -> Cause:
    words = reason.lower().replace("payload", "")
    return next((cause for cause, signs in _SIGNS if any(sign in words for sign in signs)), "other")
