"""Lets a keyword be typed with its modifier, and a list of them be pasted."""

from PySide6.QtCore import Signal

from tracker.formats.markdown_lines import lines_of
from tracker.formats.typography import tidied
from tracker.games.apocrypha.formats.reading.phrases import keyword_list, keyword_phrase
from ui.widgets.inputs import Signed
from ui.widgets.line_input import LineInput

_MOST_MODIFIER = 99
_MOST_PASTED = 60


class KeywordInput(LineInput):
    """A keyword's name. A modifier typed after it goes to `modifier`, the box beside it."""

    more_pasted = Signal(object)

    def __init__(self, name: str, modifier: int, prompt: str = "Keyword") -> None:
        super().__init__("Keyword", name, prompt)
        self._original = name
        self.modifier = Signed("Modifier", modifier, -_MOST_MODIFIER, _MOST_MODIFIER)
        self.textEdited.connect(self._split_lines)
        self.editingFinished.connect(self._move_modifier)

    def value(self) -> tuple[str, int]:
        """The name and the modifier. A name that was already stored is never taken apart."""
        text = self.text()
        phrase = None if text == self._original else keyword_phrase(tidied(text).strip())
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
        lines = [piece for line in lines_of(text) for piece in keyword_list(line.text)]
        is_list = len(lines) > 1 and all(map(keyword_phrase, lines))
        if ("\n" in text or is_list) and 0 < len(lines) <= _MOST_PASTED:
            self.take(lines[0])
            self.more_pasted.emit(lines[1:])
