"""A sprint that is under way, for one child or for a class, each at their own pace."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, Protocol

from qtapp.core.chance import Chance
from qtapp.core.facts import Fact
from qtapp.games.quatrops.game import GAME
from qtapp.learning.mastery import Answer, Attempt
from qtapp.sprints.classes import GROUPS, AnswerMove, Pupil, RunSettings, WorkRecord
from qtapp.sprints.path import key_of, sprint_of
from qtapp.sprints.problems import Problem, problems, problems_around
from qtapp.sprints.runner import Runner
from qtapp.sprints.settings import Sprint, new_seed
from qtapp.table.autosave import Autosave
from qtapp.table.notifier import Notifier
from qtapp.table.scheduler import Scheduler

News = Mapping[int, Sequence[Answer | Attempt]]
"""For each pupil whose work has changed, what they have done since it was saved."""
_SKIPS_TO_NOTICE = 2


class Journal(Protocol):
    """Where the work is kept. Each method raises `OSError`."""

    def save(self, run: "SprintRun", news: News) -> set[int]:
        """Returns the pupils whose work can never be saved, as they have been erased."""

    def move(self, records: Mapping[int, WorkRecord | None], moves: Sequence[AnswerMove]) -> None:
        """Move answers, and replace the records that this changes, all at once."""

    def save_hosting(self, hosting: dict[str, Any], *, is_over: bool) -> None: ...


class _Claim(NamedTuple):
    """A pupil's work when a device took their name, and how many answers it has given since."""

    before: WorkRecord
    answers: int = 0


def settings_of(sprint: Sprint, *, in_head: bool = True) -> RunSettings:
    """Those that give every pupil this very sprint."""
    return RunSettings((key_of(sprint),) * len(GROUPS), sprint.count, in_head, sprint.seed)


class SprintRun:
    """Making one raises `BadInput` if a level allows too few problems.

    A pupil keeps the level at which they began. Those `with_results` are asked no sums.
    Those with `hard_sums` get problems made from them first.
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
        hard_sums: Mapping[int, Sequence[Fact]] | None = None,
    ) -> None:
        self.changed: Notifier[[]] = Notifier()
        """It was paused or ended, its names have changed, or saving has failed or works again."""
        self.settings, self._with_results, self._scheduler = settings, with_results, scheduler
        self._hard_sums = hard_sums or {}
        self.pupils = {each.id: each for each in pupils}
        saved = {key: each for key, each in (saved or {}).items() if key in self.pupils}
        self.is_over = self.is_paused = self._is_save_due = False
        self.is_family = False
        """Then there is no teacher, and a child who has finished can begin another."""
        self.journal: Journal | None = None
        self.autosave = Autosave(scheduler, self._write)
        self.autosave.changed.connect(self.changed.emit)
        self._unsaved: dict[int, list[Answer | Attempt]] = {}
        self._hosting: dict[str, Any] = {}
        self._saved_hosting: object = None
        self.erased: list[Pupil] = []
        """Those whom another copy of the app has erased meanwhile."""
        self.levels = {key: settings.levels[each.group] for key, each in self.pupils.items()}
        self.levels |= {key: each.level for key, each in saved.items() if each.has_begun}
        self.problems: dict[str, tuple[Problem, ...]] = {}
        for level in self.levels.values() or settings.levels[:1]:
            self._problems_at(level)
        self.work: dict[int, Runner] = {}
        self.devices: dict[int, str] = {}
        """By pupil, the device that has their name."""
        self._claims: dict[int, _Claim] = {}
        for key, each in saved.items():
            self._put(key, each if each.has_begun else self._untouched(key, each))

    @property
    def solved(self) -> int:
        return sum(1 for work in self.work.values() for play in work.plays if play)

    def pupil_of(self, device: str) -> int | None:
        return next((key for key, each in self.devices.items() if each == device), None)

    def record(self, pupil: int) -> WorkRecord | None:
        work = self.work.get(pupil)
        return replace(work.record(), device=self.devices.get(pupil, "")) if work else None

    def calculations(self, level: str, at: int) -> list[tuple[str, int]]:
        """Those found for a problem, each with how many found it. The longest come first."""
        problem = self.problems[level][at]
        alike = (x for x in self.work.values() if x.problems[at] is problem)
        found = Counter(play for x in alike for play in x.plays[at : at + 1] if play)
        return sorted(found.items(), key=lambda each: (-len(each[0].split()), -each[1]))

    def claim(self, pupil: int, device: str) -> bool:
        """Whether the name was free."""
        if pupil not in self.pupils or pupil in self.devices:
            return False
        record = self.record(pupil) or self._blank(pupil)
        self._put(pupil, replace(record, device=device))
        self._note_progress(pupil)
        return True

    def free(self, pupil: int, *, starts_again: bool = False) -> None:
        """Take a name from its device. With `starts_again`, what was done under it goes."""
        self.devices.pop(pupil, None)
        self._unsaved.setdefault(pupil, [])
        if starts_again or not self.has_begun(pupil):
            self._put(pupil, None)
            self._unsaved[pupil] = []
        self.autosave.save()
        self.changed.emit()

    def set_pupils(self, pupils: Iterable[Pupil]) -> None:
        """Follow the class's list. A pupil who has begun keeps their level."""
        before, self.pupils = self.pupils, {each.id: each for each in pupils}
        for key in before.keys() - self.pupils.keys():
            self._drop(key)
            self._unsaved.pop(key, None)
        for key, pupil in self.pupils.items():
            if pupil != before.get(key) and not self.has_begun(key):
                record = self.record(key)
                self._put(key, record and self._untouched(key, record))
        self.changed.emit()

    def begin_another(self, pupil: int, level: str) -> None:
        """Give a child who has finished new problems, on the same device."""
        if self.autosave.save():
            self._put(pupil, WorkRecord(level, self.devices[pupil], own_seed=new_seed()))

    def skipped_on_one_device(self) -> list[int]:
        """The names under which one device has skipped problem after problem, if several."""
        names = defaultdict[str, list[int]](list)
        for key, work in self.work.items():
            if device := work.skipping_device(min(_SKIPS_TO_NOTICE, len(work.problems))):
                names[device].append(key)
        return max((each for each in names.values() if len(each) > 1), key=len, default=[])

    def undo_skips(self, pupils: Iterable[int]) -> bool:
        """Give these their last skipped problems back. Returns whether it was saved."""
        records: dict[int, WorkRecord | None] = {}
        for key in pupils:
            if record := self.record(key):
                done = len(record.plays) - record.last_skips
                device = "" if record.device == record.skipped_on else record.device
                most = sum(each.most_points for each in self.work[key].problems[:done])
                record = replace(record, plays=record.plays[:done], most_points=most, device=device)
                records[key] = replace(record, editor=None, outcomes=(), skipped_on="")
        return self._move(records, [])

    def has_begun(self, pupil: int) -> bool:
        return pupil in self.work and self.work[pupil].has_begun

    def has_worked_since_claim(self, pupil: int) -> bool:
        """Whether the device that has the name has done anything under it."""
        before, answers = self._claims[pupil]
        return answers > 0 or self.work[pupil].plays != before.plays

    def exchange(self, one: int, other: int) -> bool:
        """Give each of two pupils the other's work and device. Returns whether it was saved."""
        records = {one: self.record(other), other: self.record(one)}
        return self._move(records, [AnswerMove(one, other), AnswerMove(other, one)])

    def move_work(self, wrong: int, right: int) -> bool:
        """Give a pupil the work that they did under another name. Returns whether it was saved.

        If they have begun too, the two are exchanged. A device that has the work follows it.
        """
        if self.has_begun(right) or not (record := self.record(wrong)):
            return self.exchange(wrong, right)
        moved = replace(record, device=record.device or self.devices.get(right, ""))
        return self._move({wrong: None, right: moved}, [AnswerMove(wrong, right)])

    def correct_name(self, wrong: int, right: int) -> bool:
        """Give a free name to a device, with what it did under another since it took that one.

        The sums always follow. The problems do if they are the next that this pupil had to do.
        """
        if right not in self.pupils or right in self.devices or not (now := self.record(wrong)):
            return False
        (before, answers), own = self._claims[wrong], self.record(right)
        own = earlier = own or self._blank(right)
        if not (own.has_begun or own.hard_sums or before.plays):
            own = replace(own, level=now.level, own_seed=now.own_seed)
        is_next = len(own.plays) == len(before.plays)
        if is_next and self._problems_of(own) == self.work[wrong].problems:
            own = replace(
                own,
                plays=own.plays + now.plays[len(before.plays) :],
                points=own.points + now.points - before.points,
                most_points=now.most_points,
                editor=now.editor,
            )
        sums, slips = own.sums + now.sums - before.sums, own.slips + now.slips - before.slips
        records = {
            wrong: replace(before, device="") if before.has_begun else None,
            right: replace(own, device=now.device, sums=sums, slips=slips),
        }
        if is_saved := self._move(records, [AnswerMove(wrong, right, answers)]):
            # This name may be wrong too, and then the same work moves again.
            self._claims[right] = _Claim(earlier, answers)
        return is_saved

    def set_paused(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        for work in self.work.values():
            work.set_running(not (is_paused or self.is_over))
        self.changed.emit()

    def set_hosting(self, hosting: dict[str, Any]) -> None:
        """Where its pages look for it."""
        self._hosting = hosting
        self.autosave.save()

    def end(self) -> None:
        self.is_over = True
        self.autosave.save()
        self.set_paused(False)

    def close(self) -> None:
        """Save for the last time, and stop its clocks."""
        self.autosave.close()
        for work in self.work.values():
            work.set_running(False)

    def save_progress(self) -> bool:
        """Save now, unless only cards have been moved. Returns whether saving works."""
        is_due = self._is_save_due and self.autosave.is_saving
        return self.autosave.save() if is_due else self.autosave.is_saving

    def _problems_at(self, level: str) -> tuple[Problem, ...]:
        if level not in self.problems:
            self.problems[level] = problems(
                sprint_of(level, self.settings.seed, self.settings.count)
            )
        return self.problems[level]

    def _problems_of(self, record: WorkRecord) -> tuple[Problem, ...]:
        count, seed = self.settings.count, record.own_seed
        usual = self._problems_at(record.level)
        if seed is not None:
            usual = problems(sprint_of(record.level, seed, count))
        hard = problems_around(record.hard_sums, Chance("hard-sums"))
        return (*hard, *usual[len(hard) :])[:count]

    def _blank(self, pupil: int, device: str = "") -> WorkRecord:
        hard = tuple(self._hard_sums.get(pupil, ())[: self.settings.count])
        return WorkRecord(self.settings.levels[self.pupils[pupil].group], device, hard_sums=hard)

    def _untouched(self, pupil: int, record: WorkRecord) -> WorkRecord:
        """A pupil who has not begun follows their group's level."""
        blank = self._blank(pupil, record.device)
        return record if record.level == blank.level else blank

    def _drop(self, pupil: int) -> None:
        if work := self.work.pop(pupil, None):
            work.set_running(False)
        self.devices.pop(pupil, None)

    def _put(self, pupil: int, record: WorkRecord | None) -> None:
        """Replace a pupil's work and device."""
        self._drop(pupil)
        self.levels[pupil] = (record or self._blank(pupil)).level
        if record:
            self.work[pupil], self._claims[pupil] = self._start(pupil, record), _Claim(record)
            self.devices |= {pupil: record.device} if record.device else {}

    def _move(self, records: dict[int, WorkRecord | None], moves: list[AnswerMove]) -> bool:
        try:
            if not self.autosave.save():
                return False
            if self.journal:
                self.journal.move(records, moves)
        except OSError:
            return False
        for pupil, record in records.items():
            self._put(pupil, record)
            self._note_edit(pupil)
        self.changed.emit()
        return True

    def _start(self, pupil: int, record: WorkRecord) -> Runner:
        in_head = self.settings.in_head and pupil not in self._with_results
        in_head = in_head or bool(record.hard_sums)
        work = Runner(self._problems_of(record), record, self._scheduler, in_head=in_head)
        work.set_running(not (self.is_paused or self.is_over))
        work.edited.connect(partial(self._note_edit, pupil))
        work.progressed.connect(partial(self._note_progress, pupil))
        return work

    def _note_edit(self, pupil: int) -> None:
        self._unsaved.setdefault(pupil, [])
        self.autosave.save_soon()

    def _note_progress(self, pupil: int, news: Answer | Attempt | None = None) -> None:
        self._note_edit(pupil)
        self._unsaved[pupil] += [news] if news else []
        if isinstance(news, Answer):
            before, answers = self._claims[pupil]
            self._claims[pupil] = _Claim(before, answers + 1)
        self._is_save_due = True

    def _write(self) -> None:
        gone = self.journal.save(self, self._unsaved) if self.journal and self._unsaved else set()
        self._unsaved, self._is_save_due = {}, False
        for pupil in gone:
            self._put(pupil, None)
            self.erased.append(self.pupils.pop(pupil))
            self.changed.emit()
        if self.journal and self._saved_hosting != (self._hosting, self.is_over):
            self.journal.save_hosting(self._hosting, is_over=self.is_over)
            self._saved_hosting = self._hosting, self.is_over
