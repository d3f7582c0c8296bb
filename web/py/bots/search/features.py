"""What the network sees of a graph, as row numbers in its table. `kotha fit` reads these too.

A joint's *shape* is the multiset of its arms, each known by its length (0, 1, 2 or more) and by
where it leads. Nothing depends on where a joint lies, so one network serves every board.
"""

from itertools import combinations_with_replacement

from bots.search.graph import MAX_BOXES

TO_RIM, TO_JOINT, TO_ITSELF, CHAIN, LOOP = range(5)
ARM_LENGTHS = 4
STRAND_LENGTHS = 11

# A joint has at most four arms, so its shape is a number with a base-5 digit for each sort of arm.
ARM_SORTS = 2 * ARM_LENGTHS + 1
ARM_CODES: tuple[int, ...] = tuple(5**sort for sort in range(ARM_SORTS))
SHAPES = tuple(
    sum(arms)
    for count in (3, 4)
    for arms in combinations_with_replacement(ARM_CODES, count)
    if arms.count(ARM_CODES[-1]) % 2 == 0
)

# The census is one number: the parity of the moves left, and the finished strands of each sort.
CENSUS_CODES = (0, 2, 4, 8)
CENSUS_LOOP = 8 * (MAX_BOXES // 3 + 1)

# Each shape has a row for the whole graph, one for its own joint, and one for the neighbour at
# the end of an arm of each length.
FOR_GRAPH, FOR_ITSELF, FOR_NEIGHBOUR = range(3)
ROWS_A_SHAPE = FOR_NEIGHBOUR + ARM_LENGTHS

CENSUS_ROWS = 5 * STRAND_LENGTHS
SIZE_ROWS = CENSUS_ROWS + CENSUS_LOOP * (MAX_BOXES // 4 + 1)
SHAPE_ROWS = SIZE_ROWS + 2 * (MAX_BOXES + 1)
ROW_COUNT = SHAPE_ROWS + ROWS_A_SHAPE * len(SHAPES)

WIDTHS = (64, 48, 32)
TARGETS = range(-8, 10)


def strand_row(kind: int, length: int) -> int:
    return kind * STRAND_LENGTHS + min(length, STRAND_LENGTHS - 1)


def strand_code(kind: int, length: int) -> int:
    """What a strand adds to the shape of each joint it meets or, if finished, to the census."""
    short = min(length, ARM_LENGTHS - 1)
    if kind == LOOP:
        return CENSUS_LOOP
    if kind == CHAIN:
        return CENSUS_CODES[short]
    if kind == TO_ITSELF:
        return ARM_CODES[-1]
    return ARM_CODES[kind * ARM_LENGTHS + short]
