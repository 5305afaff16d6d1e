"""Generates a form from a model, however deeply that nests."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import NoneType
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QAbstractSpinBox, QFrame, QGridLayout, QWidget

from tracker.formats.field_spec import FieldSpec, field_specs
from tracker.model.value import Value
from ui.widgets.growing_rows import Rows, watch
from ui.widgets.inputs import Choice, labelled
from ui.widgets.labels import heading, set_tip
from ui.widgets.layouts import column, holding
from ui.widgets.tab_order import focus_first
from ui.widgets.value_inputs import COLUMNS, Input, plain_input


class ValueForm(QWidget):
    """Fields without a title are hidden and keep their value. Descriptions become tooltips."""

    def __init__(
        self,
        model: type[Value],
        value: Value | None = None,
        only: Sequence[str] | None = None,
        stacked: bool = False,
        titles: Mapping[str, str] | None = None,
    ) -> None:
        """`only` picks and orders the fields. `stacked` gives each its own row, in that order.

        `titles` gives fields other labels than their own.
        """
        super().__init__()
        self._model = model
        self._carried = dict(value) if value else {}
        self._inputs: dict[str, Input] = {}
        self._holders: dict[str, QWidget] = {}
        every = field_specs(model)
        every = every | {key: replace(every[key], title=new) for key, new in (titles or {}).items()}
        specs = [every[key] for key in only or every if key in every and every[key].title]
        grid, down, across = QGridLayout(self), 0, 0
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(8)
        for spec in specs if stacked else sorted(specs, key=_rank):
            made = self._inputs[spec.key] = _input(spec, self._carried.get(spec.key, spec.default))
            span = COLUMNS if stacked else made.span
            if across + span > COLUMNS:
                down, across = down + 1, 0
            holder = self._holders[spec.key] = _described(made, spec.description)
            grid.addWidget(holder, down, across, 1, span, made.align)
            across += span
        for place in range(COLUMNS):
            grid.setColumnStretch(place, 1)

    def fields(self) -> dict[str, Any]:
        """What its inputs hold, not yet validated."""
        return {key: each.read() for key, each in self._inputs.items()}

    def value(self) -> Any:
        return self._model.model_validate(self._carried | self.fields())

    def go_to(self, path: Sequence[str | int]) -> None:
        """Focuses a field, by its key. In a list, a row's index and its own path follow."""
        key, *within = path
        widget = self._inputs[str(key)].widget
        if isinstance(widget, Rows) and within:
            widget.rows[int(within[0])].go_to(within[1:])
        else:
            widget.setFocus(Qt.FocusReason.TabFocusReason)

    def report_edits(self, edited: Callable[[str, object], object]) -> None:
        """Calls `edited` with the key and the new value of a field, once an edit of it is done."""
        reported = self.fields()

        def report(key: str) -> None:
            if (now := self._inputs[key].read()) != reported[key]:
                reported[key] = now
                edited(key, now)

        for box in self.findChildren(QAbstractSpinBox):
            box.setKeyboardTracking(False)
        for key, holder in self._holders.items():
            watch(holder, partial(report, key))

    def focusInEvent(self, event: QFocusEvent) -> None:
        focus_first(self)


class _Variant(QFrame):
    """Edits a value that may be one of several models, or None if that is among them."""

    def __init__(self, title: str, models: list[Any], value: Value | None) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._form: ValueForm | None = None
        self._body = column(margins=(8, 8, 8, 8))
        chosen = type(value) if type(value) in models else models[0]
        self._kind: Choice[Any] = Choice(title, {_name_of(each): each for each in models}, chosen)
        if len(models) > 1:
            self._body.addLayout(labelled(self._kind))
        else:  # with no parent, it would outlive the form
            self._kind.setParent(self)
            self._kind.hide()
        self.setLayout(self._body)
        self._show(value)
        # Before anything that watches the form, which must find the new fields in place.
        self._kind.currentIndexChanged.connect(lambda: self._show(None))

    def value(self) -> Any:
        return self._form.value() if self._form else None

    def go_to(self, path: Sequence[str | int]) -> None:
        if self._form:
            self._form.go_to(path)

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


def _name_of(model: Any) -> str:
    return "None" if model is NoneType else str(model.model_config.get("title") or model.__name__)


def _rank(spec: FieldSpec) -> tuple[bool, bool, bool]:
    """Small fields come first, so that none is lost below a list. Then flags, lists and prose."""
    return spec.is_prose, spec.holds(Value), spec.holds(bool)


def _input(spec: FieldSpec, value: Any) -> Input:
    if not spec.holds(Value):
        return plain_input(spec, value)
    title, models = spec.title, list(spec.kinds)
    if spec.is_list:
        return _list_of(title, models, value or ())
    variant = _Variant(title, models, value)
    if len(models) > 1:  # the model chooser shows the title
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


def _described(made: Input, description: str) -> QWidget:
    holder = holding(made.layout)
    set_tip(holder, description)
    set_tip(made.widget, description)
    return holder
