"""The first three ranks on their steps."""

from base.words import say
from formats.person import Person
from school.standings import Scorecard
from school.tournament import Tournament
from ui.browser.dom import Element, document

WIDTH, FLOOR, STEP = 360, 250, 116
# By rank: the middle of its step, and its height.
_STEPS = {1: (180, 118), 2: (64, 90), 3: (296, 66)}
_NAME_ROW, _LETTERS, _MOST_ON_A_STEP = 20, 11, 4


def show_podium(place: Element, tournament: Tournament, cards: list[Scorecard]) -> None:
    """Those who share a rank share its step. There is no podium if too many do."""
    steps = [[card for card in cards if card.rank == rank and card.points] for rank in (1, 2, 3)]
    most = max(map(len, steps))
    if not 0 < most <= _MOST_ON_A_STEP:
        place.replaceChildren()
        return
    rows = max(
        sum(len(_in_rows(tournament.entrants[one.place].name)) for one in step) for step in steps
    )
    box = f"0 {20 - (rows - 1) * _NAME_ROW} {WIDTH} {FLOOR - 16 + (rows - 1) * _NAME_ROW}"
    place.innerHTML = f'<svg class="podium" aria-hidden="true" viewBox="{box}"></svg>'
    for rank, sharing in enumerate(steps, 1):
        people = [tournament.entrants[card.place] for card in sharing]
        _add_step(place.firstChild, rank, people, sharing[0].points if sharing else 0)


def _add_step(svg: Element, rank: int, people: list[Person], points: int) -> None:
    middle, height = _STEPS[rank]
    top, size = FLOOR - height, min(84 if rank == 1 else 68, STEP // max(1, len(people)))
    outline = f"M{middle - STEP // 2} {FLOOR}q2 {-height // 2} 0 {-height}q58-3 {STEP} 0V{FLOOR}z"
    parts = [f'<path class="step" d="{outline}"/>']
    for at, person in enumerate(people):
        x, y = middle + size * (at - len(people) / 2), top - 4 - size
        use = (
            f'<use href="#avatar-{person.avatar}" x="{x}" y="{y}" width="{size}" height="{size}"/>'
        )
        parts.append(f'<g class="avatar {person.ink}">{use}</g>')
    svg.insertAdjacentHTML("beforeend", "".join(parts))
    names = [part for one in people for part in _in_rows(one.name)]
    rows = [("", top - size - 12 - _NAME_ROW * at, name) for at, name in enumerate(names[::-1])]
    if people:
        rows.append(("rank", top + 36, say("{count}", count=rank)))
        rows.append(("points", top + 56, say("Points: {count}", count=points)))
    for kind, y, words in rows:
        text = document.createElementNS(svg.namespaceURI, "text")
        text.textContent = words
        text.style.fontSize = (
            f"{17 * _LETTERS / len(words)}px" if words[_LETTERS:] and not kind else ""
        )
        for name, value in (("class", kind), ("x", middle), ("y", y)):
            text.setAttribute(name, value)
        svg.append(text)


def _in_rows(name: str) -> list[str]:
    first, _, rest = name.partition(" ")
    return [first, rest] if rest and name[_LETTERS:] else [name]
