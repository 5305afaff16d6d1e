"""The game's rules, narrowed as the GM types."""

from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from tracker.api.game import AnyGame
from tracker.api.rules_reference import look_up
from tracker.words import words_of
from ui.context.drawer import Sheet
from ui.theme import Ink
from ui.widgets.layouts import column
from ui.widgets.line_input import LineInput
from ui.widgets.rich_text import html_of, style_sheet

_NOTHING = "No section has all of those words. Try fewer, or shorter ones."


class ReferenceSheet(Sheet):
    preferred_width = 620

    def __init__(self, game: AnyGame) -> None:
        super().__init__("Rules reference")
        self._sections = game.reference()
        self.search = LineInput("Search the rules")
        self.page = QTextBrowser()
        self.page.setAccessibleName("Rules")
        self.page.setStyleSheet("QTextBrowser { background: transparent; border: none }")
        self.page.document().setDefaultStyleSheet(style_sheet(Ink.LINE.color().name()))
        self.set_body(column(self.search, (self.page, 1)), scrolls=False)
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._look_up)
        self._look_up("")

    def _look_up(self, text: str) -> None:
        found = look_up(self._sections, text)
        self.page.setHtml(html_of("\n\n".join(each.markdown for each in found) or _NOTHING))
        telling = (word for word in words_of(text[:400]) if found and len(word) > 1)
        self.page.setExtraSelections([mark for word in telling for mark in self._marks(word)])

    def _marks(self, word: str) -> list[QTextEdit.ExtraSelection]:
        lit = QTextCharFormat()
        lit.setBackground(Ink.SELECTION.color(0.3))
        marks, cursor = [], self.page.document().find(word)
        while not cursor.isNull():
            mark = QTextEdit.ExtraSelection()
            mark.cursor, mark.format = cursor, lit
            marks.append(mark)
            cursor = self.page.document().find(word, cursor)
        return marks
