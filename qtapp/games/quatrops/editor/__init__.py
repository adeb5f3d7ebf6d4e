"""The Quatr'Opérations editor: the line being built, the sums answered, and the draw kept."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from qtapp.core.display import (
    LAST_MOVE,
    CommandState,
    Keys,
    Mark,
    Message,
    Piece,
    Place,
    Preview,
    seat_source,
)
from qtapp.core.editor import Editor
from qtapp.core.errors import IllegalMove
from qtapp.core.gestures import BACKSPACE, COMMIT, ENTER, IDLE, Declined, Submission
from qtapp.core.history import History
from qtapp.core.limit import Limit
from qtapp.core.snapshot import SharedDraft, Snapshot
from qtapp.games.quatrops.cards import FACE_DOWN, VALUES, Card, Operation, Sign, Step
from qtapp.games.quatrops.draft import Line
from qtapp.games.quatrops.editor import display, keyboard
from qtapp.games.quatrops.editor.display import ANSWER, DRAW, HAND, LINE, MINUS, STOCK, TELL
from qtapp.games.quatrops.editor.keyboard import Typed, Typing
from qtapp.games.quatrops.editor.saved_state import QuatropsState
from qtapp.games.quatrops.helping import easiest_play, number_line
from qtapp.games.quatrops.rules import Reward
from qtapp.games.quatrops.state import Dealt, NewDraw, Pass, Passed, Play, View
from qtapp.games.quatrops.sums import Sum
from qtapp.games.quatrops.wire import WIRE, is_valid_line

_FACE_DOWN_KEY = 99
"""It is no card's id, and no operation's key."""
_KEYS_A_DRAW = 100
_ENTRY = re.compile("-?[0-9]{0,5}")
"""The largest result, in a sprint, is below 1000 × 10 × 10."""


@dataclass(frozen=True)
class QuatropsEditor(Editor[View, Line, display.QuatropsDisplay]):
    """A card that is tapped, or dropped on the line, joins it. Dropped elsewhere, it goes back."""

    state: QuatropsState
    state_type = QuatropsState
    codec = WIRE.codec

    @staticmethod
    def first_draft(snapshot: Snapshot[View]) -> Line:
        return Line()

    def at_new_turn(self, before: Self) -> Self:
        taken = None if before.snapshot.can_move else self.state.taken
        taken = next((card for card in self.view.hand if card not in before.view.hand), taken)
        if self.snapshot.has_jumped or isinstance(self.view.last, Dealt):
            taken = None
        state = QuatropsState(History(Line()), taken=taken, figures=self.state.figures)
        return replace(self, state=state, watched=None)

    def with_history(self, history: History[Line]) -> Self:
        return self.with_state(history=history, joker=history.now.open_joker, entry="", typing=None)

    # Gestures.

    def check_lift(self, keys: Keys) -> None:
        self.require_turn()
        if not self._cards().keys() >= set(keys):
            raise IllegalMove.because("stays-on-table")

    def drop(self, keys: Keys, place: Place) -> Self:
        self.require_turn()
        return self.with_draft(self._after_drop(keys, place))

    def send(self, keys: Keys) -> Self:
        return self.drop(keys, Place(HAND if self._is_on_line(keys[0]) else LINE, 0, len(Sign)))

    def is_sent_by_tap(self, key: int) -> bool:
        return self.snapshot.can_move and key in self._cards() and not self._is_on_line(key)

    def tap(self, key: int) -> Self:
        if self.is_sent_by_tap(key):
            return self.with_reply().send((key,))
        card = self._cards().get(key)
        is_own = self.snapshot.can_move and self._is_on_line(key)
        if is_own and isinstance(card, Operation) and card.is_joker:
            return self.with_state(joker=card, entry="").with_reply()
        return self

    def run(self, command: str) -> Self | Submission:
        moves = {COMMIT: self.draft.move, IDLE: Pass(), display.NEW_DRAW: NewDraw()}
        if command == display.KEEP:
            return self.with_state(has_kept_draw=True)
        return Submission(moves[command]) if command in moves else self._press(command)

    def type_character(self, character: str) -> Self | Submission | Declined:
        """A digit means what the line is waiting for: a card, an operation's value, or a result."""
        text, keypad = keyboard.meaning(character), self._keypad()
        typing = self.state.typing or Typing()
        if typed := keyboard.type_after_bracket(self.draft, self.view, typing, character):
            editor = self._with_typed(typed)
        elif character == "(" and (typing.operation or not self.asked):
            editor = self._with_digit(text)
            typing = keyboard.noting_bracket(typing, editor.state.typing or Typing())
            editor = editor.with_state(typing=typing)
            if typing.bracket is keyboard.Bracket.LEADING:
                editor = editor.with_reply()
        elif text in (ENTER, "="):
            result = self.run_command(ANSWER if ANSWER in keypad or text == "=" else COMMIT)
            return self if isinstance(result, Declined) else result
        elif after := self._with_key(text):
            editor = after
        else:
            return Declined()
        return editor.with_state(typing=editor.state.typing or Typing())

    def preview(self, keys: Keys, place: Place) -> Preview | None:
        zones = self._zones(self._after_drop(keys, place)).items()
        return Preview(
            {each.key: Place(zone, 0, each.column) for zone, own in zones for each in own}
        )

    def is_target(self, key: int) -> bool:
        return key == self.view.top.id or self._is_on_line(key)

    # What is shown.

    def build_display(self) -> display.QuatropsDisplay:
        line, view, can_move = self.draft, self.view, self.snapshot.can_move
        results, failure = line.working(view.rules)
        slot = 0 if line.card is None else len(line.steps) + 1
        why_not = next(reversed(display.line_faults(line, view)), None)
        if self.asked:
            why_not = display.about_sum("question", self.asked)
        commands = {
            COMMIT: CommandState("play", can_move and not why_not, why_not if can_move else None),
            IDLE: CommandState("pass", can_move),
            **self._keypad(),
        }
        if self._is_choosing:
            commands |= {
                display.KEEP: CommandState(display.KEEP),
                display.NEW_DRAW: CommandState(display.NEW_DRAW),
            }
        # The player who is working them out may be able to see this screen.
        hides_results = self.snapshot.in_head and not can_move and bool(self.snapshot.log)
        is_known = bool(results) and not (failure or self.asked or hides_results)
        hard = self._hard_sum
        return display.QuatropsDisplay(
            zones=self._zones(line),
            commands=commands,
            messages=self._messages(),
            stock=view.stock,
            signs=tuple(each.sign for each in view.draw),
            hand_size=len(view.hand),
            notes=() if hides_results else display.notes(line, view, self.state, self.asked),
            next_slot=slot if can_move and slot <= len(view.draw) else None,
            is_equal=results[-1] == view.top.number if is_known else None,
            reward=Reward.of(len(line.steps)) if line.steps else None,
            number_line=tuple(number_line(hard)) if hard else (),
            counting_from=hard.number if hard else None,
            asked=None if self.state.joker else self.asked,
            entry=self.state.entry,
        )

    def key_of(self, operation: Operation) -> int:
        """Each draw has keys of its own, so that a new one looks new."""
        log = self.snapshot.log
        drawn_at = (at for at in reversed(range(len(log))) if not isinstance(log[at], Passed))
        return _KEYS_A_DRAW * (1 + next(drawn_at, 0)) + self.view.draw.index(operation)

    # Sharing and saving.

    def shared_draft(self) -> SharedDraft:
        return SharedDraft(self.draft.as_others_see_it())

    def is_valid_draft(self, draft: Line) -> bool:
        is_own = draft.card in (None, *self.view.hand) and not draft.is_face_down
        return is_own and is_valid_line(draft, self.view)

    def repaired(self) -> Self:
        state = self.state
        jokers = [each for each in state.history.now.operations if each.is_joker]
        is_valid_entry = not state.entry if state.joker else _ENTRY.fullmatch(state.entry)
        is_valid = is_valid_entry and state.joker in (None, *jokers)
        return self if is_valid else self.with_history(state.history)

    @property
    def no_play(self) -> Message:
        """What to tell a player who has no play with this draw."""
        return Message("try-new-draw" if self._is_choosing else "no-play")

    @property
    def _is_choosing(self) -> bool:
        return self.snapshot.can_move and self.view.may_redraw and not self.state.has_kept_draw

    @property
    def asked(self) -> Sum | None:
        """The sum whose result the player must give."""
        rules, largest = self.view.rules, self.snapshot.largest_asked
        is_asking = self.snapshot.can_move and self.snapshot.in_head
        return self.state.unanswered(rules, largest) if is_asking else None

    @property
    def _hard_sum(self) -> Sum | None:
        """The one being asked, if the player needs help with it."""
        asked = self.asked
        return asked if asked and self.state.tries_at(asked) >= display.TRIES_BEFORE_HELP else None

    def _cards(self) -> dict[int, Card | Operation]:
        """Those that can be moved, by key."""
        drawn = {self.key_of(each): each for each in self.view.draw}
        return {card.id: card for card in self.view.hand} | drawn

    def _is_on_line(self, key: int) -> bool:
        return key in self._keys_on_line

    @cached_property
    def _keys_on_line(self) -> set[int]:
        return {each.key for each in self._zones(self.draft)[LINE]}

    def _after_drop(self, keys: Keys, place: Place) -> Line:
        line, joins = self.draft, place.zone == LINE
        for column, card in enumerate(map(self._cards().get, keys), round(place.column)):
            if isinstance(card, Card) and (joins or card == line.card):
                line = line.with_card(card if joins else None)
            elif isinstance(card, Operation):
                line = (
                    line.with_operation(card, max(0, column - 1)) if joins else line.without(card)
                )
        return line

    def _zones(self, line: Line) -> dict[str, tuple[Piece, ...]]:
        view, taken = self.view, self.state.taken

        def piece(key: int, face: int | Step | str, column: int, source: str = "") -> Piece:
            is_new = taken in view.hand and taken == (face, key)
            mark = (
                Mark.HINT if key in self.state.hinted_pieces else Mark.NEWS if is_new else Mark.NONE
            )
            return Piece(key, face, 0, column, mark, source or (STOCK if is_new else ""))

        player = "" if self.snapshot.can_move else seat_source(view.turn)
        first = (piece(line.card.id, line.card.number, 0, player),) if line.card else ()
        if line.is_face_down:
            first = (piece(_FACE_DOWN_KEY, FACE_DOWN, 0, player),)
        dealt_from = STOCK if isinstance(view.last, Dealt) else ""
        return {
            DRAW: tuple(
                piece(self.key_of(each), Step.of(each), column)
                for column, each in enumerate(view.draw)
                if each not in line.operations
            ),
            LINE: first
            + tuple(
                piece(self.key_of(step.operation), step, at)
                for at, step in enumerate(line.steps, 1)
            ),
            display.TARGET: (piece(view.top.id, view.top.number, 0, STOCK),),
            HAND: tuple(
                piece(card.id, card.number, column, dealt_from)
                for column, card in enumerate(sorted(view.hand))
                if card != line.card
            ),
        }

    def _keypad(self) -> dict[str, CommandState]:
        if self.snapshot.can_move and self.state.joker:
            return {str(value): CommandState(str(value)) for value in VALUES}
        if not self.asked:
            return {}
        keys = (
            (*display.DIGITS, MINUS, display.ERASE)
            if self.view.rules.negatives
            else (*display.DIGITS, display.ERASE)
        )
        answer = CommandState(ANSWER, self.state.entry.lstrip("-").isdigit())
        tell = {TELL: CommandState(TELL)} if self._hard_sum else {}
        return {key: CommandState(key) for key in keys} | {ANSWER: answer} | tell

    def _messages(self) -> tuple[Message, ...]:
        if not self.snapshot.can_move:
            return (LAST_MOVE,)
        if self.state.joker:
            return (Message("joker-value"),)
        if asked := self.asked:
            return display.question(asked, self.state.answers_to(asked))
        if not self.state.is_untouched:
            return (display.advice(self.draft, self.view, is_match=bool(self.snapshot.log)),)
        if self.snapshot.says_no_play and not isinstance(easiest_play(self.view, 0, Limit()), Play):
            return LAST_MOVE, self.no_play
        target = {"target": self.view.top.number}
        return LAST_MOVE, Message("keep-or-redraw" if self._is_choosing else "make-target", target)

    def _press(self, key: str) -> Self:
        """A key of the keypad."""
        state, asked, entry = self.state, self.asked, self.state.entry
        if state.joker:
            return self.with_draft(self.draft.with_value(state.joker, int(key)))
        if asked and key in (ANSWER, TELL):
            if key == TELL:
                editor, code = self.with_state(told=(*state.told, asked), entry=""), "told"
            else:
                editor, code = replace(self, state=state.with_answer(asked)), "right"
            if editor.asked == asked:
                return editor.with_reply(*editor._messages(), is_warning=True)
            result = display.about_sum(code, asked, result=asked.result)
            return editor.with_reply(result, *editor._messages())
        if key == MINUS:
            entry = entry[1:] if entry.startswith("-") else f"-{entry}"
        else:
            entry = entry[:-1] if key == display.ERASE else entry + key
        return self.with_state(entry=entry) if _ENTRY.fullmatch(entry) else self

    def _with_key(self, text: str) -> Self | None:
        """After a digit, a sign or Backspace is typed. None if the character means nothing."""
        keypad, entry = self._keypad(), self.state.entry
        if text in display.DIGITS:
            return self._with_digit(text)
        if text == "-" and MINUS in keypad and not entry:
            return self._press(MINUS)
        if text in tuple(Sign):
            editor = self._press(ANSWER) if ANSWER in keypad and keypad[ANSWER].is_enabled else self
            return editor._with_typed(keyboard.type_sign(self.draft, self.view, Sign(text)))
        if text == BACKSPACE and entry:
            return self._press(display.ERASE)
        if text == BACKSPACE:
            return self._with_typed(keyboard.type_backspace(self.draft))
        return self if text in (" ", ")") and self.state.typing else None

    def _with_digit(self, digit: str) -> Self:
        line, typing = self.draft, self.state.typing or Typing()
        longer = typing.operation and typing.operation._replace(value=int(typing.number + digit))
        is_value = not typing.number or (longer in self.view.draw and not self.state.entry)
        if typing.operation in line.operations and typing.operation and is_value:
            value = int(typing.number + digit)
            return self._with_typed(keyboard.type_value(line, self.view, typing.operation, value))
        if digit in self._keypad():
            return self._press(digit)
        if not line.steps or not line.card or typing.number:
            return self._with_typed(keyboard.type_card(line, self.view, typing.number, digit))
        return self

    def _with_typed(self, typed: Typed) -> Self:
        line, typing, remark = typed
        editor = self.with_draft(line).with_state(typing=typing)
        return editor.with_reply(remark, is_warning=remark.code != "typing") if remark else editor
