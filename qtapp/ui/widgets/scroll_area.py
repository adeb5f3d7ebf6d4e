"""An area that scrolls."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QScroller, QWidget

from qtapp.ui.widgets.layouts import is_text_enlarged


class ScrollArea(QScrollArea):
    """Scrolls by the wheel, by a finger, and to wherever the keyboard's focus goes."""

    def __init__(self, content: QWidget, kind: str = "") -> None:
        super().__init__(widgetResizable=True)
        self.setProperty("kind", kind)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        self.verticalScrollBar().rangeChanged.connect(self._enable_touch_scrolling)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def minimumSizeHint(self) -> QSize:
        """With enlarged text it asks for its content's width, so that its row can be reflowed."""
        size, content = super().minimumSizeHint(), self.widget()
        if (
            content
            and is_text_enlarged(self)
            and self.horizontalScrollBarPolicy() != Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        ):
            size.setWidth(
                content.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width()
            )
        return size

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and is_text_enlarged(self):
            self.updateGeometry()
        return super().event(event)

    def set_content(self, content: QLayout) -> None:
        """The old content is deleted later, as one of its buttons may be the cause."""
        if old := self.takeWidget():
            old.deleteLater()
        page = QWidget()
        page.setLayout(content)
        self.setWidget(page)

    def _enable_touch_scrolling(self) -> None:
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and new is not self and self.isAncestorOf(new):
            self.ensureWidgetVisible(new, 0, 0)
