"""Acts as a player does. Events go to the window, which finds what lies under the pointer."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QScrollArea

from qtapp.core.match import Match
from qtapp.core.players import Pace, Player
from qtapp.core.setup import Setup
from qtapp.ui.widgets.sheet import Sheet
from tests.positions import QUATROPS, RUMMIKUB

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
PATIENCE_MS = 30_000


def click_key(window, key, modifiers):
    """`QTest.keyClick` crashes if the key destroys the window, which still gets the releases."""
    is_gone = []
    window.destroyed.connect(lambda: is_gone.append(True))
    QTest.keyPress(window, key, modifiers)
    if target := QApplication.focusWindow() if is_gone else window:
        QTest.keyRelease(target, key)


class Person:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def table(self):
        return self.window.flows.tables.screen

    @property
    def board(self):
        return self.table.board

    @property
    def sheet(self):
        """The topmost open one."""
        return next(filter(Sheet.isVisible, reversed(self.window.findChildren(Sheet))), None)

    @property
    def state(self):
        return self.table.table.referee.match.state

    @property
    def drafted_move(self):
        return self.board.table.editors.parts.hints.drafted_move(self.board.client.editor)

    @property
    def status(self):
        return self.board.status.text().replace("\xa0", " ")

    def sit(self, state, *players, pace=Pace.INSTANT, open_hands=True, glides=False):
        """Open a table at a position. Unless told otherwise, people sit in every seat."""
        game = RUMMIKUB if hasattr(state, "racks") else QUATROPS
        count = len(game.view(state, None).counts)
        options = {"turn_seconds": state.rules.turn_seconds} if game is RUMMIKUB else {}
        setup = Setup(game, players or (Player(),) * count, options, pace, open_hands)
        return self.play(setup, Match(game, state.rules, count, 1, state), glides=glides)

    def play(self, setup, match, *, glides=False):
        self.window.flows.tables.play(setup, match)
        if not glides:
            self.board.scene.glide_ms = 0
        self.board.scene.refresh(animate=False)
        return self.board

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def hand_over(self):
        """Pass the screen on, if a player has drawn and is looking at their hand."""
        if self.board.client.curtain.is_handing_over:
            self.push(self.board.buttons["commit"])

    def button(self, text):
        """The topmost visible button with this text or name."""
        QApplication.processEvents()
        return [
            button
            for button in self.window.findChildren(QAbstractButton)
            if button.isVisible() and text in (button.text(), button.accessibleName())
        ][-1]

    def reads(self, text):
        labels = self.window.findChildren(QLabel)
        return any(label.isVisible() and text in label.text() for label in labels)

    def push(self, button, *, twice=False):
        button = self.button(button) if isinstance(button, str) else button
        QApplication.processEvents()
        for area in reversed(self.window.findChildren(QScrollArea)):
            if area.isAncestorOf(button):
                area.ensureWidgetVisible(button)
        spot = button.rect().center()
        spot.setX(min(spot.x(), 14))
        send = QTest.mouseDClick if twice else QTest.mouseClick
        send(button.window().windowHandle(), LEFT, PLAIN, button.mapTo(button.window(), spot))
        QApplication.processEvents()

    def visit(self, game, feature="Set a table"):
        """From home, through the screen of the game with that title."""
        self.push(f"More {game}")
        self.push(feature)

    def play_alone(self, game):
        """From home, as a grown-up."""
        self.push(f"Play: {game}")
        if self.sheet:
            self.push("Older\nor a grown-up")

    def pick(self, text):
        """Choose an entry of the menu of the table, or of home."""
        self.push("Menu")
        top = self.window.current.menu
        top.close()
        holder, action = next(
            (menu, each)
            for menu in (top, *top.findChildren(QMenu))
            for each in menu.actions()
            if each.text() == text
        )
        holder.popup(top.pos())
        QTest.mouseClick(holder, LEFT, PLAIN, holder.actionGeometry(action).center())
        (self.sheet or self.window).activateWindow()
        QApplication.processEvents()

    def key(self, key, modifiers=PLAIN):
        QApplication.processEvents()
        click_key((self.sheet or self.window).windowHandle(), key, modifiers)
        QApplication.processEvents()

    def spot(self, where):
        """A piece's key, a point, or a (zone, row, column), as a point of the window."""
        scene = self.board.scene
        scene.flush()
        if isinstance(where, int):
            where = scene.rect_of(where).center()
        elif not isinstance(where, QPointF):
            where = scene.zones[where[0]].rect(*where[1:]).center()
        return self.board.table_view.mapTo(self.window, where.toPoint())

    def click(self, where, modifiers=PLAIN):
        QTest.mouseClick(self.window.windowHandle(), LEFT, modifiers, self.spot(where))

    def double_click(self, where):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, self.spot(where))

    def press(self, where, modifiers=PLAIN):
        self._pointer = self.spot(where)
        QTest.mousePress(self.window.windowHandle(), LEFT, modifiers, self._pointer)

    def move(self, where):
        start, self._pointer = self._pointer, self.spot(where)
        for point in ((start + self._pointer) / 2, self._pointer):
            QTest.mouseMove(self.window.windowHandle(), point)

    def release(self):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, self._pointer)

    def hold(self, source, goal, modifiers=PLAIN):
        self.press(source, modifiers)
        self.move(goal)

    def drag(self, source, goal, modifiers=PLAIN):
        self.hold(source, goal, modifiers)
        self.release()

    def sees(self, zone):
        """The names of the pieces in a zone, through its item model."""
        model = self.board.scene.zones[zone].model
        return [model.index(row).data() for row in range(model.rowCount())]

    def is_at_rest(self):
        """Whether every piece is drawn in the cell that its model gives it."""
        scene = self.board.scene
        scene.flush()
        return scene.is_still and all(
            (
                scene.rect_of(piece.key).center() - zone.rect(piece.row, piece.column).center()
            ).manhattanLength()
            < 2
            for zone in scene.zones.values()
            for piece in zone.model.rows
        )
