"""The sheet that shows a host's QR code in mid-match, and hands a seat to another device."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from qtapp.net.host import Host
from qtapp.text.language import translate
from qtapp.text.names import Names
from qtapp.ui.screens.parts.invitation import Invitation
from qtapp.ui.widgets.buttons import Button
from qtapp.ui.widgets.labels import ElidedLabel
from qtapp.ui.widgets.layouts import column, rescale, row
from qtapp.ui.widgets.scroll_area import ScrollArea
from qtapp.ui.widgets.sheet import Sheet


class DevicesSheet(Sheet):
    """A line for each guest. Only a seat whose device is gone can be handed over."""

    def __init__(
        self, host: Host, play_here: Callable[[int], object], screen: QWidget, names: Names
    ) -> None:
        self._host, self._names, self._play_here = host, names, play_here
        self._seats = ScrollArea(QWidget())
        self._seats.setMinimumHeight(130)
        super().__init__(
            screen,
            translate("Table", "Phones and guests"),
            Invitation(host),
            self._seats,
            kind="wide",
        )
        self.add_button(translate("Sheet", "Close"), kind="primary")
        host.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        host, lines = self._host, []
        for seat in host.setup.guests:
            buttons = [
                Button(translate("Table", "Play at this screen"), partial(self._play_here, seat))
            ]
            if seat in host.present:
                status, buttons = translate("Table", "Connected"), []
            elif seat in host.free_seats:
                status = translate("Table", "Free: scan the code, and tap this name")
            else:
                status = translate("Table", "Asleep, or not connected")
                buttons.insert(
                    0,
                    Button(
                        translate("Table", "Use another device"), partial(host.release_seat, seat)
                    ),
                )
            who = column(
                ElidedLabel(self._names[seat], "strong"), ElidedLabel(status, "quiet"), gap=0
            )
            lines.append(row(who, *buttons))
            lines[-1].setStretch(0, 1)
        self._seats.set_content(column(*lines, None, gap=8))
        rescale(self)
