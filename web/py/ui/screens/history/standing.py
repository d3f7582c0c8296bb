"""The learner's class over time, and their commonest faults."""

from base.words import say
from bots.levels import LEVELS, NAMED_LEVELS
from coach.path import Standing, commonest_faults
from formats.routes import Route
from saves.progress import Progress
from ui.browser.dates import date_text
from ui.browser.dom import by_id, set_text
from ui.widgets.link_rows import link_row

FAULTS_SHOWN = 3
# The chart's own units.
LEFT, WIDTH, RUNG = 22, 270, 8


def show_standing(standing: Standing) -> None:
    course = standing.course
    by_id("standing").hidden = not course
    if course:
        set_text(by_id("standing-title"), say("You are in Class {number}", number=course[-1][1]))
        numbers = [1] + [number for _, number in course]
        words = say(
            "Your class after each match against a bot, since {date}. The highest: {number}.",
            date=date_text(course[0][0]),
            number=max(numbers),
        )
        set_text(by_id("standing-words"), words)
        by_id("standing-chart").innerHTML = _chart(numbers)


def show_faults(progress: Progress) -> None:
    faults = commonest_faults(progress)[:FAULTS_SHOWN]
    by_id("faults").hidden = not faults
    rows = [
        link_row(
            Route("lesson", kind.name),
            say("{count}", count=count),
            kind.label,
            say("Lesson"),
            False,
        )
        for kind, count in faults
    ]
    by_id("fault-list").replaceChildren(*rows)


def _chart(numbers: list[int]) -> str:
    def height(number: int) -> int:
        return (len(LEVELS) + 1 - number) * RUNG

    named = [level.number for level in NAMED_LEVELS]
    marks = [(height(number), say("{count}", count=number)) for number in named]
    rules = "".join(f"M{LEFT} {y}h{WIDTH}" for y, _ in marks)
    labels = "".join(f'<text x="{LEFT - 5}" y="{y}">{label}</text>' for y, label in marks)
    step = WIDTH / len(numbers)
    steps = "".join(f"V{height(number)}h{step:.2f}" for number in numbers)
    return (
        f'<svg viewBox="0 0 {LEFT + WIDTH + 8} {height(0)}"><path d="{rules}"/>{labels}'
        f'<path class="course" d="M{LEFT} {height(1)}{steps}"/></svg>'
    )
