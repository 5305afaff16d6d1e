"""Labels, buttons and tooltips, made in one place so that users' text is never taken for markup."""

import html
from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QPushButton, QSizePolicy, QWidget

from ui import theme
from ui.theme import Type

_LONGEST_TIP = 1200


def tip(text: str) -> str:
    """A tooltip that shows exactly `text`. Without the tag, Qt would guess at its format."""
    if not text:
        return ""
    shown = text if len(text) <= _LONGEST_TIP else text[:_LONGEST_TIP] + "…"
    lines = html.escape(shown).replace("\n", "<br>")
    return f"<qt>{lines}</qt>" if len(text) > 60 else f"<qt><nobr>{lines}</nobr></qt>"


def set_tip(widget: QWidget, text: str) -> None:
    """A screen reader would otherwise read out the tooltip's markup."""
    widget.setToolTip(tip(text))
    widget.setAccessibleDescription(text[:_LONGEST_TIP])


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say it now, wherever the focus is."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def caption(text: str, style: Type = theme.BODY, width: int = 420) -> str:
    """Text for a button or a menu, where `&` would mark a mnemonic and a tab a shortcut."""
    line = " ".join(text.split())
    return style.metrics.elidedText(line, Qt.TextElideMode.ElideRight, width).replace("&", "&&")


def set_role(widget: QWidget, role: str) -> None:
    """Picks a variant of the style sheet."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        # A button remembers its size, which the new padding may have changed.
        QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))


def frame(role: str) -> QFrame:
    widget = QFrame()
    widget.setProperty("role", role)
    return widget


def label(text: str = "", role: str = "", style: Type = theme.BODY, wrap: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("role", role)
    widget.setFont(style.font)
    widget.setWordWrap(wrap)
    if wrap:  # a word too long to break must not widen the window
        widget.setMinimumWidth(1)
    return widget


def heading(text: str) -> QLabel:
    return label(text.upper(), "muted", theme.CAPTION)


def button(
    text: str, clicked: Callable[[], object] | None = None, role: str = "", hint: str = ""
) -> QPushButton:
    widget = QPushButton(caption(text))
    widget.setProperty("role", role)
    set_tip(widget, hint)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not take focus
    if clicked:
        widget.clicked.connect(lambda: clicked())
    return widget


class ElidedLabel(QLabel):
    """One line that is elided when short of room, with the whole text as its tooltip."""

    def __init__(self, role: str = "", style: Type = theme.BODY) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setFont(style.font)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text[:_LONGEST_TIP].split()))
        set_tip(self, text)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(2, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment() | Qt.AlignmentFlag.AlignAbsolute, text)
