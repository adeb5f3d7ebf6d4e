"""A sprint that is under way, for one child or for a class, each at their own pace."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Protocol

from qtapp.games.quatrops.game import GAME
from qtapp.learning.mastery import Answer
from qtapp.sprints.classes import GROUPS, Pupil, RunSettings, WorkRecord
from qtapp.sprints.path import key_of, sprint_of
from qtapp.sprints.problems import Problem, problems
from qtapp.sprints.runner import Runner
from qtapp.sprints.settings import Sprint
from qtapp.table.autosave import Autosave
from qtapp.table.notifier import Notifier
from qtapp.table.scheduler import Scheduler

NewAnswers = Mapping[int, Sequence[Answer]]
"""For each pupil whose work has changed, the sums that they have answered since it was saved."""


class Journal(Protocol):
    """Where the work is kept. Both methods raise `OSError`."""

    def save(self, run: "SprintRun", answers: NewAnswers) -> None: ...

    def save_hosting(self, hosting: dict[str, Any], *, is_over: bool) -> None: ...


def settings_of(sprint: Sprint, *, in_head: bool = True) -> RunSettings:
    """Those that give every pupil this very sprint."""
    return RunSettings((key_of(sprint),) * len(GROUPS), sprint.count, in_head, sprint.seed)


class SprintRun:
    """Making one raises `BadInput` if a level allows too few problems.

    A pupil keeps the level at which they began. Those `with_results` are asked no sums.
    Those with `own_problems` get them in the place of their level's.
    """

    game = GAME

    def __init__(
        self,
        settings: RunSettings,
        pupils: Iterable[Pupil],
        scheduler: Scheduler,
        saved: Mapping[int, WorkRecord] | None = None,
        *,
        with_results: Collection[int] = (),
        own_problems: Mapping[int, tuple[Problem, ...]] | None = None,
    ) -> None:
        self.changed: Notifier[[]] = Notifier()
        """It was paused or ended, a name was freed, or saving has failed or works again."""
        self.settings, self._with_results, self._scheduler = settings, with_results, scheduler
        self.own_problems, saved = own_problems or {}, saved or {}
        self.is_over = self.is_paused = self._is_save_due = False
        self.journal: Journal | None = None
        self.autosave = Autosave(scheduler, self._write)
        self.autosave.changed.connect(self.changed.emit)
        self._unsaved: dict[int, list[Answer]] = {}
        self._hosting: dict[str, Any] = {}
        self._saved_hosting: object = None
        self.pupils = {each.id: each for each in pupils}
        self.levels = {
            key: saved[key].level if key in saved else settings.levels[each.group]
            for key, each in self.pupils.items()
        }
        self.problems: dict[str, tuple[Problem, ...]] = {
            level: problems(sprint_of(level, settings.seed, settings.count))
            for level in dict.fromkeys(self.levels.values() or settings.levels[:1])
        }
        self.work = {key: self._start(key, each) for key, each in saved.items()}
        self.devices = {key: each.device for key, each in saved.items() if each.device}
        """By pupil, the device that has their name."""

    @property
    def solved(self) -> int:
        return sum(1 for work in self.work.values() for play in work.plays if play)

    def pupil_of(self, device: str) -> int | None:
        return next((key for key, each in self.devices.items() if each == device), None)

    def record(self, pupil: int) -> WorkRecord | None:
        work = self.work.get(pupil)
        return work.record(self.devices.get(pupil, "")) if work else None

    def calculations(self, level: str, at: int) -> list[tuple[str, int]]:
        """Those found for a problem, each with how many found it. The longest come first."""
        pupils = (x for x in self.work if self.levels[x] == level and x not in self.own_problems)
        found = Counter(play for x in pupils for play in self.work[x].plays[at : at + 1] if play)
        return sorted(found.items(), key=lambda each: (-len(each[0].split()), -each[1]))

    def claim(self, pupil: int, device: str) -> bool:
        """Whether the name was free."""
        if pupil not in self.pupils or pupil in self.devices:
            return False
        self.devices[pupil] = device
        if pupil not in self.work:
            self.work[pupil] = self._start(pupil, WorkRecord(self.levels[pupil]))
        self.work[pupil].since = self._scheduler.now()
        self._note_progress(pupil)
        return True

    def free(self, pupil: int, *, starts_again: bool = False) -> None:
        """Take a name from its device. With `starts_again`, what was done under it goes."""
        self.devices.pop(pupil, None)
        self._unsaved.setdefault(pupil, [])
        if starts_again:
            self.work.pop(pupil, None)
            self._unsaved[pupil] = []
        self.autosave.save()
        self.changed.emit()

    def set_paused(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        for work in self.work.values():
            work.since = self._scheduler.now()
        self.changed.emit()

    def set_hosting(self, hosting: dict[str, Any]) -> None:
        """Where its pages look for it."""
        self._hosting = hosting
        self.autosave.save()

    def end(self) -> None:
        self.is_over = True
        self.autosave.save()
        self.set_paused(False)

    def save_progress(self) -> bool:
        """Save now, unless only cards have been moved. Returns whether saving works."""
        is_due = self._is_save_due and self.autosave.is_saving
        return self.autosave.save() if is_due else self.autosave.is_saving

    def _start(self, pupil: int, record: WorkRecord) -> Runner:
        own = self.own_problems.get(pupil)
        in_head = bool(own) or (self.settings.in_head and pupil not in self._with_results)
        work = Runner(own or self.problems[record.level], record, self._scheduler, in_head=in_head)
        work.edited.connect(partial(self._note_edit, pupil))
        work.progressed.connect(partial(self._note_progress, pupil))
        return work

    def _note_edit(self, pupil: int) -> None:
        self._unsaved.setdefault(pupil, [])
        self.autosave.save_soon()

    def _note_progress(self, pupil: int, answer: Answer | None = None) -> None:
        self._note_edit(pupil)
        self._unsaved[pupil].extend([answer] if answer else [])
        self._is_save_due = True

    def _write(self) -> None:
        if self.journal and self._unsaved:
            self.journal.save(self, self._unsaved)
        self._unsaved, self._is_save_due = {}, False
        if self.journal and self._saved_hosting != (self._hosting, self.is_over):
            self.journal.save_hosting(self._hosting, is_over=self.is_over)
            self._saved_hosting = self._hosting, self.is_over
