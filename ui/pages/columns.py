"""The three columns of a page. The GM sets the width of the outer two, and it is remembered."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from ui.context.preferences import Preferences
from ui.widgets.divider import Divider
from ui.widgets.panes import Pane, Panes
from ui.widgets.revealing import Scroller

_NARROWEST_DIVIDER = 6


class Columns(Panes):
    def __init__(
        self, page: str, panes: tuple[Pane, Pane, Pane], preferences: Preferences, gap: int
    ) -> None:
        scrolling = [replace(each, widget=Scroller(each.widget)) for each in panes]
        super().__init__(scrolling, main=1, gap=gap)
        self._preferences, self._right_width = preferences, 0
        left, right = self._others
        self._keys = {left: f"{page}/left", right: f"{page}/right"}
        self._set_widths = {each: preferences.number(key) for each, key in self._keys.items()}
        """0 leaves a column at its usual width."""
        self._dividers = {each: self._divider(each) for each in self._others}
        self._tab_key = f"{page}/right_in_front"
        self._companion = right if preferences.flag(self._tab_key) else left

    def widen_the_right(self, width: int) -> None:
        """Gives it another usual width, or with 0 its own again."""
        self._right_width = width
        self._arrange()

    def _divider(self, pane: Pane) -> Divider:
        divider = Divider(f"Width of the {pane.title} column", self)
        divider.pushed.connect(partial(self._push, pane))
        divider.released.connect(partial(self._remember, pane))
        divider.reset.connect(partial(self._reset, pane))
        return divider

    def _choose(self, pane: Pane) -> None:
        if pane is not self._main and pane.widget.isHidden():
            self._preferences.keep(self._tab_key, pane is self._others[-1])
        super()._choose(pane)

    def _arrange(self) -> None:
        super()._arrange()
        main, width = self._main.widget, max(self._gap, _NARROWEST_DIVIDER)
        for pane, divider in self._dividers.items():
            edge = main.x() if self._on_the_left(pane) else pane.widget.x()
            divider.setGeometry(edge - width, 0, width, self.height())
            divider.setVisible(not (pane.widget.isHidden() or main.isHidden()))

    def _wished_width(self, pane: Pane, shown: Sequence[Pane], room: int) -> int:
        usual = self._right_width if pane is self._others[-1] else 0
        return self._set_widths[pane] or usual or super()._wished_width(pane, shown, room)

    def _on_the_left(self, pane: Pane) -> bool:
        return pane.widget.x() < self._main.widget.x()

    def _push(self, pane: Pane, pixels: int) -> None:
        spare = self._main.widget.width() - self._main.least
        growth = min(spare, pixels if self._on_the_left(pane) else -pixels)
        self._set_widths[pane] = max(pane.least, pane.widget.width() + growth)
        self._arrange()

    def _reset(self, pane: Pane) -> None:
        self._set_widths[pane] = 0
        self._arrange()
        self._remember(pane)

    def _remember(self, pane: Pane) -> None:
        self._preferences.keep(self._keys[pane], self._set_widths[pane])
