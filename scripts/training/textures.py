"""Seeded colours and surfaces."""

import colorsys
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

Colour = tuple[int, int, int]
Extent = tuple[int, int]


def colour(random: Random) -> Colour:
    saturation = random.choice([0, 0.15, 0.5, 1, 1]) * random.uniform(0.4, 1)
    value = random.choice([random.uniform(0, 0.25), random.random(), random.uniform(0.8, 1), 1])
    red, green, blue = colorsys.hsv_to_rgb(random.random(), saturation, value)
    return round(red * 255), round(green * 255), round(blue * 255)


def shaded(base: Colour, by: float) -> Colour:
    red, green, blue = (round(min(255, max(0, part + by))) for part in base)
    return red, green, blue


def contrast(one: Colour, other: Colour) -> float:
    red, green, blue = (a - b for a, b in zip(one, other, strict=True))
    return abs(0.3 * red + 0.6 * green + 0.1 * blue) + 0.2 * (abs(red - green) + abs(green - blue))


def legible_on(random: Random, ground: Colour, least: float = 60) -> Colour:
    while True:
        ink = random.choice([(0, 0, 0), (255, 255, 255), colour(random), colour(random)])
        if contrast(ink, ground) >= least:
            return ink


def noise(random: Random, extent: Extent, grain: tuple[float, float]) -> NDArray[np.float32]:
    """Smooth noise of about unit spread, in blobs of this width and height."""
    shape = (int(extent[1] / grain[1]) + 2, int(extent[0] / grain[0]) + 2)
    values = np.random.default_rng(random.getrandbits(32)).standard_normal(shape, np.float32)
    return np.asarray(Image.fromarray(values).resize(extent, Image.Resampling.BICUBIC))


def from_array(pixels: NDArray[np.floating]) -> Image.Image:
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def grained(random: Random, image: Image.Image, strength: float) -> Image.Image:
    """With the grain of wood, cloth or stone."""
    fine = random.uniform(1.5, 6)
    long = fine * random.choice([1, 1, 8, 20])
    grain = random.choice([(fine, long), (long, fine)])
    shade = noise(random, image.size, grain) + noise(random, image.size, (long * 5, long * 5))
    return from_array(np.asarray(image, np.float32) + strength * shade[..., None])


def leaves(random: Random, extent: Extent) -> Image.Image:
    """Overlapping shapes of all sizes, which have much the same statistics as photos."""
    palette = [colour(random) for _ in range(4)]
    image = Image.new("RGB", extent, palette[0])
    draw = ImageDraw.Draw(image)
    for index in range(random.choice([30, 150, 600])):
        x, y = random.uniform(0, extent[0]), random.uniform(0, extent[1])
        reach = max(extent) / (2 + index) ** 0.7
        fill = shaded(random.choice(palette), random.gauss(0, 25))
        if random.random() < 0.5:
            draw.ellipse((x, y, x + reach * random.uniform(0.4, 1.5), y + reach), fill)
        else:
            draw.polygon([(random.gauss(x, reach), random.gauss(y, reach)) for _ in range(3)], fill)
    return grained(random, image.filter(ImageFilter.BoxBlur(random.uniform(0, 2))), 5)


def backdrop(random: Random, extent: Extent, base: Colour, busy: float) -> Image.Image:
    """Plain, or else patterned with a chance of `busy`."""
    plain = Image.new("RGB", extent, base)
    if random.random() > busy:
        return plain
    if random.random() < 0.4:
        return Image.blend(plain, leaves(random, extent), random.uniform(0.3, 1))
    return grained(random, plain, random.uniform(3, 18))
