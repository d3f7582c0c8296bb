"""A memory of graphs that never outgrows its cap."""

from typing import Generic, TypeVar

from bots.search.graph import MAX_BOXES

Key = TypeVar("Key")
Entry = TypeVar("Entry")

# No box has more than four sides, so no graph has more strands than this.
MAX_STRANDS = 4 * MAX_BOXES


class Table(Generic[Key, Entry]):
    """One dict for each number of strands, so that no resize or purge is long enough to be felt."""

    def __init__(self, cap: int) -> None:
        self.cap = cap
        self.shelves: list[dict[Key, Entry]] = [{} for _ in range(MAX_STRANDS + 1)]

    def __len__(self) -> int:
        return sum(map(len, self.shelves))

    def trim(self) -> None:
        """Empties the fullest shelf if the cap is passed."""
        if len(self) > self.cap:
            max(self.shelves, key=len).clear()
