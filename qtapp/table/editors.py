"""The editors of a table: one for each seat that is played through it, and one for onlookers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from qtapp.core.display import Display, Message
from qtapp.core.editor import AnyEditor
from qtapp.core.editor_parts import EditorParts
from qtapp.core.editor_saving import restore_editor, save_editor
from qtapp.core.errors import IllegalMove, Reason, Refusal
from qtapp.core.gestures import (
    COMMIT,
    HINT,
    Command,
    Declined,
    Gesture,
    Lift,
    Response,
    Submission,
    Tap,
)
from qtapp.core.snapshot import Snapshot
from qtapp.learning.mastery import Answer
from qtapp.table.answer_timer import AnswerTimer
from qtapp.table.hinter import Hinter, with_next_step
from qtapp.table.notifier import Notifier
from qtapp.table.referee import Referee
from qtapp.table.scheduler import Scheduler, Search

Seat = int | None
"""A player's number, or None for an onlooker."""


class Editors:
    """Hands gestures to a seat's editor, and the editor's moves to the referee."""

    def __init__(self, referee: Referee, scheduler: Scheduler, *, keeps_tidy: bool) -> None:
        self.changed: Notifier[[Seat]] = Notifier()
        """A seat's display has changed, within one snapshot."""
        self.edited: Notifier[[Seat]] = Notifier()
        """A seat's editor has something new to save."""
        self.refused: Notifier[[Seat]] = Notifier()
        self.answered: Notifier[[int, Answer]] = Notifier()
        self.hinted: Notifier[[]] = Notifier()
        self.by_seat: dict[Seat, AnyEditor] = {}
        self.before_move: dict[Seat, AnyEditor] = {}
        self.hinter: Hinter | None = None
        self.keeps_tidy = keeps_tidy
        self.parts = referee.setup.game.editor_parts() or EditorParts()
        self._referee, self._now = referee, scheduler.now
        self._search, self._answers = Search(scheduler), AnswerTimer(scheduler.now())
        referee.drafted.connect(self._follow_draft)
        referee.changed.connect(self._withdraw_old_warnings)

    def __getitem__(self, seat: Seat) -> AnyEditor:
        if seat not in self.by_seat:
            self.by_seat[seat] = self._watching(self._referee.setup.game.editor(self._at(seat)))
        return self.by_seat[seat]

    def restore(
        self, seat: int, saved: object, board: dict[str, Any], *, is_same_turn: bool = True
    ) -> None:
        """Take up what `save` gave, or else the `board` of the first release."""
        if saved:
            self.by_seat[seat] = restore_editor(self[seat], saved, is_same_turn=is_same_turn)
        elif board:
            editor = self.parts.read_legacy_board(self[seat], board)
            editor = editor if is_same_turn else editor.at_new_turn(editor)
            self.by_seat[seat] = editor.repaired().settled()
        self.share_draft(seat)

    def save(self, seats: Sequence[int]) -> dict[str, Any]:
        return {str(seat): save_editor(self[seat]) for seat in seats}

    def figures(self, seat: int) -> Mapping[str, int]:
        return self.parts.drill(self[seat]).figures

    def display(self, seat: Seat) -> Display:
        editor, hinter = self[seat], self.hinter
        display: Display = editor.display()
        is_searching = self._search.is_running and editor.snapshot.can_move
        if hinter:
            is_ready = display.commands[COMMIT].is_enabled and not self._remark(editor)
            hint = hinter.command(editor, is_ready=is_ready, is_searching=is_searching)
            display = replace(display, commands={**display.commands, HINT: hint})
        remark = Message("searching") if is_searching else self._remark(editor)
        return (
            replace(display, messages=(remark,)) if remark and not editor.state.reply else display
        )

    def handle(self, seat: Seat, gesture: Gesture) -> Response:
        if gesture == Command(HINT):
            return self._give_hint(seat)
        editor, response = self[seat].handle(gesture)
        self.put(seat, editor)
        if editor.state.is_warning and (response or not isinstance(gesture, Lift | Tap)):
            self.refused.emit(seat)
        if isinstance(response, Submission) and seat is not None:
            try:
                self._referee.submit(seat, editor.snapshot.state_id, response.move, response.layout)
            except IllegalMove as refusal:
                self.refuse(seat, refusal.reasons)
        return response

    def put(self, seat: Seat, editor: AnyEditor) -> None:
        """Replace a seat's editor with a later one."""
        before = self[seat]
        editor = self.hinter.without_spent_hint(editor) if self.hinter else editor
        self.by_seat[seat], drill = editor, self.parts.drill
        if answer := self._answers.follow(drill(before), drill(editor), self._now()):
            self.answered.emit(editor.view.turn, answer)
        if editor.state != before.state:
            self.share_draft(seat)
            self.edited.emit(seat)
        if editor.state != before.state or editor.watched != before.watched:
            self.changed.emit(seat)

    def refuse(self, seat: Seat, reasons: Sequence[Reason]) -> None:
        self.put(seat, self[seat].with_refusal(reasons))
        self.refused.emit(seat)

    def share_draft(self, seat: Seat) -> None:
        if (editor := self[seat]).snapshot.can_move and seat is not None:
            self._referee.share_draft(seat, editor.snapshot.state_id, editor.shared_draft())

    def follow_referee(self) -> None:
        """Give every editor the referee's present snapshot."""
        self._search.cancel()
        self.before_move = self.by_seat
        self.by_seat = {seat: x.following(self._at(seat)) for seat, x in self.by_seat.items()}

    def close(self) -> None:
        self._search.cancel()

    def _at(self, seat: Seat) -> Snapshot[Any]:
        snapshot, setup = self._referee.snapshot(seat), self._referee.setup
        return replace(
            snapshot,
            in_head=setup.players[snapshot.view.turn].in_head,
            says_no_play=setup.says_no_play,
            keeps_tidy=self.keeps_tidy,
        )

    def _remark(self, editor: AnyEditor) -> Message | None:
        if editor.state.is_untouched or not (editor.snapshot.can_move and self.parts.hints):
            return None
        move = self.parts.hints.drafted_move(editor)
        return None if move is None else self._referee.remark_on(move)

    def _give_hint(self, seat: Seat) -> Response:
        editor, hinter = self[seat], self.hinter
        if not (hinter and editor.snapshot.can_move) or self._search.is_running:
            return Declined()
        if (hint := editor.state.hint) is None:
            self._search.start(hinter.search(editor), partial(self._take_hint, hinter, seat))
            self.by_seat[seat] = editor.with_reply()
            self.changed.emit(seat)
        elif hint.is_marked:
            editor = with_next_step(editor, hinter.hints)
            # What the player must do next is said too: give a result, or end the turn.
            if self.parts.drill(editor).question or hinter.hints.is_spent(editor, hint):
                editor = editor.with_reply(*editor.state.reply, *editor.build_display().messages)
            self.put(seat, editor)
        else:
            self.put(seat, hinter.with_marks(editor))
        return None

    def _take_hint(self, hinter: Hinter, seat: Seat, move: object) -> None:
        self.put(seat, hinter.with_found(self[seat], move))
        if move is not None:
            self.hinted.emit()
        self.changed.emit(seat)

    def _watching(self, editor: AnyEditor) -> AnyEditor:
        """People who share a screen do not watch each other's drafts: they take turns at it."""
        guests, view = self._referee.setup.guests, editor.view
        is_elsewhere = view.turn != view.seat and (view.turn in guests or view.seat in guests)
        return editor.watching(self._referee.draft) if is_elsewhere else editor

    def _follow_draft(self) -> None:
        for seat, editor in list(self.by_seat.items()):
            if (watching := self._watching(editor)).watched != editor.watched:
                self.by_seat[seat] = watching
                self.changed.emit(seat)

    def _withdraw_old_warnings(self) -> None:
        """Those that told of a pause or a lost connection."""
        for seat, editor in list(self.by_seat.items()):
            is_old = any(x.code in (Refusal.OFFLINE, Refusal.PAUSED) for x in editor.state.reply)
            if is_old and self._referee.is_reachable:
                self.put(seat, editor.with_reply())
