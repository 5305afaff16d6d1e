"""The column beside a map, in which the foes or the scene, the notes and the log take turns."""

from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QStackedLayout, QWidget

from ui.pages.table.with_notes import WithNotes
from ui.widgets.labels import button, caption
from ui.widgets.layouts import column, row
from ui.widgets.revealing import Concealer
from ui.widgets.slot import Slot


class SideColumn(QWidget, Concealer):
    def __init__(self, foes: WithNotes, log_title: str) -> None:
        super().__init__()
        self._foes = foes
        self.front, self.back, self.foot = Slot(), Slot(), Slot()
        """Behind the first tab, behind the last, and under them both."""
        self._first = button("Foes", partial(self._turn_to, self.front, notes=False), "quiet")
        self._notes = button("Notes", partial(self._turn_to, self.front, notes=True), "quiet")
        self._last = button(log_title, partial(self._turn_to, self.back, notes=False), "quiet")
        tabs = self._first, self._notes, self._last
        for tab in tabs:
            tab.setCheckable(True)
        self._pages = QStackedLayout()
        self.setLayout(column(row(*tabs, None, gap=2), (self._pages, 1), self.foot, gap=4))
        self._pages.addWidget(self.front)
        self._pages.addWidget(self.back)
        foes.switched.connect(self._mark_the_tab)

    def begin_with(self, front: QWidget) -> None:
        """A scene has its notes in it, so only the foes have a tab for them."""
        self.front.hold(front)
        self._first.setText(caption("Foes" if front is self._foes else "Scene"))
        self._notes.setVisible(front is self._foes)
        self._turn_to(self.front, notes=False)

    def uncover(self, widget: QWidget, part: QRect) -> None:
        for page in self.front, self.back:
            if page.isAncestorOf(widget):
                self._pages.setCurrentWidget(page)
                self._mark_the_tab()

    def _turn_to(self, page: Slot, notes: bool) -> None:
        self.front.setVisible(page is self.front)  # a slot shows itself when it is filled
        self.back.setVisible(page is self.back)
        self._pages.setCurrentWidget(page)
        self._foes.show_notes(notes)
        self._mark_the_tab()

    def _mark_the_tab(self) -> None:
        in_front = self._pages.currentWidget() is self.front
        self._first.setChecked(in_front and not self._foes.open)
        self._notes.setChecked(in_front and self._foes.open)
        self._last.setChecked(not in_front)
