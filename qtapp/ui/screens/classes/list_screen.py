"""The screen where a list of pupils is pasted or opened, and looked over before it is kept."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit

from qtapp.core.errors import BadInput
from qtapp.core.players import LONGEST_NAME, plain_name
from qtapp.sprints.classes import SchoolClass
from qtapp.sprints.list_files import load_sheets
from qtapp.sprints.matching import match_names
from qtapp.sprints.pupil_names import FullName
from qtapp.sprints.roster import Columns, Entry, Roster, check_count, names_of, read_roster
from qtapp.text.classes import why_unread
from qtapp.text.language import translate
from qtapp.text.names import display_name
from qtapp.ui.screens.classes.entry_table import EntryTable
from qtapp.ui.screens.parts.file_dialogs import ask_for_file
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.inputs import ComboBox
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import row
from qtapp.ui.widgets.page import Page, card
from qtapp.ui.widgets.sheet import Sheet

_MOST_COLUMNS = 60


@dataclass
class ListDraft:
    """What has been typed and chosen. The flow keeps it, so that the screen can be made again."""

    class_name: str = ""
    text: str = ""
    columns: Columns | None = None
    edits: dict[tuple[Entry, int], Entry] = field(default_factory=dict)
    """By the entry as it was read, and how many like it come before."""


class ListScreen(Page):
    """It adds to a class, or with none makes one."""

    kept = Signal(str, object)
    """Carries the name of the class, and the whole names of the list."""

    def __init__(self, draft: ListDraft, existing: SchoolClass | None) -> None:
        self._draft, self._known = draft, existing.pupils if existing else ()
        self.names: list[FullName] = []
        self._new = 0
        self.text = QPlainTextEdit(draft.text, tabChangesFocus=True)
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setPlaceholderText(
            translate("Class", "Paste or type the names, one on each line.")
        )
        self.text.setAccessibleName(self.text.placeholderText())
        self.class_name = QLineEdit(draft.class_name, maxLength=LONGEST_NAME)
        self.class_name.setPlaceholderText(translate("Class", "Name of the class"))
        self.class_name.setAccessibleName(self.class_name.placeholderText())
        self.first, self.family = ComboBox({}, None), ComboBox({}, None)
        self.first.setAccessibleName(translate("Class", "The column of first names"))
        self.family.setAccessibleName(translate("Class", "The column of family names"))
        self.order = QCheckBox(translate("Class", "The family name comes first"))
        self.preview = EntryTable()
        self._keys: list[tuple[Entry, int]] = []
        self.remark = Label("", "warning", wraps=True)
        self.keep_button = Button("", self._keep, "primary")
        source = card(
            translate("Class", "The list"),
            self.text,
            Button(translate("Class", "Open a file…"), self._ask_for_file),
        )
        result = card(
            translate("Class", "Only first names are kept"),
            self.first,
            self.family,
            self.order,
            self.preview,
        )
        cards = row(source, result, gap=18)
        cards.setStretch(0, 2)
        cards.setStretch(1, 3)
        title = translate("Class", "Add pupils") if existing else translate("Class", "A new class")
        head = Label(display_name(existing.name), "heading") if existing else self.class_name
        super().__init__(title, cards, self.remark, self.keep_button, head=head)
        self.foot.setStretch(1, 1)
        self.setFocusProxy(self.text)
        self.text.textChanged.connect(self._follow_text)
        self.preview.edited.connect(self._follow_edit)
        self.class_name.textChanged.connect(lambda text: setattr(draft, "class_name", text))
        for signal in (self.first.activated, self.family.activated, self.order.clicked):
            signal.connect(self._follow_choice)
        self._read()

    def open_file(self, path: Path) -> None:
        """Of a workbook with several sheets, it asks which."""

        def show(name: str) -> None:
            self.class_name.setText(self.class_name.text() or path.stem)
            self.text.setPlainText(sheets[name])

        try:
            sheets = load_sheets(path)
        except BadInput as error:
            self.remark.setText(why_unread(error))
            return
        if len(sheets) == 1:
            show(*sheets)
            return
        names = ComboBox({each: display_name(each) for each in sheets}, None)
        names.setAccessibleName(title := translate("Class", "Which sheet is the list?"))
        sheet = Sheet(self, title, names).add_button(translate("Progress", "Cancel"))
        sheet.add_button(translate("Progress", "OK"), lambda: show(names.value), "primary").open()

    def _ask_for_file(self) -> None:
        title = translate("Class", "The list")
        ask_for_file(self, title, f"{title} (*.csv *.tsv *.txt *.xlsx *.xls *.ods)", self.open_file)

    def _follow_text(self) -> None:
        self._draft.text, self._draft.columns = self.text.toPlainText(), None
        self._read()

    def _follow_choice(self) -> None:
        first, family = self.first.value, self.family.value
        chosen = Columns(first or 0, None if family == first else family, self.order.isChecked())
        self._draft.columns = None if first is None else chosen
        self._read()

    def _follow_edit(self, at: int, entry: Entry) -> None:
        self._draft.edits[self._keys[at]] = entry
        self._read()

    def _read(self) -> None:
        self.names, self._new, entries, kept = [], 0, list[Entry](), list[str]()
        roster, remark = None, ""
        try:
            roster = read_roster(self._draft.text) if self._draft.text.strip() else None
            if roster and (
                columns := [self._draft.columns] if self._draft.columns else roster.columns
            ):
                entries = self._as_edited(roster.entries(columns))
                kept = self._what_is_kept(entries)
                left_out = len(entries) - len(self.names)
                text = translate(
                    "Class", "%n row(s) left out. Tick any that is a pupil.", None, left_out
                )
                remark = text if left_out else ""
            elif roster:
                remark = translate("Class", "Which column holds the first names? Choose it above.")
            check_count(len(self._known) + self._new)
        except BadInput as error:
            self.names, entries, kept, remark = [], [], [], why_unread(error)
        self._show_columns(roster)
        self.preview.show_entries(entries, kept)
        self.remark.setText(remark)
        self.keep_button.setText(translate("Class", "Keep %n pupil(s)", None, len(self.names)))
        self.keep_button.setEnabled(bool(self.names))

    def _as_edited(self, entries: list[Entry]) -> list[Entry]:
        self._keys, seen = [], Counter[Entry]()
        for each in entries:
            self._keys.append((each, seen[each]))
            seen[each] += 1
        return [self._draft.edits.get(key, key[0]) for key in self._keys]

    def _what_is_kept(self, entries: list[Entry]) -> list[str]:
        self.names = names_of(entries)
        pupils, doubts = match_names(self._known, self.names, {})
        unsure = {at for each in doubts for at in each.places}
        there = translate("Class", "{name} (in the class already)")
        maybe = translate("Class", "{name} (you will be asked)")
        self._new = sum(not each.id for each in pupils)
        texts = (
            (there if pupil.id else maybe if at in unsure else "{name}").format(name=pupil.name)
            for at, pupil in enumerate(pupils)
        )
        return [next(texts) if x.is_pupil else translate("Class", "left out") for x in entries]

    def _show_columns(self, roster: Roster | None) -> None:
        """Each column is offered under its heading, or else its first cell."""
        columns = roster and (self._draft.columns or next(iter(roster.columns), None))
        cells = (roster.headings or roster.rows[0])[:_MOST_COLUMNS] if roster else ()
        for box, unchosen, text, value in (
            (
                self.first,
                translate("Class", "Choose the first names…"),
                translate("Class", "First names: column {number}, “{cell}”"),
                columns and columns.first,
            ),
            (
                self.family,
                translate("Class", "No column of family names"),
                translate("Class", "Family names: column {number}, “{cell}”"),
                columns and columns.family,
            ),
        ):
            labels = {
                at: text.format(number=at + 1, cell=display_name(x)) for at, x in enumerate(cells)
            }
            box.set_labels({None: unchosen, **labels}, value if value in labels else None)
            box.setVisible(len(cells) > 1 or bool(roster and not roster.columns))
        self.order.setChecked(bool(columns and columns.is_family_first))
        is_whole = columns and columns.family is None
        self.order.setVisible(bool(is_whole) and any(each.family for each in self.names))

    def _keep(self) -> None:
        name = plain_name(self.class_name.text()) or translate("Class", "My class")
        self.kept.emit(name, self.names)
