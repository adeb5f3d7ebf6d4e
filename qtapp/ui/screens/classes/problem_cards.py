"""A problem's cards, as large as they fit."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtapp.art.painting import draw_text, inset
from qtapp.art.theme import THEME
from qtapp.sprints.problems import Problem
from qtapp.sprints.run import SprintRun
from qtapp.text.language import translate
from qtapp.ui.registry import cover_of, text_of

_PITCH, _GAP, _CAPTION = 1.1, 0.6, 0.45
"""In widths of a card."""


class ProblemCards(QWidget):
    """The hand, the draw and the number to reach, side by side."""

    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self._groups: dict[str, Sequence[object]] = {
            translate("Worksheet", "Cards"): problem.hand,
            translate("Worksheet", "Operations"): problem.operations,
            translate("Quatrops", "Number to reach"): [problem.target],
        }
        name_of = text_of(SprintRun.game).piece
        said = (f"{title} {', '.join(map(name_of, own))}" for title, own in self._groups.items())
        self.setAccessibleName(". ".join(said))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, _event: QPaintEvent) -> None:
        art = cover_of(SprintRun.game.name).art
        across = sum(len(each) * _PITCH + _GAP for each in self._groups.values())
        width = min(self.width() / across, self.height() / (art.height + _CAPTION + 0.1))
        left = (self.width() - width * (across - _GAP)) / 2
        top = (self.height() - width * (art.height + _CAPTION)) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for title, faces in self._groups.items():
                caption = QRectF(left, top, width * (len(faces) * _PITCH - 0.1), width * _CAPTION)
                draw_text(
                    painter, inset(caption, -width * _GAP / 2), title, width / 4.5, THEME.text
                )
                for face in faces:
                    art.paint_resting(
                        painter, QRectF(left, caption.bottom(), width, width * art.height), face
                    )
                    left += width * _PITCH
                left += width * _GAP
