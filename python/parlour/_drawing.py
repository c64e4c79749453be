"""Draws a view, as text and as a picture, from one description of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from parlour._form import Parts

Rendered = str | NDArray[np.uint8]

RENDER_MODES = ["human", "ansi", "rgb_array"]
PAPER, INK = "#10202e", "#e8eef2"
MARGIN, LINE_HEIGHT, FONT_SIZE = 10, 22, 14


@dataclass(frozen=True)
class Tile:
    """One square of a grid. Its text must tell it apart without its colours."""

    text: str
    paper: str = PAPER
    ink: str = INK


@dataclass(frozen=True)
class Grid:
    """Rows of tiles, each so many characters wide in text, and so many pixels in a picture."""

    rows: Sequence[Sequence[Tile]]
    characters: int
    pixels: tuple[int, int]


@dataclass(frozen=True)
class Drawing:
    """Grids side by side, with lines of text below. Every view of a game has the same size."""

    grids: Sequence[Grid]
    captions: Sequence[str] = field(default_factory=list)

    def render(self, mode: str | None) -> Rendered | None:
        if mode == "rgb_array":
            return self._picture()
        if mode == "human":
            print(self._text())
        return self._text() if mode == "ansi" else None

    def _text(self) -> str:
        def lines(grid: Grid) -> list[str]:
            return ["".join(tile.text.rjust(grid.characters) for tile in row) for row in grid.rows]

        rows = zip(*map(lines, self.grids), strict=True)
        return "".join(f"{line.rstrip()}\n" for line in [*map("   ".join, rows), *self.captions])

    def _picture(self) -> NDArray[np.uint8]:
        widths = [len(grid.rows[0]) * grid.pixels[0] + MARGIN for grid in self.grids]
        bottom = 2 * MARGIN + max(len(grid.rows) * grid.pixels[1] for grid in self.grids)
        size = (MARGIN + sum(widths), bottom + len(self.captions) * LINE_HEIGHT)
        image = Image.new("RGB", size, PAPER)
        for place, grid in enumerate(self.grids):
            left, (width, height) = MARGIN + sum(widths[:place]), grid.pixels
            for y, row in enumerate(grid.rows):
                for x, tile in enumerate(row):
                    image.paste(_stamp(tile, grid.pixels), (left + x * width, MARGIN + y * height))
        pen = ImageDraw.Draw(image)
        for place, caption in enumerate(self.captions):
            pen.text((MARGIN, bottom + place * LINE_HEIGHT - 4), caption, INK, _font())
        return np.array(image)


# From the parts of an observation and the names of the actions.
Painter = Callable[[Parts, Sequence[str]], Drawing]


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise ValueError(f"render_mode must be one of {RENDER_MODES} or None, not {mode!r}")
    return mode


@cache
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(FONT_SIZE)


@cache
def _stamp(tile: Tile, size: tuple[int, int]) -> Image.Image:
    image = Image.new("RGB", size, PAPER)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, size[0] - 2, size[1] - 2), 3, tile.paper)
    pen.text(((size[0] - 1) / 2, (size[1] - 1) / 2), tile.text, tile.ink, _font(), anchor="mm")
    return image
