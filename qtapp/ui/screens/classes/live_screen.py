"""The teacher's view of a sprint that is running: who is where, and who needs help."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QTimer, Signal

from qtapp.net.sprint_host import SprintHost
from qtapp.sprints.classes import Pupil
from qtapp.sprints.runner import Status
from qtapp.storage.losses import untold_losses
from qtapp.text.classes import how_to_join, status_name, work_done
from qtapp.text.language import translate
from qtapp.text.names import display_name, in_name_order
from qtapp.text.numbers import NOTHING, out_of
from qtapp.text.records import loss_title, what_is_lost, why_unusable
from qtapp.ui.screens.classes.move_sheet import ask_to_move_work
from qtapp.ui.screens.classes.wall_sheet import ask_for_wall_sheet
from qtapp.ui.screens.parts.invitation import Invitation
from qtapp.ui.screens.parts.player_chooser import report_not_saved
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import row
from qtapp.ui.widgets.page import Page, card
from qtapp.ui.widgets.panel import set_kind
from qtapp.ui.widgets.sheet import Sheet
from qtapp.ui.widgets.text_table import TextTable

REFRESH_MS = 500
_MOST_NAMED = 8


class LiveScreen(Page):
    """It looks at the sprint twice a second, however many answers come."""

    projector_requested = Signal()
    review_requested = Signal()
    """The problems are to be gone through."""

    def __init__(self, title: str, server: SprintHost) -> None:
        self._server = server
        self._pupils = in_name_order(server.run.pupils.values(), lambda each: each.name)
        who = (
            translate("NewGame", "Players")
            if server.run.is_family
            else translate("Class", "Pupils")
        )
        headings = (
            translate("Seats", "Name"),
            translate("Class", "Problem"),
            translate("Scores", "Points"),
            translate("Class", "Now"),
        )
        self.table = TextTable(who, headings, narrow=[1, 2])
        self.summary, self.alert = Label("", wraps=True), Label("", "warning", wraps=True)
        self.free_button = Button(translate("Class", "Free this name…"), self._ask_to_free)
        self.pause_button = Button("", lambda: server.run.set_paused(not server.run.is_paused))
        self.end_button = Button("", self._end, "primary")
        self.undo_button = Button(translate("Class", "Give these problems back"), self._undo_skips)
        invitation = self._invitation = Invitation(server, how_to_join())
        cards = row(gap=18)
        cards.addWidget(card(who, self.table), 1)
        cards.addWidget(
            card(
                translate("Class", "The sprint"),
                invitation,
                self.summary,
                self.alert,
                self.undo_button,
                None,
            ),
            1,
        )
        projector = Button(
            translate("Class", "Projector"), lambda: self.projector_requested.emit(), "choice"
        )
        wall = Button(
            translate("Class", "Sheet for the wall…"),
            partial(ask_for_wall_sheet, self, title, server),
        )
        head = row(*([] if server.run.is_family else [wall]), projector)
        foot = self.free_button, None, row(self.pause_button, self.end_button)
        super().__init__(title, cards, *foot, head=head)
        self.setFocusProxy(projector)
        timer = QTimer(self, interval=REFRESH_MS)
        timer.timeout.connect(self.refresh)
        timer.start()
        server.changed.connect(self.refresh)
        self.table.selectionModel().selectionChanged.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        server, run = self._server, self._server.run
        self._pupils = [each for each in self._pupils if each.id in run.pupils]
        statuses = {key: work.status for key, work in run.work.items()}
        self.table.set_rows([self._row(each, statuses.get(each.id)) for each in self._pupils])
        finished = sum(1 for each in statuses.values() if each is Status.FINISHED)
        text = translate("Class", "Begun: {begun}. Finished: {finished}.")
        begun = out_of(sum(map(run.has_begun, run.work)), len(run.pupils))
        self.summary.setText(text.format(begun=begun, finished=finished))
        self._skipped = [] if run.is_family else run.skipped_on_one_device()
        self.alert.setText(self._alert(statuses))
        self.undo_button.setVisible(bool(self._skipped))
        self._invitation.setHidden(run.is_over)
        self.free_button.setEnabled(self._selected is not None)
        self.pause_button.setText(
            translate("Table", "Resume") if server.run.is_paused else translate("Table", "Pause")
        )
        set_kind(self.pause_button, "choice" if server.run.is_paused else "")
        self.pause_button.setEnabled(not server.run.is_over)
        self.end_button.setText(
            translate("Class", "Go through the problems")
            if server.run.is_over
            else translate("Class", "End the sprint…")
        )

    def _row(self, pupil: Pupil, status: Status | None) -> tuple[str, ...]:
        if status is None:
            return pupil.name, NOTHING, NOTHING, translate("Class", "not here")
        work = self._server.run.work[pupil.id]
        words = status_name(status)
        if status is Status.WORKING and self._server.run.is_paused:
            words = translate("Table", "Pause")
        elif status is Status.WORKING and not work.has_begun:
            words = translate("Class", "not begun")
        if status is not Status.FINISHED and self._server.run.is_over:
            words = NOTHING
        elif status is not Status.FINISHED and not self._server.is_connected(pupil.id):
            words = translate("Class", "disconnected")
        count = len(work.problems)
        return pupil.name, out_of(min(work.number, count), count), str(work.points), words

    def _alert(self, statuses: dict[int, Status]) -> str:
        run = self._server.run
        if not run.autosave.is_saving:
            text = translate("Class", "Answers cannot be saved, so everybody waits.")
            return f"{text} {why_unusable(run.autosave.error)}"
        if losses := untold_losses():
            return f"{loss_title(losses[0])}. {what_is_lost(losses[0])}"
        if run.erased:
            text = translate("Class", "Erased in another Tablée window: {names}.")
            return text.format(names=_named(run.erased))
        if self._skipped:
            text = translate("Class", "One device has skipped the problems of {names}.")
            return text.format(names=_named([run.pupils[each] for each in self._skipped]))
        pupils = [
            each
            for each in self._pupils
            if statuses.get(each.id) in (Status.STUCK, Status.GUESSING)
            and self._server.is_connected(each.id)
            and not run.is_over
        ]
        text = translate("Class", "May need help: {names}")
        return text.format(names=_named(pupils)) if pupils else ""

    def _undo_skips(self) -> None:
        if not self._server.run.undo_skips(self._skipped):
            report_not_saved(self, self._server.run.autosave.error)

    @property
    def _selected(self) -> Pupil | None:
        pupils = [self._pupils[at] for at in self.table.selected_rows]
        return pupils[0] if len(pupils) == 1 and pupils[0].id in self._server.run.work else None

    def _ask_to_free(self) -> None:
        if not (pupil := self._selected):
            return
        text = translate(
            "Class",
            "Any device can then take it. If somebody else has worked under this name, "
            "move the work to them, or let the name start again.",
        )
        sheet = Sheet(self, display_name(pupil.name), Label(text, "lead", wraps=True), kind="wide")
        sheet.add_button(translate("Progress", "Cancel"))
        sheet.add_button(translate("Class", "Move work…"), lambda: self._ask_to_move(pupil))
        sheet.add_button(
            translate("Class", "Start again"),
            lambda: self._server.run.free(pupil.id, starts_again=True),
        )
        sheet.add_button(
            translate("Class", "Free it"), lambda: self._server.run.free(pupil.id), "primary"
        ).open()

    def _ask_to_move(self, pupil: Pupil) -> None:
        def move(_sprint: int, right: Pupil) -> None:
            if not run.move_work(pupil.id, right.id):
                report_not_saved(self, run.autosave.error)

        run = self._server.run
        sprints = {0: work_done(date.today(), record)} if (record := run.record(pupil.id)) else {}
        ask_to_move_work(self, pupil, self._pupils, sprints, move)

    def _end(self) -> None:
        if self._server.run.is_over:
            self.review_requested.emit()
            return
        text = translate("Class", "Those who have not finished keep the points that they have.")
        sheet = Sheet(self, translate("Class", "End the sprint?"), Label(text, "lead", wraps=True))
        sheet.add_button(translate("Progress", "Cancel"))
        sheet.add_button(translate("Class", "End it"), self._server.run.end, "primary").open()


def _named(pupils: Sequence[Pupil]) -> str:
    names = ", ".join(display_name(each.name) for each in pupils[:_MOST_NAMED])
    return names + ("…" if pupils[_MOST_NAMED:] else "")
