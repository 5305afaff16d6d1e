"""Chooses someone's portrait, and the part of it that is shown."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from tracker.commands.pictures import AddPictures
from tracker.commands.portraits import SetPortrait
from tracker.engine.portraits import portraits
from tracker.model.picture import Picture, Portrait
from tracker.model.portrait_owner import OwnerKind, PortraitOwner
from ui import theme
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.paint import shapes
from ui.pictures.chooser import Chooser
from ui.pictures.cropper import ZOOM_STEP, Cropper, CropPreview
from ui.pictures.tiles import Mark, Tile
from ui.widgets.labels import button, label
from ui.widgets.layouts import column, row

_ADVICE = "Drag the circle, and scroll to zoom. Or use the arrow keys, + and -."
_TITLE_AND_BUTTONS = 104
_OF_A_MASK = "The players see it on any adversary that they know by this name."


class PortraitSheet(Sheet):
    """Closing it keeps the choice, as one step."""

    def __init__(self, context: AnyContext, owner: PortraitOwner) -> None:
        super().__init__(f"Portrait of {owner.name}")
        self._store, self._owner = context.store, owner
        self._opened = portraits(context.store.now).get(owner)
        self._file = ""
        self.cropper = Cropper(self._opened)
        self._tools = (
            button("Zoom in", partial(self.cropper.zoom_by, ZOOM_STEP**2)),
            button("Zoom out", partial(self.cropper.zoom_by, ZOOM_STEP**-2)),
            button("No portrait", partial(self.cropper.show_portrait, None)),
        )
        self.chooser = Chooser(context, self._tile, narrowest=110)
        advice = f"{_OF_A_MASK} {_ADVICE}" if owner.kind is OwnerKind.MASK else _ADVICE
        beside = column(CropPreview(self.cropper, owner.name), None, *self._tools, gap=6)
        self.set_body(
            column(
                row((column(self.cropper, None, gap=0), 1), beside, gap=12, margins=(0, 0, 16, 0)),
                label(advice, "muted", theme.SMALL, wrap=True),
                (self.chooser, 1),
            ),
            scrolls=False,
        )
        self.offer("Discard", lambda: None, primary=False)
        self.offer("Done", self._save)
        self.setFocusProxy(self.cropper if self._opened else self.chooser)
        self.cropper.changed.connect(self._follow_choice)
        self._store.undone_or_redone.connect(self._follow_campaign)
        self._follow_choice()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window too, the whole circle is in sight at once."""
        self.cropper.fit_into(self.height() - _TITLE_AND_BUTTONS)

    def leave(self) -> bool:
        return self.attempt(self._save)

    def take_pictures(self, pictures: tuple[Picture, ...]) -> None:
        self._store.try_apply(AddPictures(pictures))
        self._choose(pictures[0].file)
        self.chooser.turn_to(pictures[0].file)

    def _choose(self, file: str) -> None:
        if file != self._file:
            self.cropper.show_portrait(Portrait(file=file))

    def _tile(self, picture: Picture) -> Tile:
        chosen = picture.file == self._file
        mark = Mark("chosen", shapes.tick, lit=True) if chosen else Mark("")
        choose = partial(self._choose, picture.file)
        return Tile(picture, "Choose", choose, mark=mark)

    def _follow_choice(self) -> None:
        file = self.cropper.portrait.file if self.cropper.portrait else ""
        if file != self._file:
            self._file = file
            self.chooser.refresh()
        for each in self._tools:
            each.setEnabled(self.cropper.portrait is not None)

    def _follow_campaign(self) -> None:
        if (now := portraits(self._store.now).get(self._owner)) != self._opened:
            self._opened = now
            self.cropper.show_portrait(now)

    def _save(self) -> None:
        if self.cropper.portrait != self._opened:
            self._store.apply_or_raise(SetPortrait(self._owner, self.cropper.portrait))
