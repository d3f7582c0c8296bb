"""A small fitted network that estimates whether the mover can reach a target.

It has one set of weights for openings and one for endings, since learning the first makes it forget
the second. It is in whole numbers, so it estimates alike everywhere. Its lanes compile to SIMD.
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
from bots.search.core.graph import slack_of

FIRST, SECOND, THIRD = 64, 48, 32
LOWEST_TARGET, HIGHEST_TARGET = -8, 9
TARGET_COUNT = HIGHEST_TARGET - LOWEST_TARGET + 1
# A matrix's weight of 1 is stored as 1 << WEIGHT_BITS.
WEIGHT_BITS = 12

OPENINGS, ENDINGS, STAGES = 0, 1, 2
ENDING_SLACK = 20

# Each stage's weights in turn. The last row of a layer, and the last number for a target, is its
# bias, in units.
rows = [shorts(FIRST) for _ in range(STAGES * ROW_COUNT)]
second_layer = [shorts(SECOND) for _ in range(STAGES * (FIRST + 1))]
third_layer = [shorts(THIRD) for _ in range(STAGES * (SECOND + 1))]
last_layer = [shorts(THIRD + 1) for _ in range(STAGES * TARGET_COUNT)]

# Of the graph that was last seen.
stage = 0
view_sum = shorts(FIRST)
first = shorts(FIRST)
second = ints(SECOND)
third = ints(THIRD)
# The inputs to a layer that are above zero, which few are.
active = ints(FIRST)


def estimate(graph: int, target: int) -> int:
    """The log odds, in units, of the graph's value being at least the target."""
    see(graph, ENDINGS if slack_of(graph) <= ENDING_SLACK else OPENINGS)
    return odds_of_reaching(target)


def see(graph: int, new_stage: int) -> None:
    global stage
    stage = new_stage
    _fill_first(graph)
    _fill_second()
    _fill_third()


def odds_of_reaching(target: int) -> int:
    """For the graph that was last seen."""
    parity = target & 1
    nearest = max(LOWEST_TARGET + parity, min(target, HIGHEST_TARGET - 1 + parity))
    row = stage * TARGET_COUNT + nearest - LOWEST_TARGET
    total = last_layer[row][THIRD] << WEIGHT_BITS
    for lane in range(THIRD):
        total += last_layer[row][lane] * max(third[lane] >> WEIGHT_BITS, 0)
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
    start = stage * ROW_COUNT
    for lane in range(FIRST):
        view_sum[lane] = 0
    for row in views[view][: view_sizes[view]]:
        for lane in range(FIRST):
            view_sum[lane] += rows[start + row][lane]


def _fill_second() -> None:
    count, start = 0, stage * (FIRST + 1)
    for source in range(FIRST):
        active[count] = source
        count += first[source] > 0
    for lane in range(SECOND):
        second[lane] = second_layer[start + FIRST][lane] << WEIGHT_BITS
    for source in active[:count]:
        for lane in range(SECOND):
            second[lane] += first[source] * second_layer[start + source][lane]


def _fill_third() -> None:
    count, start = 0, stage * (SECOND + 1)
    for source in range(SECOND):
        active[count] = source
        count += second[source] >> WEIGHT_BITS > 0
    for lane in range(THIRD):
        third[lane] = third_layer[start + SECOND][lane] << WEIGHT_BITS
    for source in active[:count]:
        for lane in range(THIRD):
            third[lane] += (second[source] >> WEIGHT_BITS) * third_layer[start + source][lane]
