"""Rummikub as the screens see it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from qtapp.games.rummikub.state import View
from qtapp.games.rummikub.tiles import faces
from qtapp.net.web.look import PageLook
from qtapp.table.client import Client
from qtapp.text.language import translate
from qtapp.text.rummikub import TEXT
from qtapp.text.shared import GameText
from qtapp.ui.board.board import Board
from qtapp.ui.board.cover import Cover
from qtapp.ui.board.presentation import Presentation, Rule
from qtapp.ui.board.teaching import Teaching
from qtapp.ui.rummikub.board import RummikubBoard
from qtapp.ui.rummikub.cover import cover
from qtapp.ui.rummikub.how_to_play import rules
from qtapp.ui.rummikub.page_look import RummikubPageLook
from qtapp.ui.rummikub.teaching import RummikubTeaching


class RummikubPresentation(Presentation):
    """It has every optional part."""

    has_tidy_table = True

    def cover(self) -> Cover:
        return cover()

    def text(self) -> GameText:
        return TEXT

    def board(self, client: Client, parent: QWidget) -> Board:
        return RummikubBoard(client, parent)

    def presets(self) -> dict[str, dict[str, object]]:
        return {
            translate("Rummikub", "Booklet"): {},
            translate("Rummikub", "International"): {"joker_penalty": 30, "turn_seconds": 60},
            translate("Rummikub", "Strict jokers"): {"jokers": "locked"},
            translate("Rummikub", "First game"): {"opening": 0, "play_on": True},
        }

    def how_to_play(self) -> list[Rule]:
        return rules()

    def page_look(self) -> PageLook:
        return RummikubPageLook(self)

    def teaching(self) -> Teaching:
        return RummikubTeaching()

    def leftovers(self, view: View) -> Sequence[Sequence[object]]:
        return [sorted(faces(rack)) for rack in view.revealed]


PRESENTATION = RummikubPresentation()
