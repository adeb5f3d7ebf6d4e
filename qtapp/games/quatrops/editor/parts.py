"""What stands beside the Quatr'Opérations editor: its hints, its drill and its animation."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from qtapp.core.display import Keys, Message
from qtapp.core.editor_parts import FLY, Advisor, Animator, Drill, EditorParts, Frame, Hints
from qtapp.core.editor_state import Hint
from qtapp.core.limit import Limit
from qtapp.games.quatrops.draft import Line
from qtapp.games.quatrops.editor import QuatropsEditor, display
from qtapp.games.quatrops.editor.legacy_board import read_legacy_board
from qtapp.games.quatrops.helping import easiest_play
from qtapp.games.quatrops.rules import Reward
from qtapp.games.quatrops.state import Dealt, Move, Play, Played
from qtapp.games.quatrops.sums import fact_of, sums

MISSES_TURN = "misses-turn"
"""The cue that a `seat` misses its turn."""
_STEP_MS = 1700
"""Time for a child to check one step."""
_LOOK_MS = 1200


class QuatropsHints(Hints[QuatropsEditor]):
    """The easiest play first. Once the line is a play, the easiest that is better."""

    def search(self, editor: QuatropsEditor, advisor: Advisor) -> Callable[[Limit], object]:
        return partial(easiest_play, editor.view, _length_of_play(editor))

    def drafted_move(self, editor: QuatropsEditor) -> Play | None:
        return editor.draft.move

    def explain(self, editor: QuatropsEditor, move: Move) -> tuple[Message, Hint[Line] | None]:
        if not isinstance(move, Play):
            return Message("no-better") if _length_of_play(editor) else editor.no_play, None
        keys = move.card.id, *(editor.key_of(step.operation) for step in move.steps)
        lines = tuple(Line(move.card, move.steps[:end]) for end in range(len(move.steps) + 1))
        code = "can-play-better" if _length_of_play(editor) else "can-play"
        return Message(code, {"count": len(move.steps)}), Hint(keys, lines)

    def describe(self, editor: QuatropsEditor, draft: Line) -> tuple[Message, Keys]:
        """A player who works in their head is not told the result."""
        if not (done := sums(draft, editor.view.rules)):
            card = draft.card or editor.view.top
            return Message("step-card", {"card": card.number}), (card.id,)
        code = "step-operation" if editor.snapshot.in_head else "step-sum"
        sentence = display.about_sum(code, done[-1], result=done[-1].result)
        return sentence, (editor.key_of(done[-1].step.operation),)


class QuatropsAnimator(Animator[QuatropsEditor]):
    """A calculation that nobody has watched being laid comes step by step."""

    def latest_move(
        self, before: QuatropsEditor, after: QuatropsEditor, *, is_unseen: bool
    ) -> list[Frame]:
        event, is_own, frames = after.view.last, before.snapshot.can_move, []
        if is_unseen and not (is_own or isinstance(event, Dealt)):
            frames.append(Frame(before.display(), _LOOK_MS, before.view.last))
        if not isinstance(event, Played):
            return frames
        if (is_unseen or not is_own) and {x.operation for x in event.steps} <= {*before.view.draw}:
            steps = _calculation(before, event)
            frames += [*(steps if is_unseen else ()), steps[-1]._replace(ms=_LOOK_MS)]
        if event.skipped is not None:
            frames.append(Frame(cue=Message(MISSES_TURN, {"seat": event.skipped})))
        elif Reward.of(len(event.steps)) is Reward.TAKE_A_CARD and event.seat != after.view.seat:
            cue = Message(FLY, {"source": display.STOCK, "seat": event.seat, "count": 1})
            frames.append(Frame(cue=cue))
        return frames

    def earlier_move(self, editor: QuatropsEditor, at: int) -> list[Frame]:
        now, event = editor.snapshot, editor.snapshot.log[at]
        view = replace(now.view_after(at - 1) or now.view, hand=now.view.hand)
        then = QuatropsEditor.start(replace(now, view=view, log=now.log[:at], can_move=False))
        if isinstance(event, Played):
            return _calculation(then, event)
        return [Frame(then.display(), _LOOK_MS)]


def _calculation(before: QuatropsEditor, played: Played) -> list[Frame]:
    """Step by step, over the view from before it."""
    snapshot, frames = replace(before.snapshot, can_move=False, in_head=False), []
    for count in range(len(played.steps) + 1):
        line = Line(played.card, played.steps[:count])
        watcher = replace(before, snapshot=snapshot, watched=line)
        shown = watcher.with_reply(*display.working(played.seat, line, before.view)).display()
        frames.append(Frame(shown, _STEP_MS))
    return frames


def _length_of_play(editor: QuatropsEditor) -> int:
    return 0 if display.line_faults(editor.draft, editor.view) else len(editor.draft.steps)


def _drill(editor: QuatropsEditor) -> Drill:
    answers = [(fact_of(asked), given) for asked, given in editor.state.answers]
    state = editor.state
    return Drill(editor.asked and fact_of(editor.asked), answers, state.figures, state.tries)


PARTS = EditorParts(QuatropsHints(), QuatropsAnimator(), _drill, read_legacy_board)
