"""The exact search again, compiled, to label examples in their millions.

A strand here is `near | far << 5 | length << 10` with near ≤ far, and a graph is an array of
strands ended by a zero. The table is keyed by a hash of a graph's structure, so that it carries
over between games and boards. Two graphs can share a hash: that is good enough for labels, and
is why nothing that Kotha calls proved comes from here.
"""

import numpy as np
from numpy.typing import NDArray

from kotha.fitting.jit import compiled

Ints = NDArray[np.int64]

# The ends of a finished loop, and an end at the rim. Lower numbers are joints.
RING, RIM = 30, 31
GRAPH_WIDTH = 64
HABITS = 4 * 11 * 11 * 3


@compiled
def strand_of(near: int, far: int, length: int) -> int:
    return min(near, far) | max(near, far) << 5 | length << 10


@compiled
def parts(strand: int) -> tuple[int, int, int]:
    return strand & 31, strand >> 5 & 31, strand >> 10


@compiled
def count_strands(graph: Ints) -> int:
    count = 0
    while graph[count]:
        count += 1
    return count


@compiled
def measure(graph: Ints) -> tuple[int, int]:
    """The boxes, and the slack: the free sides that the joints have beyond two each."""
    boxes = slack = met = 0
    for index in range(count_strands(graph)):
        near, far, length = parts(graph[index])
        boxes += length
        for end in (near, far):
            if end < RING:
                is_new = 1 - (met >> end & 1)
                met |= 1 << end
                boxes += is_new
                slack += 1 - 2 * is_new
    return boxes, slack


@compiled
def cut(graph: Ints, index: int, rest: Ints) -> None:
    """Writes into `rest` the graph without one of its strands."""
    count = count_strands(graph)
    for other in range(count + 1):
        rest[other] = graph[other]
    near, far, _ = parts(graph[index])
    count = _remove(rest, count, index)
    if near < RING:
        count = _dissolve(rest, count, near)
    if near < far < RING:
        _dissolve(rest, count, far)


@compiled
def _remove(graph: Ints, count: int, index: int) -> int:
    graph[index] = graph[count - 1]
    graph[count - 1] = 0
    return count - 1


@compiled
def _dissolve(graph: Ints, count: int, joint: int) -> int:
    """Joins the arms of a joint that has only two left."""
    first = last = -1
    arms = boxes = far_ends = 0
    for index in range(count):
        near, far, length = parts(graph[index])
        if near == joint or far == joint:
            arms += 2 if near == far else 1
            boxes += length
            far_ends = far_ends << 5 | near + far - joint
            first, last = index if first < 0 else first, index
    if arms != 2:
        return count
    if first == last:
        graph[first] = strand_of(RING, RING, boxes + 1)
        return count
    graph[first] = joined = strand_of(far_ends >> 5, far_ends & 31, boxes + 1)
    count = _remove(graph, count, last)
    if joined & 31 == RIM and boxes < 2:
        for twin in range(count):
            if twin != first and graph[twin] == joined:
                return _remove(graph, _remove(graph, count, max(twin, first)), min(twin, first))
    return count


@compiled
def _mix(word: int) -> int:
    word = (word ^ word >> 29) * 0x2545F4914F6CDD1D
    return word ^ word >> 32


@compiled
def _structure_hash(graph: Ints, colours: Ints) -> int:
    """Colours each joint by its arms, then twice more by its neighbours' colours."""
    count = count_strands(graph)
    colours[:3] = 0
    for index in range(count):
        near, far, length = parts(graph[index])
        arm = _mix(12345 + 4 * length + 2 * (far == RIM) + (near == far))
        colours[0, near] += arm
        colours[0, far] += arm
    for old in range(2):
        colours[old, RIM], colours[old, RING] = 1, 2
        for index in range(count):
            near, far, length = parts(graph[index])
            colours[old + 1, near] += colours[old, near] + _mix(colours[old, far] + length)
            colours[old + 1, far] += colours[old, far] + _mix(colours[old, near] + length)
    colours[2, RIM], colours[2, RING] = 1, 2
    key = 0
    for index in range(count):
        near, far, length = parts(graph[index])
        key += _mix(_mix(colours[2, near]) + _mix(colours[2, far]) + length)
    return key


@compiled
def _rank_cuts(graph: Ints, target: int, habits: Ints, scratch: Ints, ranked: Ints) -> int:
    """Lists the cuts worth trying by how often their like has succeeded, and counts them."""
    count = count_strands(graph)
    scratch[:2] = 0
    shortest_chain = shortest_long_chain = shortest_loop = 99
    for index in range(count):
        near, far, length = parts(graph[index])
        for end in (near, far):
            scratch[0, end] += 1
            scratch[1, end] += min(length, 2)
        if near == RIM:
            shortest_chain = min(shortest_chain, length)
            if length > 2:
                shortest_long_chain = min(shortest_long_chain, length)
        elif near == RING:
            shortest_loop = min(shortest_loop, length)
    listed = 0
    for index in range(count):
        near, far, length = parts(graph[index])
        if near == RIM:
            needless = length > (shortest_long_chain if length > 2 else shortest_chain)
        elif near == RING:
            needless = length > shortest_loop
        else:
            needless = near == far and scratch[0, near] == 3
        needless |= length > 2 and target > (4 if near == RING else 2) - length
        for earlier in range(index):
            needless |= graph[earlier] == graph[index]
        if needless:
            continue
        one, other = _end_sort(near, length, scratch), _end_sort(far, length, scratch)
        habit = (min(length, 3) * 11 + min(one, other)) * 11 + max(one, other)
        habit = 3 * habit + (target >= -1) + (target >= 3)
        success = 4096 * (habits[habit, 0] + 1) // (habits[habit, 1] + 2)
        entry, place = success << 20 | habit << 6 | index, listed
        while place and ranked[place - 1] < entry:
            ranked[place] = ranked[place - 1]
            place -= 1
        ranked[place] = entry
        listed += 1
    return listed


@compiled
def _end_sort(end: int, length: int, scratch: Ints) -> int:
    """One of 11: the rim, or a joint by its number of arms and the length of the others."""
    if end >= RING:
        return 0
    return int(1 + 5 * (scratch[0, end] - 3) + min(scratch[1, end] - min(length, 2), 4))


@compiled
def reaches(stack: Ints, depth: int, target: int, table: Ints, habits: Ints, scratch: Ints) -> bool:
    """Whether the value of `stack[depth]` is at least the target. Deeper rows are overwritten."""
    graph = stack[depth]
    if not graph[0]:
        return target <= 0
    key = _structure_hash(graph, scratch)
    slot = key & len(table) - 1
    if table[slot] >> 16 == key >> 16:
        low, high = (table[slot] & 255) - 64, (table[slot] >> 8 & 255) - 64
    else:
        high = measure(graph)[0]
        low = -high
    if not low < target <= high:
        return bool(target <= low)
    ranked = stack[depth + 1]
    reached = False
    for place in range(_rank_cuts(graph, target, habits, scratch, ranked)):
        index, habit = ranked[place] & 63, ranked[place] >> 6 & 16383
        near, _, length = parts(graph[index])
        cut(graph, index, stack[depth + 2])
        reached = not reaches(stack, depth + 2, 2 - target - length, table, habits, scratch)
        if reached and length > 2:
            kept = target + length - (8 if near == RING else 4)
            reached = reaches(stack, depth + 2, kept, table, habits, scratch)
        habits[habit, 0] += reached
        habits[habit, 1] += 1
        if reached:
            break
    low, high = (target, high) if reached else (low, target - 2)
    table[slot] = key >> 16 << 16 | high + 64 << 8 | low + 64
    return reached
