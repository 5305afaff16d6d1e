"""The input for one plain field of a model: text, a number, a flag, or a choice of several."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QDoubleSpinBox, QLayout, QSizePolicy, QWidget

from tracker.formats.field_spec import DECIMAL_STEP, FieldSpec
from tracker.words import capitalized
from ui.widgets.actions import Action, pop_up
from ui.widgets.inputs import Choice, Number, Paragraphs, check, labelled
from ui.widgets.layouts import column
from ui.widgets.line_input import LineInput

COLUMNS = 4
_LARGEST = 2_000_000_000


class Input(Struct, frozen=True):
    widget: QWidget
    layout: QLayout
    """The widget with its label."""
    read: Callable[[], object]
    span: int
    """How many of the form's columns it takes."""
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignTop


def plain_input(spec: FieldSpec, value: Any) -> Input:
    title = spec.title
    if spec.is_list and spec.holds(Enum):
        several = _SomeOf(title, spec.kind, value or ())
        return Input(several, labelled(several), lambda: several.chosen, 2)
    if spec.is_list:
        return _words_with_commas(title, value or ())
    if spec.holds(Enum):
        return _one_of(title, spec.kind, value, spec.optional)
    if spec.kind is bool:
        return _flag(title, bool(value))
    if spec.kind is str:
        return _text(title, value or "", spec.is_prose, spec.optional)
    return _number(spec, value)


def _text(title: str, value: str, long: bool, optional: bool) -> Input:
    text = (Paragraphs if long else LineInput)(title, value)
    empty = None if optional else ""
    return Input(text, labelled(text), lambda: text.text() or empty, COLUMNS if long else 2)


def _words_with_commas(title: str, values: tuple[Any, ...]) -> Input:
    shown = ", ".join(map(str, values))
    line = LineInput(title, shown, "With commas between")

    def read() -> object:
        """If the line was not edited, an item that contains a comma stays whole."""
        typed = line.text()
        return values if typed == shown else [*filter(None, map(str.strip, typed.split(",")))]

    return Input(line, labelled(line), read, 2)


def _flag(title: str, value: bool) -> Input:
    box = check(title, value)
    box.setAccessibleName(title)
    level, span = column(box, margins=(0, 4, 0, 5)), 2 if len(title) > 9 else 1
    return Input(box, level, box.isChecked, span, Qt.AlignmentFlag.AlignBottom)


def _one_of(title: str, kind: type[Enum], value: Enum | None, optional: bool) -> Input:
    options: dict[str, Enum | None] = {"None": None} if optional else {}
    options |= {_words(each): each for each in kind}
    chosen = value if value in options.values() else next(iter(options.values()))
    choice = Choice(title, options, chosen)
    return Input(choice, labelled(choice), choice.value, 2 if max(map(len, options)) > 9 else 1)


class _SomeOf(Choice[None]):
    """A multiple choice: its one item lists what is chosen, and it opens a checkable menu."""

    def __init__(self, title: str, options: type[Enum], chosen: tuple[Enum, ...]) -> None:
        super().__init__(title, {_listed(chosen): None}, None)
        self._options = options
        self.chosen = chosen
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def showPopup(self) -> None:
        ticks = [
            Action(_words(each), partial(self._toggle, each), checked=each in self.chosen)
            for each in self._options
        ]
        pop_up(self, ticks, self.mapToGlobal(self.rect().bottomLeft()))

    def _toggle(self, option: Enum) -> None:
        wanted = set(self.chosen) ^ {option}
        self.chosen = tuple(each for each in self._options if each in wanted)
        self.clear()  # a new item, unlike a new text, tells whoever watches the form
        self.addItem(_listed(self.chosen))


def _listed(options: tuple[Enum, ...]) -> str:
    return ", ".join(map(_words, options)) or "None"


def _words(option: Enum) -> str:
    if not isinstance(text := option.value, str):
        return str(option)
    return capitalized(text.replace("_", " "))


class _Decimal(QDoubleSpinBox):
    """Also for whole numbers beyond the 32 bits of a `QSpinBox`."""

    def textFromValue(self, value: float) -> str:
        text, point = super().textFromValue(value), self.locale().decimalPoint()
        return text.rstrip("0").removesuffix(point) if point in text else text

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a form must not change it


def _number(spec: FieldSpec, value: Any) -> Input:
    title, kind, optional = spec.title, spec.kind, spec.optional
    least = -_LARGEST if spec.least is None else spec.least
    most = _LARGEST if spec.most is None else spec.most
    if optional:
        least -= DECIMAL_STEP if kind is float else 1  # which stands for None
    blank = least if optional else 0
    start = min(max(least, blank if value is None else value), most)
    box: Number | _Decimal
    if kind is float or max(-least, most) > _LARGEST + 1:
        box = _Decimal(decimals=3 if kind is float else 0, minimum=least, maximum=most)
        box.setSingleStep(0.05 if kind is float else 1)
        box.setValue(start)
        box.setAccessibleName(title)
        box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    else:
        box = Number(title, int(start), int(least), int(most))
    box.setSpecialValueText("none" if optional else "")
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    box.setMinimumWidth(60)
    untouched = box.value()

    def read() -> object:
        if value is not None and box.value() == untouched:
            return value  # which the box may have had to round
        return None if optional and box.value() == box.minimum() else kind(box.value())

    return Input(box, labelled(box), read, 2 if len(title) > 14 else 1)
