"""The bar across the top: the campaign's menu, the game's pools, undo and redo."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QWidget

from tracker.core.timeline import Travel
from ui import theme
from ui.shell.desk import AnyDesk
from ui.widgets.actions import Items, menu_button
from ui.widgets.layouts import holding, row
from ui.widgets.plain import button, caption, tip

_WIDEST_NAME = 170


class Header(QFrame):
    def __init__(
        self, desk: AnyDesk, tabs: QLayout, pools: QWidget, menu: Callable[[], Items]
    ) -> None:
        super().__init__()
        self._store = desk.store
        self.setProperty("role", "bar")
        self.setFixedHeight(46)
        self.title = menu_button("", menu, "title")
        self.title.setFont(theme.NAME.font)
        self.title.setIcon(QIcon(str(theme.ICONS / "menu.svg")))
        self.title.setIconSize(QSize(22, 16))
        self.title.setAccessibleName("Campaign menu")
        self.undo = button("", partial(self._store.run, Travel.UNDO))
        self.redo = button("Redo", partial(self._store.run, Travel.REDO))
        self.tools = row(None, self.undo, self.redo, gap=6)
        left, right = holding(row(self.title, tabs, None, gap=0)), holding(self.tools)
        for side in left, right:  # so that a long name never shifts the pools
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row((left, 1), pools, (right, 1), margins=(8, 0, 12, 0)))
        self._store.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        past, future = self._store.timeline.past, self._store.timeline.future
        self.title.setText(caption(self._store.now.name, theme.NAME, _WIDEST_NAME))
        self.undo.setText(caption(f"Undo: {past[-1].name}" if past else "Undo", width=170))
        for widget, verb, steps in (self.undo, "Undo", past), (self.redo, "Redo", future):
            widget.setEnabled(bool(steps))
            widget.setToolTip(tip(f"{verb}: {steps[-1].entry.receipt}" if steps else ""))
