"""The games in the box. This is the only place that lists them."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from qtapp.core.game import AnyGame

_NAMES = ("rummikub", "quatrops")


class _Games(Mapping[str, AnyGame]):
    """A game is imported when it is first asked for, so that the home screen waits for none."""

    def __getitem__(self, name: str) -> AnyGame:
        if name not in _NAMES:
            raise KeyError(name)
        game: AnyGame = import_module(f"qtapp.games.{name}.game").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


GAMES: Mapping[str, AnyGame] = _Games()
