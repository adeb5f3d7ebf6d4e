"""A list of functions to call when something happens: a signal, without Qt."""

from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Notifier(Generic[P]):
    """It calls them at once, in the order in which they were connected."""

    def __init__(self) -> None:
        self._callbacks: list[Callable[P, object]] = []

    def connect(self, callback: Callable[P, object]) -> None:
        self._callbacks = [*self._callbacks, callback]

    def disconnect(self, callback: Callable[P, object]) -> None:
        """It must be the very object that was connected."""
        self._callbacks = [each for each in self._callbacks if each is not callback]

    def emit(self, *arguments: P.args, **named: P.kwargs) -> None:
        for callback in self._callbacks:
            callback(*arguments, **named)
