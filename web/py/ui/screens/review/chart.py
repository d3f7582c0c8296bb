"""The margin under best play, line by line, as SVG markup. It needs no browser."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from coach.review import Review

STEP = 10
REACH = 50


def chart_markup(review: Review) -> str:
    """Red's lead rises from the middle, and Blue's falls. A pale bar is the least it can be."""
    findings = [review.finding(count) for count in range(review.length + 1)]
    known = [(count, found) for count, found in enumerate(findings) if found and found.is_decided]
    leads = [min(abs(found.low), abs(found.high)) for _, found in known]
    scale = (REACH - 6) / max(leads + [4])
    width = len(findings) * STEP
    parts = [f'<svg viewBox="0 {-REACH} {width} {2 * REACH}" preserveAspectRatio="none">']
    for count in review.turning_points():
        parts.append(_bar("turning", count, -REACH, 2 * REACH))
    for (count, found), lead in zip(known, leads):
        winner, height = found.winner(), max(3, round(lead * scale))
        top = -height if winner == "red" else 0 if winner else -height / 2
        parts.append(
            _bar(f"{winner or 'level'}{'' if found.is_exact else ' least'}", count, top, height)
        )
    start = known[0][0] * STEP if known else width
    parts.append(f'<path class="axis" d="M{start} 0H{width}"/></svg>')
    return "".join(parts)


def unsolved_share(review: Review) -> float:
    """Of the chart's width, from its left."""
    count = review.first_solved
    earlier = review.finding(count - 1) if count else None
    return (count - bool(earlier and earlier.is_decided)) / (review.length + 1)


def _bar(kind: str, count: int, top: float, height: float) -> str:
    return f'<rect class="{kind}" x="{count * STEP + 1}" y="{top}" width="8" height="{height}"/>'
