"""The two networks, and how each is trained. One finds the tiles, and the other names each."""

import cmath
import math

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from qtapp.core.photo import Spot
from qtapp.games.rummikub.photo.crops import CROP_SIZE, cut
from qtapp.games.rummikub.photo.networks import JOKER, NO_TILE, STRIDE, WIDTHS, WRONG_WAY
from tools.photo_model.scenes import is_inside

SIDE = 160
"""That of the squares on which the finder is trained."""
_NO_COLOUR = -100


def _layer(inputs, outputs, stride=1):
    convolution = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _as_input(pixels):
    return (pixels.permute(0, 3, 1, 2).float() - 128) / 64


class Finder(nn.Module):
    """For each cell: whether a tile's centre is there, the way to it, its axis, and its size."""

    def __init__(self):
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 2), _layer(16, 32, 2), _layer(32, 32))
        self.middle = nn.Sequential(_layer(32, 64, 2), _layer(64, 64))
        self.coarse = nn.Sequential(_layer(64, 96, 2), _layer(96, 96), _layer(96, 64))
        self.merged = nn.Sequential(_layer(64, 64), nn.Conv2d(64, 32, 1))
        self.head = nn.Sequential(_layer(32, 32), nn.Conv2d(32, 7, 1))
        nn.init.constant_(self.head[1].bias[:1], -4)

    def forward(self, pixels):
        fine = self.fine(_as_input(pixels))
        middle = self.middle(fine)
        middle = self.merged(middle + functional.interpolate(self.coarse(middle), scale_factor=2))
        return self.head(fine + functional.interpolate(middle, scale_factor=2))


class Namer(nn.Module):
    """Scores for 1 to 13, a joker, no tile and the wrong way up; and then for the four colours."""

    def __init__(self):
        super().__init__()
        cells = math.prod(each // 8 for each in CROP_SIZE)
        self.layers = nn.Sequential(
            *(_layer(3, 32, 2), _layer(32, 32), _layer(32, 64, 2), _layer(64, 64)),
            *(_layer(64, 96, 2), _layer(96, 48), nn.Flatten(), nn.Dropout(0.1)),
            *(nn.Linear(48 * cells, 128), nn.ReLU(), nn.Linear(128, WRONG_WAY + 5)),
        )

    def forward(self, pixels):
        return self.layers(_as_input(pixels))


def finder_example(source, scene):
    """A square of the scene, and for each cell the finder's goal and how much it counts."""
    left, top = (source.randint(0, each - SIDE) for each in scene.picture.size)
    cells = (np.arange(SIDE // STRIDE) + 0.5) * STRIDE
    grid = cells + left + 1j * (cells[:, None] + top)
    wanted = np.zeros((9, *grid.shape), np.float32)
    wanted[7] = 1
    for _, (centre, right, up) in scene.tiles:
        width, inside = 2 * abs(right), centre - complex(left, top)
        if max(abs(inside.real - SIDE / 2), abs(inside.imag - SIDE / 2)) > SIDE / 2 + width:
            continue
        distance = np.abs(grid - centre)
        is_whole = is_inside(Spot(inside, 0.7 * right, 0.7 * up), (SIDE, SIDE))
        if width > 1.6 * WIDTHS[1]:
            continue
        if not is_whole or width > 1.1 * WIDTHS[1]:
            wanted[7, distance < 0.45 * width] = 0
            continue
        heat = np.exp(-(distance**2 - distance.min() ** 2) / (2 * (0.16 * width) ** 2))
        own, offset, axis = (
            heat > np.maximum(wanted[0], 0.02),
            (centre - grid) / width,
            (up / abs(up)) ** 2,
        )
        values = (
            heat,
            4 * offset.real,
            4 * offset.imag,
            axis.real,
            axis.imag,
            math.log(width / 24),
            math.log(2 * abs(up) / 24),
        )
        for channel, value in enumerate(values):
            wanted[channel][own] = value[own] if isinstance(value, np.ndarray) else value
        wanted[8][own] = heat[own] * (heat[own] > 0.3) / heat[heat > 0.3].sum()
    return np.asarray(scene.picture.crop((left, top, left + SIDE, top + SIDE))), wanted


def finder_loss(given, wanted):
    heat, goal = torch.sigmoid(given[:, 0]).clamp(1e-4, 1 - 1e-4), wanted[:, 0]
    is_centre = goal > 0.999
    missed = -((1 - heat) ** 2) * heat.log() * is_centre
    invented = -((1 - goal) ** 4) * heat**2 * (1 - heat).log() * wanted[:, 7]
    shape = (given[:, 1:] - wanted[:, 1:7]).abs().sum(1) * wanted[:, 8]
    return (missed + invented + shape).sum() / is_centre.sum().clamp(min=8)


def namer_examples(source, scene):
    """Crops as a finder would roughly place them, each with its class and its colour."""

    def roughly(spot):
        turn = cmath.rect(math.exp(source.gauss(0, 0.06)), source.gauss(0, 0.07))
        shift = spot.right * complex(source.gauss(0, 0.1), source.gauss(0, 0.1))
        up = spot.up * turn * math.exp(source.gauss(0, 0.04))
        return Spot(spot.centre + shift, 1j * up / abs(up) * abs(spot.right * turn), up)

    picture = scene.picture
    tiles = [
        x
        for x in scene.tiles
        if is_inside(Spot(x[1].centre, 0.8 * x[1].right, 0.8 * x[1].up), picture.size)
    ]
    for name, spot in source.sample(tiles, min(len(tiles), 14)):
        if 2 * abs(spot.right) >= 19:
            label = (
                (JOKER, _NO_COLOUR) if name == "J" else (int(name[1:]) - 1, "KRBY".index(name[0]))
            )
            yield cut(picture, roughly(spot)), label
            if source.random() < 0.3:
                yield (
                    cut(picture, roughly(spot).turned(source.choice([1, 2, 2, 3]))),
                    (WRONG_WAY, _NO_COLOUR),
                )
    for _ in range(4):
        near = source.choice(scene.tiles)[1] if scene.tiles and source.random() < 0.4 else None
        right = cmath.rect(source.uniform(7, 30), source.uniform(0, 7))
        centre = complex(*(source.uniform(0, each) for each in picture.size))
        if near:
            right, centre = (
                near.right * source.choice([0.3, 0.45, 1, 1, 2.2]),
                near.centre
                + near.right * cmath.rect(source.uniform(0.6, 1.6), source.uniform(0, 7)),
            )
        spot = Spot(centre, right, -1.4j * right)
        if not any(
            abs(x.centre - centre) < 0.8 * abs(x.right) and 0.6 < abs(right / x.right) < 1.6
            for _, x in scene.tiles
        ):
            yield cut(picture, spot), (NO_TILE, _NO_COLOUR)
    bare = [
        spot
        for spot in scene.lookalikes
        if is_inside(spot, picture.size)
        and all(abs(x.centre - spot.centre) > 1.5 * abs(x.up) for _, x in scene.tiles)
    ]
    for centre, right, _ in source.sample(bare, min(len(bare), 10)):
        # The reader tries a spot each way up, and gives it a tile's shape.
        way = right * 1j ** source.randrange(4) * source.uniform(0.8, 1.2)
        spot = Spot(centre, way, -1j * way * source.uniform(1.1, 1.5))
        yield cut(picture, roughly(spot)), (NO_TILE, _NO_COLOUR)


def namer_loss(given, wanted):
    kinds, colours = given[:, : WRONG_WAY + 1], given[:, WRONG_WAY + 1 :]
    return functional.cross_entropy(kinds, wanted[:, 0]) + functional.cross_entropy(
        colours, wanted[:, 1]
    )


def train(network, loss_of, next_batch, steps, rate):
    network.train().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.02)
    schedule, mean = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.1), 0
    for step in range(1, steps + 1):
        pixels, wanted = (
            torch.from_numpy(np.stack(each)) for each in zip(*next_batch(), strict=True)
        )
        with torch.autocast("cpu", torch.bfloat16):
            given = network(pixels)
        loss = loss_of(given.float(), wanted)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        schedule.step()
        mean += loss.item() / 250
        if step % 250 == 0:
            print(f"{type(network).__name__} {step}/{steps}: {mean:.3f}", flush=True)
            mean = 0


def export(network, size, path):
    axes = {"pixels": {0: "count"} if isinstance(network, Namer) else {1: "height", 2: "width"}}
    example = torch.zeros(1, size[1], size[0], 3, dtype=torch.uint8)
    torch.onnx.export(
        network.eval(), example, path, input_names=["pixels"], dynamic_axes=axes, dynamo=False
    )
