"""The check of a page's gesture, before a client gets it."""

from qtapp.core.codec import require
from qtapp.core.gestures import Command, Drop, Gesture, Insert, Send, Tap
from qtapp.net.messages import Act
from qtapp.table.client import Client

_LARGEST_GRID = 99


def gesture_of(act: Act, client: Client) -> Gesture | None:
    """None unless it is about what the client now shows. Raises `BadInput` if no page makes it."""
    gesture = act.gesture
    if isinstance(gesture, Command):
        return gesture if act.state == client.shown.state_id else None
    zones = client.editor.display().zones
    if isinstance(gesture, Drop):
        zone, row, column = gesture.place
        require(
            zone in zones and 0 <= row < _LARGEST_GRID and -1 <= column < _LARGEST_GRID, "place"
        )
    keys = gesture.keys if isinstance(gesture, Drop | Insert | Send) else None
    require(keys is None or 0 < len(keys) == len(set(keys)), "list of pieces")
    named = {gesture.key} if isinstance(gesture, Tap) else set(keys or ())
    named |= {gesture.anchor} if isinstance(gesture, Insert) else set()
    return gesture if named <= {x.key for pieces in zones.values() for x in pieces} else None
