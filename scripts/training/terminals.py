"""Boards as programs print them."""

import re
from random import Random

from PIL import Image, ImageDraw

from scene import NO_NUMBER, WORDS, Mark, Scene
from sources import Fonts, sized
from textures import colour, legible_on

# What stands before a row, between its cells and after it.
PUNCTUATION = [
    ("", " ", ""),
    ("", " ", ""),
    ("", "  ", ""),
    ("", "    ", ""),
    ("| ", " | ", " |"),
    ("| ", " | ", " |"),
    ("|", "|", "|"),
    ("[", ", ", "]"),
    ("[", " ", "]"),
    ("[", "][", "]"),
]


def printed(random: Random, board: list[list[int]]) -> list[str]:
    gap = random.choice(["0", "0", " ", " ", " ", "_", "X", "*", "-", ".", "#"])
    before, between, after = random.choice(PUNCTUATION)
    digits = len(str(max(map(max, board))))
    align = random.choice([str.rjust, str.rjust, str.rjust, str.ljust])
    is_ragged = gap != " " and random.random() < 0.15
    cells = [[align(str(tile or gap), 1 if is_ragged else digits) for tile in row] for row in board]
    rows = [before + between.join(row) + after for row in cells]
    ruled = re.sub(r"[^|]", "-", rows[0]).replace("|", random.choice("+-"))
    rule = random.choice([[ruled], [ruled], []] if before[:1] == "|" else [[], [], [], [""]])
    return [line for row in rows for line in (*rule, row)] + rule


def chatter(random: Random) -> list[str]:
    def line() -> str:
        count = random.choice(["", "", f": {random.randrange(300)}"])
        return " ".join(random.sample(WORDS, random.randint(0, 5))) + count

    return [line() for _ in range(random.randint(0, 5))]


def terminal(random: Random, fonts: Fonts, board: list[list[int]], digit_height: int) -> Scene:
    font = sized(fonts.for_terminal(random), digit_height)
    indent = " " * random.choice([0, 0, 2, 8])
    lines = chatter(random) + [indent + line for line in printed(random, board)] + chatter(random)
    advance, leading = font.getlength("0"), round(digit_height * random.uniform(1.5, 2.1))
    columns = max(map(len, lines)) + random.choice([2, 10, 40])
    ground = random.choice([(0, 0, 0), (30, 30, 30), (255, 255, 255), colour(random)])
    image = Image.new("RGB", (round(advance * columns), leading * (len(lines) + 2)), ground)
    draw, ink, marks = ImageDraw.Draw(image), legible_on(random, ground, 90), []
    draw.fontmode = "1" if random.random() < 0.2 else "L"
    _, top, _, bottom = font.getbbox("8", anchor="ls")
    for row, line in enumerate(lines):
        y = leading * (row + 1)
        draw.text((advance, y - (top + bottom) / 2), line, ink, font, "ls")
        for word in re.finditer(r"\d+|[A-Za-z]+|[_*.#]|(?<= )-(?= )|(?<=\|) +(?=\|)", line):
            x = advance * (1 + (word.start() + word.end()) / 2)
            value = int(word[0]) if word[0].isdigit() and len(word[0]) < 3 else NO_NUMBER
            cell = (advance * (len(word[0]) + random.choice([1, 2, 3])), leading * 1.0)
            marks.append(Mark.upright((x, y), bottom - top, value, cell))
    return Scene(image, marks, board)
