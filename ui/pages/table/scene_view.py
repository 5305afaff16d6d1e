"""The middle of the Table page during a scene with no fight."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from tracker.commands.encounters import Resume
from tracker.commands.people import people_in_scene
from tracker.commands.story import EndScene
from tracker.model.story import ItemKey, Scene
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.map.actions import choose_map
from ui.pages.clock_strip import ClockStrip
from ui.pages.inline_fields import SceneFields
from ui.pages.notes.pane import NotesPane
from ui.pages.people.panel import PeoplePanel
from ui.pictures.actions import scene_actions
from ui.pictures.scene_pictures import ScenePictures
from ui.widgets.actions import Action, Items, menu_button
from ui.widgets.labels import button, heading, set_tip
from ui.widgets.layouts import column, holding, row

_SIDE_BY_SIDE = 600


class SceneView(QWidget):
    def __init__(self, context: AnyContext, editors: GameEditors, add: Callable[[], None]) -> None:
        super().__init__()
        self._context, self._store, self._add = context, context.store, add
        self.fields = SceneFields(context)
        self.notes = NotesPane(context, editors)
        self.notes.setMinimumHeight(200)
        more = menu_button("More", self._menu)
        more.setAccessibleName("Scene menu")
        self._resume = button("Resume", self._resume_the_fight)
        top = row((self.fields["title"], 1), self._resume, more, margins=(0, 0, 9, 0))
        clocks = row(heading("Clocks"), None, button("+ New clock", self._new_clock, "quiet"))
        clocks.setContentsMargins(0, 0, 8, 0)
        self._answer = holding(column(heading("How it was answered"), self.fields["answer"], gap=2))
        self.pictures = ScenePictures(context)
        self._people = PeoplePanel(context)
        self._side = column(self._people, (self.pictures, 2), clocks, ClockStrip(context), gap=4)
        self._side.addStretch(0)  # only what the others leave
        self._body = row(
            (column((self.notes, 1), self._answer, gap=6), 3),
            (self._side, 2),
            gap=12,
            margins=(4, 6, 0, 4),
        )
        self.setLayout(
            column(top, self.fields["question"], (self._body, 1), gap=0, margins=(0, 0, 8, 0))
        )

    def show_scene(self, scene: Scene) -> None:
        self.fields.show_scene(scene)
        self.pictures.follow(scene.id)
        crowded = len(people_in_scene(self._store.now)) > 1  # if not, pictures get the spare room
        self._side.setStretchFactor(self._people, 4 if crowded else 1)
        self._answer.setVisible(bool(scene.question or scene.answer))
        self.notes.follow([ItemKey.scene(scene.id), None])
        aside = self._store.now.aside
        self._resume.setVisible(bool(aside))
        set_tip(self._resume, f"{aside[-1].setting.title} was put aside" if aside else "")

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())  # it adapts to any width

    def resizeEvent(self, event: QResizeEvent) -> None:
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._body.setDirection(across if self.width() >= _SIDE_BY_SIDE else down)

    def _menu(self) -> Items:
        run = self._store.try_apply
        return [
            Action("Add adversaries…", self._add),
            Action("Choose a map…", partial(choose_map, self._context)),
            *(
                Action(f"Resume {each.setting.title}", partial(run, Resume(each.id)))
                for each in self._store.now.aside
            ),
            *scene_actions(self._context, self.pictures.scene_id),
            Action("End the scene", partial(run, EndScene())),
        ]

    def _resume_the_fight(self) -> None:
        self._store.try_apply(Resume(self._store.now.aside[-1].id))

    def _new_clock(self) -> None:
        from ui.pages.sheets.scene_and_clock import ClockSheet

        self._context.drawer.open(ClockSheet(self._context))
