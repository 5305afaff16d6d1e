"""The bar across the top: the campaign's menu, the game's pools, undo and redo."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QWidget

from tracker.engine.timeline import UndoRedo
from ui import theme
from ui.context.game_context import AnyContext
from ui.widgets.actions import Items, menu_button
from ui.widgets.labels import button, caption, set_tip
from ui.widgets.layouts import holding, row

_WIDEST_NAME = 170
_LOWEST = 46
_GAP = 6
_PADDING = 36
_ROOMY = 1270
"""From this width on, there is room for everything with the pools in the middle."""


class Header(QFrame):
    def __init__(
        self,
        context: AnyContext,
        tabs: QLayout,
        pools: QWidget,
        display: QWidget,
        menu: Callable[[], Items],
    ) -> None:
        super().__init__()
        self._store, self._tabs, self._pools, self._display = context.store, tabs, pools, display
        self._roomy = True
        self.setProperty("role", "bar")
        self.setMinimumHeight(_LOWEST)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.title = menu_button("", menu, "title")
        self.title.setFont(theme.NAME.font)
        self.title.setIcon(QIcon(str(theme.ICONS / "menu.svg")))
        self.title.setIconSize(QSize(22, 16))
        self.title.setAccessibleName("Campaign menu")
        self.undo = button("", partial(self._store.try_apply, UndoRedo.UNDO))
        self.redo = button("Redo", partial(self._store.try_apply, UndoRedo.REDO))
        left = holding(row(self.title, tabs, None, gap=0))
        right = holding(row(None, self.undo, self.redo, display, gap=_GAP))
        self._sides = left, right
        self.setLayout(row((left, 1), pools, (right, 1), margins=(8, 0, 12, 0)))
        self._store.changed.connect(self._refresh)
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())  # it adapts to any width

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._roomy = self.width() >= _ROOMY
        # In a roomy bar, a long name never shifts the pools.
        policy = QSizePolicy.Policy.Ignored if self._roomy else QSizePolicy.Policy.Preferred
        for side in self._sides:
            side.setSizePolicy(policy, QSizePolicy.Policy.Preferred)
        self._refresh()
        self._fit_tools()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and not self._roomy:
            self._fit_tools()  # a button changed width, e.g. when the display is unplugged
        return super().event(event)

    def _fit_tools(self) -> None:
        """Hides the buttons that do not fit. They are all in the menu too."""
        spare = self.width() - self._width_without_tools()
        for tool in self.undo, self._display, self.redo:
            spare -= _GAP + tool.sizeHint().width()
            tool.setVisible(self._roomy or spare >= 0)

    def _width_without_tools(self) -> int:
        tabs = self._tabs.sizeHint().width()
        return self.title.sizeHint().width() + tabs + self._pools.width() + _PADDING

    def _refresh(self) -> None:
        past, future = self._store.timeline.past, self._store.timeline.future
        name = self._store.now.name
        self.title.setText(caption(name, theme.NAME, _WIDEST_NAME) if self._roomy else "")
        set_tip(self.title, name)
        step = f": {past[-1].name}" if past and self._roomy else ""
        self.undo.setText(caption(f"Undo{step}", width=170))
        for widget, verb, steps in (self.undo, "Undo", past), (self.redo, "Redo", future):
            widget.setEnabled(bool(steps))
            set_tip(widget, f"{verb}: {steps[-1].entry.receipt}" if steps else "")
