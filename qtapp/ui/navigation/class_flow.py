"""The teacher's screens: a class, its list, its sprint and its results."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject

from qtapp.core.errors import BadInput
from qtapp.net.host_config import HostConfig, new_code
from qtapp.net.listening import CannotListen
from qtapp.net.sprint_host import SprintHost
from qtapp.sprints.classes import GROUPS, RunSettings, SchoolClass, StoredRun
from qtapp.sprints.path import LEVELS
from qtapp.sprints.run import SprintRun, settings_of
from qtapp.sprints.settings import Sprint, new_seed
from qtapp.storage import class_store as store
from qtapp.storage.database import NewerDatabase
from qtapp.storage.journals import ClassJournal
from qtapp.text.language import translate
from qtapp.text.names import display_name
from qtapp.text.sprints import why_refused
from qtapp.ui.navigation.live_flow import LiveFlow
from qtapp.ui.navigation.screen_stack import ScreenStack
from qtapp.ui.navigation.table_flow import TableFlow
from qtapp.ui.screens.classes.class_screen import ClassScreen
from qtapp.ui.screens.classes.list_screen import ListDraft, ListScreen
from qtapp.ui.screens.classes.results_screen import ResultsScreen
from qtapp.ui.widgets.sheet import show_message

_FIRST_SETTINGS = RunSettings(tuple(LEVELS)[2 : 2 + len(GROUPS)])
_PROJECTED_SECONDS = 60
_log = logging.getLogger(__name__)


class ClassFlow(QObject):
    """It works on the class that was used last, and reads it afresh for every step."""

    def __init__(self, stack: ScreenStack, tables: TableFlow, live: LiveFlow) -> None:
        super().__init__(stack)
        self._stack, self._tables, self._live = stack, tables, live

    def show_class(self) -> None:
        with self._reporting():
            if not (classes := store.read_classes()):
                self._show_list(ListDraft(), None, self._tables.home_requested.emit)
                return
            key = classes[0].id
            levels = {
                pupil: each.suggested_level(list(LEVELS))
                for pupil, each in store.read_sprints(key).items()
            }
            screen = ClassScreen(classes, levels, store.last_run(key))
            change = partial(self._change, screen)
            screen.class_changed.connect(partial(change, store.save_class))
            screen.pupils.changed.connect(partial(change, store.save_pupils))
            screen.pupils.delete_requested.connect(partial(change, store.delete_pupils))
            screen.pupils.add_requested.connect(self._add_pupils)
            screen.class_chosen.connect(partial(self._change_and_show, store.save_class))
            screen.delete_requested.connect(partial(self._change_and_show, store.delete_class, key))
            screen.new_class_requested.connect(
                lambda: self._show_list(ListDraft(), None, self.show_class)
            )
            screen.start_requested.connect(self._start)
            screen.resume_requested.connect(self._resume)
            screen.projection_requested.connect(self._project)
            screen.results_requested.connect(self._show_results)
            screen.back_requested.connect(self._tables.home_requested)
            self._stack.show_screen(screen, self.show_class)

    def run_for(
        self,
        name: str,
        pupils: Sequence[str],
        sprint: Sprint,
        config: HostConfig,
        *,
        has_any_seed: bool,
    ) -> SprintHost:
        """Give one sprint to the class of this name, with any new pupils added to it.

        An unfinished sprint with these settings goes on. Raises `BadInput` or `OSError`.
        """
        known = next((each for each in store.read_classes() if each.name == name), None)
        self._keep(known, name, pupils)
        shown = _current()
        settings = settings_of(sprint, in_head=shown.settings.in_head)
        last = store.last_run(shown.id)
        if last and not last.is_over:
            seed = last.settings.seed if has_any_seed else sprint.seed
            if last.settings == replace(settings, seed=seed):
                return self._serve(shown, last, config)
        return self._serve(shown, settings, config)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except CannotListen as error:
            self._live.explain(error)
        except BadInput as error:
            show_message(
                self._stack, translate("Class", "The sprint cannot be opened"), why_refused(error)
            )
        except OSError as error:
            _log.warning("The file of classes cannot be used: %s", error)
            text = translate(
                "Class",
                "The disk may be full, or the folder read-only. A damaged file is kept in "
                "the folder “damaged”.",
            )
            if isinstance(error, NewerDatabase):
                text = translate(
                    "Progress", "The records are from a newer Tablée. Update this one to see them."
                )
            show_message(
                self._stack, translate("Class", "The file of classes cannot be used"), text
            )

    def _change(self, screen: ClassScreen, write: Callable[[Any], None], value: object) -> None:
        with self._reporting():
            write(value)
            screen.show_class(_current())

    def _change_and_show(self, write: Callable[[Any], None], value: object) -> None:
        with self._reporting():
            write(value)
            self.show_class()

    def _add_pupils(self) -> None:
        with self._reporting():
            self._show_list(ListDraft(), _current(), self.show_class)

    def _show_list(
        self, draft: ListDraft, known: SchoolClass | None, back: Callable[[], object]
    ) -> None:
        screen = ListScreen(draft, known)
        screen.kept.connect(
            lambda name, pupils: self._change_and_show(partial(self._keep, known, name), pupils)
        )
        screen.back_requested.connect(back)
        self._stack.show_screen(screen, partial(self._show_list, draft, known, back))

    def _keep(self, known: SchoolClass | None, name: str, pupils: Sequence[str]) -> None:
        there = {each.name.casefold() for each in known.pupils} if known else set()
        if known:
            store.save_class(known)
        key = known.id if known else store.add_class(name, new_code(), _FIRST_SETTINGS)
        store.add_pupils(key, (each for each in pupils if each.casefold() not in there))

    def _start(self) -> None:
        with self._reporting():
            shown = _current()
            self._serve(
                shown, replace(shown.settings, seed=new_seed()), HostConfig(code=shown.code)
            )

    def _resume(self) -> None:
        """At the address that the pages are still trying, unless it cannot be had."""
        with self._reporting():
            shown = _current()
            if last := store.last_run(shown.id):
                try:
                    self._serve(shown, last, HostConfig.from_json(last.hosting))
                except BadInput:
                    self._serve(shown, last, HostConfig(code=shown.code))

    def _serve(
        self, shown: SchoolClass, wanted: StoredRun | RunSettings, config: HostConfig
    ) -> SprintHost:
        stored = wanted if isinstance(wanted, StoredRun) else StoredRun(0, wanted, {}, False, {})
        run = SprintRun(stored.settings, shown.pupils, self._tables.scheduler, stored.work)
        run.is_over = stored.is_over
        run.journal = ClassJournal(stored.id or store.add_run(shown.id, stored.settings))
        return self._live.serve(display_name(shown.name), run, config, self.show_class)

    def _project(self) -> None:
        with self._reporting():
            shown = _current()
            run = SprintRun(
                replace(shown.settings, seed=new_seed()), shown.pupils, self._tables.scheduler
            )
            self._live.project(run, _PROJECTED_SECONDS)

    def _show_results(self) -> None:
        with self._reporting():
            shown = _current()
            screen = ResultsScreen(shown, store.read_reports(shown.id))
            screen.back_requested.connect(self.show_class)
            self._stack.show_screen(screen, self._show_results)


def _current() -> SchoolClass:
    """Raises `OSError`."""
    if not (classes := store.read_classes()):
        raise OSError("another copy of the app has erased the class")
    return classes[0]
