"""Which encoding a file that someone saved is in."""


def encoding_of(start: bytes) -> str:
    """Told from its first bytes. Python and the browser both know each name."""
    if start[:2] == b"\xff\xfe" or start[1:2] == b"\0":
        return "utf-16le"
    if start[:2] == b"\xfe\xff" or start[:1] == b"\0":
        return "utf-16be"
    return "utf-8"
