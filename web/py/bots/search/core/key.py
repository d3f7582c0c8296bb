"""A graph's key, which is nearly always the same for the same shape anywhere on any board.

Each joint is labelled by its surroundings, and joints that look alike are then told apart. With
labels that all differ, the list of strands describes the graph exactly. The key is a hash of that
list, so two different graphs share one only by luck.
"""

from bots.search.core.cells import Wide, ints
from bots.search.core.graph import sizes, strands
from bots.search.core.strand import ENDS, RIM, RING, far_of, length_of, near_of

KEY_MASK = (1 << 63) - 1
LABEL_BITS = 27

joints = ints(ENDS)
colours = ints(ENDS)
labels = ints(ENDS)
# Of each graph, as `identify` found them.
box_counts = ints(len(sizes))


def identify(graph: int) -> Wide:
    """Returns its key, and counts its boxes on the way."""
    count = boxes = 0
    for strand in strands[graph][: sizes[graph]]:
        near, far = near_of(strand), far_of(strand)
        colour = 1 + _scramble(4 * length_of(strand) + 2 * (far == RIM) + (near == far))
        boxes += length_of(strand)
        if near < RING:
            count = _colour(near, colour, count)
        if far < RING:
            count = _colour(far, colour, count)
    box_counts[graph] = boxes + count
    for strand in strands[graph][: sizes[graph]]:
        near, far = near_of(strand), far_of(strand)
        if far < RING:
            labels[near] += _scramble(colours[far] + length_of(strand))
            labels[far] += _scramble(colours[near] + length_of(strand))
    _tell_apart(count)
    key: Wide = 0
    for strand in strands[graph][: sizes[graph]]:
        one, other = labels[near_of(strand)], labels[far_of(strand)]
        ends: Wide = Wide(min(one, other)) << LABEL_BITS | max(one, other)
        key = (key + _mix(ends << 8 | length_of(strand))) & KEY_MASK
    return key


def _colour(joint: int, colour: int, count: int) -> int:
    """Lists a joint when it is first met, and returns how many have been."""
    joints[count] = joint
    is_new = colours[joint] == 0
    colours[joint] += colour
    labels[joint] = 0
    return count + is_new


def _tell_apart(count: int) -> None:
    labels[RING], labels[RIM] = 0, 1
    for index in range(count):
        joint = joints[index]
        label = labels[joint] + colours[joint] + 2
        colours[joint] = earlier = 0
        while earlier < index:
            if labels[joints[earlier]] == label:
                label, earlier = label + 1, 0
            else:
                earlier += 1
        labels[joint] = label


def _scramble(number: int) -> int:
    """23 bits, so that a label's eight terms fit in LABEL_BITS."""
    return ((number + 0x2F6B59) * (number + 0x1E3779B9) & 0x7FFFFFFF) >> 8


def _mix(word: Wide) -> Wide:
    word = ((word ^ word >> 31) * 0x3F58476D1CE4E5B9 + 0x1E3779B97F4A7C15) & KEY_MASK
    word = (word ^ word >> 29) * 0x14D049BB133111EB & KEY_MASK
    return word ^ word >> 32
