"""A pupil's page in a sprint: what its gestures do, and what it is sent."""

from dataclasses import replace

from qtapp.core.display import LAST_MOVE
from qtapp.core.gestures import DISMISS, IDLE, Command
from qtapp.net.messages import Act, Claim, Show, Standby
from qtapp.net.server import Device
from qtapp.net.web.acts import gesture_of
from qtapp.net.web.content import CommandGroup, PageCommand, PageContent
from qtapp.net.web.describing import Description
from qtapp.net.web.look import PageLook
from qtapp.sprints.path import STARS_TO_PASS, step_after
from qtapp.sprints.run import SprintRun
from qtapp.text.language import translate
from qtapp.text.names import display_name
from qtapp.text.sprints import (
    cheer,
    place_in,
    points,
    praise_of,
    score_of,
    solution_of,
    star_row,
    task_of,
)

NEXT, SKIP, HAND_ON = "next", "skip", "hand-on"
"""The commands that leave a solved problem, confirm a pass, and give the device to another."""
IT_WAS_ME, NOT_ME = "it-was-me", "not-me"
"""The answers to "Was this you?"."""
AGAIN, NEXT_STEP = "again", "next-step"
"""The sprints that a child of a family can go on to."""


class PupilPage:
    """Skipping a problem cannot be undone, so it asks first. So does leaving work under a name.

    A class's page gets no solution, since the neighbours have the same problems.
    """

    def __init__(
        self, run: SprintRun, pupil: int, look: PageLook, *, is_shared: bool = True
    ) -> None:
        """A device that `is_shared` can be handed on to another name."""
        self._is_shared = is_shared
        self._run, self._pupil, self.work, self._look = run, pupil, run.work[pupil], look
        self._name = display_name(run.pupils[pupil].name)
        self._wants_to_skip = self._is_leaving = self.is_choosing_name = False
        self._solution: tuple[str, ...] = ()
        """That of the problem that a child of a family has just skipped, until they go on."""

    def receive(self, message: Act | Claim) -> None:
        """Raises `BadInput` for a gesture that no page makes."""
        run, pupil = self._run, self._pupil
        if isinstance(message, Claim):
            if self.is_choosing_name and message.pupil != pupil:
                run.correct_name(pupil, message.pupil)
            else:
                self.is_choosing_name = False
        elif self._solution:
            self._solution = () if message.gesture == Command(NEXT) else self._solution
        elif self._is_leaving:
            self._is_leaving, self.is_choosing_name = False, message.gesture == Command(NOT_ME)
            if message.gesture == Command(IT_WAS_ME):
                run.free(pupil)
        elif message.gesture == Command(HAND_ON) and self._is_shared:
            self._is_leaving = run.has_worked_since_claim(pupil)
            if not self._is_leaving:
                run.free(pupil)
        elif isinstance(message.gesture, Command) and message.gesture.name in self._next_levels:
            run.begin_another(pupil, self._next_levels[message.gesture.name])
        elif not (run.is_paused or run.is_over):
            self._act(message)

    @property
    def _next_levels(self) -> dict[str, str]:
        """By command, the one to choose first. That is the same level until it is passed."""
        run, work = self._run, self.work
        if work.client or run.is_over or not run.is_family:
            return {}
        level = run.levels[self._pupil]
        following = [(NEXT_STEP, each) for each in filter(None, [step_after(level)])]
        is_passed = work.stars >= STARS_TO_PASS and not work.record().hard_sums
        return dict([*following, (AGAIN, level)][:: 1 if is_passed else -1])

    @property
    def _menu(self) -> tuple[PageCommand, ...]:
        change = PageCommand(HAND_ON, translate("Class", "Change name"), CommandGroup.MENU)
        return (change,) if self._is_shared else ()

    def _act(self, act: Act) -> None:
        work = self.work
        if not (work.client and (gesture := gesture_of(act, work.client))):
            return
        is_leaving = gesture == Command(NEXT if work.is_solved else SKIP)
        if is_leaving and (work.is_solved or self._wants_to_skip):
            if self._run.is_family and not work.is_solved:
                self._solution = tuple(solution_of(work.problem))
            work.go_on()
        self._wants_to_skip = gesture == Command(IDLE) and not work.is_solved
        if not (is_leaving or self._wants_to_skip or gesture == Command(DISMISS)):
            work.handle(gesture)

    def message(self, device: Device) -> Show | Standby:
        is_paused, is_over = self._run.is_paused, self._run.is_over
        work, name, over = self.work, self._name, translate("Sprints", "The sprint is over")
        if self._is_leaving:
            return self._was_this_you()
        if self._solution:
            go_on = PageCommand(NEXT, translate("Sprints", "Next"))
            return Standby(translate("Sprints", "Here is one way"), self._solution, (go_on,))
        if work.client and not (is_paused or is_over):
            names = self._look.text.names(work.client.table.setup.players)
            description = Description(work.client, self._look, names)
            content = self._content(description)
            return Show(work.client.shown.state_id, device.acts_done, content)
        leave = self._menu
        if work.client and not is_over:
            lines = translate("Table", "Pause"), translate("Class", "Wait a moment.")
            return Standby(name, lines, leave, is_score=True)
        if not work.is_finished:
            return Standby(name, (points(work.points), over), leave, is_score=True)
        labels = {
            AGAIN: translate("Sprints", "Again"),
            NEXT_STEP: translate("Sprints", "Next step"),
        }
        offers = (PageCommand(each, labels[each], CommandGroup.MAIN) for each in self._next_levels)
        score = star_row(work.stars), cheer(work.stars), score_of(work)
        return Standby(name, score, (*offers, *leave), is_score=True)

    def _was_this_you(self) -> Standby:
        answers = {
            IT_WAS_ME: translate("Class", "Yes, I am {name}").format(name=self._name),
            NOT_ME: translate("Class", "No, I tapped the wrong name"),
            DISMISS: translate("Page", "Back"),
        }
        text = translate("Class", "This work is under the name {name}.").format(name=self._name)
        commands = tuple(PageCommand(*each, CommandGroup.MAIN) for each in answers.items())
        return Standby(translate("Class", "Was this you?"), (text,), commands)

    def _content(self, description: Description) -> PageContent:
        work = self.work
        board, skip = description.board(self._status(description)), translate("Sprints", "Skip")
        commands = [replace(x, label=skip) if x.name == IDLE else x for x in board.commands]
        if work.is_solved:
            commands = [PageCommand(NEXT, translate("Sprints", "Next"), CommandGroup.MAIN)]
        elif self._wants_to_skip:
            commands = [
                PageCommand(SKIP, translate("Class", "Yes, skip it"), CommandGroup.MAIN),
                PageCommand(DISMISS, translate("Class", "No, keep looking"), CommandGroup.MAIN),
            ]
        commands += self._menu
        return replace(
            board,
            commands=tuple(commands),
            facts=tuple(each for each in board.facts if each.is_large),
            refusals=work.refusals,
            title=f"{self._name} · {place_in(work)}",
            headline=self._name,
        )

    def _status(self, description: Description) -> list[str]:
        if self.work.is_solved:
            return [praise_of(self.work), f"+ {points(self.work.last_points)}"]
        if self._wants_to_skip:
            return [translate("Class", "Skip this problem? You cannot come back to it.")]
        is_untouched = LAST_MOVE in description.messages
        return [task_of(self.work.problem)] if is_untouched else description.worded.status
