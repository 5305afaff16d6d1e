"""A form made from a model, however deeply that nests. It shows the fields that have a title."""

from types import NoneType
from typing import Any

from pydantic.fields import FieldInfo
from PySide6.QtGui import QFocusEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from tracker.model.value import Value
from ui.widgets.annotations import holds, is_prose, is_tuple, kinds_of
from ui.widgets.growing_rows import Rows
from ui.widgets.inputs import Choice, labelled
from ui.widgets.labels import heading, set_tip
from ui.widgets.layouts import column, holding
from ui.widgets.tab_order import focus_first, tab_stops, tab_through
from ui.widgets.value_inputs import COLUMNS, Input, plain_input


class ValueForm(QWidget):
    """Fields without a title are carried over. A field's description is its tooltip."""

    def __init__(self, model: type[Value], value: Value | None = None) -> None:
        super().__init__()
        self._model = model
        self._carried = dict(value) if value else {}
        self._inputs: dict[str, Input] = {}
        grid, down, across = QGridLayout(self), 0, 0
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(8)
        for key, field in sorted(model.model_fields.items(), key=lambda each: _rank(each[1])):
            if not field.title:
                continue
            default = None if field.is_required() else field.get_default(call_default_factory=True)
            self._inputs[key] = entry = _input(field.title, field, self._carried.get(key, default))
            if across + entry.span > COLUMNS:
                down, across = down + 1, 0
            grid.addWidget(_described(entry, field), down, across, 1, entry.span, entry.align)
            across += entry.span
        for place in range(COLUMNS):
            grid.setColumnStretch(place, 1)

    def value(self) -> Any:
        return self._model.model_validate(
            self._carried | {key: each.read() for key, each in self._inputs.items()}
        )

    def focusInEvent(self, event: QFocusEvent) -> None:
        focus_first(self)

    def showEvent(self, event: QShowEvent) -> None:
        tab_through(tab_stops(self))  # an order set earlier is lost on joining a window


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

    def focusInEvent(self, event: QFocusEvent) -> None:
        focus_first(self)

    def _show(self, value: Value | None) -> None:
        if self._form:
            self._body.removeWidget(self._form)
            self._form.hide()
            self._form.deleteLater()
        model = self._kind.value()
        self._form = None if model is NoneType else ValueForm(model, value)
        if self._form:
            self._body.addWidget(self._form)
        tab_through(tab_stops(self))


def _name_of(model: Any) -> str:
    return "None" if model is NoneType else str(model.model_config.get("title") or model.__name__)


def _rank(field: FieldInfo) -> tuple[bool, bool, bool]:
    """Small fields come first, so that none is lost below a list. Then flags, lists and prose."""
    return is_prose(field), holds(field, Value), holds(field, bool)


def _input(title: str, field: FieldInfo, value: Any) -> Input:
    if not holds(field, Value):
        return plain_input(title, field, value)
    models = kinds_of(field)
    if is_tuple(field):
        return _list_of(title, models, value or ())
    variant = _Variant(title, models, value)
    if len(models) > 1:  # its choice of model bears the title
        return Input(variant, column(variant), variant.value, COLUMNS)
    variant.setAccessibleName(title)
    return Input(variant, column(heading(title), variant), variant.value, COLUMNS)


def _list_of(title: str, models: list[Any], values: tuple[Value, ...]) -> Input:
    noun = _name_of(models[0]).lower() if len(models) == 1 else title.lower().removesuffix("s")
    rows = Rows(noun, lambda: _Variant("Kind", models, None))
    rows.setAccessibleName(title)
    for value in values:
        rows.add(_Variant("Kind", models, value))

    def number_them() -> None:
        for number, each in enumerate(rows.rows, start=1):
            each.setAccessibleName(f"{noun.capitalize()} {number}")

    number_them()
    rows.changed.connect(number_them)
    layout = column(heading(title), rows)
    return Input(rows, layout, lambda: [each.value() for each in rows.rows], COLUMNS)


def _described(entry: Input, field: FieldInfo) -> QWidget:
    holder, description = holding(entry.layout), field.description or ""
    set_tip(holder, description)
    set_tip(entry.widget, description)
    return holder
