"""Climb: the smallest game that the app can hold, with none of the optional parts.

Each player lays a card higher than the top one, or passes, which clears the pile.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from qtapp.art.painting import draw_text, fill, part
from qtapp.art.piece_art import PieceArt
from qtapp.core.display import LAST_MOVE, CommandState, Display, Message, Piece
from qtapp.core.editor import Editor
from qtapp.core.editor_state import EditorState
from qtapp.core.errors import BadInput, IllegalMove
from qtapp.core.game import Game
from qtapp.core.gestures import COMMIT, IDLE, Submission
from qtapp.core.options import Whole, read_options
from qtapp.core.seats import with_seat
from qtapp.core.standing import Outcome
from qtapp.text.shared import GameText, LevelText, OptionText
from qtapp.ui.board.board import Board
from qtapp.ui.board.cover import Cover
from qtapp.ui.board.presentation import Presentation
from qtapp.ui.widgets.layouts import set_geometries

DECK, HAND, MOST_PASSES = 20, 4, 12


class Card(NamedTuple):
    number: int
    id: int


class Rules(NamedTuple):
    rounds: int = 1


class Event(NamedTuple):
    seat: int
    number: int | None = None


START = Event(0)


@dataclass(frozen=True)
class State:
    hands: tuple
    stock: tuple
    pile: tuple = ()
    top: int = 0
    passes: int = 0
    turn: int = 0
    last: Event = START
    outcome: Outcome | None = None


class View(NamedTuple):
    seat: int | None
    hand: tuple
    counts: tuple
    top: int
    turn: int
    last: Event
    outcome: Outcome | None
    revealed: tuple


def playable(view):
    return sorted(card.number for card in view.hand if card.number > view.top)


class Climb(Game):
    """A move is the number of the card to lay, or 0 to pass."""

    name, players, options = "climb", range(2, 5), (Whole("rounds", 1, 20),)
    levels = {  # noqa: RUF012
        "hare": lambda view, _source, _limit: max(playable(view), default=0),
        "tortoise": lambda view, _source, _limit: min(playable(view), default=0),
    }

    def _rules(self, given, players):
        return Rules(**read_options(self.options, given))

    def deal(self, rules, players, chance):
        ids = chance.fork("ids").shuffled(range(DECK))
        cards = tuple(map(Card, chance.shuffled(range(1, DECK + 1)), ids))
        hands = tuple(cards[seat * HAND :][:HAND] for seat in range(players))
        return State(hands, cards[players * HAND :])

    def apply(self, state, move):
        seat, hand = state.turn, state.hands[state.turn]
        if move and move not in playable(self.view(state, seat)):
            raise IllegalMove.because("too-low")
        laid = tuple(card for card in hand if card.number == move)
        hands = with_seat(state.hands, seat, tuple(card for card in hand if card not in laid))
        passes, fewest = 0 if move else state.passes + 1, min(map(len, hands))
        state = replace(state, hands=hands, pile=state.pile + laid, top=move, passes=passes)
        if fewest and passes < MOST_PASSES:
            return replace(state, turn=(seat + 1) % len(hands), last=Event(seat, move))
        winners = tuple(at for at, own in enumerate(hands) if len(own) == fewest)
        scores = tuple(fewest - len(own) for own in hands)
        return replace(state, last=Event(seat, move), outcome=Outcome(scores, winners, fewest > 0))

    def view(self, state, seat):
        hand, counts = () if seat is None else state.hands[seat], tuple(map(len, state.hands))
        revealed = state.hands if state.outcome else ()
        return View(seat, hand, counts, state.top, state.turn, state.last, state.outcome, revealed)

    def idle_move(self, view):
        return 0

    def write_move(self, view, move):
        return str(move)

    def read_move(self, view, text):
        if not text.isdecimal():
            raise BadInput("a move is a number")
        return int(text)

    def editor(self, snapshot):
        return ClimbEditor.start(snapshot)


class ClimbEditor(Editor):
    """The draft is the number of the card put forward, or 0."""

    state_type = EditorState[int]

    @staticmethod
    def first_draft(snapshot):
        return 0

    def is_valid_draft(self, draft):
        return draft in (0, *playable(self.view))

    def drop(self, keys, place):
        self.require_turn()
        if place.zone == "pile" and keys[0] not in playable(self.view):
            raise IllegalMove.because("too-low")
        return self.with_draft(keys[0] if place.zone == "pile" else 0)

    def run(self, command):
        return Submission(self.draft if command == COMMIT else 0)

    def build_display(self):
        view, can_move = self.view, self.snapshot.can_move
        held = sorted(card.number for card in view.hand if card.number != self.draft)
        rows = {"pile": filter(None, (view.top, self.draft)), "hand": held}
        return Display(
            {
                zone: tuple(Piece(n, n, 0, at) for at, n in enumerate(row))
                for zone, row in rows.items()
            },
            commands={
                COMMIT: CommandState("lay", can_move and self.draft > 0),
                IDLE: CommandState("pass", can_move),
            },
            messages=(LAST_MOVE, Message("beat", {"top": view.top})) if can_move else (LAST_MOVE,),
        )


class ClimbText(GameText):
    def levels(self):
        return {"hare": LevelText("Hare", "Hasty."), "tortoise": LevelText("Tortoise", "Thrifty.")}

    def options(self):
        return {"rounds": OptionText("Rounds")}

    def labels(self):
        return {"lay": "Lay it", "pass": "Pass"}

    def template(self, message):
        return {"beat": "Beat {top}.", "too-low": "That card is too low."}.get(message.code)

    def piece(self, face):
        return str(face)

    def tell(self, event, names):
        deed = {None: "starts", 0: "passed"}.get(event.number, f"laid {event.number}")
        return f"{names[event.seat]}: {deed}."


class ClimbArt(PieceArt):
    height, corner = 1.4, 0.1

    def paint(self, painter, rect, face):
        fill(painter, rect, rect.width() * self.corner, "white")
        draw_text(painter, rect, str(face), rect.width() / 2, "black")


class ClimbBoard(Board):
    def __init__(self, client, parent):
        super().__init__(client, ClimbText(), ClimbArt(), parent)
        self.pile, self.hand = (
            self.add_zone("pile", "The pile"),
            self.add_zone("hand", "Your cards"),
        )

    def arrange(self):
        whole, gaps = QRectF(self.rect()), QSizeF(0.1, 0.1)
        self.pile.fill(part(whole, 0.2, 0.1, 0.5, 0.4), 1, 2, ClimbArt.height, gaps)
        self.hand.fill(part(whole, 0.05, 0.68, 0.65, 0.3), 1, HAND, ClimbArt.height, gaps)
        self.input.private_area = part(whole, 0, 0.66, 1, 0.34)
        self.buttons.place(part(whole, 0.75, 0.68, 0.23, 0.3))
        set_geometries([self.status], [part(whole, 0.05, 0.55, 0.65, 0.1)])


class ClimbPresentation(Presentation):
    def cover(self):
        return Cover("Climb", "Lay a higher card.", ClimbArt(), (3, 8, 15))

    def text(self):
        return ClimbText()

    def board(self, client, parent):
        return ClimbBoard(client, parent)


CLIMB = Climb()
