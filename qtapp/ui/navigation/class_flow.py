"""The teacher's screens: a class, its list, its sprint and its results."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, SignalInstance

from qtapp.core.errors import BadInput
from qtapp.net.host_config import HostConfig, new_code
from qtapp.net.listening import CannotListen
from qtapp.net.sprint_host import SprintHost
from qtapp.sprints.classes import Pupil, RunSettings, SchoolClass, StoredRun
from qtapp.sprints.matching import match_names
from qtapp.sprints.path import LEVELS
from qtapp.sprints.pupil_names import FullName
from qtapp.sprints.run import SprintRun, settings_of
from qtapp.sprints.settings import Sprint, new_seed
from qtapp.storage.classes import lists, work
from qtapp.storage.classes.database import CLASSES, lock_class
from qtapp.storage.files import FileInUse
from qtapp.storage.journals import ClassJournal
from qtapp.text.classes import work_done
from qtapp.text.language import translate
from qtapp.text.names import display_name
from qtapp.text.records import bad_rows, why_unusable
from qtapp.text.sprints import why_refused
from qtapp.ui.navigation.live_flow import LiveFlow
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.screens.classes.class_screen import ClassScreen
from qtapp.ui.screens.classes.doubt_sheets import with_matched_pupils
from qtapp.ui.screens.classes.list_screen import ListDraft, ListScreen
from qtapp.ui.screens.classes.move_sheet import ask_to_move_work
from qtapp.ui.screens.classes.results_screen import ResultsScreen
from qtapp.ui.screens.parts.loss_sheet import report_losses
from qtapp.ui.widgets.sheet import show_message

_Choice = Callable[[SchoolClass, StoredRun | None], StoredRun | RunSettings]
"""From a class and its last sprint, the one to go on with, or the settings of a new one."""
_PROJECTED_SECONDS = 60
_log = logging.getLogger(__name__)


class _ClassErased(Exception):  # noqa: N818
    """Another copy of the app has erased the class that a screen shows."""


class ClassFlow(QObject):
    """Each step acts on the class whose id its screen was made for, and reads it afresh."""

    def __init__(self, stack: ScreenStack, tables: TableFlow, live: LiveFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables, self._live = stack, tables, live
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
        sprint: Sprint,
        config: HostConfig,
        *,
        has_any_seed: bool,
        serving: Callable[[SprintHost], object] = lambda _server: None,
    ) -> None:
        """Give one sprint to the class of this name, with any new pupils added to it.

        An unfinished sprint with these settings goes on. Raises `BadInput` or `OSError`,
        unless the teacher must first be asked who is who.
        """

        def choose(shown: SchoolClass, last: StoredRun | None) -> StoredRun | RunSettings:
            settings = settings_of(sprint, in_head=shown.settings.in_head)
            seed = last.settings.seed if last and has_any_seed else sprint.seed
            is_same = last and not last.is_over and last.settings == replace(settings, seed=seed)
            return last if last and is_same else settings

        def serve(pupils: list[Pupil]) -> None:
            serving(self._serve(_keep(known, name, pupils), choose, lambda *_: config))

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
            self._live.explain(error)
        except BadInput as error:
            not_opened(why_refused(error))
        except FileInUse:
            not_opened(translate("Class", "Another Tablée window is giving this class a sprint."))
        except _ClassErased:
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
        key, reports = shown.id, CLASSES.read(work.read_sprints, shown.id)
        levels = {pupil: each.suggested_level(list(LEVELS)) for pupil, each in reports.items()}
        screen = ClassScreen(shown, classes, levels, CLASSES.read(work.last_run, key))
        back = partial(self.show_class, key)

        def save(write: Callable[..., object], *values: object) -> None:
            with self._reporting():
                CLASSES.write(write, *values)
                screen.show_class(_read_class(key))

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
        erase = partial(_erase_pupils, screen)
        screen.pupils.delete_requested.connect(lambda some: self._take_step(erase, key, some))
        screen.pupils.move_requested.connect(lambda one: self._take_step(self._move_work, key, one))
        self._stack.show_screen(screen, back)

    def _take_step(self, step: Callable[..., object], key: int, *values: object) -> None:
        with self._reporting():
            step(_read_class(key), *values)

    def _choose(self, chosen: SchoolClass) -> None:
        with self._reporting():
            CLASSES.write(lists.save_class, _read_class(chosen.id))
            self.show_class(chosen.id)

    def _erase(self, shown: SchoolClass) -> None:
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
            with self._reporting(), lock_class(shown.id):
                CLASSES.write(work.exchange_work, run, pupil.id, right.id)
                self.show_class(shown.id)

        parts = reversed(CLASSES.read(work.read_parts, pupil.id))
        sprints = {run: work_done(day, record) for run, day, record in parts}
        ask_to_move_work(self._stack, pupil, shown.pupils, sprints, move)

    def _start(self, shown: SchoolClass) -> None:
        settings = replace(shown.settings, seed=new_seed())
        self._serve(shown.id, lambda *_: settings, lambda _hosting: HostConfig(code=shown.code))

    def _resume(self, shown: SchoolClass) -> None:
        """At the address that the pages are still trying, unless it cannot be had."""

        def choose(now: SchoolClass, last: StoredRun | None) -> StoredRun | RunSettings:
            return last or replace(now.settings, seed=new_seed())

        try:
            self._serve(shown.id, choose, HostConfig.from_json)
        except BadInput:
            self._serve(shown.id, choose, lambda _hosting: HostConfig(code=shown.code))

    def _serve(self, key: int, choose: _Choice, config: Callable[[Any], HostConfig]) -> SprintHost:
        """The class is locked before its last sprint is read, and for as long as it is served."""
        self._tables.clear()
        with ExitStack() as on_failure:
            lock, shown = on_failure.enter_context(lock_class(key)), _read_class(key)
            wanted = choose(shown, CLASSES.read(work.last_run, key))
            last = wanted if isinstance(wanted, StoredRun) else StoredRun(0, wanted, {}, False, {})
            run = SprintRun(last.settings, shown.pupils, self._tables.scheduler, last.work)
            run.is_over = last.is_over
            run.journal = ClassJournal(last.id or CLASSES.write(work.add_run, key, last.settings))
            # With this in a backup, a repair leaves the pupils' work a place to go.
            CLASSES.back_up()
            back = partial(self.show_class, key)
            server = self._live.serve(display_name(shown.name), run, config(last.hosting), back)
            # Qt holds a bound method weakly, and a lock that is collected is released.
            server.closed.connect(lambda: lock.release())
            on_failure.pop_all()
        return server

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


def _read_class(key: int) -> SchoolClass:
    for each in CLASSES.read(lists.read_classes):
        if each.id == key:
            return each
    raise _ClassErased


def _keep(known: SchoolClass | None, name: str, pupils: list[Pupil]) -> int:
    """Returns the id of the class."""
    if known is None:
        return CLASSES.write(lists.add_class, name, new_code(), pupils)
    CLASSES.write(lists.save_pupils, _read_class(known.id).id, pupils)
    return known.id


def _erase_pupils(screen: ClassScreen, shown: SchoolClass, pupils: Sequence[Pupil]) -> None:
    CLASSES.write_everywhere(lambda db: lists.delete_pupils(db, pupils), [x.name for x in pupils])
    screen.show_class(_read_class(shown.id))
