"""A scheduler that runs computer players in other processes, so that no table waits for them."""

import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from qtapp.core.limit import Limit
from qtapp.core.opponents import BotTurn
from qtapp.play.scheduler import QtScheduler
from qtapp.server.bot_process import begin_process, find_move

_MOST_PROCESSES = 4
_Call = tuple[BotTurn, Callable[[Any], object]]


class PoolScheduler(QtScheduler):
    """Hints and reviews stay in threads. So does a move whose process has died."""

    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = _new_pool()
        self._moves: dict[Future[object], _Call] = {}
        self._finished.connect(self._deliver_move, Qt.ConnectionType.QueuedConnection)

    def run_elsewhere(
        self, job: Callable[[Limit], object], done: Callable[[Any], object]
    ) -> Callable[[], None]:
        if not isinstance(job, BotTurn):
            return super().run_elsewhere(job, done)
        try:
            future = self._pool.submit(find_move, job)
        except BrokenExecutor:
            self._pool = _new_pool()
            return super().run_elsewhere(job, done)
        self._moves[future] = job, done
        future.add_done_callback(self._finished.emit)

        def cancel() -> None:
            self._moves.pop(future, None)
            future.cancel()

        return cancel

    def close(self) -> None:
        self._moves.clear()
        self._pool.shutdown(cancel_futures=True)

    def _deliver_move(self, future: Future[object]) -> None:
        def deliver(move: object) -> None:
            if call := self._moves.pop(future, None):
                call[1](move)

        if future in self._moves and future.exception():
            super().run_elsewhere(self._moves[future][0], deliver)
        elif future in self._moves:
            deliver(future.result())


def _new_pool() -> ProcessPoolExecutor:
    """One core is left for the tables."""
    workers = max(1, min(_MOST_PROCESSES, (os.cpu_count() or 1) - 1))
    return ProcessPoolExecutor(workers, get_context("spawn"), begin_process)
