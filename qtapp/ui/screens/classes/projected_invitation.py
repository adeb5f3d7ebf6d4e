"""What the projector shows during a sprint. It names nobody."""

from PySide6.QtCore import QTimer

from qtapp.net.sprint_host import SprintHost
from qtapp.text.classes import how_to_join
from qtapp.text.language import translate
from qtapp.ui.screens.classes.live_screen import REFRESH_MS
from qtapp.ui.screens.parts.invitation import Invitation
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.page import Page


class ProjectedInvitation(Page):
    """How to join, and how many problems the whole class has solved."""

    def __init__(self, title: str, server: SprintHost) -> None:
        self._server, self.news = server, Label("", "title").centred()
        super().__init__(title, Invitation(server, how_to_join(), is_projected=True), self.news)
        self.foot.setStretch(1, 1)
        timer = QTimer(self, interval=REFRESH_MS)
        timer.timeout.connect(self._refresh)
        timer.start()
        self._refresh()

    def _refresh(self) -> None:
        server = self._server
        together = translate("Class", "%n problem(s) solved together", None, server.run.solved)
        if server.run.is_over:
            together = translate("Sprints", "The sprint is over") + f" · {together}"
        self.news.setText(translate("Table", "Pause") if server.run.is_paused else together)
