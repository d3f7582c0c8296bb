"""Now `formats.scanning`."""

from formats.scanning import Mention, UnreadableError, scan, split_title

__all__ = ["Mention", "UnreadableError", "scan", "split_title"]
