"""A saved game: its table, seed and moves, as JSON. Loading replays it through the rules."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path
from typing import Any

from qtapp.core.codec import CODEC, decode
from qtapp.core.errors import BadInput, IllegalMove, Reason, in_field, quoted
from qtapp.core.game import AnyGame
from qtapp.core.layout import Layout
from qtapp.core.match import AnyMatch
from qtapp.core.setup import Setup

FORMATS = (1, 2)
"""They have the same fields. A file bears the lowest that every release reads rightly."""
SUFFIX = ".tablee"
MOST_BYTES = 8_000_000
MOST_MOVES = 50_000
MOST_BRACKETS = 20_000
DEEPEST = 20
LONGEST_MOVE = 2_000


class Cause(Enum):
    """Why a file cannot be opened."""

    UNREADABLE = auto()
    EMPTY = auto()
    CUT_SHORT = auto()
    NOT_OURS = auto()
    NEWER = auto()
    TOO_LARGE = auto()
    DAMAGED = auto()
    BAD_MOVE = auto()


class BadRecord(BadInput):
    """A file that cannot be opened whole. `valid_prefix` is the beginning of its game."""

    def __init__(
        self,
        cause: Cause,
        message: str,
        valid_prefix: "Record | None" = None,
        move: str = "",
        where: Reason | None = None,
    ) -> None:
        super().__init__(message, where)
        self.cause, self.valid_prefix, self.move = cause, valid_prefix, move


@dataclass(frozen=True)
class Extras:
    """What a saved game holds besides its moves. A field that is wrong is read as its default."""

    helped: bool = False
    hinted: tuple[tuple[int, int], ...] = ()
    """The seat and the number of each move that had a hint. With none, any help was for all."""
    given_up: bool = False
    seconds_left: int | None = None
    layout: Layout = ()
    seen: dict[str, str] = field(default_factory=dict)
    """For the review: by the count of moves before it, the layout at a person's turn."""
    undone: tuple[str, ...] = ()
    """The moves that were taken back, and can be redone."""
    editors: dict[str, Any] = field(default_factory=dict)
    """By seat, what `Editor.save` gave. Only the game's editor can read it."""
    board: dict[str, Any] = field(default_factory=dict)
    """What files that have no `editors` hold instead. It is read, and never written."""
    figures: dict[str, dict[str, int]] = field(default_factory=dict)
    """By seat, what its editor counted. Only a finished game has it."""
    phones: tuple[int, ...] = ()
    """The guests' seats that were played from the page. The host keeps their results."""
    hosting: dict[str, Any] = field(default_factory=dict)
    """What lets guests back in. Only the host's own autosave has it."""
    finished: bool = False
    round: int = 1
    scores: tuple[int, ...] = ()
    """With the two before, a summary for lists of games, which replay none."""

    def hinted_moves(self, seat: int) -> set[int]:
        return {move for each, move in self.hinted if each == seat}

    def is_helped(self, seat: int) -> bool:
        return self.helped and (not self.hinted or bool(self.hinted_moves(seat)))


@dataclass(frozen=True)
class _Head:
    format: int
    game: str
    seed: int
    moves: list  # type: ignore[type-arg]
    """Each is checked as it is replayed, so that those before a bad one can be rescued."""


@dataclass(frozen=True)
class Record:
    """A match, as a saved game holds it."""

    setup: Setup
    seed: int
    moves: Sequence[str]
    extras: Extras = field(default_factory=Extras)

    @classmethod
    def of(cls, setup: Setup, match: AnyMatch, extras: Extras | None = None) -> "Record":
        now = match.standing
        extras = replace(
            extras or Extras(), finished=now.is_over, round=now.round, scores=now.totals
        )
        return cls(setup, match.seed, list(match.written()), extras)

    def leads_to(self, other: "Record") -> bool:
        """Whether the other is this very game, with more moves."""
        count, ours, theirs = len(self.moves), self.setup, other.setup
        levels = [[each.level for each in setup.players] for setup in (ours, theirs)]
        is_same_table = (ours.game, levels[0], self.seed) == (theirs.game, levels[1], other.seed)
        return is_same_table and len(other.moves) > count and other.moves[:count] == self.moves

    def to_bytes(self, version: int | None = None) -> bytes:
        """ASCII, which no editor or mail program can spoil, with a line for each move and field."""
        version, game = version or self.setup.format, self.setup.game.name
        head = {"app": "tablee", "format": version, "game": game, "seed": self.seed}
        lines = [*_lines({**head, **self.setup.to_json()})]
        lines.append(f'"moves": {json.dumps(self.moves, indent=2)}')
        extras = {key: value for key, value in vars(self.extras).items() if value != {}}
        lines.append('"extras": {\n  ' + ",\n  ".join(_lines(extras)) + "\n}")
        return ("{\n  " + ",\n".join(lines).replace("\n", "\n  ") + "\n}\n").encode()

    def replay(self) -> AnyMatch:
        match = self.setup.new_match(self.seed)
        for done, text in enumerate(self.moves):
            try:
                if not isinstance(text, str) or len(text) > LONGEST_MOVE:
                    raise BadInput(f"a move is text of at most {LONGEST_MOVE} characters")
                match.play_written(text)
            except (BadInput, IllegalMove) as error:
                valid_prefix = replace(
                    self, moves=self.moves[:done], extras=Extras(self.extras.helped)
                )
                message = f"move {done + 1}, {quoted(text)}, is illegal: {error}"
                raise BadRecord(Cause.BAD_MOVE, message, valid_prefix, quoted(text)) from error
        return match


def _lines(fields: Mapping[str, object]) -> list[str]:
    return [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in fields.items()]


def load(path: Path, games: Mapping[str, AnyGame]) -> Record:
    try:
        with path.open("rb") as file:
            return read(file.read(MOST_BYTES + 1), games)
    except OSError as error:
        raise BadRecord(Cause.UNREADABLE, f"the file cannot be read: {error.strerror}") from error


def read(data: bytes, games: Mapping[str, AnyGame]) -> Record:
    """Read a record, without replaying it yet."""
    if len(data) > MOST_BYTES:
        raise BadRecord(Cause.TOO_LARGE, f"the file is larger than the limit of {MOST_BYTES} bytes")
    text = decode(data)
    if not text:
        raise BadRecord(Cause.EMPTY, "the file is empty")
    if not text.startswith("{"):
        raise _not_ours()
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        raise BadRecord(Cause.TOO_LARGE, f"the file has over {MOST_BRACKETS} lists and objects")
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        raise _broken(text, error, games) from error
    except RecursionError as error:
        raise _too_deep() from error
    except ValueError as error:
        raise BadRecord(Cause.DAMAGED, "the file is damaged: a number is too long") from error
    record = _from_json(content, games)
    # We write a true U+FFFD as an escape, so this one stands for bytes that are not Unicode.
    if "\ufffd" in text:
        raise BadRecord(
            Cause.DAMAGED,
            "the file is damaged: its text is not UTF-8 or UTF-16",
            record,
            where=Reason("encoding"),
        )
    return record


def _not_ours() -> BadRecord:
    return BadRecord(Cause.NOT_OURS, "the file is not a game saved by Tablée")


def _too_deep() -> BadRecord:
    return BadRecord(
        Cause.TOO_LARGE, f"the file is nested deeper than the limit of {DEEPEST} levels"
    )


def _from_json(content: dict[str, Any], games: Mapping[str, AnyGame]) -> Record:
    if content.get("app") != "tablee":
        raise _not_ours()
    version = content.get("format")
    if type(version) is int and version > FORMATS[-1]:
        raise BadRecord(
            Cause.NEWER, f"the file is from a newer version of Tablée (format {quoted(version)})"
        )
    level: list[Any] = [content]
    for _ in range(DEEPEST):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in inner for item in items if type(item) in (dict, list)]
    if level:
        raise _too_deep()
    try:
        head: _Head = CODEC.read(content, _Head)
        if head.format not in FORMATS:
            raise BadInput(f"there is no format {quoted(version)}", in_field("format"))
        if head.game not in games:
            raise BadInput(f"unknown game {quoted(head.game)}", in_field("game"))
        setup = Setup.from_json(games[head.game], content)
    except BadInput as error:
        raise BadRecord(
            Cause.DAMAGED, f"the file is damaged: {error}", where=error.reason or in_field("rules")
        ) from error
    if len(head.moves) > MOST_MOVES:
        raise BadRecord(Cause.TOO_LARGE, f"the file has more than the limit of {MOST_MOVES} moves")
    extras = CODEC.read_valid_fields(content.get("extras"), Extras)
    return Record(setup, head.seed, head.moves, extras)


def _broken(text: str, error: json.JSONDecodeError, games: Mapping[str, AnyGame]) -> BadRecord:
    is_begun = '{"app":"tablee"'.startswith("".join(text[:40].split()))
    if '"tablee"' not in text and not is_begun:
        return _not_ours()
    valid_prefix = None
    if start := re.search(r'"moves"\s*:\s*\[', text):
        whole_moves = re.compile(r'(?:\s*"[^"\\\n]*"\s*,?)*+').match(text, start.end())
        assert whole_moves is not None
        with suppress(ValueError, RecursionError):
            valid_prefix = _from_json(
                json.loads(text[: whole_moves.end()].rstrip(", \r\n\t") + "]}"), games
            )
    if text.count("{") > text.count("}") or error.pos >= len(text):
        return BadRecord(
            Cause.CUT_SHORT, f"the file is cut short, at line {error.lineno}", valid_prefix
        )
    return BadRecord(
        Cause.DAMAGED,
        f"the file is damaged at line {error.lineno}: {error.msg}",
        valid_prefix,
        where=Reason("line", {"line": error.lineno}),
    )
