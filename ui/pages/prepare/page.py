"""The Prepare page: the running order, the scene or encounter being edited, and the library."""

from PySide6.QtWidgets import QStackedLayout, QWidget

from tracker.model.story import Scene
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.pages.columns import Columns
from ui.pages.importer import Importer
from ui.pages.prepare.encounter_form import EncounterForm
from ui.pages.prepare.library_panel import LibraryPanel
from ui.pages.prepare.order_list import OrderList
from ui.pages.prepare.scene_form import SceneForm
from ui.widgets.layouts import row
from ui.widgets.panes import Pane


class PreparePage(QWidget):
    def __init__(self, context: AnyContext, editors: GameEditors, importer: Importer) -> None:
        super().__init__()
        self.order = OrderList(context)
        self.form = EncounterForm(context, editors, self.order)
        self.scene_form = SceneForm(context, editors, self.order)
        self.library = LibraryPanel(context, editors, importer, self.form.cast)
        forms = QWidget()
        self._forms = QStackedLayout(forms)
        self._forms.addWidget(self.form)
        self._forms.addWidget(self.scene_form)
        panes = (
            Pane("Running order", self.order, 276, share=5),
            Pane("Details", forms, 340, share=8),
            Pane("Library", self.library, 300, share=8),
        )
        columns = Columns("prepare", panes, context.preferences, gap=14)
        self.setLayout(row(columns, margins=(12, 10, 6, 0)))
        self.order.chosen_changed.connect(self._show_form)
        self.order.created.connect(self._ask_for_a_name)
        self._show_form()

    def _show_form(self) -> None:
        scene = self.order.chosen if isinstance(self.order.chosen, Scene) else None
        if scene or self.order.notes_chosen:
            self._forms.setCurrentWidget(self.scene_form)
            self.scene_form.show_scene(scene)
        else:
            self._forms.setCurrentWidget(self.form)

    def _ask_for_a_name(self) -> None:
        is_scene = isinstance(self.order.chosen, Scene)
        field = self.scene_form.fields["title"] if is_scene else self.form.fields["name"]
        field.setFocus()
        field.selectAll()
