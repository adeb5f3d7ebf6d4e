"""Draws scenes in the app's own typeface, which no network is trained on.

`python -m tools.photo_model.sample` writes the one that the self-test reads.
"""

from random import Random

from qtapp.games.rummikub.photo.reader import SAMPLE
from qtapp.storage.resources import resource_path
from tools.photo_model.scenes import make_scene
from tools.photo_model.tiles import Box


def scene_of(table, seed=1, size=(900, 700), width=48):
    """`table` is in the notation."""
    source, fonts = Random(seed), [str(resource_path("fonts/Nunito-ExtraBold.ttf"))]
    sets = [each.split() for each in table.split(",") if each]
    return make_scene(source, size, width, Box(source, fonts), fonts, sets=sets)


if __name__ == "__main__":
    scene_of(SAMPLE, size=(640, 480)).picture.save(resource_path("photo/sample.jpg"), quality=80)
