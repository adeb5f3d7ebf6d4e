"""A sprint for several browsers, while it is served: its screen, and the projector's."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt

from qtapp.learning.people import Person
from qtapp.net.host_config import HostConfig, new_code
from qtapp.net.listening import CannotListen
from qtapp.net.sprint_host import SprintHost
from qtapp.sprints.run import SprintRun
from qtapp.sprints.settings import Sprint
from qtapp.storage.family_run import family_run
from qtapp.storage.pin import has_pin
from qtapp.text.language import translate
from qtapp.ui.navigation.projector import Projector
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.registry import presentation_of
from qtapp.ui.screens.classes.live_screen import LiveScreen
from qtapp.ui.screens.classes.projected_problem import Projection
from qtapp.ui.screens.parts.network_text import listen_failure
from qtapp.ui.screens.parts.pin_sheets import with_pin
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.page import Page
from qtapp.ui.widgets.sheet import Sheet


class LiveFlow(QObject):
    """The app listens while this has a `server`.

    A class's goes on behind the other screens until it is ended. A family's closes with its screen.
    """

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables
        self.server: SprintHost | None = None
        self.projector: Projector | None = None
        self._title, self._family_code = "", new_code()
        self._back: Callable[[], object] = tables.home_requested.emit
        tables.cleared.connect(self._leave)
        stack.closing.connect(self.close)

    @property
    def has_pupils_at_work(self) -> bool:
        if not self.server or self.server.run.is_over:
            return False
        unfinished = (key for key, each in self.server.run.work.items() if not each.is_finished)
        return any(map(self.server.is_connected, unfinished))

    def serve(
        self, title: str, run: SprintRun, config: HostConfig, back: Callable[[], object]
    ) -> SprintHost:
        """Raises `CannotListen`."""
        self._tables.clear()
        self.close()
        look = presentation_of(run.game).page_look()
        assert look is not None
        self.server, self._title, self._back = SprintHost(run, config, look, self), title, back
        self.show()
        return self.server

    def serve_family(
        self,
        sprint: Sprint | None,
        people: list[Person],
        back: Callable[[], object],
        *,
        with_hard_sums: bool = False,
    ) -> None:
        if self.server:
            self.ask_to_stop(
                partial(self.serve_family, sprint, people, back, with_hard_sums=with_hard_sums)
            )
            return
        run = family_run(sprint, people, self._tables.scheduler, with_hard_sums=with_hard_sums)
        try:
            self.serve(translate("Home", "Sprints"), run, HostConfig(code=self._family_code), back)
        except CannotListen as error:
            self.explain(error).open()

    def ask_to_stop(self, go_on: Callable[[], object]) -> None:
        """Only one sprint is served at a time."""

        def stop() -> None:
            self.close()
            go_on()

        text = translate("Class", "Its devices will wait. You can go on with it later.")
        title = translate("Class", "Stop the sprint that is under way?")
        sheet = Sheet(self._stack, title, Label(text, "lead", wraps=True))
        sheet.add_button(translate("Class", "Stop it"), partial(with_pin, self._stack, stop))
        sheet.add_button(translate("Progress", "Cancel"), kind="primary").open()

    def explain(self, error: CannotListen) -> Sheet:
        title = translate("Class", "The sprint cannot be opened")
        sheet = Sheet(self._stack, title, Label(listen_failure(error), "lead", wraps=True))
        return sheet.add_button(translate("Sheet", "Close"))

    def project(self, run: SprintRun, seconds: int = 0) -> None:
        self._open_projector().show_problem(Projection(run, next(iter(run.problems)), seconds))

    def show(self) -> None:
        if not (server := self.server):
            return
        screen = LiveScreen(self._title, server)
        screen.projector_requested.connect(
            lambda: self._open_projector().show_invitation(self._title, server)
        )
        screen.review_requested.connect(partial(self.project, server.run))
        screen.back_requested.connect(self._go_back)
        self._stack.show_screen(screen, self.show)

    def close(self) -> None:
        if projector := self.projector:
            self.projector = None
            projector.close()
        if self.server:
            self.server.close()
            self.server = None

    def _go_back(self) -> None:
        if self.server and self.server.run.is_family and self.has_pupils_at_work:
            self.ask_to_stop(self._back)
        else:
            self._leave()
            self._back()

    def _leave(self) -> None:
        if not self.server or self.server.run.is_family or self.server.run.is_over:
            self.close()

    def _open_projector(self) -> Projector:
        if not self.projector:
            self.projector = Projector(self._stack)
            self.projector.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            self.projector.closing.connect(self._follow_closed_projector)
        return self.projector

    def _follow_closed_projector(self) -> None:
        """Whoever closes it is in front of the teacher's screens, so those ask for the PIN."""
        was_open, self.projector = self.projector, None
        if was_open and has_pin() and not (self.server and self.server.run.is_family):
            again, screen = self._stack.remake, Page(translate("Home", "For teachers"), None)
            screen.back_requested.connect(self._tables.home_requested)
            unlock = partial(with_pin, self._stack, again)
            screen.foot.addWidget(Button(translate("Class", "PIN") + "…", unlock, "primary"))
            self._stack.show_screen(screen, self._tables.home_requested.emit)
            unlock()
