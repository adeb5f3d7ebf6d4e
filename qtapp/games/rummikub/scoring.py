"""What a round scores."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from qtapp.core.errors import BadInput, Reason
from qtapp.core.standing import Outcome
from qtapp.games.rummikub.notation import check_stock, read_tiles
from qtapp.games.rummikub.rules import Rules
from qtapp.games.rummikub.tiles import (
    BOXES,
    JOKER,
    NUMBERS,
    Colour,
    Face,
    Faces,
    Tile,
    Tiles,
    faces,
)

_BARE = {"j": JOKER, "joker": JOKER} | {str(each): Face(Colour.BLACK, each) for each in NUMBERS}


def rack_value(rack: Iterable[Face], rules: Rules) -> int:
    return sum(rules.joker_penalty if face.is_joker else face.number for face in rack)


def score(racks: Sequence[Tiles], starter: int, rules: Rules) -> Outcome:
    """The lowest rack wins what each other rack is worth above it.

    An empty rack is the lowest of all, so this covers going out as well as a blocked round.
    """
    values = [rack_value(faces(rack), rules) for rack in racks]
    winner = min(
        range(len(racks)),
        key=lambda seat: (values[seat], len(racks[seat]), (seat - starter) % len(racks)),
    )
    scores = [values[winner] - value for value in values]
    scores[winner] = -sum(scores)
    return Outcome(tuple(scores), (winner,), blocked=bool(racks[winner]))


def read_leftovers(text: str) -> tuple[Faces, Faces]:
    """Tiles, and then any bare numbers, which are taken as black: all, and those with a colour.

    >>> [rack_value(read_leftovers(x)[0], Rules()) for x in ("7, 12 + joker", "red 3 7", "0")]
    [44, 10, 0]
    """
    words = re.findall(r"[^\s,;+]+", text.lower())
    if words == ["0"]:
        return (), ()
    coloured, bare = _coloured_and_bare(text, words)
    return (*coloured, *(_BARE[each] for each in bare)), coloured


def _coloured_and_bare(text: str, words: list[str]) -> tuple[Faces, list[str]]:
    """The tiles with which a text begins, and the bare words after them."""
    others = [at for at, each in enumerate(words) if each not in _BARE]
    if not others:
        return (), words
    try:
        return read_tiles(text), []
    except BadInput as error:
        # The last colour's own number may follow it.
        for end in (others[-1] + 2, others[-1] + 1):
            with suppress(BadInput):
                return read_tiles(" ".join(words[:end])), words[end:]
        if len(others) == 1 and error.reason and error.reason.code == "no-colour":
            reason = Reason("no-number", {"word": words[others[0]]})
            raise BadInput("not the number of a tile", reason) from error
        raise


def score_written(racks: Sequence[str], starter: int, rules: Rules) -> Outcome:
    """The same for the racks of a real box, of any size. Raises `BadInput`.

    >>> score_written(["", "R7 J", "k1-3"], 0, Rules()).scores
    (38, -32, -6)
    """
    read = list(map(read_leftovers, racks))
    held = [tiles for tiles, _ in read]
    check_stock((each for _, coloured in read for each in coloured), max(BOXES))
    if held.count(()) > 1:
        raise BadInput("only one rack can be empty", Reason("several-out"))
    return score([tuple(Tile(face, 0) for face in each) for each in held], starter, rules)
