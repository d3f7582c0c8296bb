"""A small fitted network that estimates whether the mover can reach a target.

It is in whole numbers, so it estimates alike everywhere. Its loops over lanes compile to SIMD.
"""

from bots.search.core.cells import ints, shorts
from bots.search.core.features import (
    ROW_COUNT,
    WHOLE,
    describe,
    view_sizes,
    viewpoints,
    views,
)

FIRST, SECOND, THIRD = 64, 48, 32
LOWEST_TARGET, HIGHEST_TARGET = -8, 9
TARGET_COUNT = HIGHEST_TARGET - LOWEST_TARGET + 1
# A matrix's weight of 1 is stored as 1 << WEIGHT_BITS.
WEIGHT_BITS = 12

# The weights. The last row of a layer, and the last number for a target, is its bias, in units.
rows = [shorts(FIRST) for _ in range(ROW_COUNT)]
second_layer = [shorts(SECOND) for _ in range(FIRST + 1)]
third_layer = [shorts(THIRD) for _ in range(SECOND + 1)]
last_layer = [shorts(THIRD + 1) for _ in range(TARGET_COUNT)]

view_sum = shorts(FIRST)
first = shorts(FIRST)
second = ints(SECOND)
third = ints(THIRD)
# The inputs to a layer that are above zero, which few are.
active = ints(FIRST)


def estimate(graph: int, target: int) -> int:
    """The log odds, in units, of the graph's value being at least the target."""
    see(graph)
    return odds_of_reaching(target)


def see(graph: int) -> None:
    _fill_first(graph)
    _fill_second()
    _fill_third()


def odds_of_reaching(target: int) -> int:
    """For the graph that was last seen."""
    parity = target & 1
    nearest = max(LOWEST_TARGET + parity, min(target, HIGHEST_TARGET - 1 + parity))
    total = last_layer[nearest - LOWEST_TARGET][THIRD] << WEIGHT_BITS
    for lane in range(THIRD):
        total += last_layer[nearest - LOWEST_TARGET][lane] * max(third[lane] >> WEIGHT_BITS, 0)
    return total >> WEIGHT_BITS


def _fill_first(graph: int) -> None:
    count = describe(graph)
    _sum_view(WHOLE)
    for lane in range(FIRST):
        first[lane] = view_sum[lane]
    for joint in viewpoints[:count]:
        _sum_view(joint)
        for lane in range(FIRST):
            first[lane] += max(view_sum[lane], 0)


def _sum_view(view: int) -> None:
    for lane in range(FIRST):
        view_sum[lane] = 0
    for row in views[view][: view_sizes[view]]:
        for lane in range(FIRST):
            view_sum[lane] += rows[row][lane]


def _fill_second() -> None:
    count = 0
    for source in range(FIRST):
        active[count] = source
        count += first[source] > 0
    for lane in range(SECOND):
        second[lane] = second_layer[FIRST][lane] << WEIGHT_BITS
    for source in active[:count]:
        for lane in range(SECOND):
            second[lane] += first[source] * second_layer[source][lane]


def _fill_third() -> None:
    count = 0
    for source in range(SECOND):
        active[count] = source
        count += second[source] >> WEIGHT_BITS > 0
    for lane in range(THIRD):
        third[lane] = third_layer[SECOND][lane] << WEIGHT_BITS
    for source in active[:count]:
        for lane in range(THIRD):
            third[lane] += (second[source] >> WEIGHT_BITS) * third_layer[source][lane]
