"""The form for a sprint of one's own."""

from PySide6.QtWidgets import QCheckBox, QWidget

from qtapp.sprints.settings import COUNTS, LARGEST, UP_TO, Sprint
from qtapp.text.language import translate
from qtapp.text.sprints import operation_names
from qtapp.ui.widgets.inputs import SpinBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column, row


class SettingsForm(QWidget):
    """It has all of a sprint but its seed."""

    def __init__(self, sprint: Sprint) -> None:
        super().__init__()
        self.signs = {sign: QCheckBox(name) for sign, name in operation_names().items()}
        for sign, box in self.signs.items():
            box.setChecked(sign in sprint.operations)
        self.up_to = SpinBox(UP_TO[0], UP_TO[-1], sprint.up_to)
        self.largest = SpinBox(LARGEST[0], LARGEST[-1], sprint.largest)
        self.largest.setSingleStep(LARGEST[0])
        self.count = SpinBox(COUNTS[0], COUNTS[-1], sprint.count)
        fields = {
            translate("Sprints", "Tables up to"): self.up_to,
            translate("Sprints", "Numbers up to"): self.largest,
            translate("Sprints", "Problems"): self.count,
        }
        for label, field in fields.items():
            field.setAccessibleName(label)
        lines = (row(Label(label), None, field) for label, field in fields.items())
        boxes = list(self.signs.values())
        signs = row(column(*boxes[:2], gap=0), column(*boxes[2:], gap=0))
        self.setLayout(column(signs, *lines, gap=4))

    def sprint(self, seed: int) -> Sprint:
        """Raises `BadInput`."""
        operations = tuple(sign for sign, box in self.signs.items() if box.isChecked())
        return Sprint(
            seed, operations, self.up_to.value(), self.largest.value(), self.count.value()
        )
