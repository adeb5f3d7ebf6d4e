"""A display in words. The window's models and the page are both filled from it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import NamedTuple

from qtapp.core.display import Display, Mark, Outline, OutlineShape, Piece
from qtapp.core.protocols import Event
from qtapp.text.names import Names
from qtapp.text.shared import GameText


class WordedPiece(NamedTuple):
    """A `Piece`, with its name as its `text`, and the `sign` of the player who has just laid it."""

    key: int
    face: Hashable
    text: str
    row: int
    column: int
    mark: Mark = Mark.NONE
    source: str = ""
    laid_by: int | None = None
    sign: str = ""


@dataclass(frozen=True, kw_only=True)
class WordedOutline(OutlineShape):
    """`key` is that of its first piece, and `text` its caption."""

    key: int
    text: str = ""
    note: str = ""
    """A faulty group's sign; for another, what stands in for a text that has no room."""
    name: str = ""
    """What a screen reader calls it."""


class WordedCommand(NamedTuple):
    """`why_not` is empty unless the command is off, and can say why."""

    label: str
    is_enabled: bool
    why_not: str


class WordedDisplay(NamedTuple):
    """`status` has a sentence for each message."""

    zones: Mapping[str, tuple[WordedPiece, ...]]
    outlines: tuple[WordedOutline, ...]
    commands: Mapping[str, WordedCommand]
    status: list[str]
    notice: str


class Wording:
    """Words the displays of one table, in the language that was in force when it was made."""

    def __init__(self, text: GameText, names: Names) -> None:
        self.text, self.names, self._labels = text, names, text.all_labels()
        self._piece_name, self._group_name = cache(text.piece), cache(text.outline_name)

    def display(self, display: Display, news: Sequence[Event]) -> WordedDisplay:
        """`news` has the events that `LAST_MOVE` tells of."""
        sentence = self.text.sentence
        return WordedDisplay(
            zones={name: tuple(map(self._piece, own)) for name, own in display.zones.items()},
            outlines=self.outlines(display.outlines),
            commands={
                name: WordedCommand(
                    self._labels[x.label], x.is_enabled, sentence(x.why_not) if x.why_not else ""
                )
                for name, x in display.commands.items()
            },
            status=self.text.status(display.messages, news, self.names),
            notice=sentence(display.notice) if display.notice else "",
        )

    def outlines(self, outlines: Iterable[Outline]) -> tuple[WordedOutline, ...]:
        return tuple(map(self._outline, outlines))

    def _piece(self, piece: Piece) -> WordedPiece:
        key, face, row, column, mark, source, laid_by = piece
        sign = "" if laid_by is None else self.names.initial(laid_by)
        name = self._piece_name(face)
        return WordedPiece(key, face, name, row, column, mark, source, laid_by, sign)

    def _outline(self, outline: Outline) -> WordedOutline:
        note = outline.note and self.text.named(outline.note, self.names)
        text, brief = self.text.caption(note) if note else ("", "")
        name = self._group_name(outline.faces, outline.is_locked)
        shape = {each.name: getattr(outline, each.name) for each in fields(OutlineShape)}
        return WordedOutline(**shape, key=outline.keys[0], text=text, note=brief, name=name)
