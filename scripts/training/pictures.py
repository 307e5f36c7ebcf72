"""Picture puzzles, as games draw them."""

from random import Random

from PIL import Image, ImageDraw, ImageEnhance, ImageOps

from scene import Scene, on_screen
from sources import Fonts, photos, sized
from textures import Colour, colour, shaded


def part_of_a_photo(random: Random) -> Image.Image:
    """Games choose pictures with something to see, so this is the busier of two parts."""
    photo = Image.open(random.choice(photos()))
    photo.draft("RGB", (1200, 800))

    def part() -> Image.Image:
        height = photo.height * random.uniform(0.55, 1)
        width = min(photo.width, height * random.choice([1, 1, 1.33, 1.6, 0.8]))
        left, top = random.uniform(0, photo.width - width), random.uniform(0, photo.height - height)
        size = (round(700 * width / height), 700)
        return photo.convert("RGB").resize(size, box=(left, top, left + width, top + height))

    return max(part(), part(), key=lambda it: it.convert("L").entropy())


def cartoon(random: Random) -> Image.Image:
    """Outlined shapes in a few flat colours, on a plain ground."""
    palette = [colour(random) for _ in range(7)]
    image = Image.new("RGB", (1400, 1400), palette[0])
    draw, line = ImageDraw.Draw(image), random.choice([0, 4, 10])
    for index in range(random.randint(25, 70)):
        x, y = random.uniform(100, 1300), random.uniform(100, 1300)
        reach, paint = 600 / (1 + index) ** 0.45, random.choice(palette[1:])
        if random.random() < 0.6:
            high = reach * random.uniform(0.4, 1.2)
            draw.ellipse((x - reach, y - high, x + reach, y + high), paint, "black", line)
        else:
            corners = [(random.gauss(x, reach), random.gauss(y, reach)) for _ in range(3)]
            draw.polygon(corners, paint, "black", line)
    return image.reduce(2)


def show_beside(random: Random, scene: Scene, picture: Image.Image, ground: Colour) -> None:
    width, height = scene.image.size
    preview = ImageOps.scale(picture, random.uniform(0.25, 0.7))
    screen = Image.new("RGB", (width + preview.width + 50, height + 20), ground)
    screen.paste(preview, (width + 40, random.choice([10, 40])))
    scene.paste_on(screen, 10, 10)


def played(random: Random, width: int, height: int, gap: int) -> list[int]:
    """The home of the piece in each place, after a few moves or after many."""
    homes = list(range(width * height))
    for _ in range(random.choice([40, 1000, 1001, 1000])):
        steps = [(-1, gap % width > 0), (1, gap % width < width - 1), (-width, True), (width, True)]
        to = gap + random.choice([by for by, can in steps if can and 0 <= gap + by < len(homes)])
        homes[gap], homes[to], gap = homes[to], homes[gap], to
    return homes


def picture_puzzle(random: Random, fonts: Fonts) -> Scene:
    width, height = random.choice([(3, 3)] * 5 + [(4, 4)] * 4 + [(5, 5), (5, 5), (4, 3), (3, 4)])
    places = width * height
    missing = random.choice([places - 1] * 5 + [0, width - 1, random.randrange(places)])
    homes = played(random, width, height, missing)
    finished = random.choice([part_of_a_photo] * 3 + [cartoon])(random)
    font = sized(fonts.any(random), 12) if random.random() < 0.1 else None
    high = round(random.uniform(300, 900) / height)
    fitting = random.choice(["whole", "stretched", "cropped"])
    wide = round(high * height * finished.width / finished.height / width) if fitting == "whole" else high
    extent = (wide * width, high * height)
    picture = ImageOps.fit(finished, extent) if fitting == "cropped" else finished.resize(extent)
    if random.random() < 0.1:
        picture = ImageEnhance.Brightness(picture).enhance(random.uniform(0.75, 1.1))
    gutter, tray = round(high * random.choice([0, 0, 0.01, 0.02, 0.05])), colour(random)
    rim, radius = random.choice([0, gutter, high // 12]), random.choice([0, 0, high // 14])
    edge, line = random.choice(["none", "none", "line", "bevel"]), max(1, high // random.randint(40, 150))
    whole = (extent[0] + (width - 1) * gutter + 2 * rim, extent[1] + (height - 1) * gutter + 2 * rim)
    image, ink = Image.new("RGB", whole, tray), colour(random)
    shape = Image.new("L", (wide, high))
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, wide - 1, high - 1), radius, 255)
    for place, home in enumerate(homes):
        left, top = home % width * wide, home // width * high
        piece = picture.crop((left, top, left + wide, top + high))
        draw = ImageDraw.Draw(piece, "RGBA")
        if home == missing and random.random() < 0.15:
            piece.paste(part_of_a_photo(random).resize((3 * wide, 3 * high)), (-wide, -high))
        elif home == missing:
            piece.paste(random.choice([tray, tray, shaded(tray, -30), colour(random)]), (0, 0, wide, high))
        elif edge == "line":
            draw.rounded_rectangle((0, 0, wide - 1, high - 1), radius, None, ink, line)
        elif edge == "bevel":
            draw.line([(0, high), (0, 0), (wide, 0)], (255, 255, 255, 110), 3 * line)
            draw.line([(0, high), (wide, high), (wide, 0)], (0, 0, 0, 110), 3 * line)
        if font and home != missing:
            draw.text((8, 6), str(home + 1), "white", font, stroke_width=1, stroke_fill="black")
        at = (rim + place % width * (wide + gutter), rim + place // width * (high + gutter))
        image.paste(piece, at, shape)

    def rows(order: list[int]) -> list[list[int]]:
        tiles = [0 if home == missing else home + 1 for home in order]
        return [tiles[start : start + width] for start in range(0, places, width)]

    scene = Scene(image, board=rows(homes), goal=rows(sorted(homes)), finished=finished)
    ground = random.choice([tray, colour(random)])
    if random.random() < 0.2:
        show_beside(random, scene, picture, ground)
    on_screen(random, fonts, scene, ground, 0.9)
    return scene
