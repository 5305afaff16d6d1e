"""Reads the parts that pictures are made of, and paints SVG.

A part is a group in one of this folder's SVG files. Its shapes name their colours, as `$hair`, and
each colour has a `_light`, a `_dark` and a `_deep` shade. A shape may have these classes:

- `both`: it is mirrored too, about x = 0.
- `sky`: it belongs to the background.
- `behind`: it lies behind the other shapes of every part.
- `glow`: it gives light, and so takes no shadow.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from string import Template
from xml.etree import ElementTree

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

FOLDER = Path(__file__).parent
NIGHT = "#120e1c"


def mixed(one: str, other: str, share: float) -> str:
    start, end = QColor(one), QColor(other)
    channels = (start.red(), end.red()), (start.green(), end.green()), (start.blue(), end.blue())
    return QColor(*(round(a + (b - a) * share) for a, b in channels)).name()


def with_shades(colours: Mapping[str, str]) -> dict[str, str]:
    shades = {"": (NIGHT, 0), "_light": ("#fff6e4", 0.26), "_dark": ("#2a1228", 0.32)}
    shades["_deep"] = NIGHT, 0.68
    return {
        name + shade: mixed(colour, *towards)
        for name, colour in colours.items()
        for shade, towards in shades.items()
    }


@cache
def _parts() -> dict[str, ElementTree.Element]:
    sheets = (ElementTree.parse(each).getroot() for each in FOLDER.glob("*.svg"))
    return {part.attrib["id"]: part for sheet in sheets for part in sheet}


def shapes(parts: Iterable[str], colours: Mapping[str, str], layer: str = "") -> str:
    """The SVG of one layer of these parts. With no layer, the shapes that are in none."""
    found = []
    for shape in (shape for name in parts for shape in _parts()[name]):
        classes = set(shape.get("class", "").split())
        if classes - {"both"} != {layer} - {""}:
            continue
        attributes = " ".join(f'{key}="{value}"' for key, value in shape.items())
        svg = f"<{shape.tag.rpartition('}')[2]} {Template(attributes).substitute(colours)}/>"
        # The halves overlap a little, or a seam would show between them.
        sides = ("1", "-1") if "both" in classes else ()
        found += [f'<g transform="scale({e} 1) translate(-.3)">{svg}</g>' for e in sides] or [svg]
    return "".join(found)


def rendered(svg: str, view_box: str, size: QSize) -> QImage:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{svg}</g></svg>'
    )
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(document.encode())).render(painter)
    return image


def blurred(image: QImage, halvings: int) -> QImage:
    sizes = [image.size() / 2**step for step in range(halvings + 1)]
    for size in *sizes, *reversed(sizes):
        image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    return image


def add_glow(painter: QPainter, lights: QImage) -> None:
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
    for halvings in 3, 5:
        painter.drawImage(0, 0, blurred(lights, halvings))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    painter.drawImage(0, 0, lights)
