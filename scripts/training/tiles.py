"""Boards of numbered tiles, as games draw them and as toys are made."""

from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from scene import NO_NUMBER, Mark, Scene, on_screen, photographed
from sources import Fonts, sized
from textures import Colour, backdrop, colour, grained, leaves, legible_on, shaded

Box = tuple[float, float, float, float]


class Tiles:
    """One seeded look. `side` is a cell's height in pixels."""

    def __init__(self, random: Random, side: float, is_toy: bool) -> None:
        self.random, self.is_toy = random, is_toy
        stretch = 1 if is_toy or random.random() < 0.75 else random.uniform(0.75, 1.9)
        self.cell = (side * stretch, side)
        self.gutter = side * random.choice([0, 0.01, 0.02, 0.04, 0.06])
        roundness = random.choice([0, 0, 0.06, 0.15, 0.1 if is_toy else 0.45])
        self.radius = int(roundness * (min(self.cell) - 2 * self.gutter - 6))
        self.rim = side * random.uniform(0.15, 0.45) if is_toy else self.gutter
        self.tray = colour(random)
        self.faces = [colour(random) for _ in range(random.choice([1, 1, 1, 2, 2, 6]))]
        if is_toy and random.random() < 0.45:
            self.faces = [shaded((205, 165, 115), random.gauss(0, 25))]
            self.tray = shaded(self.faces[0], -random.uniform(10, 70))
        self.inks = [legible_on(random, face, random.choice([35, 70, 90])) for face in self.faces]
        self.edge = random.choice(["none", "none", "line", "bevel", "inset"])
        share = random.uniform(0.3, 0.62) if is_toy else random.uniform(0.12, 0.6)
        self.digit_height = max(7, round(min(self.cell) * share))
        self.is_cornered = not is_toy and share < 0.22 and random.random() < 0.3

    def draw_tile(self, draw: ImageDraw.ImageDraw, box: Box, face: Colour) -> None:
        left, top, right, bottom = box
        line = max(1, round(self.cell[1] * 0.03))
        if self.edge == "bevel" or self.is_toy:
            draw.rounded_rectangle(box, self.radius, shaded(face, -60))
            draw.rounded_rectangle((left, top, right - line, bottom - line), self.radius, shaded(face, 40))
            box = (left + line, top + line, right - line, bottom - line)
        outline = shaded(face, -90) if self.edge == "line" else None
        draw.rounded_rectangle(box, self.radius, face, outline, line)
        if self.edge == "inset":
            inner = (left + 3 * line, top + 3 * line, right - 3 * line, bottom - 3 * line)
            draw.rounded_rectangle(inner, self.radius // 2, None, shaded(face, -40), line)

    def print_numbers(self, image: Image.Image, ink: Image.Image, glyphs: Image.Image) -> None:
        random, depth = self.random, max(1, round(self.digit_height * self.random.uniform(0.03, 0.07)))
        finishes = ["flat", "flat", "raised", "raised", "metal", "worn"]
        finish = random.choice(
            finishes if self.is_toy else ["flat"] * 12 + ["shadow", "outline"] * 2 + finishes
        )
        if finish == "outline":
            halo = glyphs.filter(ImageFilter.BoxBlur(depth)).point(lambda it: min(255, it * 5))
            image.paste(legible_on(random, self.inks[0], 90), mask=halo)
        if finish in ("shadow", "raised", "metal"):
            way = (random.choice([-depth, 0, depth]), random.choice([-depth, depth]))
            for sign, shade in [(1, "black"), (-1, "white")][: 1 if finish == "shadow" else 2]:
                edge = ImageChops.offset(glyphs, sign * way[0], sign * way[1])
                image.paste(
                    shade, mask=edge.filter(ImageFilter.BoxBlur(depth / 3)).point(lambda it: it * 0.7)
                )
        if finish == "metal":
            ink = grained(
                random, Image.new("RGB", ink.size, random.choice([(190, 165, 70), (170, 170, 170)])), 38
            )
        elif finish == "raised" and random.random() < 0.3:
            ink = Image.blend(ink, Image.new("RGB", ink.size, self.faces[0]), 0.7)
        elif finish == "worn":
            ink = grained(random, ink, 25)
        image.paste(ink, mask=glyphs)

    def scene(self, font_file: Path, texts: list[list[str]]) -> Scene:
        """A cell with no text is the gap."""
        random, (wide, high) = self.random, self.cell
        extent = (round(wide * len(texts[0]) + 2 * self.rim), round(high * len(texts) + 2 * self.rim))
        image, ink = Image.new("RGB", extent, self.tray), Image.new("RGB", extent)
        glyphs = Image.new("L", extent)
        draw, pen, inking = ImageDraw.Draw(image), ImageDraw.Draw(glyphs), ImageDraw.Draw(ink)
        pen.fontmode = "1" if random.random() < 0.06 else "L"
        widest = sized(font_file, self.digit_height).getlength("88") / (wide * 0.82)
        height = max(7, round(self.digit_height / max(1, widest)))
        font, marks = sized(font_file, height), []
        _, top, _, bottom = font.getbbox("8", anchor="ls")
        is_spaced = wide > 3.6 * height and random.random() < 0.05
        weight = round(height * 0.04) if random.random() < 0.15 else 0
        for row, line in enumerate(texts):
            for column, text in enumerate(line):
                left, up = self.rim + column * wide, self.rim + row * high
                box = (
                    left + self.gutter,
                    up + self.gutter,
                    left + wide - self.gutter,
                    up + high - self.gutter,
                )
                face = random.randrange(len(self.faces))
                if text or random.random() < 0.2:
                    self.draw_tile(draw, box, self.faces[face])
                elif self.is_toy or random.random() < 0.3:
                    draw.rectangle(box, shaded(self.tray, -40))
                inking.rectangle((left, up, left + wide, up + high), self.inks[face])
                x, y = left + wide / 2, up + high / 2
                if self.is_cornered:
                    x, y = left + wide * 0.25, up + high * 0.22
                written = " ".join(text) if is_spaced else text
                pen.text((x, y - (top + bottom) / 2), written, 255, font, "ms", stroke_width=weight)
                value = int(text) if text.isdigit() and len(text) < 3 else NO_NUMBER
                marks.append(Mark.upright((x, y), bottom - top, value, self.cell))
                marks[-1].is_spaced = written != text
        if random.random() < (0.7 if self.is_toy else 0.15):
            image = grained(random, image, random.uniform(2, 13))
        elif not self.is_toy and random.random() < 0.15:
            image = Image.blend(image, leaves(random, extent), random.uniform(0.2, 0.6))
        self.print_numbers(image, ink, glyphs)
        return Scene(image, marks)


def written(random: Random, board: list[list[int]]) -> list[list[str]]:
    gap, digits = random.choice([""] * 14 + ["0"]), random.choice([1] * 24 + [2])
    return [[str(tile).zfill(digits) if tile else gap for tile in row] for row in board]


def screenshot(random: Random, fonts: Fonts, texts: list[list[str]], side: float, margin: float) -> Scene:
    tiles = Tiles(random, side, is_toy=False)
    scene = tiles.scene(fonts.any(random), texts)
    on_screen(random, fonts, scene, random.choice([tiles.tray, colour(random)]), margin)
    return scene


def toy(random: Random, fonts: Fonts, texts: list[list[str]], side: float) -> Scene:
    scene = Tiles(random, side, is_toy=True).scene(fonts.any(random), texts)
    photographed(random, scene)
    return scene


def no_board(random: Random, fonts: Fonts, side: int) -> Scene:
    scene = Scene(backdrop(random, (side, side), colour(random), 1))
    on_screen(random, fonts, scene, colour(random), 0.6)
    return scene
