"""Registers the games that ship. Each import waits for its call, as `Loaders` explains."""

# ruff: noqa: PLC0415

from typing import Any

from qtapp.games import Loaders, register


def _rummikub() -> Any:
    from qtapp.games.rummikub.game import GAME

    return GAME


def _rummikub_cover() -> Any:
    from qtapp.ui.rummikub.cover import cover

    return cover()


def _rummikub_text() -> Any:
    from qtapp.text.rummikub import TEXT

    return TEXT


def _rummikub_presentation() -> Any:
    from qtapp.ui.rummikub.presentation import PRESENTATION

    return PRESENTATION


def _quatrops() -> Any:
    from qtapp.games.quatrops.game import GAME

    return GAME


def _quatrops_cover() -> Any:
    from qtapp.ui.quatrops.cover import cover

    return cover()


def _quatrops_text() -> Any:
    from qtapp.text.quatrops import TEXT

    return TEXT


def _quatrops_presentation() -> Any:
    from qtapp.ui.quatrops.presentation import PRESENTATION

    return PRESENTATION


def register_shipped_games() -> None:
    register(
        "rummikub", Loaders(_rummikub, _rummikub_cover, _rummikub_text, _rummikub_presentation)
    )
    register(
        "quatrops", Loaders(_quatrops, _quatrops_cover, _quatrops_text, _quatrops_presentation)
    )
