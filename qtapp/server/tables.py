"""All of a server's tables. One is in memory while somebody is at it, or a computer is to move."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from PySide6.QtCore import QObject, QTimer

from qtapp.core.errors import BadInput
from qtapp.core.record import Record
from qtapp.core.setup import Setup
from qtapp.net.messages import DisconnectReason
from qtapp.net.web.look import PageLook
from qtapp.play.dealer import Dealer
from qtapp.server import table_files
from qtapp.server.bot_pool import PoolScheduler
from qtapp.server.served_table import ServedTable
from qtapp.server.table_files import Access, note_awake, path_of, read_table
from qtapp.storage.files import FileInUse

MOST_TABLES = 20_000
_SWEEP_MS = 5000
_log = logging.getLogger(__name__)


class Tables(QObject):
    """Its methods raise `KeyError` for an unknown table, and `BadInput` for a damaged one."""

    def __init__(self, looks: Mapping[str, PageLook], parent: QObject) -> None:
        super().__init__(parent)
        self.looks, self.scheduler = looks, PoolScheduler(self)
        self._dealer = Dealer(self.scheduler)
        self.awake: dict[str, ServedTable] = {}
        self._count = sum(len(table_files.table_ids(finished=each)) for each in (False, True))
        self._dealer.results.catch_up()
        for table in table_files.awake_tables():
            self._resume(table)
        sweep = QTimer(self, interval=_SWEEP_MS)
        sweep.timeout.connect(self.sweep)
        sweep.start()

    @property
    def is_saving(self) -> bool:
        return all(each.table.autosave.is_saving for each in self.awake.values())

    def create(self, setup: Setup, seed: int | None) -> str:
        """Returns its id once it is on disk. Raises `BadInput` or `OSError`."""
        if self._count >= MOST_TABLES:
            raise BadInput(f"the server has its limit of {MOST_TABLES} tables; delete some")
        table, setup = table_files.new_table_id(), self._dealer.results.ready_to_deal(setup)
        record, path = Record.of(setup, setup.new_match(seed)), table_files.new_path(table)
        note_awake(table, is_awake=True)
        served = self._open(table, record, Access.new(table, setup))
        if not (path.exists() or served.table.autosave.save()):
            self._close(table, DisconnectReason.CLOSED)
            raise served.table.autosave.error or OSError()
        self._count += 1
        self.let_sleep(table)
        return table

    def read(self, table: str) -> tuple[Record, Access]:
        """As it is on disk, without waking it."""
        if (path := path_of(table)) is None:
            raise KeyError(table)
        return read_table(path)

    def wake(self, table: str) -> ServedTable:
        if table not in self.awake:
            record, access = self.read(table)
            self._open(table, record, access)
            note_awake(table, is_awake=True)
        return self.awake[table]

    def let_sleep(self, table: str) -> None:
        if self.awake[table].is_idle:
            self._close(table, DisconnectReason.ADJOURNED)

    def sweep(self) -> None:
        for table in list(self.awake):
            self.let_sleep(table)

    @contextmanager
    def closed_for(self, person: str) -> Iterator[None]:
        """While a person's record changes. The devices at their tables come back by themselves."""
        own = [
            table
            for table, served in self.awake.items()
            if any(each.person == person for each in served.setup.players)
        ]
        for table in own:
            self._close(table, DisconnectReason.ADJOURNED)
        try:
            yield
        finally:
            for table in own:
                self._resume(table)

    def delete(self, table: str) -> None:
        """Raises `OSError` too."""
        if table in self.awake:
            self._close(table, DisconnectReason.CLOSED)
        if (path := path_of(table)) is None:
            raise KeyError(table)
        path.unlink()
        self._count -= 1

    def close(self) -> None:
        """Those that are awake are so again at the next start."""
        for served in self.awake.values():
            served.close(DisconnectReason.ADJOURNED)
        self._dealer.results.finish_now()
        self.scheduler.close()

    def _resume(self, table: str) -> None:
        try:
            self.wake(table)
        except (BadInput, KeyError) as error:
            note_awake(table, is_awake=False)
            _log.warning("The table %s cannot be opened: %s", table, error)

    def _open(self, table: str, record: Record, access: Access) -> ServedTable:
        path, look = (
            path_of(table) or table_files.new_path(table),
            self.looks[record.setup.game.name],
        )
        try:
            self.awake[table] = ServedTable(path, record, access, look, self._dealer, self)
        except FileInUse as error:
            raise BadInput("another Tablée has this game open") from error
        return self.awake[table]

    def _close(self, table: str, reason: DisconnectReason) -> None:
        served = self.awake.pop(table)
        served.close(reason)
        served.deleteLater()
        note_awake(table, is_awake=False)
