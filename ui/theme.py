"""Every colour and typeface, for the dark and the light theme."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPalette
from PySide6.QtWidgets import QApplication

from tracker.model.receipt import Tone

ICONS = Path(str(files("resources") / "icons"))
WINDOW = QSize(1366, 768)


class Ink(Enum):
    """A colour's purpose, with its dark and its light value."""

    INK = "#14161d", "#f3f1ec"
    PANEL = "#1b1e28", "#eae7e0"
    CARD = "#242835", "#ffffff"
    BUTTON = "#313648", "#dedad1"
    LINE = "#363b4c", "#cbc6bb"
    """For what only divides or decorates."""
    EDGE = "#80879b", "#78756e"
    """For an outline that tells something, as an empty box or a field does. It reaches 3:1."""
    FAINT = "#99a0b1", "#5f636f"
    MUTED = "#adb3c1", "#4f5462"
    TEXT = "#ece9e2", "#1b1e28"
    HOPE = "#f2c14e", "#7d5600"
    FEAR = "#b092ff", "#623ec9"
    STRESS = "#ff8562", "#aa310e"
    SELECTION = "#5fd3b0", "#096b50"

    def color(self, opacity: float = 1.0) -> QColor:
        return _color(self._value_[_light], opacity)


TONES = {
    Tone.PLAIN: Ink.TEXT,
    Tone.HOPE: Ink.HOPE,
    Tone.FEAR: Ink.FEAR,
    Tone.TRIUMPH: Ink.SELECTION,
    Tone.DISASTER: Ink.STRESS,
}

SANS_FAMILIES = (
    "Inter",
    "Segoe UI",
    "Helvetica Neue",
    "Noto Sans",
    "Liberation Sans",
    "DejaVu Sans",
)
SERIF_FAMILIES = ("Noto Serif", "Georgia", "Liberation Serif", "DejaVu Serif")
_light = False


class Type(NamedTuple):
    pixels: int
    bold: bool = False
    serif: bool = False
    spaced: bool = False
    italic: bool = False

    @property
    def font(self) -> QFont:
        return _font(self)

    @property
    def metrics(self) -> QFontMetricsF:
        return _metrics(self)

    @property
    def line_height(self) -> int:
        return round(self.pixels * 1.36)

    def width(self, text: str) -> float:
        return _width(self, text)


BODY = Type(13)
STRONG = Type(13, bold=True)
SMALL = Type(12)
TINY = Type(10, bold=True)
CAPTION = Type(11, spaced=True)
NAME = Type(16, bold=True, serif=True)
TITLE = Type(20, bold=True, serif=True)
FIGURE = Type(20, bold=True)


@cache
def _family(serif: bool) -> str:
    installed = (
        name
        for name in (SERIF_FAMILIES if serif else SANS_FAMILIES)
        if QFontDatabase.hasFamily(name)
    )
    return next(installed, QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family())


@cache
def _font(style: Type) -> QFont:
    font = QFont(_family(style.serif))
    font.setPixelSize(style.pixels)
    font.setBold(style.bold)
    font.setItalic(style.italic)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if style.spaced:
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 108)
    return font


@cache
def _metrics(style: Type) -> QFontMetricsF:
    return QFontMetricsF(style.font)


@lru_cache(maxsize=4096)
def _width(style: Type, text: str) -> float:
    return style.metrics.horizontalAdvance(text)


@cache
def _color(name: str, opacity: float) -> QColor:
    color = QColor(name)
    color.setAlphaF(opacity)
    return color


def dark() -> AbstractContextManager[None]:
    """For painting the players' screen, which must not light up the room."""
    return _painting(light=False)


def on_paper() -> AbstractContextManager[None]:
    return _painting(light=True)


@contextmanager
def _painting(light: bool) -> Iterator[None]:
    global _light
    was, _light = _light, light
    try:
        yield
    finally:
        _light = was


def is_light() -> bool:
    return _light


def apply_theme(light: bool) -> None:
    with applying_theme(light):
        pass


@contextmanager
def applying_theme(light: bool) -> Iterator[None]:
    """Sets the style sheet on exit, so that widgets created inside are styled only once."""
    global _light
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    _light = light
    # The palette serves what the style sheet does not reach, such as Qt's own file dialog.
    palette = QPalette(Ink.BUTTON.color(), Ink.INK.color())
    palette.setColor(QPalette.ColorRole.Base, Ink.CARD.color())
    palette.setColor(QPalette.ColorRole.Highlight, Ink.SELECTION.color())
    palette.setColor(QPalette.ColorRole.HighlightedText, Ink.INK.color())
    app.setPalette(palette)
    app.setFont(BODY.font)
    yield
    sheet = Template((files("resources") / "style.qss").read_text(encoding="utf-8"))
    inks = {ink.name.lower(): ink.color().name() for ink in Ink}
    theme = "light" if light else "dark"
    app.setStyleSheet(sheet.safe_substitute(inks, icons=ICONS.as_posix(), theme=theme))
