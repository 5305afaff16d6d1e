"""A form made from a model of settings, so that a new house rule needs no new widget."""

from collections.abc import Callable
from enum import Enum

from pydantic.fields import FieldInfo
from PySide6.QtWidgets import QWidget

from tracker.model.value import Value
from ui.widgets.inputs import Choice, Number, check, labelled
from ui.widgets.layouts import column


class SettingsForm(QWidget):
    """Shows each field that has a title, and reports each change as a whole new value."""

    def __init__(self, current: Callable[[], Value], changed: Callable[[Value], object]) -> None:
        super().__init__()
        self._current = current
        self._changed = changed
        self._rows = column(gap=12)
        for key, field in type(current()).model_fields.items():
            if field.title:
                self._add(key, field.title, field)
        self.setLayout(self._rows)

    def _add(self, key: str, title: str, field: FieldInfo) -> None:
        def report(value: object) -> None:
            self._changed(self._current().but(**{key: value}))

        value = getattr(self._current(), key)
        if isinstance(value, bool):
            box = check(title, value)
            box.toggled.connect(report)
            self._rows.addWidget(box)
        elif isinstance(value, Enum):
            choice = Choice(title, {each.value.capitalize(): each for each in type(value)}, value)
            choice.activated.connect(lambda: report(choice.value()))
            self._rows.addLayout(labelled(choice))
        else:
            least, most = (
                next(getattr(bound, end) for bound in field.metadata if hasattr(bound, end))
                for end in ("ge", "le")
            )
            number = Number(title, value, least, most)
            number.setKeyboardTracking(False)
            number.valueChanged.connect(report)
            self._rows.addLayout(labelled(number))
