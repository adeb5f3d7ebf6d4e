"""One person's games at the household's server."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from qtapp.net.household import Household, Member, TableSummary
from qtapp.text.language import translate
from qtapp.text.names import display_name
from qtapp.text.server import server_words
from qtapp.ui.screens.parts.player_chooser import ask_name
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, rescale, row
from qtapp.ui.widgets.page import Page, entry
from qtapp.ui.widgets.scroll_area import ScrollArea


class FarAwayScreen(Page):
    """Those in which it is their turn come first. It is empty until the server has answered."""

    person_chosen = Signal(str)
    person_added = Signal(str)
    seat_chosen = Signal(str)
    """Carries its link."""
    links_requested = Signal(str)
    new_table_requested = Signal()
    other_link_requested = Signal()

    def __init__(self) -> None:
        words = self._words = server_words()
        self._list, self._shown = ScrollArea(QWidget()), (Household((), (), ()), "?")
        self.people = ComboBox({}, None)
        self.people.setAccessibleName(words["who"])
        self.people.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
        self.people.activated.connect(lambda: self.person_chosen.emit(self.people.value))
        self.problem = Label(translate("Network", "Connecting…"), "warning", wraps=True)
        self.new_button = Button(
            words["new-game"], lambda: self.new_table_requested.emit(), "primary"
        )
        self.new_button.setEnabled(False)
        other = Button(
            translate("Server", "Another link…"), lambda: self.other_link_requested.emit()
        )
        head = row(self.people, Button(words["add"], self._ask_for_name))
        foot = self.problem, row(other, self.new_button)
        super().__init__(translate("Server", "Far away"), self._list, *foot, head=head)
        self.foot.setStretch(1, 1)

    def show_household(self, household: Household, me: Member | None) -> None:
        self.problem.clear()
        before, self._shown = self._shown, (household, me.id if me else "")
        if before == self._shown:
            return
        names = {each.id: display_name(each.name) for each in household.people}
        self.people.set_labels(names if me else {"": self._words["who"], **names}, self._shown[1])
        self.new_button.setEnabled(me is not None)
        tables = sorted(household.tables, key=lambda each: self._shown[1] not in each.awaited)
        lines = [
            self._line(table, seat.link)
            for table in tables
            for seat in table.seats
            if me and seat.person == me.id
        ]
        nothing = (
            self._words["no-games"] if me else translate("Server", "Choose who you are, above.")
        )
        note = Label(me.note if me and lines else nothing, "lead", wraps=True)
        self._list.set_content(column(note, *lines, None, gap=10))
        rescale(self)

    def _line(self, table: TableSummary, link: str) -> QBoxLayout:
        state = self._words["your-turn"] if self._shown[1] in table.awaited else table.state
        verb, open_seat = translate("Sprints", "Open"), partial(self.seat_chosen.emit, link)
        links = Button(self._words["links"] + "…", partial(self.links_requested.emit, table.id))
        line = row(entry(table.title, verb, state, table.detail, open_seat), links)
        line.setStretch(0, 1)
        return line

    def _ask_for_name(self) -> None:
        text = translate("Seats", "Type your name")
        ask_name(self, self._words["add"], text, "", self.person_added.emit)
