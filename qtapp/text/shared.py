"""The text that every game has, and the contract for a game's own."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from qtapp.core.display import LAST_MOVE, Message
from qtapp.core.errors import Refusal
from qtapp.core.players import GUEST, HUMAN, Player
from qtapp.text.language import translate
from qtapp.text.names import Names


@dataclass(frozen=True)
class OptionText:
    """The label of a rule option, and of each of its usual values, the default first.

    With `other`, the player may also type a value; `other_help` says what it must look like.
    `needs_more` is the key of a count that goes from its least to its most when this is turned on.
    """

    label: str
    values: Mapping[object, str] = field(default_factory=dict)
    unit: str = ""
    other: str = ""
    other_help: str = ""
    needs_more: str = ""


class LevelText(NamedTuple):
    """A computer player's name, and how it plays, in one line."""

    name: str
    description: str


class Manner(NamedTuple):
    """How a character plays: as others say it, as they do, and what to do about it."""

    description: str
    introduction: str
    tip: str


def usual_levels(**descriptions: str) -> dict[str, LevelText]:
    """For a game whose levels are among the five usual ones."""
    names = {
        "beginner": translate("Names", "Beginner"),
        "casual": translate("Names", "Casual"),
        "skilled": translate("Names", "Skilled"),
        "expert": translate("Names", "Expert"),
        "master": translate("Names", "Master"),
    }
    return {level: LevelText(names[level], text) for level, text in descriptions.items()}


def _shared_labels() -> dict[str, str]:
    return {
        "undo": translate("Board", "Undo"),
        "redo": translate("Board", "Redo"),
        "reset": translate("Board", "Reset"),
        "replay": translate("Board", "Replay"),
        "stop-replay": translate("Board", "Stop"),
        "dismiss": translate("Board", "OK"),
        "hand-over": translate("Board", "Done: next player"),
        "hint": translate("Hints", "Hint"),
        "hint-which": translate("Hints", "With what?"),
        "hint-show": translate("Hints", "Show me"),
        "hint-next": translate("Hints", "Next step"),
        "hint-better": translate("Hints", "Better?"),
    }


def _shared_sentences() -> dict[str, str]:
    return {
        Refusal.NOT_YOUR_TURN: translate("Board", "Wait for your turn."),
        Refusal.OFFLINE: translate("Board", "You can play as soon as the host is back."),
        Refusal.PAUSED: translate("Network", "The host has paused the game."),
        "too-fast": translate("Network", "The host received too many messages from here."),
        "malformed": translate(
            "Network", "The host and this computer do not understand each other."
        ),
        "hand-over": translate("Board", "Arrange your rack if you like, then pass the screen on."),
        "looking-back": translate(
            "Board", "This is an earlier turn. Touch or click the table to go on."
        ),
        "draft-lost": translate(
            "Board", "The turn that you had begun could not be brought back. Start it again."
        ),
        "searching": translate("Hints", "Looking…"),
        "no-hint": translate("Hints", "Sorry, no hint this time."),
        "use-marked": translate("Hints", "Use the pieces that have a green ring."),
        "step": translate("Hints", "This is the next step."),
        "not-the-task": translate("Exercise", "That is allowed, but it is not what is asked here."),
        "too-long-to-solve": translate("Solve", "This table takes too long to solve."),
    }


class GameText(ABC):
    """Puts one game's codes, events and pieces into words. What is not abstract is optional."""

    separator = " "
    """What stands between two messages of a display."""
    few_pieces = 0
    """A player with no more than so many may go out at any moment."""
    big_play = 4
    """The size of a play that the characters remark on."""

    @abstractmethod
    def levels(self) -> Mapping[str, LevelText]: ...

    @abstractmethod
    def labels(self) -> Mapping[str, str]:
        """The text of each of the game's own commands, by its label code."""

    @abstractmethod
    def template(self, message: Message) -> str | None:
        """The sentence for one of the game's own messages. Its blanks are filled from the data."""

    @abstractmethod
    def piece(self, face: Any) -> str:
        """A piece's name, as a screen reader says it."""

    @abstractmethod
    def tell(self, event: Any, names: Names) -> str:
        """What happened, as a sentence for the log."""

    def tell_all(self, events: Sequence[Any], names: Names) -> str:
        """Several turns in a row, for the status line."""
        return " ".join(self.tell(each, names) for each in events)

    def options(self) -> Mapping[str, OptionText]:
        return {}

    def manners(self) -> Mapping[str, Manner]:
        """By the characters' portraits."""
        return {}

    def takes_joker(self, before: Any, after: Any) -> bool:
        """Whether the move between two views freed a joker on the table."""
        return False

    def group(self, faces: Any) -> str:
        """The name of pieces that are outlined together."""
        return ""

    def caption(self, message: Message) -> tuple[str, str]:
        """An outline's note: in full, and for where there is no room."""
        return self.sentence(message), "?"

    def seat_status(self, view: Any, seat: int, event: Any) -> str:
        """A few words under a seat's name. `event` is the last thing that it did."""
        return ""

    def pieces_of(self, event: Any) -> Sequence[Hashable]:
        """The faces that an event laid, for the log."""
        return ()

    def size_of(self, event: Any) -> int:
        """How large a play an event was."""
        return len(self.pieces_of(event))

    def largest_play(self, size: int) -> str:
        """The score sheet's line for it, with a blank for the `name`."""
        return ""

    def own_story(self, name: str, events: Sequence[Any], figures: Mapping[str, int]) -> str:
        """The score sheet's line for one person, from their moves and their editor's figures."""
        return ""

    def whose_hand(self, seat: int, names: Names) -> str:
        return names.say(
            seat, translate("Review", "Your hand"), translate("Review", "{name}’s hand")
        )

    def call(self) -> str:
        """What a player calls out on playing their last piece."""
        return ""

    def why_blocked(self) -> str:
        """Why a round has ended with nobody going out."""
        return ""

    def total_heading(self, rounds: int) -> str:
        return translate("Scores", "Total") if rounds > 1 else translate("Scores", "Points")

    def score(self, points: int) -> str:
        return str(points)

    def facts(self, message: Message) -> Mapping[str, object]:
        """A message's data, as it is to be printed."""
        return message.data

    # What follows from the above.

    def sentence(self, message: Message) -> str:
        """A message may come from a host or a file, and so may make no sense."""
        with suppress(LookupError, OverflowError, TypeError, ValueError):
            if template := self.template(message) or _shared_sentences().get(message.code):
                return template.format_map(self.facts(message))
        return translate("Board", "That move is not possible now.")

    def status(self, messages: Iterable[Message], news: Sequence[Any], names: Names) -> list[str]:
        """A display's messages. `news` has the events that `LAST_MOVE` tells of."""
        return [
            self.tell_all(news, names)
            if each == LAST_MOVE
            else self.sentence(self.named(each, names))
            for each in messages
        ]

    def named(self, message: Message, names: Names) -> Message:
        """With the `name` of its `seat`, if it has one."""
        seat = message.data.get("seat")
        if isinstance(seat, int) and 0 <= seat < len(names):
            return Message(message.code, {**message.data, "name": names[seat]})
        return message

    def outline_name(self, faces: Any, is_locked: bool) -> str:
        name = self.group(faces)
        return translate("Board", "{set}, locked").format(set=name) if is_locked else name

    def all_labels(self) -> dict[str, str]:
        return {**_shared_labels(), **self.labels()}

    def level_name(self, level: str) -> str:
        people = {
            HUMAN: translate("Names", "Person"),
            GUEST: translate("Names", "Guest or phone"),
        }
        return people.get(level) or self.levels()[level].name

    def names(self, players: Sequence[Player]) -> Names:
        return Names(players, self.level_name)
