"""The chosen evening as a recap, as aftermaths or as its log, under the search."""

from functools import partial

from PySide6.QtWidgets import QStackedLayout, QWidget

from tracker.recap import evening_log
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.pages.story.aftermath_view import AftermathView
from ui.pages.story.document_exporter import DocumentExporter
from ui.pages.story.log_loader import LogLoader
from ui.pages.story.log_view import LogView
from ui.pages.story.match_cards import match_cards
from ui.pages.story.recap_view import RecapView
from ui.widgets.actions import menu_button
from ui.widgets.labels import button
from ui.widgets.layouts import column, row
from ui.widgets.line_input import LineInput
from ui.widgets.revealing import bring_into_sight


class ReadingPanel(QWidget):
    def __init__(self, context: AnyContext, editors: GameEditors, log_loader: LogLoader) -> None:
        super().__init__()
        self._log_loader = log_loader
        self._exporter = DocumentExporter(context, editors, log_loader, self)
        self.recap, self.aftermath = RecapView(context, log_loader), AftermathView(log_loader)
        self.log = LogView(log_loader, self._go_to, partial(match_cards, context, editors))
        self.search = LineInput("Search everything")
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
        log_loader.changed.connect(self._refresh)
        log_loader.chose.connect(self._follow_choice)

    def begin_search(self) -> None:
        bring_into_sight(self.search)
        self.search.setFocus()
        self.search.selectAll()

    def _follow_choice(self) -> None:
        self.search.clear()
        if self._log_loader.scene_id is not None:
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

    def _go_to(self, line: evening_log.LogLine) -> None:
        self._log_loader.choose(line.evening)
        self.log.point_at(line)

    def _refresh(self) -> None:
        shown = self._stack.currentWidget()
        for view, tab in self._tabs.items():
            tab.setChecked(view is shown)
        if isinstance(shown, RecapView | AftermathView):
            shown.refresh()
        else:
            self.log.refresh(self.search.text())
