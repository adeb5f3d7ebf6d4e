"""The teacher's screens: a class, its list, its sprint and its results."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, SignalInstance

from qtapp.core.errors import BadInput
from qtapp.net.host_config import new_code
from qtapp.net.listening import CannotListen
from qtapp.net.sprint_host import SprintHost
from qtapp.sprints.classes import Pupil, SchoolClass, SprintRequest
from qtapp.sprints.matching import match_names
from qtapp.sprints.path import LEVELS
from qtapp.sprints.pupil_names import FullName
from qtapp.sprints.run import SprintRun
from qtapp.sprints.settings import Sprint, new_seed
from qtapp.storage.classes import lists, work
from qtapp.storage.classes.database import CLASSES
from qtapp.storage.files import FileInUse
from qtapp.text.classes import work_done
from qtapp.text.language import translate
from qtapp.text.records import bad_rows, why_unusable
from qtapp.text.sprints import why_refused
from qtapp.ui.navigation.class_sprints import ClassErased, ClassSprints, read_class
from qtapp.ui.navigation.live_flow import LiveFlow
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.screens.classes.class_screen import ClassScreen
from qtapp.ui.screens.classes.doubt_sheets import with_matched_pupils
from qtapp.ui.screens.classes.list_screen import ListDraft, ListScreen
from qtapp.ui.screens.classes.move_sheet import ask_to_move_work
from qtapp.ui.screens.classes.results_screen import ResultsScreen
from qtapp.ui.screens.parts.loss_sheet import report_losses
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet, show_message

_PROJECTED_SECONDS = 60
_log = logging.getLogger(__name__)


class ClassFlow(QObject):
    """Each step acts on the class whose id its screen was made for, and reads it afresh."""

    def __init__(self, stack: ScreenStack, tables: TableFlow, live: LiveFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables, self._live = stack, tables, live
        self._sprints = ClassSprints(live, tables.scheduler, self.show_class)
        stack.closing.connect(CLASSES.back_up)

    def show_class(self, wanted: int | None = None) -> None:
        """With no id, or that of a class that is gone, it is the one shown last."""
        with self._reporting():
            CLASSES.has_bad_rows = False
            if classes := CLASSES.read(lists.read_classes):
                self._show(next((x for x in classes if x.id == wanted), classes[0]), classes)
            else:
                self._show_list(ListDraft(), None, self._tables.home_requested.emit)
            self._report_damage()

    def run_for(
        self,
        name: str,
        names: Sequence[FullName],
        request: SprintRequest,
        serving: Callable[[SprintHost, int], object] = lambda _server, _cut_short: None,
    ) -> None:
        """Give a sprint to the class of this name, with any new pupils added to it.

        `serving` gets its host, and how many pupils had not finished a sprint that it replaces.
        Raises `BadInput` or `OSError`, unless the teacher must first be asked who is who.
        """

        def serve(pupils: list[Pupil]) -> None:
            usual = request if known else request._replace(sprint=request.sprint or Sprint())
            key = _keep(known, name, pupils)
            last, host = CLASSES.read(work.last_run, key), self._sprints.serve_as_asked(key, usual)
            now = CLASSES.read(work.last_run, key)
            serving(host, last.pupils_at_work if last and now and now.id != last.id else 0)

        known = next((x for x in CLASSES.read(lists.read_classes) if x.name == name), None)
        pupils, doubts = match_names(known.pupils if known else (), names, {})
        if known and doubts:
            self.show_class(known.id)
            with_matched_pupils(self._stack, known.pupils, names, self._reporting()(serve))
            return
        try:
            serve(pupils)
        except FileInUse as error:
            raise BadInput("another Tablée is giving this class a sprint") from error

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        not_opened = partial(
            show_message, self._stack, translate("Class", "The sprint cannot be opened")
        )
        try:
            yield
        except CannotListen as error:
            self._live.explain(error).open()
        except BadInput as error:
            not_opened(why_refused(error))
        except FileInUse:
            not_opened(translate("Class", "Another Tablée window is giving this class a sprint."))
        except ClassErased:
            self.show_class()
            text = translate("Class", "It was erased in another Tablée window.")
            show_message(self._stack, translate("Class", "This class is gone"), text)
        except OSError as error:
            _log.warning("The file of classes cannot be used: %s", error)
            title = translate("Class", "The file of classes cannot be used")
            show_message(self._stack, title, why_unusable(error))

    def _report_damage(self) -> None:
        if CLASSES.has_bad_rows:
            show_message(
                self._stack, translate("Records", "The file of classes was damaged"), bad_rows()
            )
        report_losses(self._stack)

    def _show(self, shown: SchoolClass, classes: Sequence[SchoolClass]) -> None:
        self._sprints.follow(shown)
        key, reports = shown.id, CLASSES.read(work.read_sprints, shown.id)
        levels = {pupil: each.suggested_level(list(LEVELS)) for pupil, each in reports.items()}
        screen = ClassScreen(shown, classes, levels, CLASSES.read(work.last_run, key))
        if self._sprints.run_of(key):
            screen.note_under_way()
        back = partial(self.show_class, key)

        def show_change() -> None:
            screen.show_class(now := read_class(key))
            self._sprints.follow(now)

        def erase(_shown: SchoolClass, pupils: Sequence[Pupil]) -> None:
            traces = [each.name for each in pupils]
            CLASSES.write_everywhere(lambda db: lists.delete_pupils(db, pupils), traces)
            show_change()

        def save(write: Callable[..., object], *values: object) -> None:
            with self._reporting():
                CLASSES.write(write, *values)
                show_change()

        screen.class_changed.connect(lambda changed: save(lists.save_class, changed))
        screen.pupils.changed.connect(lambda some: save(lists.save_pupils, key, some))
        screen.class_chosen.connect(self._choose)
        screen.new_class_requested.connect(lambda: self._show_list(ListDraft(), None, back))
        screen.back_requested.connect(self._tables.home_requested)
        steps: list[tuple[SignalInstance, Callable[..., object]]] = [
            (screen.pupils.add_requested, lambda now: self._show_list(ListDraft(), now, back)),
            (screen.delete_requested, self._erase),
            (screen.start_requested, self._start),
            (screen.resume_requested, self._resume),
            (screen.projection_requested, self._project),
            (screen.results_requested, self._show_results),
        ]
        for signal, step in steps:
            signal.connect(partial(self._take_step, step, key))
        screen.pupils.delete_requested.connect(lambda some: self._take_step(erase, key, some))
        screen.pupils.move_requested.connect(lambda one: self._take_step(self._move_work, key, one))
        self._stack.show_screen(screen, back)

    def _take_step(self, step: Callable[..., object], key: int, *values: object) -> None:
        with self._reporting():
            self._sprints.follow(shown := read_class(key))
            step(shown, *values)

    def _choose(self, chosen: SchoolClass) -> None:
        with self._reporting():
            CLASSES.write(lists.save_class, read_class(chosen.id))
            self.show_class(chosen.id)

    def _erase(self, shown: SchoolClass) -> None:
        if self._sprints.run_of(shown.id):
            self._live.close()
        traces = [shown.name, *(each.name for each in shown.pupils)]
        CLASSES.write_everywhere(lambda db: lists.delete_class(db, shown.id), traces)
        self.show_class()

    def _show_list(
        self, draft: ListDraft, known: SchoolClass | None, back: Callable[[], object]
    ) -> None:
        def keep(name: str, pupils: list[Pupil]) -> None:
            with self._reporting():
                self.show_class(_keep(known, name, pupils))

        screen, there = ListScreen(draft, known), known.pupils if known else ()
        screen.kept.connect(
            lambda name, names: with_matched_pupils(screen, there, names, partial(keep, name))
        )
        screen.back_requested.connect(lambda: back())
        self._stack.show_screen(screen, partial(self._show_list, draft, known, back))

    def _move_work(self, shown: SchoolClass, pupil: Pupil) -> None:
        def move(run: int, right: Pupil) -> None:
            with self._reporting():
                self._sprints.exchange_work(shown.id, run, pupil.id, right.id)
                self.show_class(shown.id)

        parts = reversed(CLASSES.read(work.read_parts, pupil.id))
        sprints = {run: work_done(day, record) for run, day, record in parts}
        ask_to_move_work(self._stack, pupil, shown.pupils, sprints, move)

    def _start(self, shown: SchoolClass) -> None:
        """It asks first if pupils are in the middle of the last one."""
        last, start = CLASSES.read(work.last_run, shown.id), partial(self._serve, shown.id, False)
        if not (last and (count := last.pupils_at_work)):
            start()
            return
        text = translate(
            "Class",
            "%n pupil(s) will not finish it. They keep the points that they have.",
            None,
            count,
        )
        title = translate("Class", "End the sprint that is under way?")
        sheet = Sheet(self._stack, title, Label(text, "lead", wraps=True))
        sheet.add_button(translate("Class", "Start a new sprint"), start)
        sheet.add_button(translate("Progress", "Cancel"), kind="primary").open()

    def _resume(self, shown: SchoolClass) -> None:
        if self._sprints.run_of(shown.id):
            self._live.show()
        else:
            self._serve(shown.id, True)

    def _serve(self, key: int, goes_on: bool, *, at_new_address: bool = False) -> None:
        if self._live.server and not self._sprints.run_of(key):
            self._live.ask_to_stop(partial(self._serve, key, goes_on))
            return
        with self._reporting():
            try:
                self._sprints.serve(key, goes_on=goes_on, at_new_address=at_new_address)
            except CannotListen as error:
                self.show_class(key)
                sheet = self._live.explain(error)
                if not at_new_address:
                    move = partial(self._serve, key, goes_on, at_new_address=True)
                    text = translate("Network", "Open it at another address")
                    sheet.add_button(text, move, "primary")
                sheet.open()

    def _project(self, shown: SchoolClass) -> None:
        settings = replace(shown.settings, seed=new_seed())
        run = SprintRun(settings, shown.pupils, self._tables.scheduler)
        self._live.project(run, _PROJECTED_SECONDS)

    def _show_results(self, shown: SchoolClass) -> None:
        CLASSES.has_bad_rows = False
        screen = ResultsScreen(shown, CLASSES.read(work.read_reports, shown.id))
        screen.back_requested.connect(partial(self.show_class, shown.id))
        self._stack.show_screen(screen, partial(self._take_step, self._show_results, shown.id))
        self._report_damage()


def _keep(known: SchoolClass | None, name: str, pupils: list[Pupil]) -> int:
    """Returns the id of the class."""
    if known is None:
        return CLASSES.write(lists.add_class, name, new_code(), pupils)
    CLASSES.write(lists.save_pupils, read_class(known.id).id, pupils)
    return known.id
