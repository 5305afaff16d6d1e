"""A place in a layout that different widgets take in turn."""

from PySide6.QtWidgets import QWidget

from ui.widgets.layouts import column


class Slot(QWidget):
    """It takes no room while it is empty."""

    def __init__(self, widget: QWidget | None = None) -> None:
        super().__init__()
        self._box = column()
        self._held: QWidget | None = None
        self.setLayout(self._box)
        self.hold(widget)

    def hold(self, widget: QWidget | None) -> None:
        """What it held before is hidden, unless another slot has taken it."""
        if self._held and self._held is not widget and self._held.parentWidget() is self:
            self._held.hide()
        self._held = widget
        if widget:
            self._box.addWidget(widget)
            widget.show()
        if self.parentWidget() or not widget:  # with no parent, it would open as a window
            self.setVisible(widget is not None)
