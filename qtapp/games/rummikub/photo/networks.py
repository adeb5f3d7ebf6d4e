"""Runs the two networks: one finds where tiles may lie, and the other says what lies there."""

import cmath
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from PIL import Image

from qtapp.core.photo import Spot
from qtapp.games.rummikub.photo.crops import cut
from qtapp.games.rummikub.photo.settling import Sighting

STRIDE = 4
WIDTHS = 12, 48
"""Those of the tiles that the finder knows, in pixels."""
JOKER, NO_TILE, WRONG_WAY = 13, 14, 15
"""The namer's classes after the 13 numbers. The four colours follow them."""
_SIDES = 1408, 640, 288, 128
"""The finder sees the picture at each of these sizes, for tiles from far to near."""
_LEAST_HEAT, _LEAST_NAMED, _LEAST_PRESENCE = 0.35, 0.8, 0.35
"""How sure of a tile the finder must be, the namer, and both together."""
_FAINT_HEAT, _FAINT_NAMED, _MOST_FAINT = 0.2, 0.3, 40
"""The same for a spot beside a tile, which is only marked; and how many such are tried."""
_MOST_SPOTS, _MOST_UNLIKE, _THREADS = 400, 1.4, 2


def _chances(scores: NDArray[Any]) -> NDArray[Any]:
    powers = np.exp(scores - scores.max(-1, keepdims=True))
    return np.asarray(powers / powers.sum(-1, keepdims=True))


class Networks:
    """They are read from `finder.onnx` and `namer.onnx` in a folder."""

    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena, options.log_severity_level = False, 3
        options.intra_op_num_threads = 1
        self._finder, self._namer = (
            onnxruntime.InferenceSession(
                (folder / f"{name}.onnx").read_bytes(), options, ["CPUExecutionProvider"]
            )
            for name in ("finder", "namer")
        )

    def look(self, picture: Image.Image) -> tuple[list[Sighting], list[Spot]]:
        """The tiles, and the spots where there may be more. No two of them overlap."""
        with ThreadPoolExecutor(_THREADS) as pool:
            by_side = pool.map(lambda side: list(self._find(picture, side)), _SIDES)
        found = sorted(chain.from_iterable(by_side), key=lambda x: -x[0])
        del found[4 * _MOST_SPOTS :]
        tiles = self._tiles(picture, [each for each in found if each[0] > _LEAST_HEAT])
        return tiles, self._possible(picture, [x for _, x in found], [x.spot for x in tiles])

    def _tiles(self, picture: Image.Image, found: list[tuple[float, Spot]]) -> list[Sighting]:
        spots: list[tuple[float, Spot]] = []
        for heat, spot in found:
            if not any(
                _overlap(spot, x, 0.3) and 0.75 < abs(spot.right / x.right) < 1.33 for _, x in spots
            ):
                spots.append((heat, spot))
        with ThreadPoolExecutor(_THREADS) as pool:
            named = pool.map(lambda x: (x[0], self._name(picture, x[1])), spots[:_MOST_SPOTS])
        kept: list[Sighting] = []
        for heat, each in sorted(named, key=lambda x: -x[0] * x[1].presence * max(x[1].numbers)):
            is_there = each.presence > _LEAST_NAMED and heat * each.presence > _LEAST_PRESENCE
            if is_there and _fits_among(each.spot, [x.spot for x in kept]):
                kept.append(each._replace(presence=heat * each.presence))
        return kept

    def _possible(self, picture: Image.Image, found: list[Spot], tiles: list[Spot]) -> list[Spot]:
        beside = (
            x for x in found if _fits_among(x, tiles) and any(_overlap(x, y, 1.7) for y in tiles)
        )
        with ThreadPoolExecutor(_THREADS) as pool:
            named = pool.map(partial(self._name, picture), islice(beside, _MOST_FAINT))
        possible: list[Spot] = []
        for each in sorted(named, key=lambda x: -x.presence):
            if each.presence > _FAINT_NAMED and _fits_among(each.spot, tiles + possible):
                possible.append(each.spot)
        return possible

    def _find(self, picture: Image.Image, side: int) -> Iterator[tuple[float, Spot]]:
        scale = side / max(picture.size)
        if scale > 2.5 and side != _SIDES[-1]:
            return
        size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
        small = np.asarray(picture.resize(size, Image.Resampling.BILINEAR))
        padding = (0, -size[1] % 16), (0, -size[0] % 16), (0, 0)
        (cells,) = self._finder.run(None, {"pixels": np.pad(small, padding, "edge")[None]})[0]
        heat = 1 / (1 + np.exp(-np.clip(cells[0], -30, 30)))
        around = np.lib.stride_tricks.sliding_window_view(np.pad(heat, 1), (3, 3)).max((2, 3))
        for row, column in np.argwhere((heat == around) & (heat > _FAINT_HEAT)):
            _, across, down, cosine, sine, *sizes = map(float, cells[:, row, column])
            width, height = (24 * float(np.exp(each)) for each in sizes)
            centre = complex(column + 0.5, row + 0.5) * STRIDE + complex(across, down) * width / 4
            up = cmath.rect(1, cmath.phase(complex(cosine, sine)) / 2)
            spot = Spot(centre, 1j * up * width / 2, up * height / 2).scaled(1 / scale)
            yield float(heat[row, column]), spot

    def _name(self, picture: Image.Image, spot: Spot) -> Sighting:
        """It tries each way up, and then the best again from a little nearer and farther."""
        turns = [spot.turned(quarters) for quarters in range(4)]
        kinds, _ = self._judge(picture, turns)
        spot = turns[int(kinds[:, :NO_TILE].sum(1).argmax())]
        views = [
            Spot(spot.centre + spot.up * (1 - x), spot.right * x, spot.up * x)
            for x in (0.93, 1, 1.07)
        ]
        kinds, colours = (each.mean(0) for each in self._judge(picture, views))
        presence = float(kinds[:NO_TILE].sum()) + 1e-9
        return Sighting(spot, presence, (kinds[:NO_TILE] / presence).tolist(), colours.tolist())

    def _judge(self, picture: Image.Image, spots: list[Spot]) -> tuple[NDArray[Any], NDArray[Any]]:
        (scores,) = self._namer.run(None, {"pixels": np.stack([cut(picture, x) for x in spots])})
        return _chances(scores[:, : WRONG_WAY + 1]), _chances(scores[:, WRONG_WAY + 1 :])


def _fits_among(spot: Spot, surer: list[Spot]) -> bool:
    """Tiles do not overlap, and one is about as large as the nearest."""
    nearest = min(surer, key=lambda each: abs(each.centre - spot.centre), default=spot)
    is_alike = 1 / _MOST_UNLIKE < abs(spot.right / nearest.right) < _MOST_UNLIKE
    return is_alike and not any(_overlap(spot, each, 0.6) for each in surer)


def _overlap(one: Spot, other: Spot, widths: float) -> bool:
    """Whether their centres are nearer than so many widths of the larger."""
    return abs(one.centre - other.centre) < 2 * widths * max(abs(one.right), abs(other.right))
