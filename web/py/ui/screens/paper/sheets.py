"""Each kind of sheet, as an element."""

from base.words import numerals, say
from coach.lessons import Lesson
from coach.why import who_drew_first
from coach.worksheet import Answer
from rules.board import Board
from rules.game import RED, Game
from rules.names import Names
from school.tournament import DRAW, FIRST_WON, SECOND_WON, VOID, Tournament
from ui.browser.dates import date_text
from ui.browser.dom import Element, make
from ui.widgets.board.drawing import HALF_BOX, line_path
from ui.widgets.board.sketch import sketch

_BLANK = "_" * 12


def blank_boards(board: Board) -> list[Element]:
    """As many as fit with boxes of a centimetre or more."""
    across, down = (3, 4) if board.rows <= 3 else (2, 3) if board.rows <= 5 else (1, 2)
    figures = [_figure(Game(board), f"★ {_BLANK}  ● {_BLANK}") for _ in range(across * down)]
    sheet = _sheet(
        say("Kotha"), say("{columns} by {rows} boxes", columns=board.columns, rows=board.rows)
    )
    sheet.append(_grid(figures, across, down))
    return [sheet]


def worksheet(lesson: Lesson, answers: list[Answer]) -> list[Element]:
    """The answers are on a sheet of their own."""
    asked = _sheet(lesson.title, say("Name") + " " + _BLANK * 2)
    asked.append(
        make("p", say("You are ★, and it is your turn. Draw the lines of that turn, so as to win."))
    )
    told = _sheet(say("Answers: {lesson}", lesson=lesson.title), say("Kotha"))
    told.append(
        make("p", say("Draw them in this order. Of two with the same number, either will do."))
    )
    questions, solutions = [], []
    for number, answer in enumerate(answers, 1):
        game = answer.start
        first = who_drew_first(game, Names({"blue": "●"}, RED)) * lesson.is_of_the_count
        caption = numerals(f"{number}. ") + first
        questions.append(_figure(game, caption))
        solutions.append(_figure(game, caption))
        solutions[-1].firstChild.insertAdjacentHTML("beforeend", _numbered(answer))
    asked.append(_grid(questions, 2, 3))
    told.append(_grid(solutions, 2, 3))
    return [asked, told]


def pairings(tournament: Tournament, number: int) -> list[Element]:
    shown, names = tournament.rounds[number - 1], [one.name for one in tournament.entrants]
    title = say("Round {number}", number=number)
    sheet = _sheet(title, say("Kotha tournament, {date}", date=date_text(tournament.started)))
    table = make("table")
    table.append(
        _row("th", [say("Game"), say("★ draws first"), say("● draws second"), say("Who won?")])
    )
    for at, (first, second, result) in enumerate(shown.pairings, 1):
        told = {
            FIRST_WON: names[first],
            SECOND_WON: names[second],
            DRAW: say("A draw"),
            VOID: say("Not played"),
        }
        cells = [say("{count}", count=at), names[first], names[second], told.get(result, "")]
        table.append(_row("td", cells))
    byes = ", ".join(names[place] for place in shown.byes)
    sheet.append(table, make("p", say("No game this round: {names}", names=byes) * bool(byes)))
    return [sheet]


def _sheet(title: str, corner: str) -> Element:
    sheet, header = make("section", class_="a4"), make("header")
    header.append(make("h2", title), make("span", corner))
    sheet.append(header)
    return sheet


def _grid(figures: list[Element], across: int, down: int) -> Element:
    grid = make("div", class_="figures", style=f"--across:{across};--down:{down}")
    grid.append(*figures)
    return grid


def _figure(game: Game, caption: str) -> Element:
    figure = make("figure")
    figure.innerHTML = sketch(game)
    figure.append(make("figcaption", caption))
    return figure


def _row(tag: str, cells: list[str]) -> Element:
    row = make("tr")
    row.append(*[make(tag, cell) for cell in cells])
    return row


def _numbered(answer: Answer) -> str:
    board, parts = answer.start.board, []
    for number, lines in enumerate(answer.steps, 1):
        for line in lines:
            x, y = (HALF_BOX * half for half in board.line_centre(line))
            parts.append(f'<path class="answer" d="{line_path(board, line)}"/>')
            parts.append(f'<circle cx="{x}" cy="{y}" r="19"/>')
            parts.append(f'<text x="{x}" y="{y}">{numerals(str(number))}</text>')
    return "".join(parts)
