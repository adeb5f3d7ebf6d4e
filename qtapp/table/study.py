"""Tables that are only looked at: the review of a match, and the solution of a position."""

from dataclasses import replace
from functools import partial
from typing import Any

from qtapp.core.coach import Finding
from qtapp.core.display import Message
from qtapp.core.editor import AnyEditor
from qtapp.core.editor_state import Hint
from qtapp.core.game import AnyGame, coach_of
from qtapp.core.layout import Layout, read_layout
from qtapp.core.players import Player
from qtapp.core.questions import Position
from qtapp.core.record import Record
from qtapp.core.setup import Setup
from qtapp.learning.review import turns_of
from qtapp.table.client import Client
from qtapp.table.exercise import PositionReferee
from qtapp.table.hinter import with_next_step
from qtapp.table.reviewer import Reviewer
from qtapp.table.scheduler import Scheduler, Search
from qtapp.table.table import Table


def _client_of(referee: PositionReferee, scheduler: Scheduler) -> Client:
    table = Table(referee, scheduler)
    table.editors.hinter = None
    return Client(table, [0])


def _explain(client: Client, move: object) -> tuple[Message, Hint[Any] | None]:
    hints = client.table.editors.parts.hints
    if hints is None or move is None:
        return Message("too-long-to-solve"), None
    return hints.explain(client.editor, move)


class Review:
    """A match, one turn at a time. `at` counts the moves made before the position shown."""

    def __init__(self, record: Record, scheduler: Scheduler) -> None:
        setup, self.match, self.extras = record.setup, record.replay(), record.extras
        self.own_seats = setup.humans or list(range(len(setup.players)))
        """Those of the people at this screen or, with none, everybody's."""
        self.at = next(iter(turns_of(self.match, self.own_seats)), 0)
        self.is_at_summary = True
        self._layouts: list[Layout] = []
        self._referee = PositionReferee(setup, *self._position())
        self.client = _client_of(self._referee, scheduler)
        self.reviewer, self._search = Reviewer(self.match, scheduler), Search(scheduler)
        self.reviewer.advanced.connect(self.client.changed.emit)
        self.client.table.closed.connect(self.reviewer.search.cancel)
        self.reviewer.start()

    @property
    def missed(self) -> Finding | None:
        """The finding of the turn shown, if a larger play was there."""
        finding = self.reviewer.findings.get(self.at + 1)
        return finding if finding and finding.had_more else None

    def go_to(self, at: int) -> None:
        self.at, self.is_at_summary = at, False
        self._search.cancel()
        self._referee.show(*self._position())

    def show_summary(self) -> None:
        self.is_at_summary = True
        self.client.changed.emit()

    @property
    def steps_left(self) -> int | None:
        """Those of the best play that are still to be shown; None until it has been asked for."""
        hint, draft = self.client.editor.state.hint, self.client.editor.draft
        return (
            len(hint.drafts) - 1 - hint.drafts.index(draft)
            if hint and draft in hint.drafts
            else None
        )

    def show_best_play(self) -> None:
        """Its next step."""
        editors, editor = self.client.table.editors, self.client.editor
        if editor.state.hint and editors.parts.hints:
            editors.put(0, with_next_step(editor, editors.parts.hints))
        else:
            self._search.start(partial(self.match.game.advise, editor.view), self._show)

    def _position(self) -> tuple[Any, Layout]:
        """The view of the player in turn, and where the pieces lay on their screen."""
        game, states, layouts = self.match.game, self.match.states, self._layouts
        for at in range(len(layouts), self.at + 1):
            before = game.view(states[at - 1], None) if at and not states[at - 1].outcome else None
            last = layouts[-1] if before else ()
            seen = read_layout(self.extras.seen[str(at)]) if str(at) in self.extras.seen else None
            layouts.append(game.lay_out(before, last, game.view(states[at], None), seen))
        return game.view(states[self.at], states[self.at].turn), layouts[self.at]

    def _show(self, move: object) -> None:
        editors, (message, hint) = self.client.table.editors, _explain(self.client, move)
        editor = editors[0].with_state(hint=hint).with_reply(message)
        editors.put(
            0, with_next_step(editor, editors.parts.hints) if editors.parts.hints else editor
        )


class Solution:
    """The best play in a position, as steps to go through. The search starts at once."""

    def __init__(self, game: AnyGame, position: Position, scheduler: Scheduler) -> None:
        view = game.view(coach_of(game).set_up(position), 0)
        layout = game.lay_out(None, (), view, None)
        self.client = _client_of(
            PositionReferee(Setup(game, (Player(),) * 2), view, layout), scheduler
        )
        self.verdict = Message("searching")
        self._start: AnyEditor | None = None
        self.client.table.closed.connect(
            scheduler.run_elsewhere(partial(game.advise, view), self._take)
        )

    @property
    def step(self) -> int:
        return len(self.client.editor.state.history.past)

    @property
    def last_step(self) -> int:
        hint = self.client.editor.state.hint
        return len(hint.drafts) if hint else 0

    def go_to(self, step: int) -> None:
        editors = self.client.table.editors
        if editors.parts.hints and self._start:
            editor = self._start
            for _ in range(max(0, min(step, self.last_step))):
                editor = with_next_step(editor, editors.parts.hints)
            editors.put(0, editor)

    def _take(self, move: object) -> None:
        self.verdict, hint = _explain(self.client, move)
        if hint:
            self._start = self.client.editor.with_state(hint=replace(hint, is_marked=True))
            self.go_to(0)
        self.client.changed.emit()
