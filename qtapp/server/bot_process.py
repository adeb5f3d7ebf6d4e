"""What runs in a process of the pool. It needs no Qt."""

import os
import signal
import sys
from multiprocessing import parent_process
from threading import Thread

from qtapp.core.limit import BOT_WORK, Limit, LimitReached
from qtapp.core.opponents import BotTurn


def begin_process() -> None:
    """It gives way to the server, and ends when the server does, however that ends."""

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=end_with_parent, daemon=True).start()


def find_move(turn: BotTurn) -> object:
    try:
        return turn(Limit(BOT_WORK))
    except LimitReached:
        return None
