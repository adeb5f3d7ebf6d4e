"""What a screen reader finds in the scene: zones, the sets in them, and their pieces.

It is read from the same models as the picture, so a hand that is hidden is hidden from it too.
"""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import NamedTuple, cast

from PySide6.QtCore import QObject, QRect, QRectF
from PySide6.QtGui import (
    QAccessible,
    QAccessibleActionInterface,
    QAccessibleEvent,
    QAccessibleInterface,
    QAccessibleObject,
)
from PySide6.QtWidgets import QAccessibleWidget, QGraphicsView, QWidget
from shiboken6 import VoidPtr, getCppPointer

from qtapp.core.display import Mark
from qtapp.text.language import translate
from qtapp.text.wording import WordedPiece
from qtapp.ui.scene.keyboard_cursor import KeyboardCursor
from qtapp.ui.scene.table_scene import TableScene
from qtapp.ui.scene.zone import Zone
from qtapp.ui.widgets.announcements import announce

Role = QAccessible.Role


class Part(NamedTuple):
    """A zone, a set or a piece. A piece's key is its own."""

    key: Hashable
    name: str
    role: QAccessible.Role
    rect: QRectF
    parent: Hashable


class AccessibilityTree(QObject):
    """Gives Qt one object for each part that a screen reader has asked about."""

    def __init__(self, view: QWidget, scene: TableScene, cursor: KeyboardCursor) -> None:
        super().__init__(view)
        self.view, self.scene, self.cursor = view, scene, cursor
        self._parts: dict[Hashable, Part] | None = None
        self._nodes: dict[Hashable, _Node] = {}
        scene.refreshed.connect(self._forget)
        cursor.moved.connect(self._follow_cursor)

    @property
    def parts(self) -> dict[Hashable, Part]:
        self.scene.flush()
        if self._parts is None:
            zones = self.scene.zones.values()
            self._parts = {part.key: part for zone in zones for part in self._parts_of(zone)}
        return self._parts

    def children_of(self, key: Hashable) -> list[Hashable]:
        return [part.key for part in self.parts.values() if part.parent == key]

    def interface(self, key: Hashable) -> QAccessibleInterface:
        """That of a part, or of the view itself for None."""
        if key is not None and key not in self._nodes:
            self._nodes[key] = _Node(key, self)
        return QAccessible.queryAccessibleInterface(self.view if key is None else self._nodes[key])

    def _parts_of(self, zone: Zone) -> Iterator[Part]:
        yield Part(zone.name, zone.title, Role.List, zone.area, None)
        sets = {
            key: each for each in self.scene.outlines_in(zone) if each.name for key in each.keys
        }
        for piece in self.scene.rows_of(zone):
            rect, name, parent = zone.rect(piece.row, piece.column), _name(piece), None
            if each := sets.get(piece.key):
                name, parent = (
                    translate("Accessibility", "{piece}, in {set}").format(
                        piece=name, set=each.name
                    ),
                    ("set", each.key),
                )
                if piece.key == each.key:
                    whole = rect.united(zone.rect(each.row, each.column + len(each.keys) - 1))
                    yield Part(
                        parent,
                        ", ".join(filter(None, (each.name, each.text))),
                        Role.Grouping,
                        whole,
                        zone.name,
                    )
            yield Part(piece.key, name, Role.ListItem, rect, parent or zone.name)

    def _forget(self) -> None:
        self._parts = None

    def _follow_cursor(self) -> None:
        cursor = self.cursor
        under = self.parts.get(cursor.key) if cursor.key not in cursor.held else None
        if cursor.held and cursor.place:
            empty = translate("Accessibility", "{zone}, row {row}, place {place}").format(
                zone=self.parts[cursor.place.zone].name,
                row=cursor.place.row + 1,
                place=round(cursor.place.column) + 1,
            )
            text = translate("Accessibility", "Holding {piece}, over {target}")
            zone = self.scene.zone_of(cursor.held[0])
            rows = self.scene.rows_of(zone) if zone else ()
            held = next((each.text for each in rows if each.key == cursor.held[0]), "")
            announce(self.view, text.format(piece=held, target=under.name if under else empty))
        elif cursor.key is not None and QAccessible.isActive():
            self.interface(cursor.key)
            QAccessible.updateAccessibility(
                QAccessibleEvent(self._nodes[cursor.key], QAccessible.Event.Focus)
            )


def _name(piece: WordedPiece) -> str:
    """With its ring put into words."""
    return {
        Mark.MINE: translate("Accessibility", "{piece}, just played"),
        Mark.NEWS: translate("Accessibility", "{piece}, new"),
        Mark.HINT: translate("Accessibility", "{piece}, hinted"),
    }.get(piece.mark, "{piece}").format(piece=piece.text)


class _Node(QObject):
    def __init__(self, key: Hashable, tree: AccessibilityTree) -> None:
        super().__init__(tree)
        self.key, self.tree = key, tree


class _Children:
    """The children of the view, or of one of its parts."""

    _tree: AccessibilityTree
    _key: Hashable = None

    def childCount(self) -> int:
        return len(self._tree.children_of(self._key))

    def child(self, index: int) -> QAccessibleInterface:
        keys = self._tree.children_of(self._key)
        return self._tree.interface(keys[index]) if 0 <= index < len(keys) else _NOTHING

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        keys, node = self._tree.children_of(self._key), child.object()
        return keys.index(node.key) if isinstance(node, _Node) and node.key in keys else -1


_NOTHING = cast("QAccessibleInterface", None)
"""Qt takes a null pointer here, though its Python signatures do not say so."""


class _ViewInterface(_Children, QAccessibleWidget):
    def __init__(self, tree: AccessibilityTree) -> None:
        QAccessibleWidget.__init__(self, tree.view, Role.Pane)
        self._tree = tree

    def focusChild(self) -> QAccessibleInterface:
        cursor = self._tree.cursor
        return (
            self._tree.interface(cursor.key)
            if cursor.is_shown and cursor.key is not None
            else _NOTHING
        )


class _PieceActions(QAccessibleActionInterface):
    """Press plays a piece or takes it back, as Enter does. Toggle picks it up, as Space does."""

    def __init__(self, cursor: KeyboardCursor, key: int) -> None:
        super().__init__()
        self._actions = {
            self.pressAction(): partial(cursor.press, key, sends=True),
            self.toggleAction(): partial(cursor.press, key, sends=False),
            self.setFocusAction(): partial(cursor.go_to, key),
        }

    def actionNames(self) -> list[str]:
        return list(self._actions)

    def doAction(self, name: str) -> None:
        if name in self._actions:
            self._actions[name]()

    def keyBindingsForAction(self, _name: str) -> list[str]:
        return []


class _PartInterface(_Children, QAccessibleObject):
    def __init__(self, node: _Node) -> None:
        QAccessibleObject.__init__(self, node)
        self._tree, self._key = node.tree, node.key
        self._actions = (
            _PieceActions(node.tree.cursor, node.key) if isinstance(node.key, int) else None
        )

    def interface_cast(self, kind: QAccessible.InterfaceType) -> int:
        """Qt takes an address, and crashes unless it is a `VoidPtr`, null or not."""
        is_offered = kind == QAccessible.InterfaceType.ActionInterface
        address = getCppPointer(self._actions)[0] if is_offered and self._actions else 0
        return cast("int", VoidPtr(address))

    @property
    def _part(self) -> Part:
        """One that has left the scene says nothing, though a reader may still hold it."""
        return self._tree.parts.get(self._key) or Part(self._key, "", Role.NoRole, QRectF(), None)

    def parent(self) -> QAccessibleInterface:
        return self._tree.interface(self._part.parent)

    def text(self, which: QAccessible.Text) -> str:
        return self._part.name if which == QAccessible.Text.Name else ""

    def role(self) -> QAccessible.Role:
        return self._part.role

    def rect(self) -> QRect:
        rect = self._part.rect.toRect()
        return QRect(self._tree.view.mapToGlobal(rect.topLeft()), rect.size())

    def state(self) -> QAccessible.State:
        tree, state = self._tree, QAccessible.State()
        state.focusable = self._part.role == Role.ListItem
        state.focused = tree.cursor.is_shown and tree.cursor.key == self._key
        state.selected = self._key in tree.scene.selection + tree.cursor.held
        state.invisible = self._key not in self._tree.parts
        return state


def _make_interface(_class_name: str, thing: QObject) -> QAccessibleInterface | None:
    if isinstance(thing, _Node):
        return _PartInterface(thing)
    tree = thing.findChild(AccessibilityTree) if isinstance(thing, QGraphicsView) else None
    return _ViewInterface(tree) if tree else None


QAccessible.installFactory(_make_interface)
