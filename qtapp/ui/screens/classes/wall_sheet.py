"""A page for the classroom's wall, which says how to join."""

from functools import partial

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qtapp.art.painting import draw_text
from qtapp.net.address import Address
from qtapp.net.server import Server
from qtapp.text.language import translate
from qtapp.ui.screens.parts.exports import ask_to_write_pdf
from qtapp.ui.screens.parts.invitation import link_to
from qtapp.ui.widgets.pdf import INK, make_pdf
from qtapp.ui.widgets.qr_code import paint_qr_code, qr_rows
from qtapp.ui.widgets.sheet import show_message

_QR_SIDE = 1250


def ask_for_wall_sheet(screen: QWidget, title: str, server: Server) -> None:
    if address := next(iter(server.addresses), None):
        ask_to_write_pdf(screen, "Tablée", partial(wall_pdf, title, address, server.config.code))
    else:
        show_message(screen, title, translate("Lobby", "This computer is on no network."))


def wall_pdf(title: str, address: Address, code: str, paper: str) -> bytes:
    def paint(painter: QPainter, page: QRectF) -> None:
        left = round(page.width() - _QR_SIDE) // 2
        paint_qr_code(
            painter, QRect(left, 400, _QR_SIDE, _QR_SIDE), qr_rows(link_to(address, code))
        )
        for top, text, size in (
            (0, title, 130),
            (260, translate("Class", "1. Scan this picture."), 84),
            (1680, translate("Class", "2. Tap your name."), 84),
            (1940, translate("Class", "With no camera, type this address, and then the code."), 54),
            (2040, str(address), 100),
            (2200, code, 150),
        ):
            draw_text(painter, QRectF(0, top, page.width(), size * 1.4), text, size, INK, bold=True)

    return make_pdf(title, paper, [paint])
