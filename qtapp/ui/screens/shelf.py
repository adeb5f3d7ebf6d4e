"""Finds how a game is shown. It is the only link from the screens to a game's board."""

from importlib import import_module

from qtapp.core.game import AnyGame
from qtapp.ui.felt.presentation import Presentation


def presentation_of(game: AnyGame) -> Presentation:
    presentation: Presentation = import_module(f"qtapp.ui.{game.name}").PRESENTATION
    return presentation
