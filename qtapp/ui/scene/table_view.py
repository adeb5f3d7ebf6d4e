"""The view of the scene: it paints the felt, and hands input to the mouse and keyboard classes."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGestureEvent, QGraphicsView, QPinchGesture, QWidget

from qtapp.art.theme import paint_felt
from qtapp.core.limit import ui_busy
from qtapp.text.language import translate
from qtapp.ui.scene.accessibility import AccessibilityTree
from qtapp.ui.scene.input_handler import InputHandler
from qtapp.ui.scene.keyboard_cursor import KeyboardCursor
from qtapp.ui.scene.mouse_gestures import MouseGestures
from qtapp.ui.scene.table_scene import TableScene

_ZOOM_PER_NOTCH = 1.2
_NOTCH = 120


class TableView(QGraphicsView):
    """Never scrolls or transforms: zones do their own zooming."""

    geometry_changed = Signal()
    """Its size or its pixel ratio has changed."""

    def __init__(self, table_scene: TableScene, handler: InputHandler, parent: QWidget) -> None:
        super().__init__(table_scene, parent)
        self.table_scene = table_scene
        self.gestures = MouseGestures(table_scene, handler)
        self.keyboard = KeyboardCursor(table_scene, handler)
        self._accessibility = AccessibilityTree(self, table_scene, self.keyboard)
        self._handler = handler
        self.setAccessibleName(translate("TableView", "The table"))
        self.viewport().grabGesture(Qt.GestureType.PinchGesture)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)

    def drawBackground(self, painter: QPainter, _rect: QRectF | QRect) -> None:
        paint_felt(painter, QRectF(self.rect()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._follow_geometry()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._follow_geometry()
        elif event.type() == QEvent.Type.WindowDeactivate:
            self.gestures.cancel()
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self._zoom(event.position(), 1 + event.value(), QPointF())
            return True
        if isinstance(event, QGestureEvent) and isinstance(
            pinch := event.gesture(Qt.GestureType.PinchGesture), QPinchGesture
        ):
            self.gestures.cancel()
            centre = pinch.centerPoint()
            self._zoom(
                self.mapFromGlobal(centre), pinch.scaleFactor(), centre - pinch.lastCenterPoint()
            )
            return True
        with ui_busy:
            return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.keyboard.hide()
        if event.button() == Qt.MouseButton.LeftButton:
            self.gestures.press(event.position(), event.modifiers())
        else:
            self.gestures.cancel()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.gestures.double_click(event.position(), event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.gestures.move(event.position())
        self._set_cursor(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.gestures.release(event.position())
            self._set_cursor(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel zooms. Two fingers on a touchpad, which come with a phase, pan."""
        if event.phase() == Qt.ScrollPhase.NoScrollPhase:
            factor = _ZOOM_PER_NOTCH ** (event.angleDelta().y() / _NOTCH)
            self._zoom(event.position(), factor, QPointF(event.angleDelta().x() / 2, 0))
        else:
            self._zoom(event.position(), 1, QPointF(event.pixelDelta()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.gestures.cancel()
        elif not (self.keyboard.is_shown and self.keyboard.handle_key(event)):
            event.setAccepted(self.offer_key(event) or self.keyboard.handle_key(event))

    def offer_key(self, event: QKeyEvent) -> bool:
        """Let the game have a key. One that it takes puts the cursor away, and frees Enter."""
        if is_taken := self._handler.typed(event):
            self.keyboard.hide()
        return is_taken

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.keyboard.show()
        super().focusInEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.keyboard.hide()
        return QWidget.focusNextPrevChild(self, forward)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.gestures.is_dragging or self.keyboard.held:
            self.gestures.cancel()
        super().focusOutEvent(event)

    def _follow_geometry(self) -> None:
        self.table_scene.ratio = self.devicePixelRatioF()
        self.setSceneRect(QRectF(self.rect()))
        self.resetCachedContent()
        self.geometry_changed.emit()

    def _zoom(self, point: QPointF, factor: float, pan: QPointF) -> None:
        for zone in self.table_scene.zones.values():
            if zone.zooms and zone.area.contains(point):
                zone.zoom_by(factor, point)
                zone.pan(pan)
                self.table_scene.refresh(animate=False)
                self.gestures.refresh_drop_preview()

    def _set_cursor(self, point: QPointF) -> None:
        if self.gestures.is_dragging:
            shape = Qt.CursorShape.ClosedHandCursor
        elif self.table_scene.piece_at(point) is not None or self.table_scene.grip_at(point):
            shape = Qt.CursorShape.OpenHandCursor
        else:
            shape = Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)
