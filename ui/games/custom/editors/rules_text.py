"""The text of a ruleset, with the line of its first mistake marked."""

from PySide6.QtGui import QFontDatabase, QTextCharFormat, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from ui.theme import Ink


class RulesText(QPlainTextEdit):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setAccessibleName("Ruleset")
        self.setTabChangesFocus(True)
        self.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))

    def text(self) -> str:
        """`toPlainText` would turn no-break spaces into plain ones."""
        return self.document().toRawText().replace("\u2029", "\n")

    def replace_text(self, text: str) -> None:
        """Unlike `setPlainText`, it can be undone."""
        if text != self.text():
            cursor = QTextCursor(self.document())
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(text)
            self.moveCursor(QTextCursor.MoveOperation.Start)

    def mark_line(self, line: int | None) -> None:
        marks = []
        if line:
            wash = QTextCharFormat()
            wash.setBackground(Ink.STRESS.color(0.25))
            wash.setProperty(QTextFormat.Property.FullWidthSelection, True)
            mark = QTextEdit.ExtraSelection()
            mark.cursor, mark.format = self._cursor_on(line), wash
            marks.append(mark)
        self.setExtraSelections(marks)

    def go_to_line(self, line: int) -> None:
        self.setTextCursor(self._cursor_on(line))
        self.centerCursor()
        self.setFocus()

    def _cursor_on(self, line: int) -> QTextCursor:
        document = self.document()
        return QTextCursor(document.findBlockByNumber(min(line, document.blockCount()) - 1))
