"""Tells the player, once, what damage to a file has cost."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from qtapp.storage.losses import mark_told, untold_losses
from qtapp.text.language import translate
from qtapp.text.names import isolated
from qtapp.text.records import loss_title, what_is_lost
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.sheet import Sheet


def report_losses(screen: QWidget, then: Callable[[], object] = lambda: None) -> None:
    """A loss is told again and again, until its button has been pressed. `then` follows that."""
    if not (losses := untold_losses()):
        return
    loss, kept = losses[0], translate("Records", "The damaged file is kept: {path}")

    def go_on() -> None:
        mark_told(loss)
        if not (others := untold_losses()):
            then()
        elif loss not in others:
            report_losses(screen, then)

    lines = [Label(what_is_lost(loss), "lead", wraps=True)]
    if loss.kept_at:
        lines.append(Label(kept.format(path=isolated(loss.kept_at)), "quiet", wraps=True))
    sheet = Sheet(screen, loss_title(loss), *lines)
    sheet.add_button(translate("Progress", "OK"), go_on, "primary").open()
