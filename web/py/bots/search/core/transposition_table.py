"""Proved bounds on graphs' values, in a table that doubles as it fills, up to a limit.

A key's low bits choose a pair of slots. The first keeps the larger graph, the second the latest.
"""

from bots.search.core.cells import Wide, ints, wides

MAX_SLOTS = 1 << 22
FIRST_SLOTS = 1 << 12
# A slot's facts are the graph's size, the high bound and the low, a byte each.
SIZE_SHIFT, HIGH_SHIFT = 16, 8
ZERO = 128

slot_keys = wides(MAX_SLOTS)
slot_facts = ints(MAX_SLOTS)
slot_count = FIRST_SLOTS
most_slots = MAX_SLOTS
filled = 0


def limit_table(count: int) -> None:
    """`count` is a power of two. The table must be empty."""
    global slot_count, most_slots
    slot_count, most_slots = min(count, FIRST_SLOTS), count


def count_entries() -> int:
    return filled


def look_up(key: Wide, boxes: int) -> int:
    """The bounds for `low_of` and `high_of`: what is proved, or else all the boxes either way."""
    first = int(key & (slot_count - 2))
    for slot in range(first, first + 2):
        if slot_keys[slot] == key and slot_facts[slot]:
            return slot_facts[slot] & ((1 << SIZE_SHIFT) - 1)
    return _bounds_of(-boxes, boxes)


def low_of(bounds: int) -> int:
    return (bounds & 255) - ZERO


def high_of(bounds: int) -> int:
    return (bounds >> HIGH_SHIFT) - ZERO


def keep(key: Wide, size: int, low: int, high: int) -> None:
    global filled
    if 3 * filled > slot_count and slot_count < most_slots:
        _double()
    slot = int(key & (slot_count - 2))
    if slot_keys[slot] != key and size < slot_facts[slot] >> SIZE_SHIFT:
        slot += 1
    elif slot_keys[slot] != key and slot_facts[slot]:
        filled -= slot_facts[slot + 1] != 0
        _move(slot, slot + 1)
    filled += slot_facts[slot] == 0
    slot_keys[slot], slot_facts[slot] = key, size << SIZE_SHIFT | _bounds_of(low, high)


def _double() -> None:
    global slot_count
    for slot in range(slot_count):
        if slot_keys[slot] & slot_count:
            _move(slot, slot + slot_count)
    slot_count *= 2


def _move(slot: int, to: int) -> None:
    slot_keys[to], slot_facts[to] = slot_keys[slot], slot_facts[slot]
    slot_keys[slot] = slot_facts[slot] = 0


def _bounds_of(low: int, high: int) -> int:
    return (high + ZERO) << HIGH_SHIFT | (low + ZERO)
