"""The screen that says what a server is, and takes its link."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from qtapp.core.errors import BadInput
from qtapp.net.address import ServerLink
from qtapp.text.language import translate
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import column
from qtapp.ui.widgets.page import Page, card


class LinkScreen(Page):
    """It takes a seat's link as well as a household's."""

    link_given = Signal(object)

    def __init__(self) -> None:
        about = translate(
            "Server",
            "To play between houses, one relative sets up Tablée’s server once, on a small "
            "computer that stays on. They then send you a link, and nobody else installs anything.",
        )
        self.link = QLineEdit(placeholderText="https://…/#…", maxLength=1000)
        self.link.setAccessibleName(
            title := translate("Server", "Paste the link that you were sent")
        )
        self.problem = Label("", "warning", wraps=True)
        body = column(
            Label(about, "lead", wraps=True), card(title, self.link, self.problem), None, gap=18
        )
        button = Button(translate("Sprints", "Open"), self._open, "start")
        super().__init__(translate("Server", "Far away"), body, None, button)
        self.link.returnPressed.connect(self._open)
        self.setFocusProxy(self.link)

    def _open(self) -> None:
        try:
            link = ServerLink.read(self.link.text())
        except BadInput:
            self.problem.setText(translate("Server", "That is not a whole link. It has a # in it."))
        else:
            self.problem.setText(translate("Network", "Connecting…"))
            self.link_given.emit(link)
