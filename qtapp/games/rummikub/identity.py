"""Decides which physical tile is meant where only faces are known."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from qtapp.games.rummikub.tiles import Face, Faces, Table, Tile, Tiles, faces


def identify(sets: Sequence[Faces], table: Table, rack: Tiles) -> Table:
    """Turn sets of faces into sets of tiles, so that tiles which lay together stay together.

    A face is taken from the table before the rack. One that neither can give gets an id that
    nobody holds, which the rules then refuse.
    """
    wanted = [Counter(each) for each in sets]
    offered = [Counter(faces(tiles)) for tiles in table]
    sources = [list(tiles) for tiles in table]
    chosen: list[list[Tile]] = [[] for _ in sets]

    def kinship(pair: tuple[int, int]) -> tuple[bool, int]:
        new, old = pair
        return wanted[new] == offered[old], (wanted[new] & offered[old]).total()

    pairs = [
        (new, old)
        for new in range(len(sets))
        for old in range(len(table))
        if not wanted[new].keys().isdisjoint(offered[old])
    ]
    for new, old in sorted(pairs, key=kinship, reverse=True):
        for tile in list(sources[old]):
            if wanted[new][tile.face] > 0:
                wanted[new][tile.face] -= 1
                sources[old].remove(tile)
                chosen[new].append(tile)

    held = list(rack)
    strangers = count(-1, -1)
    return tuple(
        tuple(_take(face, own) or _take(face, held) or Tile(face, next(strangers)) for face in each)
        for each, own in zip(sets, chosen, strict=True)
    )


def _take(face: Face, tiles: list[Tile]) -> Tile | None:
    for place, tile in enumerate(tiles):
        if tile.face == face:
            return tiles.pop(place)
    return None
