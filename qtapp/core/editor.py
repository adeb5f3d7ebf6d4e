"""The contract of an editor: all that one player has arranged and not yet committed."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from qtapp.core import gestures
from qtapp.core.codec import CODEC, Codec
from qtapp.core.display import CommandState, Display, Keys, Message, Place, Preview
from qtapp.core.editor_state import D, EditorState
from qtapp.core.errors import IllegalMove, Refusal
from qtapp.core.gestures import REDO, RESET, UNDO, Declined, NeedsPlace, Response, Submission
from qtapp.core.history import History
from qtapp.core.layout import Layout
from qtapp.core.protocols import V
from qtapp.core.snapshot import SharedDraft, Snapshot

P = TypeVar("P", bound=Display)


@dataclass(frozen=True)
class Editor(ABC, Generic[V, D, P]):
    """Takes gestures and gives a display, for one seat. Every change returns a new editor.

    `D` is the game's draft, and `P` its display. A game says what its pieces and its own commands
    do, and refuses a gesture by raising `IllegalMove`.
    """

    snapshot: Snapshot[V]
    state: EditorState[D]
    watched: D | None = None
    """The draft of a player at another screen, whose turn it is."""

    state_type: ClassVar[Any]
    """`EditorState[D]`, or the game's subclass of it."""
    codec: ClassVar[Codec] = CODEC

    @classmethod
    def start(cls, snapshot: Snapshot[V]) -> Self:
        return cls(snapshot, cls.state_type(History(cls.first_draft(snapshot)))).settled()

    # What each game provides.

    @staticmethod
    @abstractmethod
    def first_draft(snapshot: Snapshot[V]) -> D:
        """The draft with which a turn begins."""

    @abstractmethod
    def is_valid_draft(self, draft: D) -> bool:
        """Whether a draft from a file could have been built in this turn."""

    @abstractmethod
    def build_display(self) -> P:
        """The pieces, the game's own commands, and the usual message."""

    @abstractmethod
    def drop(self, keys: Keys, place: Place) -> Self: ...

    @abstractmethod
    def run(self, command: str) -> Self | Submission:
        """Carry out one of the game's own commands. Called only when it is enabled."""

    # What a game may provide.

    def check_lift(self, keys: Keys) -> None:
        self.require_turn()

    def send(self, keys: Keys) -> Self | NeedsPlace:
        """By default a double click only selects."""
        return NeedsPlace()

    def insert(self, keys: Keys, anchor: int, *, is_after: bool) -> Self:
        """By default it is a drop on that piece."""
        for zone, pieces in self.display().zones.items():
            for each in pieces:
                if each.key == anchor:
                    return self.drop(keys, Place(zone, each.row, each.column + is_after))
        return self

    def is_sent_by_tap(self, key: int) -> bool:
        """Whether one click moves this piece, rather than selecting it."""
        return False

    def tap(self, key: int) -> Self:
        return self

    def type_character(self, character: str) -> Self | Submission | Declined:
        return Declined()

    def preview(self, keys: Keys, place: Place) -> Preview | None:
        """What a drop would do; None if the pieces may not go there."""
        return None

    def pieces_from(self, key: int) -> Keys:
        """A piece and those to its right that can come along."""
        return (key,)

    def is_target(self, key: int) -> bool:
        """Whether a click on this piece says where the selection goes, rather than selecting it."""
        return False

    def settled(self) -> Self:
        """With the game's own fields in line with the draft. It follows every change."""
        return self

    def repaired(self) -> Self:
        """With whatever a file got wrong in the game's own fields put right."""
        return self

    def is_first_draft(self, draft: D) -> bool:
        return draft == self.first_draft(self.snapshot)

    def arranged_like(self, other: Self) -> Self:
        """With what is public where another editor on the same screen shows it."""
        return self

    def first_layout(self) -> Layout:
        """Where the player saw the view's pieces when the turn began."""
        return self.snapshot.layout

    def shared_draft(self) -> SharedDraft:
        """The draft as others see it. It is played if it is a legal move when time runs out."""
        return SharedDraft(self.draft)

    def watching(self, shared: SharedDraft | None) -> Self:
        return replace(self, watched=shared.pieces if shared else None)

    def following(self, snapshot: Snapshot[V]) -> Self:
        """At a later snapshot. One with another state id begins a new turn."""
        later = replace(self, snapshot=snapshot)
        return later if snapshot.state_id == self.snapshot.state_id else later.at_new_turn(self)

    def at_new_turn(self, before: Self) -> Self:
        """Without what belonged to the last turn."""
        fresh = EditorState(History(self.first_draft(self.snapshot)))
        return replace(self, watched=None).with_state(**vars(fresh))

    # What all games share.

    @property
    def view(self) -> V:
        return self.snapshot.view

    @property
    def draft(self) -> D:
        return self.state.history.now if self.watched is None else self.watched

    def with_state(self, **changes: Any) -> Self:
        return replace(self, state=replace(self.state, **changes))

    def with_history(self, history: History[D]) -> Self:
        return self.with_state(history=history)

    def with_draft(self, draft: D) -> Self:
        """With one more step that can be undone."""
        return self.with_history(self.state.history.then(draft))

    def with_reply(self, *messages: Message, is_warning: bool = False) -> Self:
        return self.with_state(reply=messages, is_warning=is_warning)

    def with_refusal(self, reasons: Iterable[Message]) -> Self:
        """Warning of the first reason. After the round, there is no turn to wait for."""
        first = next(iter(reasons))
        is_moot = first.code == Refusal.NOT_YOUR_TURN and self.view.outcome
        return self if is_moot else self.with_reply(first, is_warning=True)

    def require_turn(self) -> None:
        if not self.snapshot.can_move:
            raise IllegalMove.because(Refusal.NOT_YOUR_TURN)

    def display(self) -> P:
        state, display, can_move = self.state, self.build_display(), self.snapshot.can_move
        steps = {
            UNDO: CommandState(UNDO, can_move and bool(state.history.past)),
            REDO: CommandState(REDO, can_move and bool(state.history.future)),
            RESET: CommandState(RESET, can_move and not state.is_untouched),
        }
        return replace(
            display,
            commands={**display.commands, **steps},
            messages=state.reply or display.messages,
            is_warning=state.is_warning,
        )

    def handle(self, gesture: gestures.Gesture) -> tuple[Self, Response]:
        """The editor after a gesture, and what its owner must do about it."""
        editor = self if isinstance(gesture, gestures.Lift | gestures.Tap) else self.with_reply()
        try:
            result = editor._dispatch(gesture)
        except IllegalMove as refusal:
            return self.with_refusal(refusal.reasons), Declined()
        if isinstance(result, Declined):
            return self, result
        if isinstance(result, NeedsPlace):
            return editor.with_reply(*result.messages), result
        return (editor, result) if isinstance(result, Submission) else (result.settled(), None)

    def run_command(self, name: str) -> Self | Submission | Declined:
        """Carry out any command of the display. One that is off says why, if it knows."""
        display, history = self.display(), self.state.history
        command = display.commands.get(name)
        steps = {UNDO: history.undone, REDO: history.redone, RESET: history.reset}
        if command and command.why_not:
            reasons = display.messages if command.why_not in display.messages else [command.why_not]
            return self.with_reply(*reasons, is_warning=True)
        if not (command and command.is_enabled):
            return Declined()
        return self.with_history(steps[name]()) if name in steps else self.run(name)

    def _dispatch(self, gesture: gestures.Gesture) -> Self | Submission | Declined | NeedsPlace:
        match gesture:
            case gestures.Lift(keys):
                self.check_lift(keys)
                return self
            case gestures.Drop(keys, place):
                return self.drop(keys, place)
            case gestures.Insert(keys, anchor, is_after):
                return self.insert(keys, anchor, is_after=is_after)
            case gestures.Send(keys):
                return self.send(keys)
            case gestures.Tap(key):
                return self.tap(key)
            case gestures.Type(character) if self.snapshot.can_move:
                return self.type_character(character)
            case gestures.Command(name):
                return self.run_command(name)
        return Declined()


AnyEditor = Editor[Any, Any, Any]
