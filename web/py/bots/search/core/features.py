"""What the network sees of a graph, as numbers of rows in its weights.

A joint's *shape* is the multiset of its arms, each known by its length (0, 1, 2 or more) and by
where it leads. Nothing depends on where a joint lies, so one network serves every board.
"""

from itertools import combinations_with_replacement

from bots.search.core.cells import ints, shorts
from bots.search.core.graph import sizes, strands
from bots.search.core.strand import ENDS, LONG, MAX_STRANDS, RIM, RING, far_of, length_of, near_of

TO_RIM, TO_JOINT, TO_ITSELF, CHAIN, LOOP = range(5)
ARM_LENGTHS = 4
STRAND_LENGTHS = 11
# Larger counts than these are seen as these.
MOST_BOXES, MOST_LONG_CHAINS, MOST_LOOPS = 25, 8, 6

# A code for each sort of arm. No two sets of up to four have the same sum, so the sum is a shape.
ARM_CODES = ints((1, 5, 21, 55, 153, 368, 856, 1424, 2603))
SELF_ARM = len(ARM_CODES) - 1
SHAPES = [
    sum(arms)
    for count in (3, 4)
    for arms in combinations_with_replacement(ARM_CODES, count)
    if arms.count(ARM_CODES[SELF_ARM]) % 2 == 0
]

# Each shape has a row for the whole graph, one for its own joint, and one for the neighbour at
# the end of an arm of each length.
FOR_GRAPH, FOR_ITSELF, FOR_NEIGHBOUR = range(3)
ROWS_A_SHAPE = FOR_NEIGHBOUR + ARM_LENGTHS

CENSUS_ROWS = (LOOP + 1) * STRAND_LENGTHS
SIZE_ROWS = CENSUS_ROWS + 8 * (MOST_LONG_CHAINS + 1) * (MOST_LOOPS + 1)
SHAPE_ROWS = SIZE_ROWS + 2 * (MOST_BOXES + 1)
ROW_COUNT = SHAPE_ROWS + ROWS_A_SHAPE * len(SHAPES)
_FIRST_ROWS = dict(zip(SHAPES, range(SHAPE_ROWS, ROW_COUNT, ROWS_A_SHAPE), strict=True))
ROW_OF_SHAPE = shorts(_FIRST_ROWS.get(shape, 0) for shape in range(max(SHAPES) + 1))

# A graph is seen whole, and from each joint. Each view is a list of rows.
WHOLE = RIM
views = [shorts(MAX_STRANDS + ENDS) for _ in range(ENDS)]
view_sizes = ints(ENDS)
viewpoints = ints(ENDS)
shapes = ints(ENDS)


def describe(graph: int) -> int:
    """Fills in the whole view and those of the joints in `viewpoints`, and counts those."""
    count = boxes = short_chains = long_chains = loops = view_sizes[WHOLE] = 0
    for strand in strands[graph][: sizes[graph]]:
        kind, length = _kind_of(strand), length_of(strand)
        _show(WHOLE, kind * STRAND_LENGTHS + min(length, STRAND_LENGTHS - 1))
        boxes += length
        if kind == LOOP:
            loops += 1
        elif kind == CHAIN and length < LONG:
            short_chains |= length
        elif kind == CHAIN:
            long_chains += 1
        else:
            sort = SELF_ARM if kind == TO_ITSELF else kind * ARM_LENGTHS + _arm_length(strand)
            count = _add_arm(near_of(strand), sort, count)
            if kind != TO_RIM:
                count = _add_arm(far_of(strand), sort, count)
    _describe_joints(graph, count)
    parity = sizes[graph] + count & 1
    finished = min(loops, MOST_LOOPS) * (MOST_LONG_CHAINS + 1) + min(long_chains, MOST_LONG_CHAINS)
    _show(WHOLE, CENSUS_ROWS + 8 * finished + 2 * short_chains + parity)
    _show(WHOLE, SIZE_ROWS + 2 * min(boxes + count, MOST_BOXES) + parity)
    return count


def _describe_joints(graph: int, count: int) -> None:
    for joint in viewpoints[:count]:
        view_sizes[joint] = 0
        _show(joint, ROW_OF_SHAPE[shapes[joint]] + FOR_ITSELF)
        _show(WHOLE, ROW_OF_SHAPE[shapes[joint]] + FOR_GRAPH)
    for strand in strands[graph][: sizes[graph]]:
        near, far, link = near_of(strand), far_of(strand), FOR_NEIGHBOUR + _arm_length(strand)
        if near < far < RING:
            _show(near, ROW_OF_SHAPE[shapes[far]] + link)
            _show(far, ROW_OF_SHAPE[shapes[near]] + link)
    for joint in viewpoints[:count]:
        shapes[joint] = 0


def _add_arm(joint: int, sort: int, count: int) -> int:
    viewpoints[count] = joint
    is_new = shapes[joint] == 0
    shapes[joint] += ARM_CODES[sort]
    return count + is_new


def _show(view: int, row: int) -> None:
    views[view][view_sizes[view]] = row
    view_sizes[view] += 1


def _arm_length(strand: int) -> int:
    return min(length_of(strand), ARM_LENGTHS - 1)


def _kind_of(strand: int) -> int:
    near, far = near_of(strand), far_of(strand)
    if near >= RING:
        return LOOP if near == RING else CHAIN
    return TO_RIM if far == RIM else TO_ITSELF if near == far else TO_JOINT
