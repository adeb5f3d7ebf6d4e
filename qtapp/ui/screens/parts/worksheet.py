"""A sprint as a PDF in black and white: its problems, and its answers on a page of their own."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter

from qtapp.art.painting import draw_text, stroke
from qtapp.sprints.problems import Problem, problems
from qtapp.sprints.settings import Sprint
from qtapp.text.language import translate
from qtapp.text.quatrops import operation
from qtapp.text.sprints import code_of, limits_of, signs_of, solution_of
from qtapp.ui.widgets.layouts import split
from qtapp.ui.widgets.pdf import INK, make_pdf, papers, write_line

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_HEAD_HEIGHT, _CARD_WIDTH, _CARD_HEIGHT, _CARD_PITCH = 330, 120, 100, 135
_DRAW_LEFT, _TARGET_LEFT = 650, 1380
_PROBLEMS_A_PAGE, _ANSWERS_A_PAGE = 10, 25


def worksheet_pdf(sprint: Sprint, paper: str | None) -> bytes:
    """Raises `BadInput` if the settings allow too few problems."""
    numbered = list(enumerate(problems(sprint), 1))
    pages = (
        partial(paint, sprint, numbered[first : first + size])
        for paint, size in ((_paint_problems, _PROBLEMS_A_PAGE), (_paint_answers, _ANSWERS_A_PAGE))
        for first in range(0, len(numbered), size)
    )
    return make_pdf(translate("Worksheet", "Quatr’Opérations sprint"), paper or papers()[0], pages)


def _paint_title(painter: QPainter, title: str, sprint: Sprint) -> None:
    write_line(painter, 0, 0, title, 60)
    facts = filter(None, (signs_of(sprint), limits_of(sprint), code_of(sprint)))
    write_line(painter, 0, 95, "  ·  ".join(facts), 32)


def _paint_problems(
    sprint: Sprint, numbered: Sequence[tuple[int, Problem]], painter: QPainter, page: QRectF
) -> None:
    _paint_title(painter, translate("Worksheet", "Quatr’Opérations sprint"), sprint)
    name = translate("Worksheet", "Name:") + " " + "_" * 24
    draw_text(painter, QRectF(0, 0, page.width(), 96), name, 38, INK, align=_RIGHT)
    task = translate(
        "Worksheet",
        "Start from one card, and reach the number. Use each operation once at most.",
    )
    write_line(painter, 0, 155, task, 36)
    score = translate("Worksheet", "One point for each operation, and one more for using them all.")
    write_line(painter, 0, 205, score, 36)
    for left, heading in (
        (100, translate("Worksheet", "Cards")),
        (_DRAW_LEFT, translate("Worksheet", "Operations")),
        (_TARGET_LEFT, translate("Quatrops", "Number to reach")),
    ):
        write_line(painter, left, _HEAD_HEIGHT - 55, heading, 30)
    rows = split(page.adjusted(0, _HEAD_HEIGHT, 0, 0), [1] * _PROBLEMS_A_PAGE, 0, down=True)
    for (number, problem), row in zip(numbered, rows, strict=False):
        write_line(painter, 0, row.top() + 20, f"{number}.", 40)
        draw = list(map(operation, problem.operations))
        _paint_cards(painter, 100, row.top(), list(map(str, problem.hand)), 12)
        _paint_cards(painter, _DRAW_LEFT, row.top(), draw, _CARD_HEIGHT / 2)
        _paint_cards(painter, _TARGET_LEFT, row.top(), [str(problem.target)], 12, weight=9)
        painter.setPen(Qt.GlobalColor.black)
        painter.drawLine(QLineF(100, row.bottom() - 40, row.right(), row.bottom() - 40))


def _paint_cards(
    painter: QPainter, left: float, top: float, texts: list[str], corner: float, weight: float = 3
) -> None:
    for at, text in enumerate(texts):
        card = QRectF(left + at * _CARD_PITCH, top, _CARD_WIDTH, _CARD_HEIGHT)
        stroke(painter, card, corner, INK, weight)
        draw_text(painter, card.adjusted(8, 0, -8, 0), text, 50, INK, bold=True)


def _paint_answers(
    sprint: Sprint, numbered: Sequence[tuple[int, Problem]], painter: QPainter, page: QRectF
) -> None:
    _paint_title(painter, translate("Worksheet", "Answers"), sprint)
    write_line(painter, 0, 155, translate("Worksheet", "Other calculations can be right too."), 36)
    rows = split(page.adjusted(0, 270, 0, 0), [1] * _ANSWERS_A_PAGE, 0, down=True)
    for (number, problem), row in zip(numbered, rows, strict=False):
        write_line(painter, 0, row.top(), f"{number}.", 40)
        for at, text in enumerate(solution_of(problem)):
            write_line(painter, 100 + at * 420, row.top(), text, 40)
