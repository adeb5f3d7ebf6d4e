"""A sprint for several browsers, while it is served: its screen, and the projector's."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial

from PySide6.QtCore import QObject, Qt

from qtapp.core.chance import Chance
from qtapp.learning.mastery import due_facts
from qtapp.learning.people import Person
from qtapp.net.host_config import HostConfig
from qtapp.net.listening import CannotListen
from qtapp.net.sprint_host import SprintHost
from qtapp.sprints.classes import Pupil
from qtapp.sprints.problems import Problem, problems_around
from qtapp.sprints.run import SprintRun, settings_of
from qtapp.sprints.settings import Sprint
from qtapp.storage.household.people import note_playing
from qtapp.storage.household.sums import Practice, read_practice
from qtapp.storage.journals import FamilyJournal
from qtapp.storage.record_store import read_or, try_to_write
from qtapp.text.language import translate
from qtapp.ui.navigation.projector import Projector
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.registry import presentation_of
from qtapp.ui.screens.classes.live_screen import LiveScreen
from qtapp.ui.screens.classes.projected_problem import Projection
from qtapp.ui.screens.parts.network_text import listen_failure
from qtapp.ui.screens.parts.player_chooser import view_of
from qtapp.ui.widgets.sheet import show_message


class LiveFlow(QObject):
    """The app listens while this has a `server`. Leaving its screen closes that."""

    def __init__(self, stack: ScreenStack, tables: TableFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables = stack, tables
        self.server: SprintHost | None = None
        self.projector: Projector | None = None
        tables.cleared.connect(self.close)

    def serve(
        self,
        title: str,
        run: SprintRun,
        config: HostConfig,
        back: Callable[[], object],
    ) -> SprintHost:
        """Raises `CannotListen`."""
        self._tables.clear()
        look = presentation_of(run.game).page_look()
        assert look is not None
        self.server = SprintHost(run, config, look, self)
        self._show(title, self.server, back)
        return self.server

    def serve_family(
        self,
        sprint: Sprint,
        people: list[Person],
        back: Callable[[], object],
        *,
        with_hard_sums: bool = False,
    ) -> None:
        """Each works in their head unless they have said otherwise."""
        try_to_write(note_playing, people)
        label = view_of().people.label
        pupils = [Pupil(at, label(each)) for at, each in enumerate(people)]
        with_results = [at for at, each in enumerate(people) if each.in_head is False]
        hard = {
            at: own for at, x in enumerate(people) if with_hard_sums and (own := _hard_sums_of(x))
        }
        run = SprintRun(
            settings_of(sprint),
            pupils,
            self._tables.scheduler,
            with_results=with_results,
            own_problems=hard,
        )
        run.journal = FamilyJournal(people)
        try:
            self.serve(translate("Home", "Sprints"), run, HostConfig(), back)
        except CannotListen as error:
            self.explain(error)

    def explain(self, error: CannotListen) -> None:
        title = translate("Class", "The sprint cannot be opened")
        show_message(self._stack, title, listen_failure(error))

    def project(self, run: SprintRun, seconds: int = 0) -> None:
        self._open_projector().show_problem(Projection(run, next(iter(run.problems)), seconds))

    def close(self) -> None:
        if self.projector:
            self.projector.close()
        if self.server:
            self.server.close()
            self.server = None

    def _show(self, title: str, server: SprintHost, back: Callable[[], object]) -> None:
        screen = LiveScreen(title, server)
        screen.projector_requested.connect(
            lambda: self._open_projector().show_invitation(title, server)
        )
        screen.review_requested.connect(partial(self.project, server.run))
        screen.back_requested.connect(self.close)
        screen.back_requested.connect(back)
        self._stack.show_screen(screen, partial(self._show, title, server, back))

    def _open_projector(self) -> Projector:
        if not self.projector:
            self.projector = Projector(self._stack)
            self.projector.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            self.projector.closing.connect(partial(setattr, self, "projector", None))
        return self.projector


def _hard_sums_of(person: Person) -> tuple[Problem, ...]:
    due = due_facts(read_or(Practice(), read_practice, person.id).facts, date.today())
    return problems_around(due, Chance(str(datetime.now())))
