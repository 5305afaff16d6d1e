"""A form made from a model, however deeply that nests. It shows the fields that have a title."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import partial
from itertools import chain
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QDoubleSpinBox, QFrame, QGridLayout, QLayout, QSizePolicy, QWidget

from tracker.core.value import Text, Value
from ui.widgets.actions import Action, menu_button
from ui.widgets.fields import Choice, Line, Number, Paragraphs, Rows, check, labelled
from ui.widgets.layouts import column, holding
from ui.widgets.plain import caption, heading, tip

_COLUMNS = 4
_LARGEST = 2_000_000_000


@dataclass(frozen=True)
class _Input:
    layout: QLayout
    read: Callable[[], object]
    span: int
    """How many of the form's columns it takes."""
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignTop


class ValueForm(QWidget):
    """Fields without a title are carried over. A field's description is its tooltip."""

    def __init__(self, model: type[Value], value: Value | None = None) -> None:
        super().__init__()
        self._model = model
        self._carried = dict(value) if value else {}
        self._inputs: dict[str, _Input] = {}
        grid, down, across = QGridLayout(self), 0, 0
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(8)
        for key, field in sorted(model.model_fields.items(), key=lambda each: _bulk(each[1])):
            if not field.title:
                continue
            default = None if field.is_required() else field.get_default(call_default_factory=True)
            self._inputs[key] = entry = _input(field.title, field, self._carried.get(key, default))
            if across + entry.span > _COLUMNS:
                down, across = down + 1, 0
            holder = holding(entry.layout)
            holder.setToolTip(tip(field.description or ""))
            grid.addWidget(holder, down, across, 1, entry.span, entry.align)
            across += entry.span
        for place in range(_COLUMNS):
            grid.setColumnStretch(place, 1)
        fields = (each for each in self.findChildren(QWidget) if each.accessibleName())
        if first := next(fields, None):
            self.setFocusProxy(first)

    def value(self) -> Any:
        return self._model.model_validate(
            self._carried | {key: each.read() for key, each in self._inputs.items()}
        )


class _Variant(QFrame):
    """One value of one of several models. With None among them, it may be left out."""

    def __init__(self, title: str, models: list[Any], value: Value | None) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._form: ValueForm | None = None
        self._body = column(margins=(8, 8, 8, 8))
        chosen = type(value) if type(value) in models else models[0]
        self._kind: Choice[Any] = Choice(title, {_name_of(each): each for each in models}, chosen)
        if len(models) > 1:
            self._body.addLayout(labelled(self._kind))
        self.setLayout(self._body)
        self._show(value)
        # Before anything that watches the form, which must find the new fields in place.
        self._kind.currentIndexChanged.connect(lambda: self._show(None))

    def value(self) -> Any:
        return self._form.value() if self._form else None

    def _show(self, value: Value | None) -> None:
        if self._form:
            self._form.hide()
            self._form.deleteLater()
        model = self._kind.value()
        self._form = None if model is NoneType else ValueForm(model, value)
        if self._form:
            self._body.addWidget(self._form)
            self.setFocusProxy(self._form)


def _name_of(model: Any) -> str:
    return "None" if model is NoneType else str(model.model_config.get("title") or model.__name__)


def _alternatives(kind: Any) -> list[Any]:
    if get_origin(kind) is Annotated:
        return _alternatives(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [each for part in get_args(kind) for each in _alternatives(part)]
    return [kind]


def _is(kind: Any, base: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, base)


def _is_prose(field: FieldInfo) -> bool:
    return get_args(Text)[1] in field.metadata


def _bulk(field: FieldInfo) -> int:
    """Small fields come first, so that none is lost below a long list. Then lists, then prose."""
    kind = _alternatives(field.annotation)[0]
    if get_origin(kind) is tuple:
        kind = _alternatives(get_args(kind)[0])[0]
    return 2 if _is_prose(field) else int(_is(kind, Value))


def _input(title: str, field: FieldInfo, value: Any) -> _Input:
    kinds = _alternatives(field.annotation)
    kind, optional = kinds[0], NoneType in kinds
    if get_origin(kind) is tuple:
        return _several(title, _alternatives(get_args(kind)[0]), value or ())
    if _is(kind, Value):
        variant = _Variant(title, kinds, value)
        return _Input(
            column(*([] if len(kinds) > 1 else [heading(title)]), variant), variant.value, _COLUMNS
        )
    if _is(kind, Enum):
        options: Mapping[str, Any] = {"None": None} if optional else {}
        options = {**options, **{_words(each): each for each in kind}}
        choice = Choice(
            title, options, value if value in options.values() else next(iter(options.values()))
        )
        return _Input(labelled(choice), choice.value, 2 if max(map(len, options)) > 9 else 1)
    if kind is bool:
        box = check(title, bool(value))
        span, level = 2 if len(title) > 9 else 1, column(box, margins=(0, 4, 0, 5))
        return _Input(level, box.isChecked, span, Qt.AlignmentFlag.AlignBottom)
    if kind is str:
        long = _is_prose(field)
        text = (Paragraphs if long else Line)(title, value or "")
        empty = None if optional else ""
        return _Input(labelled(text), lambda: text.text() or empty, _COLUMNS if long else 2)
    return _number(title, field, value, kind, optional)


class _Decimal(QDoubleSpinBox):
    """Also for whole numbers beyond the 32 bits of a `QSpinBox`."""

    def textFromValue(self, value: float) -> str:
        text, point = super().textFromValue(value), self.locale().decimalPoint()
        return text.rstrip("0").removesuffix(point) if point in text else text

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a form must not change it


def _bounds(field: FieldInfo, step: float) -> tuple[float, float]:
    """Those of `Annotated[int, Field(ge=1)] | None` lie within its annotation."""
    notes = [*field.metadata]
    for part in get_args(field.annotation):
        for note in get_args(part)[1:]:
            notes += note.metadata if isinstance(note, FieldInfo) else [note]

    def bound(closed: str, opened: str, inward: float) -> float | None:
        at = (getattr(each, closed) for each in notes if hasattr(each, closed))
        inside = (getattr(each, opened) + inward for each in notes if hasattr(each, opened))
        return next(chain(at, inside), None)

    least, most = bound("ge", "gt", step), bound("le", "lt", -step)
    return -_LARGEST if least is None else least, _LARGEST if most is None else most


def _number(title: str, field: FieldInfo, value: Any, kind: type, optional: bool) -> _Input:
    step = 0.001 if kind is float else 1
    least, most = _bounds(field, step)
    least -= step * optional  # one below stands for None
    start = value if value is not None else least if optional else min(max(least, 0), most)
    box: Number | _Decimal
    if kind is float or max(-least, most) > _LARGEST + 1:
        box = _Decimal(decimals=3 if kind is float else 0, minimum=least, maximum=most)
        box.setSingleStep(0.05 if kind is float else 1)
        box.setValue(start)
        box.setAccessibleName(title)
        box.setSpecialValueText("none" * optional)
        box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    else:
        shown = min(max(least, start), most)
        box = Number(title, int(shown), int(least), int(most), "none" * optional)
    box.setToolTip(tip(field.description or ""))
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    box.setMinimumWidth(60)
    untouched = box.value()

    def read() -> object:
        if value is not None and box.value() == untouched:
            return value  # which the box may have had to round
        return None if optional and box.value() == box.minimum() else kind(box.value())

    return _Input(labelled(box), read, 2 if len(title) > 14 else 1)


def _several(title: str, kinds: list[Any], values: tuple[Any, ...]) -> _Input:
    if _is(kinds[0], Value):
        noun = _name_of(kinds[0]).lower() if len(kinds) == 1 else title.lower().removesuffix("s")
        rows = Rows(noun, lambda: _Variant("Kind", kinds, None))
        for value in values:
            rows.add(_Variant("Kind", kinds, value))
        return _Input(
            column(heading(title), rows), lambda: [each.value() for each in rows.rows], _COLUMNS
        )
    if _is(kinds[0], Enum):
        return _some_of(title, kinds[0], values)
    shown = ", ".join(map(str, values))
    line = Line(title, shown, "With commas between")

    def read() -> object:
        """Untouched, an entry that holds a comma stays whole."""
        typed = line.text()
        return values if typed == shown else [*filter(None, map(str.strip, typed.split(",")))]

    return _Input(labelled(line), read, 2)


def _some_of(title: str, options: type[Enum], values: tuple[Enum, ...]) -> _Input:
    chosen = list(values)
    changed = Line(title)  # never shown: it tells whoever watches the form

    def toggle(option: Enum | None) -> None:
        if option is not None:
            chosen[:] = [each for each in options if (each in chosen) != (each is option)]
        changed.setText(", ".join(map(_words, chosen)))
        picker.setText(caption(changed.text() or "None", width=170))

    def menu() -> list[Action]:
        return [Action(_words(o), partial(toggle, o), checked=o in chosen) for o in options]

    picker = menu_button("", menu)
    picker.setAccessibleName(title)
    changed.setParent(picker)
    changed.hide()
    toggle(None)
    return _Input(labelled(picker), lambda: tuple(chosen), 2)


def _words(option: Enum) -> str:
    text = option.value if isinstance(option.value, str) else option.name.lower()
    return text[:1].upper() + text[1:].replace("_", " ")
