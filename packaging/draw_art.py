"""Draws the samples' pictures into resources/art: all of them, or those of the samples named.

Each sample has a TOML file in packaging/art/samples, whose tables are named for its pictures.
"""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

import msgspec
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter

from art.landscapes import Landscape, landscape
from art.parts import FOLDER
from art.portraits import portrait
from layout import ROOT

_QUALITY = 74


def _pictures(sample: Path) -> Iterator[tuple[str, QImage]]:
    recipes = tomllib.loads(sample.read_text(encoding="utf-8"))
    yield "backdrop", landscape(sample.stem, msgspec.convert(recipes.pop("backdrop"), Landscape))
    for name, recipe in recipes.items():
        yield name, portrait(name, recipe)


def main(wanted: list[str]) -> None:
    QGuiApplication(["draw_art", "-platform", "offscreen"])
    for sample in sorted((FOLDER / "samples").glob("*.toml")):
        if wanted and sample.stem not in wanted:
            continue
        folder = ROOT / "resources" / "art" / sample.stem
        folder.mkdir(parents=True, exist_ok=True)
        for name, image in _pictures(sample):
            writer = QImageWriter(str(folder / f"{name}.webp"))
            writer.setQuality(_QUALITY)
            if not writer.write(image.convertToFormat(QImage.Format.Format_RGB32)):
                sys.exit(f"{writer.fileName()}: {writer.errorString()}")


if __name__ == "__main__":
    main(sys.argv[1:])
