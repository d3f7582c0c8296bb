"""Counting chains: the exact value of a board of nothing but separate chains and loops."""

from rules.chains import Chain


def opening_value(length: int, is_loop: bool, rest: int) -> int:
    """The margin of whoever opens a chain, given the margin of whoever moves first in the rest."""
    if length <= 2:
        return -length - rest
    price = 4 if is_loop else 2
    return -max(length + rest, length - 2 * price - rest)


def count(chains: list[int], loops: list[int]) -> tuple[int, bool]:
    """The margin of the player who must open one of these lengths, and whether to open a loop.

    Only the shortest chain or the shortest loop can be best, so what is left is always the
    longest few of each, and the table of those is filled from the end of the game backwards.
    """
    chains, loops = sorted(chains, reverse=True), sorted(loops, reverse=True)
    values = [0]
    for loop in loops:
        values.append(opening_value(loop, True, values[-1]))
    opens_loop = bool(loops)
    for chain in chains:
        values[0] = opening_value(chain, False, values[0])
        for left, loop in enumerate(loops, 1):
            by_chain = opening_value(chain, False, values[left])
            by_loop = opening_value(loop, True, values[left - 1])
            values[left], opens_loop = max(by_chain, by_loop), by_loop > by_chain
    return values[-1], opens_loop


def count_chains(chains: list[Chain]) -> tuple[int, bool]:
    return count(
        [len(chain.boxes) for chain in chains if not chain.is_loop],
        [len(chain.boxes) for chain in chains if chain.is_loop],
    )
