"""A game's own dice tray, and behind it the tray for any other dice."""

from functools import cached_property

from PySide6.QtWidgets import QStackedWidget, QWidget

from ui.context.game_context import AnyContext


class Trays(QStackedWidget):
    def __init__(self, context: AnyContext, own: QWidget, height: int) -> None:
        super().__init__()
        self._context = context
        self.setFixedHeight(height)
        self.addWidget(own)

    def show_own(self) -> None:
        self._context.show_table()
        self.setCurrentIndex(0)

    def show_other_dice(self) -> None:
        self._context.show_table()
        self.setCurrentWidget(self._other_dice)
        self._other_dice.setFocus()

    @cached_property
    def _other_dice(self) -> QWidget:
        from ui.play.free_tray import FreeTray

        tray = FreeTray(self._context, self._leave_other_dice)
        self.addWidget(tray)
        return tray

    def _leave_other_dice(self) -> None:
        self._context.focus_page()
        self.show_own()
