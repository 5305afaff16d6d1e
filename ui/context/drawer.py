"""Forms open over the side of the page, so that no dialog ever blocks a fight."""

from collections.abc import Callable
from typing import cast

from pydantic import ValidationError
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QStyle, QStyleOption, QWidget

from tracker.errors import UserError, refusal_text
from ui import theme
from ui.widgets.labels import ElidedLabel, announce, button, label
from ui.widgets.layouts import column, row, scrolling
from ui.widgets.line_input import claims_letter
from ui.widgets.revealing import Scroller
from ui.widgets.tab_order import Bookmark, reached_by_key, tab_within

_CONTROL = Qt.KeyboardModifier.ControlModifier


class Sheet(QFrame):
    closed = Signal()
    preferred_width = 500

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setProperty("role", "drawer")
        # Or whatever lies under it would be painted again whenever any part of it is.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._confirm: Callable[[], object] | None = None
        self._keep: Callable[[], object] | None = None
        self._edited = False
        self._body: Scroller | None = None
        self._complaint = label(role="refusal", wrap=True)
        self._complaint.hide()
        self._buttons = row(None)
        heading = ElidedLabel(style=theme.TITLE)
        heading.setText(title)
        top = row((heading, 1), button("Close", self.leave, "quiet", "Esc"))
        self._column = column(top, self._complaint, self._buttons, gap=10, margins=(18, 12, 14, 12))
        self.setLayout(self._column)

    def set_body(self, body: QLayout, scrolls: bool = True) -> None:
        """Even with `scrolls` off, the body scrolls if the window is too short for it."""
        if scrolls:
            body.setContentsMargins(0, 0, 4, 0)
        self._body = scrolling(body)
        self._column.insertWidget(1, self._body, 1)

    def set_footnote(self, layout: QLayout) -> None:
        """Adds a layout under the body that does not scroll with it."""
        self._column.insertLayout(self._column.indexOf(self._complaint), layout)

    def offer(self, text: str, action: Callable[[], object], primary: bool = True) -> QWidget:
        """Adds a button that closes the sheet if its action succeeds. Enter presses the primary."""
        widget = button(text, lambda: self.attempt(action), "primary" if primary else "")
        self._buttons.addWidget(widget)
        if primary:
            self._confirm = action
        return widget

    def keep_edits(self, text: str, keep: Callable[[], object]) -> None:
        """Makes closing the sheet save its edits, unless the GM presses Discard."""
        from ui.widgets.growing_rows import watch

        def note_edit() -> None:
            self._edited = self._keep is not None

        self.offer("Discard", lambda: None, primary=False)
        self.offer(text, keep)
        watch(self, note_edit)
        self._keep = keep

    def leave(self) -> bool:
        """Closes the sheet, unless its edits cannot be saved; it then shows why."""
        return self.attempt(self._keep if self._keep and self._edited else lambda: None)

    def attempt(self, action: Callable[[], object], close: bool = True) -> bool:
        try:
            action()
        except (UserError, ValidationError) as refusal:
            self.complain(refusal_text(refusal))
            return False
        self.complain("")
        if close:
            self.closed.emit()
        return True

    def complain(self, text: str) -> None:
        announce(self, text)
        self._complaint.setText(text)
        self._complaint.setVisible(bool(text))

    def event(self, event: QEvent) -> bool:
        """Keeps letters typed here from triggering the table's shortcuts."""
        return claims_letter(event) or super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab stays on the sheet, where Esc can close it."""
        return tab_within(self, forward) or super().focusNextPrevChild(forward)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt leaves the background of an opaque widget to the widget."""
        option = QStyleOption()
        option.initFrom(self)
        with QPainter(self) as painter:
            self.style().drawPrimitive(QStyle.PrimitiveElement.PE_Widget, option, painter, self)
        super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Accepts every key, so that none reaches the dice tray behind the sheet."""
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        reached = reached_by_key(self)
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        elif entered and not event.modifiers() & _CONTROL and isinstance(reached, QPushButton):
            reached.click()  # or Enter on Discard would keep the edits
        elif entered and self._confirm:
            self.attempt(self._confirm)
        elif self._body:
            self._body.scroll_by_key(event)
            event.accept()


class Drawer(QObject):
    """Holds at most one sheet over the right of `host`."""

    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self._host = host
        self.sheet: Sheet | None = None
        self._opener = Bookmark()
        host.installEventFilter(self)

    def open(self, sheet: Sheet) -> None:
        if not self.clear():
            sheet.deleteLater()
            return
        self.sheet, self._opener = sheet, Bookmark(self._host.window())
        sheet.setParent(self._host)
        sheet.closed.connect(self._sheet_closed)
        self._place()
        sheet.show()
        sheet.setFocus()
        # Or a click on a button would go on to the first field, and scroll the button away.
        sheet.setFocusProxy(cast(QWidget, None))

    def clear(self) -> bool:
        return self.sheet is None or self.sheet.leave()

    def covers(self, widget: QWidget) -> bool:
        if not self.sheet or self.sheet.isAncestorOf(widget) or not self._host.isAncestorOf(widget):
            return False
        return widget.mapTo(self._host, widget.rect().center()).x() >= self.sheet.x()

    def _close(self) -> None:
        if self.sheet:
            sheet, self.sheet = self.sheet, None
            self._host.setFocus()
            sheet.hide()
            self._opener.go_back()
            sheet.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _sheet_closed(self) -> None:
        if self.sender() is self.sheet:  # its action may have opened another in its place
            self._close()

    def _place(self) -> None:
        if self.sheet:
            preferred_width = min(self.sheet.preferred_width, self._host.width())
            self.sheet.setGeometry(
                self._host.width() - preferred_width, 0, preferred_width, self._host.height()
            )
