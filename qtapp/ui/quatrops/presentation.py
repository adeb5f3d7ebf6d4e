"""Quatr'Opérations as the screens see it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from qtapp.games.quatrops.rules import BEFORE_MULTIPLYING
from qtapp.games.quatrops.state import View
from qtapp.net.web.look import PageLook
from qtapp.table.client import Client
from qtapp.text.language import translate
from qtapp.text.quatrops import TEXT
from qtapp.text.shared import GameText
from qtapp.ui.board.board import Board
from qtapp.ui.board.cover import Cover
from qtapp.ui.board.presentation import Presentation, Rule
from qtapp.ui.board.teaching import Teaching
from qtapp.ui.quatrops.board import QuatropsBoard
from qtapp.ui.quatrops.cover import cover
from qtapp.ui.quatrops.how_to_play import rules
from qtapp.ui.quatrops.page_look import QuatropsPageLook
from qtapp.ui.quatrops.teaching import QuatropsTeaching


class QuatropsPresentation(Presentation):
    """It has every optional part."""

    has_arithmetic = True

    def cover(self) -> Cover:
        return cover()

    def text(self) -> GameText:
        return TEXT

    def board(self, client: Client, parent: QWidget) -> Board:
        return QuatropsBoard(client, parent)

    def presets(self) -> dict[str, dict[str, object]]:
        return {
            translate("Quatrops", "The rule sheet"): {},
            translate("Quatrops", "A short game"): {"numbers": "1-13", "hand": 2},
            translate("Quatrops", "Only + and −"): dict(BEFORE_MULTIPLYING),
        }

    def how_to_play(self) -> list[Rule]:
        return rules()

    def page_look(self) -> PageLook:
        return QuatropsPageLook(self)

    def teaching(self) -> Teaching:
        return QuatropsTeaching()

    def leftovers(self, view: View) -> Sequence[Sequence[object]]:
        return [sorted(card.number for card in hand) for hand in view.revealed]

    def typing_help(self) -> list[tuple[str, str]]:
        text = translate(
            "Quatrops", "Type the calculation, then Enter. Backspace takes the last card back."
        )
        return [("7 +2 ×3 −5", text)]


PRESENTATION = QuatropsPresentation()
