"""A client's notifications, as Qt signals."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from qtapp.table.client import Client
from qtapp.table.notifier import Notifier


class ClientSignals(QObject):
    """They end with `stop`, or with their parent. The client outlives both."""

    changed = Signal()
    presented = Signal()
    interrupted = Signal()
    refused = Signal()
    cued = Signal(object)
    moved = Signal()
    table_changed = Signal()
    ticked = Signal()
    drafted = Signal()
    reacted = Signal(int, int)

    def __init__(self, client: Client, parent: QObject) -> None:
        super().__init__(parent)
        table = client.table
        links: list[tuple[Notifier[...], Any]] = [
            (client.changed, self.changed.emit),
            (client.presented, self.presented.emit),
            (client.interrupted, self.interrupted.emit),
            (client.refused, self.refused.emit),
            (client.frames.cued, self.cued.emit),
            (table.moved, self.moved.emit),
            (table.changed, self.table_changed.emit),
            (table.reacted, self.reacted.emit),
            (table.referee.ticked, self.ticked.emit),
            (table.referee.drafted, self.drafted.emit),
        ]
        for notifier, emit in links:
            notifier.connect(emit)
        self.stop = partial(_disconnect, links)
        self.destroyed.connect(lambda: _disconnect(links))


def _disconnect(links: list[tuple[Notifier[...], Any]]) -> None:
    while links:
        notifier, emit = links.pop()
        notifier.disconnect(emit)
