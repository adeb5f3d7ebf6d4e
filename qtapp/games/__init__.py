"""The games in the box. `qtapp.catalogue` registers those that ship."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from qtapp.core.game import AnyGame


class Loaders(NamedTuple):
    """Each imports one part of a game when it is asked for. Only `game` does without Qt.

    So `solve` loads no Qt, and the home screen waits for no rules and no board.
    """

    game: Callable[[], "AnyGame"]
    cover: Callable[[], Any]
    text: Callable[[], Any]
    presentation: Callable[[], Any]


LOADERS: dict[str, Loaders] = {}


def register(name: str, loaders: Loaders) -> None:
    LOADERS[name] = loaders


class _Games(Mapping[str, "AnyGame"]):
    def __getitem__(self, name: str) -> "AnyGame":
        return LOADERS[name].game()

    def __iter__(self) -> Iterator[str]:
        return iter(LOADERS)

    def __len__(self) -> int:
        return len(LOADERS)


GAMES: Mapping[str, "AnyGame"] = _Games()
