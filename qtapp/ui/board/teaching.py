"""The contract for a game's lessons, puzzles, table solver and figures, each optional."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from qtapp.core.coach import Finding, Grade
from qtapp.core.errors import Reason
from qtapp.core.limit import Limit
from qtapp.core.photo import Photo
from qtapp.core.questions import Position
from qtapp.core.score_pad import ScorePad
from qtapp.core.standing import Outcome
from qtapp.text.language import translate

_LONGEST_WORD = 20


class Lesson(NamedTuple):
    """One idea. `begun` is laid out already, and `solution` finishes it: both are written moves."""

    title: str
    idea: str
    task: str
    position: Position
    begun: str
    solution: str


class Token(NamedTuple):
    """A piece that can be entered: its notation, its face, and its spoken name."""

    text: str
    face: object
    name: str


class Field(NamedTuple):
    """A part of a position. `separator` is what parts its groups, if it has several."""

    name: str
    label: str
    example: str
    width: int
    separator: str = ""

    def written(self, groups: Iterable[Sequence[Token]]) -> str:
        texts = (" ".join(each.text for each in tokens) for tokens in groups if tokens)
        return f"{self.separator} ".join(texts)


class PositionEntry(ABC):
    """How a real table is copied in, by clicking or typing."""

    rules: Sequence[str]
    """The options that bear on one turn."""

    @abstractmethod
    def fields(self) -> Sequence[Field]: ...

    @abstractmethod
    def help(self) -> str:
        """How to click, and how to type."""

    def switches(self) -> Mapping[str, str]:
        return {}

    @abstractmethod
    def palette(self) -> Sequence[Sequence[Token]]: ...

    @abstractmethod
    def groups(self, field: str, text: str) -> list[list[Token]]:
        """The pieces that a text names. Raises `BadInput`."""

    @abstractmethod
    def adding(self, texts: Mapping[str, str], field: str, token: Token) -> tuple[str, str]:
        """The field that a clicked piece goes to, and its new text. Raises `BadInput`."""

    def is_faulty(self, field: str, group: Sequence[Token]) -> bool:
        return False

    def mend_label(self) -> str:
        """The text of the button for `mended`; empty for a game that has none."""
        return ""

    def mended(self, position: Position, limit: Limit) -> Mapping[str, str]:
        """The texts of a muddled position, put right. It runs in a thread. Raises `BadInput`."""
        raise NotImplementedError

    @abstractmethod
    def why(self, reason: Reason) -> str:
        """What is impossible about a position."""

    def explain(self, reason: Reason) -> str:
        """The same, with only the beginning of a long word."""
        word = str(reason.data.get("word", ""))[:_LONGEST_WORD]
        return self.why(Reason(reason.code, {**reason.data, "word": word}))


class RealBox(ABC):
    """Photos of a game's real pieces, and its score pad. Racks are written as in its entry."""

    pad_rules: Sequence[str]
    """The options that bear on a round's score."""

    @abstractmethod
    def read(self, data: bytes) -> Photo:
        """It runs in a thread. Raises `BadInput`."""

    @abstractmethod
    def groups(self, photo: Photo) -> list[list[Token]]:
        """The pieces that lie together."""

    @abstractmethod
    def rack_value(self, rack: str, rules: Mapping[str, object]) -> int:
        """Raises `BadInput`."""

    @abstractmethod
    def outcome(self, pad: ScorePad) -> Outcome:
        """That of the racks being entered. Raises `BadInput`."""


class Teaching:
    """By default a game offers none of these. All but the figures need it to have a `Coach`."""

    position_entry: PositionEntry | None = None
    real_box: RealBox | None = None
    """It needs a `position_entry`."""

    def lessons(self) -> Sequence[Lesson]:
        return ()

    def grades(self) -> Mapping[Grade, str]:
        """The grades of its puzzles, and what each asks for."""
        return {}

    def goal(self, view: Any, size: int) -> str:
        """What a position asks for, in a puzzle or a turn that is tried again."""
        return translate("Exercise", "Find the best play.")

    def possible(self, finding: Finding) -> str:
        """What more was there. It is no reproach, as holding back can be good play."""
        return translate("Review", "A larger play was possible.")

    def figures(self, totals: Mapping[str, int]) -> Sequence[tuple[str, str]]:
        """What a player's record shows of this game: labels and values."""
        return ()

    def headings(self) -> Mapping[str, str]:
        """The spreadsheet's column for each of the game's figures."""
        return {}
