"""Lets a keyword be typed with its modifier, and a list of them be pasted."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tracker.formats.markdown_lines import lines_of
from tracker.formats.typography import normalize_text, tidied
from tracker.games.apocrypha.formats.reading.phrases import keyword_phrase
from ui.widgets.growing_rows import Rows
from ui.widgets.inputs import Signed
from ui.widgets.line_input import LineInput

_MOST_MODIFIER = 99
_MOST_PASTED = 60


class KeywordInput(LineInput):
    """A keyword's name. A modifier typed after it goes to `modifier`, the box beside it."""

    more_pasted = Signal(object)
    """The rest of a pasted list."""

    def __init__(self, name: str, modifier: int, prompt: str = "Keyword") -> None:
        super().__init__("Keyword", name, prompt)
        self._original = name
        self.modifier = Signed("Modifier", modifier, -_MOST_MODIFIER, _MOST_MODIFIER)
        self.textEdited.connect(self._split_lines)
        self.editingFinished.connect(self._move_modifier)

    def value(self) -> tuple[str, int]:
        """The name and the modifier. A name that was already stored is never taken apart."""
        text = self.text()
        phrase = None if text == self._original else keyword_phrase(tidied(normalize_text(text)))
        if not phrase or phrase.gloss or phrase.stress or abs(phrase.modifier) > _MOST_MODIFIER:
            return text, self.modifier.value()
        return phrase.name, phrase.modifier

    def take(self, line: str) -> None:
        self.setText(line)
        self._move_modifier()

    def _move_modifier(self) -> None:
        name, modifier = self.value()
        if name != self.text():
            self.setText(name)
            self.modifier.setValue(modifier)

    def _split_lines(self, text: str) -> None:
        """A line edit keeps the line breaks of what is pasted into it."""
        lines = [each.text for each in lines_of(text)] if "\n" in text else []
        if 0 < len(lines) <= _MOST_PASTED:
            self.take(lines[0])
            self.more_pasted.emit(lines[1:])


class KeywordLine(QWidget):
    """A row of a form that begins with a keyword."""

    def __init__(self, name: str, modifier: int, prompt: str = "Keyword") -> None:
        super().__init__()
        self.name = KeywordInput(name, modifier, prompt)
        self.modifier = self.name.modifier


LineT = TypeVar("LineT", bound=KeywordLine)


class KeywordRows(Rows[LineT]):
    """A pasted list fills the empty rows below, and then new ones."""

    def __init__(self, blank: Callable[[], LineT], enter_goes_on: bool = False) -> None:
        super().__init__("keyword", blank, enter_goes_on)

    def add(self, widget: LineT) -> None:
        widget.name.more_pasted.connect(partial(self._fill_below, widget))
        super().add(widget)

    def filled(self) -> list[LineT]:
        return [each for each in self.rows if each.name.text().strip()]

    def _fill_below(self, first: LineT, lines: Sequence[str]) -> None:
        empty = (e for e in self.rows[self.rows.index(first) :] if not e.name.text().strip())
        for line in lines:
            if (target := next(empty, None)) is None:
                self.add(target := self._blank())
            target.name.take(line)
