"""A person's card, as the Table page and the Party page show it."""

from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.commands.people import DeletePerson, FightPerson, SavePerson, ShowPerson
from tracker.model.person import Person
from tracker.model.value import find
from ui import theme
from ui.context.game_context import AnyContext
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.pictures import draw_own_portrait
from ui.paint.sketch import Sketch
from ui.pictures.actions import portrait_actions
from ui.theme import Ink
from ui.widgets.actions import Action, Items

_NAME = theme.Type(14, bold=True, serif=True)
_PAD = 12
_FACE = 38


def open_person(
    context: AnyContext, person: Person | None = None, scene_id: int | None = None, name: str = ""
) -> None:
    from ui.pages.people.sheet import PersonSheet

    context.drawer.open(PersonSheet(context, person, scene_id, name))


class PersonCard(Struct, frozen=True):
    person: Person
    context: AnyContext
    in_scene: bool = False

    @property
    def key(self) -> tuple[str, int]:
        return "person", self.person.id

    @property
    def title(self) -> str:
        return self.person.name

    def draw(self, sketch: Sketch) -> None:
        person = self.person
        show = partial(self.context.store.try_apply, ShowPerson(person.id))
        chips = (
            Chip("Show", show, name=f"Show {person.name}"),
            Chip("", menu=self._menu, name=f"{person.name} menu"),
        )
        buttons = sum(chip.width + 5 for chip in chips)
        face = QRectF(_PAD - 2, 9, _FACE, _FACE)
        draw_own_portrait(sketch, face, person)
        area = QRectF(face.right() + 8, 9, sketch.width - face.right() - 8 - _PAD - buttons, 0)
        area.translate(0, sketch.paragraph(area, person.name, _NAME, Ink.TEXT, 2))
        # In a scene, room is short, and those who are in it have usually been met.
        if self.in_scene and person.met:
            area.translate(0, sketch.paragraph(area, person.public_line, theme.SMALL, Ink.TEXT, 3))
            below = [(person.notes, Ink.MUTED, 4)]
        else:
            status = "Met" if person.met else "Not met yet"
            area.translate(0, sketch.paragraph(area, status, theme.SMALL, Ink.FAINT) + 2)
            below = [(person.public_line, Ink.TEXT, 3), (person.notes, Ink.MUTED, 4)]
        area = QRectF(_PAD, max(area.top(), face.bottom() + 3), sketch.width - 2 * _PAD, 0)
        for text, ink, most_lines in below:
            area.translate(0, sketch.paragraph(area, text, theme.SMALL, ink, most_lines))
        whole = QRectF(0, 0, sketch.width, area.top() + 7)
        sketch.region(whole, person.name, self._edit, self._menu, person.notes)
        parts.chips(sketch, QRectF(sketch.width - 6 - buttons, 11, buttons, 0), chips)
        sketch.close_card(whole.height())

    def _edit(self) -> None:
        open_person(self.context, self.person)

    def _menu(self) -> Items:
        person, store = self.person, self.context.store

        def saving(title: str, changed: Person) -> Action:
            return Action(title, partial(store.try_apply, SavePerson(changed)))

        actions = [
            Action("Edit…", self._edit),
            *portrait_actions(self.context, person),
            saving(
                "Mark as not met" if person.met else "Mark as met", person.but(met=not person.met)
            ),
        ]
        if scene := store.now.story.scene:
            here = scene.id in person.scene_ids
            title = "Take out of this scene" if here else "Bring into this scene"
            actions.append(saving(title, person.in_scene(scene.id, not here)))
        if block := find(store.now.library, person.block_id):
            actions.append(Action(f"Fight, as {block.name}", self._fight))
        return [*actions, None, Action("Delete", partial(store.try_apply, DeletePerson(person.id)))]

    def _fight(self) -> None:
        if self.context.store.try_apply(FightPerson(self.person.id)):
            self.context.show_table()
