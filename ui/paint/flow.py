"""Lays out text whose look changes in mid-line, a run at a time."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QRectF

from ui.paint.sketch import wrapped
from ui.theme import Type

_WORD = re.compile(r"\n|[^\S\n]+|\S+")


class Flow:
    def __init__(self, area: QRectF, line_height: float) -> None:
        self._left, self._right = area.left(), area.left() + max(area.width(), line_height)
        self._x, self._y = area.left(), area.top()
        self._line_height = line_height

    @property
    def bottom(self) -> float:
        return self._y + self._line_height

    def block(self, width: float) -> QRectF:
        """Room for something that cannot be broken, such as a button."""
        width = min(width, self._right - self._left)
        if self._x + width > self._right + 0.5:
            self._new_line()
        self._x += width
        return QRectF(self._x - width, self._y, width, self._line_height)

    def text(self, text: str, style: Type) -> list[tuple[QRectF, str]]:
        """The words that fall on each line, and where."""
        runs: list[tuple[QRectF, str]] = []
        for word in self._words(text, style):
            if word == "\n":
                if self._x > self._left:
                    self._new_line()
            elif word.isspace():
                self._x += style.width(" ") * (self._x > self._left)
            elif (rect := self.block(style.width(word))) and runs and runs[-1][0].top() == self._y:
                start, earlier = runs.pop()
                start.setWidth(style.width(joined := f"{earlier} {word}"))
                self._x = start.right()
                runs.append((start, joined))
            else:
                runs.append((rect, word))
        return runs

    def _words(self, text: str, style: Type) -> Iterator[str]:
        room = self._right - self._left
        for word in _WORD.findall(text):
            if word.isspace() or style.width(word) <= room:
                yield word
            else:
                for part in wrapped(word, style, room):
                    yield from ("\n", part)

    def _new_line(self) -> None:
        self._x, self._y = self._left, self.bottom
