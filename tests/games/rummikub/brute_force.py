"""An oracle that shares no idea with the solver: it tries every way to cut tiles into sets."""

from collections import Counter
from functools import cache
from itertools import combinations

from qtapp.games.rummikub.sets import is_set, points


def minus(tiles, taken):
    return tuple(sorted((Counter(tiles) - Counter(taken)).elements()))


def parts(tiles):
    return {part for size in range(len(tiles) + 1) for part in combinations(sorted(tiles), size)}


@cache
def cuts(tiles):
    """The (total, highest) points of each way to cut the sorted tiles wholly into sets."""
    if not tiles:
        return {(0, 0)}
    first = tiles[0]
    kin = [
        face
        for face in tiles[1:]
        if face.is_joker or face.colour == first.colour or face.number == first.number
    ]
    return {
        (points(chosen) + total, max(points(chosen), highest))
        for chosen in ((first, *others) for others in parts(kin))
        if is_set(chosen)
        for total, highest in cuts(minus(tiles, chosen))
    }


def opens(tiles, rules):
    return any(cut[rules.opens_with_one_set] >= rules.opening for cut in cuts(tiles))


def most_tiles(table, rack, rules, opened):
    def is_legal(played):
        if not opened and not rules.play_on:
            return opens(played, rules)
        return cuts(tuple(sorted(table + played))) and (
            opened or any(opens(part, rules) for part in parts(played))
        )

    longest_first = sorted(parts(rack), key=len, reverse=True)
    return next((len(played) for played in longest_first if is_legal(played)), 0)
