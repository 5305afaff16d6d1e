"""Puts a portrait together from parts, and lights every one in the same way."""

from collections.abc import Mapping
from random import Random

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from art.parts import NIGHT, add_glow, blurred, mixed, rendered, shapes, with_shades

_SIDE = 768
_VIEW_BOX = "-190 14 380 380"
_Mode = QPainter.CompositionMode
_USUAL = {
    "skin": "#dba583",
    "hair": "#4a3026",
    "eye": "#4b3a2a",
    "cloth": "#3d4658",
    "trim": "#b8894a",
    "hat": "#4c3c34",
    "metal": "#8a93a2",
}


def portrait(name: str, recipe: Mapping[str, str]) -> QImage:
    """`recipe` has the `parts`, from back to front, the colour of the `sky`, and other colours."""
    parts = recipe["parts"].split()
    chosen = {**_USUAL, **{key: value for key, value in recipe.items() if key != "parts"}}
    chosen.setdefault("light", mixed(chosen["sky"], "#ffffff", 0.55))
    chosen.setdefault("lip", mixed(chosen["skin"], "#8e2f38", 0.42))
    colours = with_shades(chosen)
    image = _layer(_sky(chosen["sky"], Random(name)) + shapes(parts, colours, "sky"))
    figure = _layer(shapes(parts, colours, "behind") + shapes(parts, colours))
    with QPainter(image) as painter:
        painter.setOpacity(0.5)
        painter.drawImage(0, 10, blurred(_filled(figure, NIGHT), 5))
        painter.setOpacity(1)
        painter.drawImage(0, 0, _lit(figure, chosen["sky"]))
        add_glow(painter, _layer(shapes(parts, colours, "glow")))
    return image


def _layer(svg: str) -> QImage:
    return rendered(svg, _VIEW_BOX, QSize(_SIDE, _SIDE))


def _sky(colour: str, chance: Random) -> str:
    """A halo of rays, with motes adrift in it."""
    pale = mixed(colour, "#fff6e4", 0.5)
    rays = "".join(
        f'<path transform="translate(0 176) rotate({turn})" d="M0 0L-20 -320H20Z"/>'
        for turn in range(0, 360, 15)
    )
    motes = "".join(
        f'<circle cx="{chance.uniform(-190, 190)}" cy="{chance.uniform(14, 330)}" '
        f'r="{chance.uniform(0.6, 1.8)}" opacity="{chance.uniform(0.2, 0.7)}"/>'
        for _ in range(26)
    )
    return (
        '<radialGradient id="sky" gradientUnits="userSpaceOnUse" cx="0" cy="170" r="290">'
        f'<stop offset=".1" stop-color="{mixed(colour, pale, 0.5)}"/>'
        f'<stop offset=".45" stop-color="{colour}"/>'
        f'<stop offset="1" stop-color="{mixed(colour, NIGHT, 0.82)}"/></radialGradient>'
        '<rect x="-200" width="400" height="400" fill="url(#sky)"/>'
        f'<g fill="{pale}"><g fill-opacity=".05">{rays}</g>{motes}'
        '<circle cy="176" r="128" opacity=".2"/></g>'
        f'<circle cy="176" r="138" stroke="{pale}" stroke-width="1.2" opacity=".45"/>'
    )


def _filled(figure: QImage, colour: str) -> QImage:
    silhouette = figure.copy()
    with QPainter(silhouette) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_SourceIn)
        painter.fillRect(silhouette.rect(), QColor(colour))
    return silhouette


def _lit(figure: QImage, sky: str) -> QImage:
    """With a bright edge on the upper left, and falling into shadow at the foot."""
    edge, lit = _filled(figure, mixed(sky, "#fff6e4", 0.72)), figure.copy()
    with QPainter(edge) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_DestinationOut)
        painter.drawImage(5, 4, figure)
    shadow, dusk = (
        QLinearGradient(_SIDE * 0.35, _SIDE * 0.4, _SIDE * 0.6, _SIDE * 1.1),
        QColor(NIGHT),
    )
    for place, opacity in (0, 0), (0.45, 0.16), (1, 0.7):
        dusk.setAlphaF(opacity)
        shadow.setColorAt(place, dusk)
    with QPainter(lit) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
        painter.setOpacity(0.08)
        painter.fillRect(lit.rect(), QColor(sky))
        painter.setOpacity(0.75)
        painter.drawImage(0, 0, edge)
        painter.setOpacity(1)
        painter.fillRect(lit.rect(), shadow)
    return lit
