"""The gallery, as a sheet for showing pictures, attaching them or choosing a backdrop."""

from abc import abstractmethod
from functools import partial

from tracker.commands.backdrops import BackdropOwner, SetBackdrop, backdrop_of, backdrops
from tracker.commands.pictures import AddPictures, AttachPicture
from tracker.model.picture import Picture
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.paint import shapes
from ui.pictures.chooser import Chooser
from ui.pictures.picture_menu import picture_menu, showing_tile
from ui.pictures.tiles import Mark, Tile
from ui.widgets.labels import label
from ui.widgets.layouts import column


class _ChoosingSheet(Sheet):
    def __init__(self, context: AnyContext, title: str, advice: str) -> None:
        super().__init__(title)
        self._context, self._store = context, context.store
        self.chooser = Chooser(context, self._tile)
        self.set_body(column(label(advice, wrap=True), (self.chooser, 1), gap=10), scrolls=False)
        self.setFocusProxy(self.chooser)

    @abstractmethod
    def _tile(self, picture: Picture) -> Tile: ...


class GallerySheet(_ChoosingSheet):
    def __init__(self, context: AnyContext) -> None:
        advice = "A click shows a picture to the players, and another takes it down."
        super().__init__(context, "Pictures", advice)

    def take_pictures(self, pictures: tuple[Picture, ...]) -> None:
        self._store.try_apply(AddPictures(pictures))
        self.chooser.turn_to(pictures[0].file)

    def _tile(self, picture: Picture) -> Tile:
        return showing_tile(self._context, picture)


class AttachSheet(_ChoosingSheet):
    def __init__(self, context: AnyContext, scene_id: int) -> None:
        title = context.store.now.story.scene_with(scene_id).title
        advice = "Those that you tick are on the Table page during this scene."
        super().__init__(context, f"Pictures of {title}", advice)
        self._scene_id = scene_id
        self.offer("Done", lambda: None)

    def take_pictures(self, pictures: tuple[Picture, ...]) -> None:
        self._store.try_apply(AddPictures(pictures, self._scene_id))
        self.chooser.turn_to(pictures[0].file)

    def _tile(self, picture: Picture) -> Tile:
        attached = self._scene_id in picture.scene_ids
        command = AttachPicture(picture.id, self._scene_id, not attached)
        return Tile(
            picture,
            "Detach" if attached else "Attach",
            partial(self._store.try_apply, command),
            partial(picture_menu, self._context, picture),
            Mark("attached", shapes.tick, lit=True) if attached else Mark(""),
        )


class BackdropSheet(_ChoosingSheet):
    def __init__(self, context: AnyContext, owner: BackdropOwner) -> None:
        advice = "It fills the players' screen, behind everything else."
        title = backdrop_of(context.store.now, owner).title
        super().__init__(context, f"Backdrop of {title}", advice)
        self._owner = owner
        self.offer("No backdrop", partial(self._set, None), primary=False)

    def take_pictures(self, pictures: tuple[Picture, ...]) -> None:
        self._store.try_apply(AddPictures(pictures))
        if len(pictures) == 1 and (new := self._store.now.gallery.with_file(pictures[0].file)):
            self.attempt(partial(self._set, new.id))

    def _set(self, picture_id: int | None) -> None:
        self._store.apply_or_raise(SetBackdrop(self._owner, picture_id))

    def _tile(self, picture: Picture) -> Tile:
        own = (each.file for each in backdrops(self._store.now) if each.owner == self._owner)
        choose = partial(self.attempt, partial(self._set, picture.id))
        mark = Mark("backdrop", shapes.tick, lit=True) if picture.file in own else Mark("")
        return Tile(picture, "Choose", choose, mark=mark)
