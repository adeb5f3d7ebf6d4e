"""The projector's window."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from qtapp.net.sprint_host import SprintHost
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.screens.classes.projected_invitation import ProjectedInvitation
from qtapp.ui.screens.classes.projected_problem import ProjectedProblem, Projection
from qtapp.ui.widgets.actions import add_action
from qtapp.ui.widgets.page import Page


class Projector(ScreenStack):
    """It fills a second screen if there is one. Otherwise it covers the teacher's window."""

    geometry_key = "projector"

    def __init__(self, teachers_window: QWidget) -> None:
        super().__init__()
        self._teachers_window = teachers_window
        add_action(self, "", self.toggle_full_screen, "F11")

    def show_invitation(self, title: str, server: SprintHost) -> None:
        self._show(ProjectedInvitation(title, server), partial(self.show_invitation, title, server))

    def show_problem(self, projection: Projection) -> None:
        screen, again = ProjectedProblem(projection), partial(self.show_problem, projection)
        screen.changed.connect(again)
        self._show(screen, again)

    def _show(self, screen: Page, remake: partial[None]) -> None:
        screen.back_requested.connect(self.close)
        self.show_screen(screen, remake)
        others = [x for x in QGuiApplication.screens() if x is not self._teachers_window.screen()]
        if not self.isVisible() and others:
            self.setGeometry(others[0].geometry())
            self.showFullScreen()
        elif not self.isVisible():
            self.setGeometry(self._teachers_window.geometry())
            self.showMaximized()
        self.raise_()
        self.activateWindow()
