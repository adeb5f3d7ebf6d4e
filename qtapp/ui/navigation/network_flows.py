"""The flows that use the network."""

from qtapp.ui.navigation.class_flow import ClassFlow
from qtapp.ui.navigation.far_away_flow import FarAwayFlow
from qtapp.ui.navigation.host_flow import HostFlow
from qtapp.ui.navigation.join_flow import JoinFlow
from qtapp.ui.navigation.live_flow import LiveFlow
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow


class NetworkFlows:
    """None of them listens or connects until it is asked to."""

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        self.hosting, self.joining = HostFlow(stack, tables), JoinFlow(stack, tables)
        self.far_away = FarAwayFlow(stack, tables, self.joining)
        self.live = LiveFlow(stack, tables)
        self.classes = ClassFlow(stack, tables, self.live)
