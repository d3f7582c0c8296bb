"""A *joint* is a box with three or four free sides. A *strand* is a run of free lines from a joint
or the rim to another, through boxes with two free sides; its length is the number of those boxes.

A safe line is a strand of length 0, and a finished chain or loop is a strand that meets no joint.
Every move cuts one strand, and gives its boxes away.
"""

MAX_JOINTS = 62
MAX_STRANDS = 120
# A bound on a value is kept in one byte.
MAX_BOXES = 120
# The ends that are not joints: both of a finished loop's, and one at the rim.
RING = MAX_JOINTS
RIM = MAX_JOINTS + 1
ENDS = MAX_JOINTS + 2
LONG = 3


def strand_of(one_end: int, other_end: int, length: int) -> int:
    return min(one_end, other_end) | max(one_end, other_end) << 8 | length << 16


def near_of(strand: int) -> int:
    """The lower end, which is a joint unless the strand is finished."""
    return strand & 255


def far_of(strand: int) -> int:
    return strand >> 8 & 255


def length_of(strand: int) -> int:
    return strand >> 16


def price_of(strand: int) -> int:
    """The boxes that its taker hands back to keep control; 0 if that is impossible."""
    if length_of(strand) < LONG:
        return 0
    return 4 if near_of(strand) == RING else 2


def target_against(target: int, given: int) -> int:
    """What the opponent, having taken the boxes given, must reach to deny the mover a target.

    A *value* is the boxes that the mover gets from here on, less the opponent's. It has the parity
    of the boxes left, so "less than t" is "at most t − 2".
    """
    return 2 - target - given


def target_when_handed_back(target: int, given: int, price: int) -> int:
    """What the mover must still reach if the opponent keeps control."""
    return target + given - 2 * price
