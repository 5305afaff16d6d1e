"""What the names, quick lines, passages and check boxes in a note do."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tracker.commands.notes import TickBox
from tracker.commands.people import person_named
from tracker.commands.story import Say, TakeDown
from tracker.engine.timeline import UndoRedo
from tracker.errors import RuleError
from tracker.model.creature import StatBlock
from tracker.model.picture import Picture
from tracker.model.story import ItemKey, ItemKind
from tracker.quickline.grammar import NotACommand
from tracker.words import name_key
from ui.context.foresight import foreseen
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.paint.parts import Chip
from ui.paint.picture_cache import picture_cache
from ui.pictures.picture_menu import showing_tile
from ui.pictures.tiles import Tile


class NoteActions(Struct, frozen=True):
    context: AnyContext
    editors: GameEditors
    key: ItemKey | None

    def tick(self, line: int) -> None:
        self.context.store.try_apply(TickBox(self.key, line))

    def reading_aloud(self, text: str) -> Chip:
        store, start = self.context.store, " ".join(text.split()[:4])
        if not text:
            why = "Nothing in this passage is for the players."
            return Chip("Show", partial(store.refuse, why), dimmed=True, tip=why)
        if store.now.story.said == text:
            down = partial(store.try_apply, TakeDown())
            return Chip("Take down", down, chosen=True, name=f"Take down {start}")
        hint = "Puts just these words on the players' display"
        return Chip("Show", partial(store.try_apply, Say(text)), tip=hint, name=f"Show {start}")

    def quick_line(self, line: str) -> Chip | None:
        """None if it is only code. The game's grammar reads it, so it is never a menu action."""
        store = self.context.store
        try:
            request = store.game.grammar.parse(store.now, line)
            if isinstance(request, UndoRedo):
                return None
            preview = str(foreseen(store.timeline, request, "A click"))
        except NotACommand:
            return None
        except RuleError as refusal:
            return Chip(line, partial(store.refuse, str(refusal)), dimmed=True, tip=str(refusal))
        return Chip(line, partial(store.try_apply, request), tip=preview)

    def link(self, name: str) -> Chip | None:
        """None if nobody and no picture has that name."""
        from ui.pages.people.cards import open_person

        campaign, wanted = self.context.store.now, name_key(name)
        if person := person_named(campaign, name):
            about = "\n".join(filter(None, [person.name, person.public_line, person.notes]))
            return Chip(name, partial(open_person, self.context, person), tip=about)
        for block in campaign.library:
            if name_key(block.name) == wanted:
                return Chip(name, partial(self._open, block), tip=self.editors.outline(block))
        for character in campaign.characters:
            if name_key(character.name) == wanted:
                return Chip(name, partial(self._open_character, character.id))
        if picture := campaign.gallery.named(name):
            hint = "Opens the picture, for you only"
            return Chip(name, partial(self._open_picture, picture), tip=hint)
        return None

    def add_person(self, name: str) -> None:
        from ui.pages.people.cards import open_person

        scene_id = self.key.id if self.key and self.key.kind is ItemKind.SCENE else None
        open_person(self.context, scene_id=scene_id, name=name)

    def tile(self, target: str, private: bool) -> Tile | None:
        """None if the gallery has no such picture. A click on a `private` one only opens it."""
        picture = self.context.store.now.gallery.named(target)
        if not picture:
            return None
        tile = showing_tile(self.context, picture)
        if private and not tile.mark.lit:
            tile = replace(tile, verb="Open", click=partial(self._open_picture, picture))
        return replace(tile, fault=picture_cache().fault(picture.file))

    def _open_picture(self, picture: Picture) -> None:
        from ui.pages.notes.picture_sheet import PictureSheet

        self.context.drawer.open(PictureSheet(self.context, picture))

    def _open(self, block: StatBlock) -> None:
        from ui.pages.sheets.stat_block import BlockSheet

        self.context.drawer.open(BlockSheet(self.context, self.editors, block))

    def _open_character(self, character_id: int) -> None:
        character = self.context.store.now.character(character_id)
        self.context.drawer.open(self.editors.character_editor(character))
