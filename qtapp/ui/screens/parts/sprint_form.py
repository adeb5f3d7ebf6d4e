"""The form for a sprint of one's own."""

from PySide6.QtWidgets import QCheckBox, QWidget

from qtapp.sprints.settings import COUNTS, LARGEST, TABLES, UP_TO, Sprint, usual_largest
from qtapp.text.language import translate
from qtapp.text.sprints import operation_names
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.inputs import SpinBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row


class SprintForm(QWidget):
    """It has all of a sprint but its seed. Tables that are chosen take the place of `up_to`."""

    def __init__(self, sprint: Sprint, *, has_count: bool = True) -> None:
        super().__init__()
        self.signs = {sign: QCheckBox(name) for sign, name in operation_names().items()}
        for sign, box in self.signs.items():
            box.setChecked(sign in sprint.operations)
        self.tables = {x: Button(str(x), self._follow_tables, "table").compact() for x in TABLES}
        for value, button in self.tables.items():
            button.setCheckable(True)
            button.setChecked(value in sprint.tables)
        self.up_to = SpinBox(UP_TO[0], UP_TO[-1], sprint.up_to)
        self.up_to.setEnabled(not sprint.tables)
        self.largest = SpinBox(LARGEST[0], LARGEST[-1], sprint.largest)
        self.largest.setSingleStep(LARGEST[0])
        self._usual_largest = usual_largest(sprint.tables)
        self.count = SpinBox(COUNTS[0], COUNTS[-1], sprint.count)
        fields = {
            translate("Sprints", "Or all the cards up to"): self.up_to,
            translate("Sprints", "Numbers up to"): self.largest,
            **({translate("Sprints", "Problems"): self.count} if has_count else {}),
        }
        for label, field in fields.items():
            field.setAccessibleName(label)
        buttons = row(*self.tables.values(), gap=4)
        tables = row(Label(translate("Sprints", "Only these tables")), None, buttons)
        lines = (row(Label(label), None, field) for label, field in fields.items())
        self.setLayout(column(row(*self.signs.values()), tables, *lines, gap=6))

    def sprint(self, seed: int) -> Sprint:
        """Raises `BadInput`."""
        operations = tuple(sign for sign, box in self.signs.items() if box.isChecked())
        up_to = Sprint.up_to if self._chosen else self.up_to.value()
        return Sprint(
            seed, operations, up_to, self.largest.value(), self.count.value(), self._chosen
        )

    @property
    def _chosen(self) -> tuple[int, ...]:
        return tuple(value for value, button in self.tables.items() if button.isChecked())

    def _follow_tables(self) -> None:
        """The largest number follows them, unless it was set by hand."""
        self.up_to.setEnabled(not self._chosen)
        if self.largest.value() == self._usual_largest:
            self.largest.setValue(usual_largest(self._chosen))
        self._usual_largest = usual_largest(self._chosen)
