"""Uses, inside a frozen build, the parts that no subcommand is sure to reach.

It is frozen with the very same modules as the app. A part that was left out fails here, and not
at somebody's table.
"""

import importlib
import multiprocessing
import pkgutil
import sys
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory


def _require(holds: object, what: str) -> None:
    if not holds:
        raise SystemExit(f"The build lacks {what}.")


def _import_all_of_ours() -> None:
    for package in map(importlib.import_module, ["tracker", "ui"]):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)


def _use_the_libraries() -> None:
    import charset_normalizer
    import icepool
    import markdown_it
    import openpyxl
    import tomlkit
    from PIL import ExifTags, Image
    from ruamel.yaml import YAML
    from wakepy.core.registry import get_methods_for_mode

    from tracker.dice.notation import parse_dice
    from tracker.formats.picture_file import picture_from
    from tracker.formats.spreadsheet.workbook import sheets_in, workbook_of

    _require(parse_dice("2d6").dice, "lark")
    _require(sheets_in(workbook_of([["Salt"]])), "openpyxl")
    _require(openpyxl.DEFUSEDXML, "defusedxml")
    _require(tomlkit.parse("fear = 5") == {"fear": 5}, "tomlkit")
    _require(icepool.d(6).denominator() == 6, "icepool")
    _require(YAML(typ="base", pure=True).load("fear: 5") == {"fear": "5"}, "ruamel.yaml")
    _require(charset_normalizer.from_bytes("Страж соли".encode("cp1251")).best(), "encodings")
    _require("<em>" in markdown_it.MarkdownIt().render("*salt*"), "markdown-it-py")
    _require(get_methods_for_mode("keep.presenting"), "wakepy's ways to keep a screen awake")
    on_its_side = Image.Exif()
    on_its_side[ExifTags.Base.Orientation] = 6
    for kind, width in {"bmp": 2, "gif": 2, "jpeg": 1, "png": 2, "webp": 2}.items():
        Image.new("RGB", (2, 1)).save(saved := BytesIO(), kind, exif=on_its_side)
        read = picture_from(saved.getvalue(), "Salt", kind)
        _require(read.picture.width == width, f"Pillow's reader of {kind}")
    if sys.platform == "linux":  # wakepy would take a missing adapter for a missing D-Bus
        importlib.import_module("wakepy.dbus_adapters.jeepney")


def _read_the_rulesets() -> None:
    from tracker.games import BLANK_RULESET, RULESETS, load_game

    for name in *RULESETS, BLANK_RULESET:
        load_game(name)


def _use_qt() -> None:
    from PySide6.QtGui import QIcon, QImageReader, QPdfWriter, QTextDocument
    from PySide6.QtWidgets import QApplication

    from ui.pages.sheets.about import licence_files
    from ui.theme import ICONS

    app = QApplication(["probe", "-platform", "offscreen"])
    for kind in "gif", "jpeg", "png", "svg", "webp":
        _require(kind.encode() in QImageReader.supportedImageFormats(), f"a reader of {kind}")
    _require(not QIcon(str(ICONS / "dreadsheet.svg")).pixmap(32).isNull(), "the icon")
    _require("Third-party notices" in licence_files(), "the notices of the About box")
    with TemporaryDirectory() as scratch:
        sheet = Path(scratch, "sheet.pdf")
        QTextDocument("Salt Road").print_(QPdfWriter(str(sheet)))
        _require(sheet.read_bytes().startswith(b"%PDF"), "the PDF writer")
    app.shutdown()


def _use_a_worker() -> None:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        _require(pool.submit(pow, 2, 5).result(timeout=60) == 32, "worker processes")


if __name__ == "__main__":
    multiprocessing.freeze_support()
    _import_all_of_ours()
    _use_the_libraries()
    _read_the_rulesets()
    _use_qt()
    _use_a_worker()
