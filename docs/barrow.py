"""Draws the battle map that the manual's pictures are played on."""

from itertools import product
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

COLUMNS, ROWS, _SIDE = 20, 12, 96
# Left, top, right and bottom, in squares.
_ROOMS = (1, 2, 7, 9), (7, 5, 10, 7), (10, 1, 19, 7), (13, 7, 15, 8), (11, 8, 18, 11)
_TORCHES = (1.3, 3), (6.7, 8), (8.5, 5.2), (10.4, 1.5), (18.6, 4), (14, 1.3), (14, 10.6)
_PILLARS = (12, 2), (16, 2), (12, 5), (16, 5)
_POOL = 2.6, 5.8, 5.4, 8.2


def _pixels(*squares):
    return [each * _SIDE for each in squares]


def _around(x, y, radius):
    return _pixels(x - radius, y - radius, x + radius, y + radius)


def barrow():
    chance, size = Random(0), tuple(_pixels(COLUMNS, ROWS))
    ground = Image.new("RGB", size, "#23201f")
    draw = ImageDraw.Draw(ground)
    for left, top, right, bottom in _ROOMS:
        draw.rectangle(_pixels(left - 0.2, top - 0.2, right + 0.2, bottom + 0.2), "#8d867c")
    for left, top, right, bottom in _ROOMS:
        for x, y in product(range(left * 2, right * 2), range(top * 2, bottom * 2)):
            grey = chance.randint(120, 146)
            stone = _pixels(x / 2, y / 2, (x + 1) / 2, (y + 1) / 2)
            draw.rectangle(stone, (grey + 8, grey, grey - 12), "#5d554c", 2)
    draw.ellipse(_pixels(*_POOL), "#3f8294", "#b5ac9c", 12)
    for x, y in _PILLARS:
        draw.ellipse(_around(x + 0.5, y + 0.5, 0.4), "#b5ac9c", "#3d3732", 7)
    light = Image.new("RGB", size, "#707890")
    for x, y in _TORCHES:
        ImageDraw.Draw(light).ellipse(_around(x, y, 2), "#ffdca8")
    ground = ImageChops.multiply(ground, light.filter(ImageFilter.GaussianBlur(_SIDE)))
    for x, y in _TORCHES:
        ImageDraw.Draw(ground).ellipse(_around(x, y, 0.09), "#ffe9a8", "#f08a2c", 4)
    return ground
