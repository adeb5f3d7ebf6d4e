"""A host on loopback, with no window."""

import pytest
from PySide6.QtCore import QObject

from qtapp.core.match import Match
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.net.host import Host
from qtapp.net.host_config import HostConfig
from qtapp.net.hosted_table import HostedTable
from qtapp.play.dealer import Dealer
from qtapp.play.scheduler import QtScheduler
from tests.net.peers import join


class Table:
    def __init__(self, qtbot, owner, game, seats, options):
        self.qtbot, self._owner = qtbot, owner
        setup = Setup(game, tuple(map(Player, seats.split())), options, Pace.INSTANT)
        self.host = Host(setup, HostConfig(port=0, code="1234"), owner)
        self.port, self.table = self.host.config.port, None

    def join(self, **fields):
        return join(self.qtbot, self.port, **fields)

    def begin(self, state=None, seed=1):
        setup = self.host.setup
        self.match = Match(setup.game, setup.rules, len(setup.players), seed, state)
        dealer = Dealer(QtScheduler(self._owner))
        self.table = dealer.open(setup, self.match, attendance=self.host.attendance)
        self.referee = self.table.referee
        HostedTable(self.host, self.table)


@pytest.fixture
def open_table(qtbot, qapp, searches_stopped):
    owner, tables = QObject(qapp), []

    def make(game, seats, **options):
        tables.append(Table(qtbot, owner, game, seats, options))
        return tables[-1]

    yield make
    for table in tables:
        if table.table:
            table.table.close()
        table.host.close()
    owner.deleteLater()
