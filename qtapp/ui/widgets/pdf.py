"""Writes a PDF in black and white. Lengths on its pages are in tenths of a millimetre."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from qtapp.art.painting import LEFT, draw_text

INK = "#000000"
PaintPage = Callable[[QPainter, QRectF], None]

_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_DOTS_AN_INCH = 254
_MARGIN_MM = 15


def papers() -> tuple[str, str]:
    """The one that is usual here comes first."""
    territories = QLocale.Country.UnitedStates, QLocale.Country.Canada
    return ("letter", "a4") if QLocale.system().territory() in territories else ("a4", "letter")


def make_pdf(title: str, paper: str, pages: Iterable[PaintPage]) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setResolution(_DOTS_AN_INCH)
    writer.setPageSize(_SIZES[paper])
    writer.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    with QPainter(writer) as painter:
        for number, paint in enumerate(pages):
            if number:
                writer.newPage()
            paint(painter, QRectF(0, 0, writer.width(), writer.height()))
    return bytes(buffer.data().data())


def write_line(painter: QPainter, left: float, top: float, text: str, size: float) -> None:
    width = painter.viewport().width() - left
    draw_text(painter, QRectF(left, top, width, size * 1.6), text, size, INK, align=LEFT)
