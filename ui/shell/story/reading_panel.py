"""The chosen evening as a recap, as aftermaths or as its log, under a search of every evening."""

from functools import partial

from PySide6.QtWidgets import QStackedLayout, QWidget

from tracker.core.story import chapter
from ui.shell.desk import AnyDesk
from ui.shell.story.aftermath_view import AftermathView
from ui.shell.story.annals import Annals
from ui.shell.story.exporting import Exporter
from ui.shell.story.log_view import LogView
from ui.shell.story.recap_view import RecapView
from ui.widgets.actions import menu_button
from ui.widgets.layouts import column, row
from ui.widgets.lines import Line
from ui.widgets.plain import button


class ReadingPanel(QWidget):
    def __init__(self, desk: AnyDesk, annals: Annals) -> None:
        super().__init__()
        self._annals = annals
        self._exporter = Exporter(desk, annals, self)
        self.recap, self.aftermath = RecapView(desk, annals), AftermathView(annals)
        self.log = LogView(annals, self._go_to)
        self.search = Line("Search every evening")
        self.search.keeps_enter = True
        views = {"Recap": self.recap, "Aftermath": self.aftermath, "Log": self.log}
        self._tabs = {v: button(t, partial(self._turn_to, v), "quiet") for t, v in views.items()}
        body = QWidget()
        self._stack = QStackedLayout(body)
        for view, tab in self._tabs.items():
            tab.setCheckable(True)
            self._stack.addWidget(view)
        tabs = row(*self._tabs.values(), gap=2)
        export = menu_button("Export", self._exporter.menu)
        top = row(tabs, (self.search, 1), export, margins=(0, 0, 8, 0))
        self.setLayout(column(top, (body, 1), gap=10))
        self.search.textEdited.connect(self._show_log)
        self.search.returnPressed.connect(self._enter_log)
        annals.changed.connect(self._refresh)
        annals.chose.connect(self._follow_choice)

    def _follow_choice(self) -> None:
        self.search.clear()
        if self._annals.scene_id is not None:
            self._stack.setCurrentWidget(self.log)

    def _show_log(self) -> None:
        self._stack.setCurrentWidget(self.log)
        self._refresh()

    def _enter_log(self) -> None:
        self._show_log()
        self.log.view.setFocus()

    def _turn_to(self, view: QWidget) -> None:
        self.search.clear()
        self._stack.setCurrentWidget(view)
        self._refresh()

    def _go_to(self, line: chapter.Line) -> None:
        self._annals.choose(line.evening)
        self.log.point_at(line)

    def _refresh(self) -> None:
        shown = self._stack.currentWidget()
        for view, tab in self._tabs.items():
            tab.setChecked(view is shown)
        if isinstance(shown, RecapView | AftermathView):
            shown.refresh()
        else:
            self.log.refresh(self.search.text())
