"""Serves a class its sprint, by the one path that the screens and the command line share."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import date
from functools import partial

from qtapp.core.errors import BadInput
from qtapp.net.host_config import HostConfig
from qtapp.net.listening import CannotListen
from qtapp.net.sprint_host import SprintHost
from qtapp.sprints.classes import SchoolClass, SprintRequest, StoredRun
from qtapp.sprints.run import SprintRun, settings_of
from qtapp.sprints.settings import new_seed
from qtapp.storage.classes import lists, work
from qtapp.storage.classes.database import CLASSES, lock_class
from qtapp.storage.journals import ClassJournal
from qtapp.table.scheduler import Scheduler
from qtapp.text.names import display_name
from qtapp.ui.navigation.live_flow import LiveFlow


class ClassErased(Exception):  # noqa: N818
    """Another copy of the app has erased the class that a screen shows."""


def read_class(key: int) -> SchoolClass:
    for each in CLASSES.read(lists.read_classes):
        if each.id == key:
            return each
    raise ClassErased


class ClassSprints:
    """A class keeps its settings and its address from one sprint to the next.

    The methods raise `BadInput`, `CannotListen`, `FileInUse`, `ClassErased` or `OSError`.
    """

    def __init__(
        self, live: LiveFlow, scheduler: Scheduler, show_class: Callable[[int], object]
    ) -> None:
        self._live, self._scheduler, self._show_class = live, scheduler, show_class
        self._served: tuple[int, SprintHost] | None = None

    def run_of(self, key: int) -> SprintRun | None:
        """The sprint that this class is being served."""
        server = self._live.server
        return server.run if server and self._served == (key, server) else None

    def follow(self, shown: SchoolClass) -> None:
        """Bring a sprint under way and the class's file into step with each other."""
        if run := self.run_of(shown.id):
            run.set_pupils(shown.pupils)
            run.autosave.save()

    def serve_as_asked(self, key: int, request: SprintRequest) -> SprintHost:
        """An unfinished sprint with the same settings goes on."""
        shown, last = read_class(key), CLASSES.read(work.last_run, key)
        given = {x: getattr(request, x) for x in ("bind", "port", "code")}
        shown = replace(shown, **{name: x for name, x in given.items() if x is not None})
        if sprint := request.sprint:
            settings = replace(
                shown.settings, levels=settings_of(sprint).levels, count=sprint.count
            )
            shown = replace(shown, settings=settings)
        seed = None if request.has_any_seed or not sprint else sprint.seed
        goes_on = bool(
            last
            and not last.is_over
            and last.settings == replace(shown.settings, seed=last.settings.seed)
            and seed in (None, last.settings.seed)
        )
        try:
            return self._serve(shown, goes_on, seed)
        except CannotListen:
            if request.port is not None or not shown.port:
                raise
            return self._serve(replace(shown, port=0), goes_on, seed)

    def serve(self, key: int, *, goes_on: bool, at_new_address: bool) -> SprintHost:
        shown = read_class(key)
        return self._serve(replace(shown, bind="", port=0) if at_new_address else shown, goes_on)

    def exchange_work(self, key: int, sprint: int, one: int, other: int) -> None:
        run = self.run_of(key)
        if run and isinstance(run.journal, ClassJournal) and run.journal.run_id == sprint:
            if not run.move_work(one, other):
                raise run.autosave.error or OSError()
            return
        with ExitStack() if run else lock_class(key):
            CLASSES.write(work.exchange_work, sprint, one, other)

    def _serve(self, shown: SchoolClass, goes_on: bool, seed: int | None = None) -> SprintHost:
        """The class is locked before its last sprint is read, and for as long as it is served."""
        settings = replace(shown.settings, seed=new_seed() if seed is None else seed)
        if not goes_on:
            # Settings that give too few problems are refused while the last sprint still runs.
            SprintRun(settings, shown.pupils, self._scheduler)
        self._live.close()
        with ExitStack() as on_failure:
            lock = on_failure.enter_context(lock_class(shown.id))
            last = CLASSES.read(work.last_run, shown.id) if goes_on else None
            last = last or StoredRun(0, settings, {}, False, {})
            run, back = self._run(shown, last), partial(self._show_class, shown.id)
            server = self._live.serve(display_name(shown.name), run, _config(shown, last), back)
            on_failure.callback(self._live.close)
            run.journal = ClassJournal(last.id or CLASSES.write(work.add_run, shown.id, settings))
            CLASSES.write(lists.save_class, shown)
            CLASSES.write(
                lists.save_address, replace(shown, code=server.config.code, port=server.config.port)
            )
            run.autosave.save()
            # With this in a backup, a repair leaves the pupils' work a place to go.
            CLASSES.back_up()
            # Qt holds a bound method weakly, and a lock that is collected is released.
            server.closed.connect(lambda: lock.release())
            on_failure.pop_all()
        self._served = shown.id, server
        return server

    def _run(self, shown: SchoolClass, stored: StoredRun) -> SprintRun:
        with_hard_sums = shown.pupils if stored.settings.with_hard_sums else ()
        hard = {x.id: CLASSES.read(work.read_hard_sums, x.id, date.today()) for x in with_hard_sums}
        run = SprintRun(stored.settings, shown.pupils, self._scheduler, stored.work, hard_sums=hard)
        run.is_over = stored.is_over
        run.set_paused(False)
        return run


def _config(shown: SchoolClass, run: StoredRun) -> HostConfig:
    """A sprint that goes on keeps its id. One of an earlier release has its address too."""
    config = HostConfig(code=shown.code)
    with suppress(BadInput):
        config = HostConfig.from_json(run.hosting)
    if shown.port is not None or shown.bind:
        config = replace(config, bind=shown.bind or HostConfig().bind, port=shown.port)
    return replace(config, code=shown.code)
