"""The most pairs that a graph allows, by Edmonds' blossoms. NetworkX is too large for the page."""

NOBODY = -1


class Matching:
    """It stays as large as it can be while pairs are chosen, one at a time."""

    def __init__(self, neighbours: list[list[int]]) -> None:
        self.mates = [NOBODY] * len(neighbours)
        self.chosen: set[int] = set()
        self._neighbours = neighbours
        for vertex in range(len(neighbours)):
            if self.mates[vertex] == NOBODY:
                self._augment(vertex)

    def choose(self, one: int, other: int) -> bool:
        """False, with nothing changed, if pairing these two would leave fewer pairs in all."""
        before = self.mates[:]
        freed = {before[one], before[other]} - {one, other, NOBODY}
        for vertex in freed:
            self.mates[vertex] = NOBODY
        self.mates[one], self.mates[other] = other, one
        self.chosen |= {one, other}
        if len(freed) < 2 or any(self._augment(vertex) for vertex in sorted(freed)):
            return True
        self.mates = before
        self.chosen -= {one, other}
        return False

    def _augment(self, root: int) -> bool:
        """Pairs it by an alternating path, if there is one."""
        mates, tree = self.mates, _Tree(self.mates, root)
        for vertex in tree.outer:
            for neighbour in self._neighbours[vertex]:
                if neighbour in self.chosen or tree.bases[vertex] == tree.bases[neighbour]:
                    continue
                if neighbour in tree.is_outer:
                    tree.shrink_blossom(vertex, neighbour)
                elif neighbour not in tree.parents:
                    tree.parents[neighbour] = vertex
                    if mates[neighbour] == NOBODY:
                        tree.flip_path_to(neighbour)
                        return True
                    tree.add_outer(mates[neighbour])
        return False


class _Tree:
    """`outer` vertices are an even number of edges from the root. The list grows as it is read."""

    def __init__(self, mates: list[int], root: int) -> None:
        self.outer, self.is_outer = [root], {root}
        self.parents: dict[int, int] = {}
        self.bases = list(range(len(mates)))
        self._mates = mates

    def add_outer(self, vertex: int) -> None:
        if vertex not in self.is_outer:
            self.outer.append(vertex)
            self.is_outer.add(vertex)

    def flip_path_to(self, vertex: int) -> None:
        while vertex != NOBODY:
            parent = self.parents[vertex]
            onward = self._mates[parent]
            self._mates[vertex], self._mates[parent], vertex = parent, vertex, onward

    def shrink_blossom(self, one: int, other: int) -> None:
        above, inside = self._bases_above(one), set()
        base = next(found for found in self._bases_above(other) if found in above)
        for start, across in ((one, other), (other, one)):
            vertex, child = start, across
            while self.bases[vertex] != base:
                mate = self._mates[vertex]
                inside |= {self.bases[vertex], self.bases[mate]}
                self.parents[vertex] = child
                vertex, child = self.parents[mate], mate
        for vertex, old in enumerate(self.bases):
            if old in inside:
                self.bases[vertex] = base
                self.add_outer(vertex)

    def _bases_above(self, vertex: int) -> list[int]:
        bases = [self.bases[vertex]]
        while self._mates[bases[-1]] != NOBODY:
            bases.append(self.bases[self.parents[self._mates[bases[-1]]]])
        return bases
