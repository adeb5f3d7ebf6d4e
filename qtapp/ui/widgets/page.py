"""The frame that the screens other than the table share."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from qtapp.storage.settings import SETTINGS, TEXT_SIZES
from qtapp.text.language import translate
from qtapp.ui.widgets.actions import add_action
from qtapp.ui.widgets.buttons import ActionButton, Button
from qtapp.ui.widgets.labels import ElidedLabel, Label
from qtapp.ui.widgets.layouts import Item, column, row
from qtapp.ui.widgets.panel import Panel
from qtapp.ui.widgets.reflow import ReflowArea


def card(title: str, *items: Item) -> Panel:
    panel = Panel("card")
    panel.setLayout(column(Label(title, "heading"), *items, gap=8, margin=20))
    return panel


def entry(title: str, verb: str, text: str, detail: str, action: Callable[[], object]) -> Button:
    """One thing in a list, as a button of three lines."""
    button = Button("", action, "entry")
    button.setAccessibleName(f"{verb}: {title}")
    button.setAccessibleDescription(f"{text}. {detail}")
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    head = row(ElidedLabel(title, "heading"), Label(verb, "action"))
    head.setStretch(0, 1)
    button.setLayout(
        column(head, ElidedLabel(text), ElidedLabel(detail, "quiet"), gap=0, margin=12)
    )
    return button


def fill_screen(screen: QWidget, content: QLayout) -> None:
    """Give a screen its content, which has a largest size, or scrolls in large text."""
    page = Panel("page")
    page.setLayout(content)
    if SETTINGS.current.text_size > TEXT_SIZES[0]:
        page.setProperty("kind", "long-page")
        screen.setLayout(row(ReflowArea(page)))
    else:
        screen.setLayout(row(page))


class Page(QWidget):
    """A title, a body, and a foot that begins with "Back", as Esc does."""

    back_requested = Signal()

    def __init__(self, title: str, body: Item, *foot: Item, head: Item = None) -> None:
        super().__init__()
        back = add_action(self, translate("Page", "Back"), self.go_back, "Esc")
        self.back_button = ActionButton(back)
        self.foot = row(self.back_button, *foot or [None], gap=24)
        rows = column(row(Label(title, "title"), None, head), body, self.foot, gap=12, margin=16)
        rows.setStretch(1, 1)
        fill_screen(self, rows)
        self.setAccessibleName(title)

    def go_back(self) -> None:
        self.back_requested.emit()
