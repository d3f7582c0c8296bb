"""The lookahead's memory. A *question* is whether the mover in some graph can reach some target.

It is known by its slot in an open-addressed table. One that has been *grown* also keeps its graph,
with the question that cutting each strand leaves the opponent.
"""

from bots.search.core.cells import Wide, ints, wides
from bots.search.core.codes import MAX_QUESTIONS
from bots.search.core.graph import sizes, strands
from bots.search.core.key import KEY_MASK
from bots.search.core.strand import MAX_STRANDS

MAX_SLOTS = MAX_QUESTIONS * 4 // 3
# Transpositions share a question, so there are more cuts than questions.
CUTS_A_QUESTION = 2
FIRST_SLOTS = 1 << 12
NO_REPLY = -1

question_keys = wides(MAX_SLOTS)
sought = wides(1)
# In units, or ±PROVED.
odds = ints(MAX_SLOTS)
visits = ints(MAX_SLOTS)
# Where its cuts begin, or 0 if it is a leaf. The cell before them counts them.
first_cuts = ints(MAX_SLOTS)
cut_strands = ints(CUTS_A_QUESTION * MAX_QUESTIONS + 2 * MAX_STRANDS)
replies = ints(len(cut_strands))

slot_count = question_count = cut_count = most_questions = 0


def forget_questions(most: int) -> None:
    global slot_count, question_count, cut_count, most_questions
    for slot in range(slot_count):
        question_keys[slot] = 0
    question_count = cut_count = 0
    # A full tree still takes the questions of one graph, and of one turn.
    slot_count, most_questions = FIRST_SLOTS, most
    while 3 * slot_count < 4 * most:
        slot_count *= 2


def count_questions() -> int:
    return question_count


def fullness() -> int:
    """As many questions as would fill that share of the tree."""
    return max(question_count, cut_count >> 1)


def has_room() -> bool:
    return fullness() < most_questions


def slot_for(key: Wide, target: int) -> int:
    """The question's own, or else an empty one for `claim`."""
    sought[0] = ((key ^ (target + 256) << 8) & KEY_MASK) | 1
    slot = int(sought[0] >> 8 & slot_count - 1)
    while question_keys[slot] != 0 and question_keys[slot] != sought[0]:
        slot = slot + 1 & slot_count - 1
    return slot


def claim(slot: int) -> None:
    """For the question that was last sought."""
    global question_count
    question_keys[slot], visits[slot], first_cuts[slot] = sought[0], 0, 0
    question_count += 1


def keep_graph(question: int) -> None:
    """Graph 0, with no replies yet."""
    global cut_count
    cut_strands[cut_count] = sizes[0]
    first_cuts[question] = cut_count + 1
    for index in range(sizes[0]):
        cut_strands[cut_count + 1 + index] = strands[0][index]
        replies[cut_count + 1 + index] = NO_REPLY
    cut_count += 1 + sizes[0]


def recall_graph(question: int) -> None:
    sizes[0] = count_cuts(question)
    for index in range(sizes[0]):
        strands[0][index] = cut_strands[first_cuts[question] + index]


def count_cuts(question: int) -> int:
    return cut_strands[first_cuts[question] - 1]
