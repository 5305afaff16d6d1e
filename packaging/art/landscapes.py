"""Paints a backdrop: a sky, ranges of hills, landmarks on the horizon, and water or a plain."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from msgspec import Struct
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage, QPainter

from art.parts import NIGHT, add_glow, blurred, mixed, rendered, shapes

_WIDTH, _HEIGHT, _HORIZON = 1920, 1080, 760


class Landscape(Struct, frozen=True, forbid_unknown_fields=True):
    sky: tuple[str, str, str, str]
    """From the top down to the horizon."""
    disc: tuple[int, int, int]
    """The sun's or the moon's x, y and radius."""
    hills: int
    """How high the farthest range is."""
    landmarks: list[tuple[str, int, int, float, float]]
    """A part, its x, its height above the horizon, its scale, and its nearness from 0 to 1."""
    water: bool = False
    lamp: str = "#ffc266"


def landscape(name: str, scene: Landscape) -> QImage:
    chance = Random(name)
    image = _layer(_sky(scene, chance))
    with QPainter(image) as painter:
        add_glow(painter, _layer(_disc(scene)))
        painter.drawImage(0, 0, blurred(_layer("".join(_clouds(scene, chance))), 2))
        painter.drawImage(0, 0, _layer("".join(_ranges(scene, chance)) + _landmarks(scene)))
        add_glow(painter, _layer(_landmarks(scene, "glow")))
    above = image.copy(QRect(0, 2 * _HORIZON - _HEIGHT - 240, _WIDTH, _HEIGHT - _HORIZON + 240))
    with QPainter(image) as painter:
        if scene.water:
            _reflect(painter, blurred(above, 2), chance)
        painter.drawImage(0, 0, _layer(_ground(scene, chance) + "".join(_reeds(scene, chance))))
    return image


def _layer(svg: str) -> QImage:
    return rendered(svg, f"0 0 {_WIDTH} {_HEIGHT}", QSize(_WIDTH, _HEIGHT))


def _fade(name: str, top: float, bottom: float, *stops: tuple[float, str, float]) -> str:
    """A gradient down the picture. Each stop is a place, a colour and an opacity."""
    inside = "".join(
        f'<stop offset="{p}" stop-color="{c}" stop-opacity="{o}"/>' for p, c, o in stops
    )
    line = f'gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{top}" y2="{bottom}"'
    return f'<linearGradient id="{name}" {line}>{inside}</linearGradient>'


def _sky(scene: Landscape, chance: Random) -> str:
    stops = (
        (place, colour, 1) for place, colour in zip((0, 0.45, 0.78, 1), scene.sky, strict=True)
    )
    stars = "".join(
        f'<circle cx="{chance.uniform(0, _WIDTH)}" cy="{(y := chance.uniform(0, 460))}" '
        f'r="{chance.uniform(0.7, 1.9)}" fill="#fff" opacity="{chance.random() * (1 - y / 460)}"/>'
        for _ in range(220)
    )
    whole = f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="url(#sky)"/>'
    return _fade("sky", 0, _HORIZON, *stops) + whole + stars


def _disc(scene: Landscape) -> str:
    (x, y, radius), colour = scene.disc, mixed(scene.sky[-1], "#fff3d6", 0.55)
    return "".join(
        f'<circle cx="{x}" cy="{y}" r="{radius * size}" fill="{colour}" opacity="{opacity}"/>'
        for size, opacity in ((2.3, 0.02), (1.5, 0.04), (1, 0.8))
    )


def _clouds(scene: Landscape, chance: Random) -> Iterator[str]:
    for _ in range(16):
        x, y = chance.uniform(0, _WIDTH), chance.uniform(220, 640)
        colour = mixed(scene.sky[1], scene.sky[2], chance.uniform(0.1, 0.9))
        for _ in range(3):
            yield (
                f'<ellipse cx="{x + chance.uniform(-120, 120)}" cy="{y + chance.uniform(-12, 12)}" '
                f'rx="{chance.uniform(110, 300)}" ry="{chance.uniform(4, 11)}" '
                f'fill="{colour}" opacity=".45"/>'
            )


def _ink(scene: Landscape, nearness: float) -> str:
    """What is far away takes the colour of the sky."""
    return mixed(mixed(scene.sky[2], scene.sky[1], 0.5), mixed(scene.sky[0], NIGHT, 0.6), nearness)


def _ranges(scene: Landscape, chance: Random) -> Iterator[str]:
    for place, share in enumerate((1, 0.6, 0.28)):
        heights = [chance.uniform(0.2, 1) for _ in range(9)]
        for step in range(1, 6):
            middles = [
                (a + b) / 2 + chance.uniform(-0.4, 0.4) / 2**step for a, b in pairwise(heights)
            ]
            heights = [
                *(h for pair in zip(heights, middles, strict=False) for h in pair),
                heights[-1],
            ]
        pitch, tall = _WIDTH / (len(heights) - 1), scene.hills * share
        ridge = "".join(f"L{at * pitch} {_HORIZON - h * tall}" for at, h in enumerate(heights))
        ink = _ink(scene, 0.12 + 0.2 * place)
        mist = mixed(ink, scene.sky[3], 0.4 - 0.12 * place)
        yield _fade(f"range{place}", _HORIZON - tall, _HORIZON, (0.2, ink, 1), (1, mist, 1))
        yield f'<path fill="url(#range{place})" d="M0 {_HEIGHT}{ridge}V{_HEIGHT}Z"/>'


def _landmarks(scene: Landscape, layer: str = "") -> str:
    drawn = []
    for part, x, height, scale, nearness in sorted(scene.landmarks, key=lambda each: each[-1]):
        colours = {"ink": _ink(scene, nearness), "lamp": scene.lamp, "haze": scene.sky[2]}
        place = f"translate({x} {_HORIZON - height}) scale({scale} {abs(scale)})"
        drawn.append(f'<g transform="{place}">{shapes([part], colours, layer)}</g>')
    return "".join(drawn)


def _reflect(painter: QPainter, above: QImage, chance: Random) -> None:
    """Row by row, each a little to one side, as ripples would have it."""
    depth = _HEIGHT - _HORIZON
    for row in range(0, depth, 2):
        sway = round(chance.gauss(0, 2 + row / 22))
        source = QRect(0, above.height() - 2 - row * (above.height() - 2) // depth, _WIDTH, 2)
        painter.drawImage(
            QRect(sway - 4 - abs(sway), _HORIZON + row, _WIDTH + 8 + 2 * abs(sway), 2),
            above,
            source,
        )


def _ground(scene: Landscape, chance: Random) -> str:
    far = (0, _ink(scene, 0.8), 0.25) if scene.water else (0, _ink(scene, 0.66), 1)
    near = 1, _ink(scene, 1), 0.85 if scene.water else 1
    glints = ""
    for _ in range(70):
        down = 300 * chance.random() ** 2
        glints += (
            f'<ellipse cx="{chance.gauss(scene.disc[0], 60 + 2 * down)}" '
            f'cy="{_HORIZON + 4 + down}" rx="{chance.uniform(20, 60) + down / 2}" '
            f'ry="{1 + down / 160}" fill="{scene.sky[3]}" '
            f'opacity="{chance.uniform(0.05, 0.3) * (1 - down / 340)}"/>'
        )
    plain = f'<rect y="{_HORIZON}" width="{_WIDTH}" height="{_HEIGHT}" fill="url(#ground)"/>'
    return _fade("ground", _HORIZON, _HEIGHT, far, near) + plain + glints


def _reeds(scene: Landscape, chance: Random) -> Iterator[str]:
    """They frame the two lower corners."""
    ink = mixed(_ink(scene, 1), "#000000", 0.35)
    for _ in range(150):
        inward = abs(chance.gauss(0, 230))
        x, lean = chance.choice((inward, _WIDTH - inward)), chance.uniform(-60, 60)
        tall = chance.uniform(0.3, 1) * max(50, (340 if scene.water else 170) - inward * 0.45)
        blade = f"M{x - 4} {_HEIGHT}q2 {-tall * 0.6} {lean} {-tall}Q{x + 4} {_HEIGHT - tall * 0.6}"
        yield f'<path fill="{ink}" d="{blade} {x + 5} {_HEIGHT}Z"/>'
        if scene.water and tall > 190:
            head = f"M{x - 4 + lean * 0.9} {_HEIGHT - tall * 0.96}l{lean * 0.16} -26"
            yield f'<path stroke="{ink}" stroke-width="9" d="{head}"/>'
