"""The table screen: a match's board, with its header, its log and its banner."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QRectF, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from qtapp.core.gestures import UNDO
from qtapp.core.players import Pace
from qtapp.storage.settings import SETTINGS
from qtapp.table.client import Client
from qtapp.text.language import translate
from qtapp.text.names import isolated
from qtapp.ui.registry import presentation_of
from qtapp.ui.screens.parts.file_dialogs import ask_to_save
from qtapp.ui.screens.parts.help_sheets import show_how_to_play, show_keys
from qtapp.ui.screens.parts.notice import NetworkParts, Notice
from qtapp.ui.screens.table.actions import TableActions
from qtapp.ui.screens.table.banner import Banner
from qtapp.ui.screens.table.curtain import Curtain
from qtapp.ui.screens.table.header import Header
from qtapp.ui.screens.table.move_log import LogPanel
from qtapp.ui.screens.table.player_list import MOST_GROWTH
from qtapp.ui.screens.table.round_effects import RoundEffects
from qtapp.ui.screens.table.sheets import TableSheets
from qtapp.ui.screens.table.speech_bubble import SpeechBubble
from qtapp.ui.widgets.actions import add_action, open_menu_under
from qtapp.ui.widgets.buttons import ActionButton
from qtapp.ui.widgets.labels import Label
from qtapp.ui.widgets.layouts import row, scale_of, set_geometries, text_scale_of
from qtapp.ui.widgets.panel import Panel

_HEADER_HEIGHT = 90
_LOG_WIDTH = 340
_SCORES_DELAY_MS = 2000
"""Time to see the last piece land and to read the call, before the score sheet covers it."""
_MODAL_EVENTS = (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked)


class TableScreen(QWidget):
    """It holds nothing that its client does not, so it can be thrown away and made again."""

    def __init__(
        self, client: Client, network: NetworkParts, window_actions: Sequence[QAction]
    ) -> None:
        super().__init__()
        self._is_blocked = self._has_ended = False
        self.client, self.table, self.network = client, client.table, network
        self._presentation = presentation_of(client.table.game)
        self.board = board = self._presentation.board(client, self)
        self.commands = commands = TableActions(board, self)
        self.sheets = TableSheets(board, network, self)
        self.menu = commands.make_menu(window_actions, self)
        self._keyed = [*board.turn_actions.by_name.values(), *self.actions(), *window_actions]
        self._pause_panel = Panel("screen", self)
        self._pause_panel.setLayout(row(Label(translate("Table", "Pause"), "title").centred()))
        self._pause_panel.hide()
        title = self._presentation.cover().title
        self.header = Header(board, title, self.table.setup, commands, self)
        self.curtain = Curtain(board)
        self.bubble = SpeechBubble(board, self.header)
        RoundEffects(board, self._presentation.cover().faces)
        self.log = LogPanel(board, self)
        self.banner = Banner(board, network, self.header.players, self)
        self.scores_button = ActionButton(commands.scores, "primary", self).compact()
        self.scores_button.hide()
        self.devices_button = ActionButton(commands.devices, "", self).compact()
        self.devices_button.setVisible(board.client.is_for_room)
        self._scores_timer = QTimer(self, singleShot=True, interval=_SCORES_DELAY_MS)
        self._scores_timer.timeout.connect(self._show_scores_unless_covered)
        self._connect_actions()
        board.signals.presented.connect(self._follow_round)
        board.rearranged.connect(self._place_over_board)
        board.signals.table_changed.connect(self._follow_table)
        self.setFocusProxy(board)

    def begin(self) -> None:
        """Start showing the table, once the screen has its size."""
        self._follow_table()
        self.client.start()

    def end(self) -> None:
        """Stop following the table, which is left as it is."""
        self._has_ended = True
        self.board.signals.stop()
        self.sheets.discard()
        self._scores_timer.stop()

    def offer_lessons(self, show: Callable[[], object]) -> None:
        """Until the player first moves a piece."""
        text = translate("Table", "New to this game? You can learn it in five minutes.")
        self.banner.set_tip(Notice(text, translate("Table", "Take the lessons"), show))
        self.board.signals.changed.connect(self._withdraw_tip)
        self._withdraw_tip()

    def event(self, event: QEvent) -> bool:
        if event.type() in _MODAL_EVENTS:
            self._is_blocked = event.type() == QEvent.Type.WindowBlocked
            self.board.table_view.gestures.cancel()
            self._scores_timer.stop()
        if (
            event.type() in (*_MODAL_EVENTS, QEvent.Type.Show, QEvent.Type.Hide)
            and not self._has_ended
        ):
            self.client.set_covered(self._is_blocked or not self.isVisible())
        return super().event(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()

    def _connect_actions(self) -> None:
        commands, table, presentation = self.commands, self.table, self._presentation
        commands.scores.triggered.connect(self.sheets.show_outcome)
        commands.rules.triggered.connect(self.sheets.show_rules)
        commands.devices.triggered.connect(self.sheets.show_devices)
        commands.review.triggered.connect(self.sheets.ask_for_review)
        commands.give_up.triggered.connect(self.sheets.ask_to_give_up)
        commands.help.triggered.connect(lambda: show_how_to_play(self, presentation, commands.keys))
        commands.keys.triggered.connect(lambda: show_keys(self, presentation, self._keyed))
        commands.log.setChecked(self.client.is_log_open)
        commands.log.toggled.connect(self._arrange)
        commands.open_menu.triggered.connect(self._open_menu)
        commands.save_as.triggered.connect(self._save_as)
        commands.pause.triggered.connect(lambda: table.referee.set_paused(True))
        commands.take_back.triggered.connect(self.client.take_back)
        commands.redo.triggered.connect(table.referee.redo)
        commands.paces.triggered.connect(self._set_pace)
        first = self.menu.actions()[0]
        for text, action in self.network.menu(self, self.board.names).items():
            self.menu.insertAction(first, add_action(self, text, action))

    def _set_pace(self, action: QAction) -> None:
        SETTINGS.change(pace=Pace(action.data()))
        self.table.set_pace(Pace(action.data()))

    def _arrange(self) -> None:
        s, board, has_log = scale_of(self), self.board, self.commands.log.isChecked()
        self.header.setGeometry(
            0, 0, self.width(), round(_HEADER_HEIGHT * text_scale_of(self, MOST_GROWTH))
        )
        top = self.header.height()
        board.setGeometry(0, top, self.width(), self.height() - top)
        self._pause_panel.setGeometry(board.geometry())
        self.log.setVisible(has_log)
        self.client.is_log_open = has_log
        board.log_width = _LOG_WIDTH * s if has_log else 0
        board.rearrange()

    def _place_over_board(self) -> None:
        s, board, top = scale_of(self), self.board, self.board.y()
        low, log = board.input.private_area.translated(0, top), board.log_area().translated(0, top)
        last = board.buttons.commit_area.translated(0, top)
        last.setLeft(min(last.left(), last.right() - 264 * s))
        corner = QRectF(low.left() + 12 * s, low.center().y() - 28 * s, 250 * s, 56 * s)
        if board.client.is_for_room:
            last = corner.translated(low.width() - corner.width() - 24 * s, 0)
        set_geometries([self.log, self.scores_button, self.devices_button], [log, last, corner])

    def _open_menu(self) -> None:
        open_menu_under(self.menu, self.header.menu_button)

    def _save_as(self) -> None:
        def report(path: Path) -> None:
            text = translate("Files", "A copy is saved as {name}.")
            self.board.status.say(text.format(name=isolated(path.name)))

        ask_to_save(self, self.table, report)

    def _withdraw_tip(self) -> None:
        log, undo = self.client.editor.snapshot.log, self.client.display().commands.get(UNDO)
        has_begun = undo is not None and undo.is_enabled
        if has_begun or any(self.table.setup.players[event.seat].is_human for event in log[1:]):
            self.banner.set_tip(None)

    def _follow_table(self) -> None:
        referee = self.table.referee
        if self.table.extras.given_up:
            self.board.task = translate("Table", "This game was given up.")
        elif referee.is_closed:
            self.board.task = translate("Table", "You are no longer at this table.")
        is_paused = referee.presence.is_paused
        if is_paused == self._pause_panel.isHidden():
            self._pause_panel.setVisible(is_paused)
            # Covering the board would hide it from eyes, but not from a screen reader.
            self.board.setHidden(is_paused)
            self.setFocus()
            if is_paused and self.client.role.may_pause:
                self.sheets.show_pause(lambda: referee.set_paused(False))

    def _follow_round(self) -> None:
        shown = self.board.shown
        if shown.can_move and self.table.setup.guests:
            QApplication.alert(self.window())
        if not shown.standing.is_round_over:
            self._scores_timer.stop()
        elif self.scores_button.isHidden():
            self._scores_timer.start()
        self.scores_button.setVisible(shown.standing.is_round_over)

    def _show_scores_unless_covered(self) -> None:
        if self.isVisible() and not self._is_blocked:
            self.sheets.show_outcome()
