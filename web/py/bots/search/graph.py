"""The board as a graph, which forgets everything that has no bearing on the result.

A *joint* is a box with three or four free sides. A *strand* is a run of free lines from a joint
or the rim to another, through boxes with two free sides; its length is the number of those boxes.
A safe line is a strand of length 0, and a finished chain or loop is a strand that meets no joint.
Every move cuts one strand, and gives its boxes away.

A strand is an int, so that joining two is an addition: a bit for each joint that it meets, a bit
for ending where it began, and the length above those. A graph is a sorted tuple of strands.
"""

from bots.chains import Layout

Strand = int
Graph = tuple[Strand, ...]

MAX_BOXES = 25
JOINTS = (1 << MAX_BOXES) - 1
CLOSED = 1 << MAX_BOXES
LENGTH_SHIFT = MAX_BOXES + 1
BOX = 1 << LENGTH_SHIFT

# Two finished chains of one, or two of two, cancel: whoever is given one gives back the other.
CANCELLING = (BOX, 2 * BOX)


def strands_of(layout: Layout) -> list[tuple[Strand, list[int]]]:
    """Each strand of a board with no box on offer, and the lines by which it is best cut."""
    board = layout.board
    if board.box_count > MAX_BOXES:
        raise ValueError(f"the search takes at most {MAX_BOXES} boxes, not {board.box_count}")
    strands = [
        (sum(1 << box for box in board.line_boxes[line]), [line]) for line in layout.safe_lines()
    ]
    for chain in layout.chains():
        strand = len(chain.boxes) * BOX
        if chain.is_loop:
            strand |= CLOSED
        else:
            for end in (0, -1):
                joint = layout.across(chain.lines[end], chain.boxes[end])
                if joint is not None:
                    strand |= CLOSED if strand >> joint & 1 else 1 << joint
        strands.append((strand, chain.openings))
    return strands


def graph_of(layout: Layout) -> Graph:
    """The graph of a board with no box on offer."""
    strands: list[Strand] = []
    for strand, _ in strands_of(layout):
        _add(strands, strand)
    return tuple(sorted(strands))


def cut(graph: Graph, strand: Strand) -> Graph:
    """What is left once a strand has been opened and its boxes are gone."""
    strands = list(graph)
    if strand in CANCELLING:
        _add(strands, strand)
    else:
        strands.remove(strand)
    ends = strand & JOINTS
    while ends:
        joint = ends & -ends
        ends ^= joint
        arms = [arm for arm in strands if arm & joint]
        # A joint that is left with two free sides becomes one more box in a strand.
        if len(arms) == 1:
            strands.remove(arms[0])
            strands.append(arms[0] - joint + BOX)
        elif len(arms) == 2 and not (arms[0] | arms[1]) & CLOSED:
            first, second = arms
            strands.remove(first)
            strands.remove(second)
            joined = first + second - 2 * joint + BOX
            meeting = first & second & JOINTS ^ joint
            _add(strands, joined - meeting + CLOSED if meeting else joined)
    strands.sort()
    return tuple(strands)


def _add(strands: list[Strand], strand: Strand) -> None:
    if strand in CANCELLING and strand in strands:
        strands.remove(strand)
    else:
        strands.append(strand)


def size_of(graph: Graph) -> tuple[int, int]:
    """The number of boxes, and how many of them are joints."""
    boxes = met = 0
    for strand in graph:
        boxes += strand >> LENGTH_SHIFT
        met |= strand
    joints = (met & JOINTS).bit_count()
    return boxes + joints, joints


def slack_of(graph: Graph) -> int:
    """The free sides that the joints have beyond two each: the measure of how hard a graph is."""
    arms = sum((strand & (JOINTS | CLOSED)).bit_count() for strand in graph if strand & JOINTS)
    return arms - 2 * size_of(graph)[1]
