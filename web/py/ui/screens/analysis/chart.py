"""The margin under best play, line by line, or else an estimate. It is also a slider."""

from collections.abc import Callable

from coach.findings import Finding
from play.analysis import Analysis
from rules.game import RED
from ui.browser.dom import by_id, on

STEP = 10
REACH = 50


class Chart:
    def __init__(self, go_to: Callable[[int], None]) -> None:
        self._scrubber = by_id("scrubber")
        on(self._scrubber, "input", lambda _: go_to(int(self._scrubber.value)))

    def draw(self, analysis: Analysis, words: str) -> None:
        review, chart, progress = analysis.review, by_id("chart"), by_id("analysis-progress")
        findings = enumerate(map(review.finding, range(review.length + 1)))
        known = [(count, found) for count, found in findings if found and found.is_decided]
        # As a share of the chart's width, from its left.
        unsolved = known[0][0] / (review.length + 1) if known else 1.0
        estimated = _estimated_leads(analysis)
        by_id("chart-bars").innerHTML = _markup(analysis, known, _curve(estimated))
        chart.style.setProperty("--unsolved", str(unsolved))
        chart.style.setProperty("--steps", str(review.length + 1))
        label = by_id("chart-estimated")
        label.hidden = unsolved < 0.2 or not estimated
        # On the side where the curve is not.
        label.toggleAttribute("data-low", sum(lead for _, lead in estimated) > 0)
        progress.hidden = not analysis.analyst.is_searching
        progress.value = analysis.analyst.progress
        self._scrubber.max = analysis.review.length
        self._scrubber.value = len(analysis.path)
        self._scrubber.setAttribute("aria-valuetext", words)


def _markup(analysis: Analysis, known: list[tuple[int, Finding]], curve: str) -> str:
    """Red's lead rises from the middle, and Blue's falls. A pale bar is the least it can be."""
    review = analysis.review
    leads = [min(abs(found.low), abs(found.high)) for _, found in known]
    scale = (REACH - 6) / max(leads + [4])
    width = (review.length + 1) * STEP
    parts = [f'<svg viewBox="0 {-REACH} {width} {2 * REACH}" preserveAspectRatio="none">']
    for count in review.turning_points():
        parts.append(_bar("turning", count, -REACH, 2 * REACH))
    for (count, found), lead in zip(known, leads):
        winner, height = found.winner(), max(3, round(lead * scale))
        top = -height if winner == "red" else 0 if winner else -height / 2
        parts.append(
            _bar(f"{winner or 'level'}{'' if found.is_exact else ' least'}", count, top, height)
        )
    for path in analysis.tree.comments:
        if path == review.paths[-1][: len(path)]:
            parts.append(f'<path class="commented" d="M{(len(path) + 0.5) * STEP} {REACH - 8}h0"/>')
    parts.append(f'<path class="axis" d="M0 0H{width}"/>')
    return "".join(parts) + curve + "</svg>"


def _estimated_leads(analysis: Analysis) -> list[tuple[int, int]]:
    """By how much Red's chance is greater than Blue's, after each count of lines that has one."""
    return [
        (count, (chance.win - chance.loss) * (1 if game.turn == RED else -1))
        for count, game in enumerate(analysis.review.games)
        if (chance := analysis.analyst.chance(count))
    ]


def _curve(leads: list[tuple[int, int]]) -> str:
    """An estimate is dashed, and never a bar."""
    points, last = "", None
    for count, lead in leads:
        pen, last = "L" if last == count - 1 else "M", count
        points += f"{pen}{count * STEP + 3} {-lead * (REACH - 6) // 100}h4"
    return points and f'<path class="estimated" d="{points}"/>'


def _bar(kind: str, count: int, top: float, height: float) -> str:
    return f'<rect class="{kind}" x="{count * STEP + 1}" y="{top}" width="8" height="{height}"/>'
