"""The variations as a grid: a row for each branch, and a column for each line drawn."""

from collections.abc import Callable

from base.words import say
from formats.notation import line_name
from play.analysis import Analysis
from rules.game import Game
from rules.names import pen_name
from rules.tree import Path, Tree, shared
from ui.browser.dom import Element, Event, by_id, make, on


class TreeView:
    def __init__(self, go_to: Callable[[Path], None]) -> None:
        self._element = by_id("tree")
        self._go_to = go_to
        self._tree: Tree | None = None
        # By the branch, and the count of lines at which it leaves its parent.
        self._rows: dict[tuple[Path, int], Element] = {}
        self._element.innerHTML = _cell(0, "pencil", say("Start"), say("Start"))
        self._start = self._element.removeChild(self._element.firstChild)
        self._current: Element = None
        on(self._element, "click", self._press)

    def show(self, analysis: Analysis) -> None:
        """A game with no variations has its chart, and needs no tree."""
        tree, path, element = analysis.tree, analysis.path, self._element
        element.hidden = is_plain = bool(analysis.played) and tree.branches == [analysis.played]
        element.parentElement.toggleAttribute("data-branched", not is_plain)
        if is_plain:
            return
        had_focus = element.matches(":focus-within")
        if tree is not self._tree:
            self._draw(tree, analysis.played)
        cell = self._cell_at(tree, path)
        if not (self._current and cell.isSameNode(self._current)):
            self._mark(cell, had_focus)

    def _draw(self, tree: Tree, played: Path) -> None:
        """A change leaves most rows as they were."""
        keys = list(zip(tree.branches, tree.forks))
        is_same_start = self._tree is not None and self._tree.start is tree.start
        for key in [key for key in self._rows if not (is_same_start and key in keys)]:
            self._rows.pop(key).remove()
        self._tree, following = tree, self._element.firstChild
        for index, key in enumerate(keys):
            if key not in self._rows:
                self._rows[key] = make("div")
                self._rows[key].innerHTML = _cells(tree.start, key[0], key[1], played)
            row = self._rows[key]
            if row.isSameNode(following):
                following = row.nextSibling
            else:
                self._element.insertBefore(row, following)
            row.dataset.branch = index
            row.style.cssText = f"--fork:{key[1] + 1};--drop:{index - tree.parents[index]}"
        self._rows[keys[0]].prepend(self._start)
        for cell in self._element.querySelectorAll("[title]"):
            cell.removeAttribute("title")
        for path in tree.comments:
            self._cell_at(tree, path).title = say("Has a comment")

    def _cell_at(self, tree: Tree, path: Path) -> Element:
        branch = tree.branch_of(path)
        return self._element.querySelector(f'[data-branch="{branch}"] [data-count="{len(path)}"]')

    def _mark(self, cell: Element, takes_focus: bool) -> None:
        if self._current:
            self._current.removeAttribute("aria-current")
            self._current.tabIndex = -1
        self._current, cell.tabIndex = cell, 0
        cell.setAttribute("aria-current", "step")
        if takes_focus:
            cell.focus(preventScroll=True)
        frame = self._element
        frame.scrollLeft = cell.offsetLeft - (frame.clientWidth - cell.offsetWidth) / 2
        frame.scrollTop = cell.offsetTop + cell.offsetHeight - frame.clientHeight + 2

    def _press(self, event: Event) -> None:
        if self._tree and (cell := event.target.closest("[data-count]")):
            branch = self._tree.branches[int(cell.parentElement.dataset.branch)]
            self._go_to(branch[: int(cell.dataset.count)])


def _cells(start: Game, branch: Path, fork: int, played: Path) -> str:
    strokes, cells = start.play_all(branch).strokes, []
    in_the_game = shared(branch, played)
    for count in range(fork + 1, len(branch) + 1):
        pen, name = strokes[count - 1].pen, line_name(start.board, branch[count - 1])
        label = say("Line {number}: {line}, by {pen}", number=count, line=name, pen=pen_name(pen))
        cells.append(_cell(count, f"{pen} played" if count <= in_the_game else pen, name, label))
    return "".join(cells)


def _cell(count: int, kind: str, text: str, label: str) -> str:
    button = f'<button type="button" class="{kind}" data-count="{count}" aria-label="{label}"'
    return f'{button} tabindex="-1" data-repeats>{text}</button>'
