"""Finds the play that is easiest to follow, which a hint offers first."""

from collections.abc import Iterator

from qtapp.games.rummikub.identity import identify
from qtapp.games.rummikub.sets import is_set
from qtapp.games.rummikub.solver.openings import sets_within
from qtapp.games.rummikub.table.draft import Draft
from qtapp.games.rummikub.table.rebuilding import moved_tiles
from qtapp.games.rummikub.tiles import JOKER, Table, Tile, faces, tiles_on
from qtapp.games.rummikub.turn import Turn


def simplest_play(draft: Draft, best: Table) -> Table:
    """Of the plain plays and the parts of the best one, that which moves the fewest tiles.

    It spends a joker only if all of them do.
    """
    turn = draft.turn

    def effort(table: Table) -> tuple[bool, int, int]:
        moved, played = moved_tiles(turn.table, table), turn.played(table)
        return JOKER in faces(played), len(set(moved) - set(played)), len(played)

    plays = (*_additions(turn), *_own_sets(turn), *_parts(turn.table, best))
    return next((each for each in sorted(plays, key=effort) if not turn.faults(each)), best)


def _additions(turn: Turn) -> Iterator[Table]:
    for tile in {each.face: each for each in turn.rack}.values() if turn.opened else ():
        for at, tiles in enumerate(turn.table):
            if is_set(faces((*tiles, tile))):
                yield (*turn.table[:at], turn.as_shown((*tiles, tile)), *turn.table[at + 1 :])


def _own_sets(turn: Turn) -> Iterator[Table]:
    rack = tuple(face for face in faces(turn.rack) if not face.is_joker)
    for each in dict.fromkeys(sets_within(rack)):
        yield (*turn.table, turn.as_shown(identify([each], (), turn.rack)[0]))


def _parts(before: Table, after: Table) -> Iterator[Table]:
    """Each rearrangement that takes no tile from another, made alone."""
    waiting = [tiles for tiles in after if set(tiles) not in map(set, before)]
    while waiting:
        made, used = [waiting.pop()], set[Tile]()
        while used != set(tiles_on(made)):
            used = set(tiles_on(made))
            sources = {x for tiles in before if not used.isdisjoint(tiles) for x in tiles}
            made += [tiles for tiles in waiting if not sources.isdisjoint(tiles)]
            waiting = [tiles for tiles in waiting if tiles not in made]
        yield (*(tiles for tiles in before if used.isdisjoint(tiles)), *made)
