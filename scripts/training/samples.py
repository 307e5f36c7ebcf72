"""Training scenes, and the crops and patches that are cut from them."""

import math
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from networks import PATCH, PATCH_DIGIT, SPOTTED_HEIGHT, STRIDE
from scene import NO_NUMBER, STRAY, Mark, Scene, compressed, shuffled
from sources import Fonts
from terminals import terminal
from tiles import no_board, screenshot, toy, written

CROP = 80
NOT_NUMBERS = [*"ACEFHKMNPRTUVWXY#*+-_?<>=@%", "", "", "", "", "OK", "Go", "123", "2048", "256", "--"]


def training_scene(seed: int, fonts: Fonts) -> Scene:
    random = Random(f"train {seed}")
    width, height = random.randint(3, 5), random.randint(3, 4)
    board = shuffled(random, width, height)
    # Every number up to 99 is needed, and the low ones most.
    if random.random() < 0.5:
        board = [[tile and random.randint(1, 99) for tile in row] for row in board]
    texts = written(random, board)
    texts = [[random.choice(NOT_NUMBERS) if random.random() < 0.06 else it for it in row] for row in texts]
    kind = random.random()
    if kind < 0.44:
        scene = screenshot(random, fonts, texts, random.uniform(26, 85), 0.5)
    elif kind < 0.76:
        scene = toy(random, fonts, texts, random.uniform(28, 60))
    elif kind < 0.96:
        scene = terminal(random, fonts, board, random.choice([7, 8, 9, 10, 11, 12, 14, 18]))
    else:
        scene = no_board(random, fonts, 240)
    if random.random() < 0.4:
        scene.image = compressed(random, scene.image)
    return scene


def cut(image: Image.Image, matrix: np.ndarray, extent: tuple[int, int]) -> NDArray[np.uint8]:
    """`matrix` takes the cut's points to the image's. It averages where it shrinks."""
    fine = 2 if math.hypot(matrix[0, 0], matrix[1, 0]) > 1.3 else 1
    steps = list((matrix @ np.diag([1 / fine, 1 / fine, 1]))[:2].flat)
    size = (extent[0] * fine, extent[1] * fine)
    beyond = image.getpixel((0, 0))
    part = image.transform(size, Image.Transform.AFFINE, steps, Image.Resampling.BILINEAR, fillcolor=beyond)
    return np.asarray(part.reduce(fine))


def patch(random: Random, scene: Scene) -> tuple[NDArray[np.uint8], tuple[float, float], int]:
    """A patch, half the width and height of its cell in pixels, and its number."""
    mark = random.choice(scene.marks) if scene.marks else None
    if not mark or mark.value == STRAY or random.random() < 0.07:
        spot = (random.uniform(0, scene.image.width), random.uniform(0, scene.image.height))
        mark = Mark.upright(spot, random.uniform(9, 30), NO_NUMBER)
        numbers = (it for it in scene.marks if it.value != NO_NUMBER)
        if any(math.dist(spot, it.centre) < 1.6 * math.hypot(*it.down) for it in numbers):
            return patch(random, scene)
    zoom, stretch = math.exp(random.gauss(0, 0.11)), math.exp(random.gauss(0, 0.11))
    turn, slant = random.gauss(0, 0.05), random.gauss(0, 0.05)
    askew = np.array([[stretch, slant - turn], [turn, 1]]) * zoom / PATCH_DIGIT
    axes = np.array([mark.across, mark.down]).T
    shift = (random.gauss(0, 0.15 if mark.room[0] > 1 else 0.08), random.gauss(0, 0.08))
    origin = mark.centre + axes @ (shift - askew @ np.divide(PATCH, 2))
    pixels = cut(scene.image, np.vstack([np.column_stack([axes @ askew, origin]), (0, 0, 1)]), PATCH)
    reach = PATCH_DIGIT / zoom
    return pixels, (mark.room[0] * reach / stretch, mark.room[1] * reach), mark.value


def crop(random: Random, scene: Scene) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """A crop, and for each block: is a number here, does that count, its offset and its height."""
    mark = random.choice(scene.marks) if scene.marks else Mark.upright((99, 99), 12, NO_NUMBER)
    spread = random.uniform(-0.5, 0.5) if random.random() < 0.85 else random.uniform(-1.2, 1.5)
    scale = math.hypot(*mark.down) / SPOTTED_HEIGHT / math.exp(spread)
    left, top = (at - scale * CROP * random.uniform(0.1, 0.9) for at in mark.centre)
    pixels = cut(scene.image, np.array([[scale, 0, left], [0, scale, top], [0, 0, 1]]), (CROP, CROP))
    blocks = CROP // STRIDE
    truth = np.zeros((5, blocks, blocks), np.float32)
    truth[1] = 1
    middles = (np.arange(blocks) + 0.5) * STRIDE
    for mark in scene.marks:
        x, y = (mark.centre[0] - left) / scale, (mark.centre[1] - top) / scale
        height = math.log(math.hypot(*mark.down) / scale / SPOTTED_HEIGHT)
        if mark.value == NO_NUMBER or abs(height) > 0.75 or not -9 < min(x, y) <= max(x, y) < CROP + 9:
            continue
        across, down = (x - middles)[None, :], (y - middles)[:, None]
        truth[1][(abs(across) < (18 if mark.is_spaced else 6)) & (abs(down) < 6)] = 0
        is_whole = 5 < min(x, y) <= max(x, y) < CROP - 5
        if abs(height) < 0.52 and mark.value != STRAY and is_whole and not mark.is_spaced:
            near = (abs(across) <= 3) & (abs(down) <= 3)
            values = np.broadcast_arrays(1, 1, across / STRIDE, down / STRIDE, height)
            truth[:] = np.where(near, np.stack(values), truth)
    return pixels, truth
