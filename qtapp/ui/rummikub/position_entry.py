"""How a real Rummikub table is copied in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from qtapp.core.errors import Reason
from qtapp.core.limit import Limit
from qtapp.core.questions import Position
from qtapp.games.rummikub.editor.display import lacking
from qtapp.games.rummikub.notation import read_table, read_tiles, write_sets
from qtapp.games.rummikub.questions import read_turn
from qtapp.games.rummikub.sets import is_in_order, is_set, lack
from qtapp.games.rummikub.solver.restoring import restored, why_not_restored
from qtapp.games.rummikub.tiles import COLOURS, JOKER, NUMBERS, Face, faces
from qtapp.text.language import translate
from qtapp.text.rummikub import TEXT
from qtapp.ui.board.teaching import Field, PositionEntry, Token

_TILE_FIELDS = ("tiles", "missing", "extra")


def token_of(face: Face) -> Token:
    """It is written by its name, which the notation reads in either language."""
    return Token(TEXT.piece(face), face, TEXT.piece(face))


class TileEntry(PositionEntry):
    """A tile that cannot continue a finished set begins the next."""

    rules = ("box", "opening", "jokers")

    def fields(self) -> Sequence[Field]:
        return (
            Field(
                "table",
                translate("Rummikub", "Sets on the table"),
                translate("Rummikub", "red 4-6; black 9 blue 9 joker"),
                3,
                ";",
            ),
            Field(
                "rack",
                translate("Rummikub", "Your rack"),
                translate("Rummikub", "red 7 blue 12"),
                2,
            ),
        )

    def help(self) -> str:
        return translate(
            "Rummikub",
            "Choose an area, then click its tiles; click one there to take it out. Or type "
            "their colours and numbers.",
        )

    def switches(self) -> Mapping[str, str]:
        return {"opened": translate("Rummikub", "I have already opened")}

    def palette(self) -> Sequence[Sequence[Token]]:
        rows = [[Face(colour, number) for number in NUMBERS] for colour in COLOURS]
        rows[0].append(JOKER)
        return [list(map(token_of, each)) for each in rows]

    def groups(self, field: str, text: str) -> list[list[Token]]:
        sets = read_table(text) if field == "table" else [read_tiles(text)]
        return [list(map(token_of, each)) for each in sets]

    def adding(self, texts: Mapping[str, str], field: str, token: Token) -> tuple[str, str]:
        text = texts[field].strip()
        if field == "table" and text[-1:].isalnum():
            last = read_table(text)[-1]
            if is_set(last) and not is_in_order(last + read_tiles(token.text)):
                text += ";"
        return field, f"{text} {token.text}".strip()

    def is_faulty(self, field: str, group: Sequence[Token]) -> bool:
        return field == "table" and not is_set([cast(Face, each.face) for each in group])

    def mend_label(self) -> str:
        return translate("Rummikub", "Put the table back into sets")

    def mended(self, position: Position, limit: Limit) -> Mapping[str, str]:
        turn = read_turn(replace(position, switches={"loose": True}))
        if (table := restored(turn.table, limit)) is None:
            raise why_not_restored(turn.table, faces(turn.rack), turn.rules.box, limit)
        return {"table": write_sets(table)}

    def why(self, reason: Reason) -> str:
        named = {key: read_tiles(str(reason.data.get(key, ""))) for key in _TILE_FIELDS}
        facts = {**reason.data, **{x: ", ".join(map(TEXT.piece, named[x])) for x in named}}
        if reason.code == "bad-set":
            text = translate("Rummikub", "This is no set: {tiles}.").format_map(facts)
            return f"{text} {TEXT.sentence(lacking(lack(named['tiles'])))}"
        return {
            "unknown": translate(
                "Rummikub",
                "“{word}” is no tile. Type black, red, blue or yellow with 1 to 13, or joker.",
            ),
            "no-colour": translate("Rummikub", "“{word}” has no colour. For a run, type red 4-6."),
            "no-number": translate(
                "Rummikub", "“{word}” is no tile. Type each tile by itself: 7 12 joker."
            ),
            "unclear-j": translate("Rummikub", "J may mean two things here: type joker or yellow."),
            "too-many": translate(
                "Rummikub", "{tiles}: you have entered {count}, and this box has only {most}."
            ),
            "empty": translate("Rummikub", "Enter the tiles of your rack."),
            "several-out": translate(
                "Rummikub", "Only the winner’s rack is empty. Enter each of the others."
            ),
            "not-restored": _not_restored(bool(named["missing"]), bool(named["extra"])),
        }[reason.code].format_map(facts)


def _not_restored(is_missing: bool, is_extra: bool) -> str:
    guesses = {
        (True, True): translate("Rummikub", "Perhaps {missing} is missing, or {extra} is extra."),
        (True, False): translate("Rummikub", "Perhaps {missing} is missing."),
        (False, True): translate("Rummikub", "Perhaps {extra} is extra."),
        (False, False): translate("Rummikub", "More than one tile is wrong."),
    }
    return translate("Rummikub", "These tiles make no table.") + " " + guesses[is_missing, is_extra]
