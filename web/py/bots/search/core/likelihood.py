"""How likely the network finds each value of a graph, by its weights for openings."""

from math import exp

from bots.search.core.cells import ints, shorts
from bots.search.core.codes import UNIT_BITS
from bots.search.core.key import box_counts, identify
from bots.search.core.network import LOWEST_TARGET, OPENINGS, TARGET_COUNT, odds_of_reaching, see

CERTAIN = 1 << 14
# The values of one parity that the targets tell apart.
VALUE_COUNT = TARGET_COUNT // 2 + 1
# Log odds are looked up in sixteenths, from −8 to 8.
STEP_BITS, STEPS = 4, 128
CHANCES = shorts(round(CERTAIN / (1 + exp(-step / 16))) for step in range(-STEPS, STEPS + 1))

likelihoods = ints(VALUE_COUNT)


def weigh_values(graph: int) -> int:
    """Fills in `likelihoods`, and gives the value of the first. Each next one is two more."""
    identify(graph)
    see(graph, OPENINGS)
    lowest, left = LOWEST_TARGET - 2 + (box_counts[graph] & 1), CERTAIN
    for index in range(VALUE_COUNT - 1):
        step = odds_of_reaching(lowest + 2 * index + 2) >> UNIT_BITS - STEP_BITS
        higher = min(left, CHANCES[STEPS + max(-STEPS, min(step, STEPS))])
        likelihoods[index], left = left - higher, higher
    likelihoods[VALUE_COUNT - 1] = left
    return lowest


def take_likeliest() -> int:
    """The index of the likeliest value that has not been taken yet."""
    best = 0
    for index in range(VALUE_COUNT):
        best = index if likelihoods[index] > likelihoods[best] else best
    likelihoods[best] = -1
    return best
