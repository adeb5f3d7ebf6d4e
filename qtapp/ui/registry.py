"""How each game is shown. It is the only link from the screens to a game's own package."""

from typing import TYPE_CHECKING, cast

from qtapp.core.game import AnyGame
from qtapp.games import LOADERS
from qtapp.ui.board.cover import Cover

if TYPE_CHECKING:
    from qtapp.text.shared import GameText
    from qtapp.ui.board.presentation import Presentation
    from qtapp.ui.board.teaching import Teaching


def cover_of(name: str) -> Cover:
    return cast("Cover", LOADERS[name].cover())


def text_of(game: AnyGame) -> "GameText":
    return cast("GameText", LOADERS[game.name].text())


def presentation_of(game: AnyGame) -> "Presentation":
    return cast("Presentation", LOADERS[game.name].presentation())


def teaching_of(game: AnyGame) -> "Teaching":
    return presentation_of(game).teaching()
