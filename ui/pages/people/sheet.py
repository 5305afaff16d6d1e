"""The form for a person. A name alone is enough."""

from tracker.commands.people import SavePerson, person_named
from tracker.model.merging import merged
from tracker.model.person import Person
from tracker.model.portrait_owner import owner_of
from tracker.model.running_order import running_order
from tracker.model.story import Scene
from tracker.model.value import find
from tracker.words import natural_key
from ui import theme
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.context.game_editors import GM_NOTES
from ui.pictures.actions import open_portrait
from ui.widgets.inputs import Choice, Paragraphs, check, labelled
from ui.widgets.labels import button, label
from ui.widgets.layouts import column, row
from ui.widgets.line_input import LineInput


class PersonSheet(Sheet):
    def __init__(
        self, context: AnyContext, person: Person | None, scene_id: int | None, name: str
    ) -> None:
        """A new person starts out with that `name`, in the scene with `scene_id`."""
        super().__init__(person.name if person else "New person")
        self._context, self._store, self._opened = context, context.store, person
        campaign = context.store.now
        self._name = LineInput("Name", person.name if person else name, "Who is it?")
        self._line = LineInput(
            "What the players are told", person.public_line if person else "", "Keeps the ledgers"
        )
        self._notes = Paragraphs(GM_NOTES, person.notes if person else "", lines=8)
        library = sorted(campaign.library, key=lambda block: natural_key(block.name))
        block = find(library, person.block_id if person else None)
        options = {"(nothing)": 0} | {each.name: each.id for each in library}
        self._block = Choice("Fights as", options, block.id if block else 0)
        self._block.setSizeAdjustPolicy(
            Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._met = check("The party has met them", bool(person and person.met))
        present = person.scene_ids if person else (scene_id,)
        self._scenes = {
            item.content.id: check(item.title, item.content.id in present)
            for item in running_order(campaign)
            if isinstance(item.content, Scene)
        }
        scenes = column(*self._scenes.values(), gap=4)
        if self._scenes:
            scenes.insertWidget(0, label("Appears in", "muted", theme.SMALL))
        fields = map(labelled, (self._name, self._line, self._notes, self._block))
        portrait = button("Portrait…", self._go_to_portrait)
        self.set_body(column(*fields, row(self._met, None, portrait), scenes, None, gap=12))
        self.keep_edits("Done", self._save)
        self.setFocusProxy(self._name)

    def _go_to_portrait(self) -> None:
        """Saves first, since only someone in the campaign can have one."""
        if self.attempt(self._save) and (saved := person_named(self._store.now, self._name.text())):
            open_portrait(self._context, owner_of(saved))

    def _save(self) -> None:
        person = (self._opened or Person(name=self._name.text())).but(
            name=self._name.text(),
            public_line=self._line.text().strip(),
            notes=self._notes.text().strip(),
            block_id=self._block.value(),
            met=self._met.isChecked(),
        )
        for scene_id, box in self._scenes.items():
            if box.isChecked() != (scene_id in person.scene_ids):
                person = person.in_scene(scene_id, box.isChecked())
        if self._opened:
            current = find(self._store.now.people, person.id)
            person = merged(self._opened, person, current) if current else person.but(id=0)
        self._store.apply_or_raise(SavePerson(person))
