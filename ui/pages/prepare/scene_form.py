"""The form for one scene, or for the campaign's notes. Each edit is saved at once."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.commands.people import SavePerson
from tracker.commands.story import BeginScene, DropScene, SaveScene
from tracker.engine.map_places import MapKey
from tracker.model.story import ItemKey, Scene
from tracker.words import natural_key
from ui import theme
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.pages.inline_fields import SceneFields
from ui.pages.notes.pane import NotesPane
from ui.pages.people.cards import open_person
from ui.pages.prepare.map_row import MapRow
from ui.pages.prepare.order_list import OrderList
from ui.paint.parts import Chip
from ui.pictures.actions import open_attachments, scene_actions
from ui.pictures.scene_pictures import ScenePictures
from ui.widgets.actions import Action, Items, menu_button
from ui.widgets.inputs import labelled
from ui.widgets.labels import button, label
from ui.widgets.layouts import Wrapping, column, holding, row


class SceneForm(QWidget):
    def __init__(self, context: AnyContext, editors: GameEditors, order: OrderList) -> None:
        super().__init__()
        self._store, self._order = context.store, order
        self._context = context
        self.pictures = ScenePictures(context, narrowest=120, shows=False)
        self._scene: Scene | None = None
        self.fields = SceneFields(context)
        self._map = MapRow(context)
        self.notes = NotesPane(context, editors)
        self.fields.go_on_with_enter(self._begin_the_notes)
        more = menu_button("More", self._menu)
        more.setAccessibleName("More for this scene")
        buttons = row(None, more, button("Begin now", self._begin, "primary"))
        self._answer = holding(labelled(self.fields["answer"]))
        top = Wrapping((self.fields["title"], 1), buttons, least=440)
        self._top = holding(
            column(column(top, self.fields["question"], self._answer, gap=2), self._map)
        )
        self._campaign = label("Campaign notes", style=theme.TITLE)
        self.setLayout(
            column(self._top, self._campaign, (self.notes, 1), self.pictures, margins=(0, 0, 0, 8))
        )

    def show_scene(self, scene: Scene | None) -> None:
        """With None, it shows the campaign's notes."""
        self._scene = scene
        self.pictures.follow(scene.id if scene else 0)
        self._top.setVisible(scene is not None)
        self._campaign.setVisible(scene is None)
        if scene:
            self.fields.show_scene(scene)
            self._answer.setVisible(bool(scene.answer))
            self._map.show_map(MapKey.scene(scene.id), scene.map, self._extras(scene))
        self.notes.follow([ItemKey.scene(scene.id) if scene else None])

    def _extras(self, scene: Scene) -> list[Chip]:
        """Its people, and the ways to add a person or a first picture."""
        context, campaign = self._context, self._store.now
        chips = [
            Chip(e.name, partial(open_person, context, e), tip=e.notes, name=f"Open {e.name}")
            for e in campaign.people
            if scene.id in e.scene_ids
        ]
        chips += [Chip("+ Person", menu=partial(self._people_to_add, scene))]
        if not campaign.gallery.in_scene(scene.id):
            chips += [Chip("+ Picture", partial(open_attachments, context, scene.id))]
        return chips

    def _people_to_add(self, scene: Scene) -> Items:
        others = (each for each in self._store.now.people if scene.id not in each.scene_ids)
        return [
            Action("Someone new…", partial(open_person, self._context, scene_id=scene.id)),
            *(
                Action(e.name, partial(self._store.try_apply, SavePerson(e.in_scene(scene.id))))
                for e in sorted(others, key=lambda each: natural_key(each.name))
            ),
        ]

    def _begin_the_notes(self) -> None:
        if self._scene and not self._scene.notes:
            self.notes.edit()

    def _begin(self) -> None:
        if self._scene:
            self._order.play(BeginScene(self._scene))

    def _menu(self) -> Items:
        if (scene := self._scene) is None:
            return []
        run = self._store.try_apply
        return [
            *self._order.moves(),
            *scene_actions(self._context, scene.id),
            Action("Duplicate", partial(run, SaveScene(scene.but(id=0, answer="")))),
            Action("Delete", partial(run, DropScene(scene.id))),
        ]
