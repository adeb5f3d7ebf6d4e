"""Photos whose reading is given, for the tests of what follows it."""

from qtapp.core.photo import Photo, SeenPiece, Spot
from qtapp.games.rummikub.notation import read_tiles


def spot_at(row, column):
    return Spot(complex(60 + 42 * column, 60 + 90 * row), 20, -28j)


def photo_of(text):
    """Each set lies on a line of its own. A tile that ends in ? is doubtful; ? alone may be one."""
    words = {
        spot_at(row, column): word
        for row, line in enumerate(text.split(","))
        for column, word in enumerate(line.split())
    }
    pieces = tuple(
        SeenPiece(spot, *read_tiles(word.rstrip("?")), not word.endswith("?"))
        for spot, word in words.items()
        if word != "?"
    )
    possible = tuple(spot for spot, word in words.items() if word == "?")
    return Photo((640, 480), b"\x80" * 640 * 480 * 3, pieces, possible)


def read_words_as_photos(monkeypatch):
    """A file that begins with `tiles:` is then a photo of those."""
    from qtapp.ui.rummikub.real_box import RealTiles

    def read(box, data):
        return photo_of(data[6:].decode()) if data.startswith(b"tiles:") else usual(box, data)

    usual = RealTiles.read
    monkeypatch.setattr(RealTiles, "read", read)
