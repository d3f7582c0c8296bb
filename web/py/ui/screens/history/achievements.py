"""What the player has achieved, and what they might practise."""

from base.words import say
from bots.levels import LEVELS
from coach.lessons import LESSON_NAMES
from coach.path import commonest_faults
from formats.routes import Route
from saves.progress import Progress
from ui.browser.dom import Element, by_id, make
from ui.widgets.avatar import animal
from ui.widgets.link_rows import link_row
from ui.widgets.stops import STAMP, doodle

FAULTS_SHOWN = 3


def show_achievements(passed: set[int], progress: Progress) -> None:
    links = []
    for level in LEVELS:
        is_passed, name = level.number in passed, level.animal_name
        label = say("{name}: beaten", name=name) if is_passed else name
        links.append(make("a", href=Route("opponent", level.name).href, aria_label=label))
        links[-1].innerHTML = animal(level) + STAMP * is_passed
        links[-1].toggleAttribute("data-passed", is_passed)
    by_id("stamps").replaceChildren(*links)
    by_id("counts").replaceChildren(
        _count("lesson", len(progress.lessons & set(LESSON_NAMES)), say("Lessons")),
        _count("puzzle", len(progress.puzzles), say("Puzzles")),
        _count("clock", progress.best_run, say("Best run")),
    )
    by_id("achieved").hidden = False


def show_faults(progress: Progress) -> None:
    faults = commonest_faults(progress)[:FAULTS_SHOWN]
    by_id("faults").hidden = not faults
    rows = [link_row(Route("lesson", kind.name), "", kind.label, "", False) for kind, _ in faults]
    by_id("fault-list").replaceChildren(*rows)


def _count(picture: str, count: int, label: str) -> Element:
    item = make("li")
    item.innerHTML = doodle(picture)
    item.append(make("b", say("{count}", count=count)), " ", make("small", label))
    return item
