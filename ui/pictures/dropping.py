"""Decides what a dropped or pasted picture is for, by where it lands."""

import re
from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QWidget

from tracker.commands.pictures import AddPictures
from tracker.commands.portraits import SetPortrait
from tracker.formats.picture_paths import is_picture
from tracker.model.picture import Picture, Portrait
from tracker.model.portrait_owner import PortraitOwner
from ui.context.game_context import AnyContext
from ui.paint.card_view import CardView
from ui.pictures.actions import open_portrait
from ui.pictures.intake import Intake, Source
from ui.pictures.scene_pictures import ScenePictures

_ADDRESS = re.compile(r"(https?|file|data):\S*")
_FILE_KINDS = "image/png", "image/jpeg"


@runtime_checkable
class TakesPictures(Protocol):
    """A sheet that has its own use for the pictures that arrive while it is open."""

    def take_pictures(self, pictures: tuple[Picture, ...]) -> None: ...


def image_in(data: QMimeData) -> QImage | bytes | None:
    """A spreadsheet copies a picture of its cells along with their text, and the text is meant."""
    text = data.text().strip()
    if not data.hasImage() or (text and not _ADDRESS.fullmatch(text)):
        return None
    # A file's bytes are taken where they are offered, since Qt would decode them on this thread.
    files = (bytes(data.data(kind).data()) for kind in _FILE_KINDS if data.hasFormat(kind))
    return next(filter(None, files), None) or QImage(data.imageData())


def owner_under(window: QWidget, drag: QDropEvent) -> PortraitOwner | None:
    """Whose card a picture is being dragged over. None for anything but pictures."""
    data, point = drag.mimeData(), drag.position().toPoint()
    if not (data.hasImage() or any(is_picture(Path(url.toLocalFile())) for url in data.urls())):
        return None
    under = window.childAt(point)
    view = under.parentWidget() if under else None
    if under and isinstance(view, CardView):
        point = under.mapFrom(window, point)
        if (index := view.indexAt(point)).isValid():
            within = point - view.visualRect(index).topLeft()
            return view.sketch(index).portrait_at(within.toPointF())
    return None


def bring_in(
    context: AnyContext, window: QWidget, source: Source, owner: PortraitOwner | None = None
) -> None:
    """For that portrait, or else for the open sheet, the scene in sight or just the gallery."""
    if owner:
        Intake(context, source, partial(make_portrait, context, owner))
    else:
        Intake(context, source, partial(_add, context, _scene_in_sight(window)))


def make_portrait(context: AnyContext, owner: PortraitOwner, pictures: tuple[Picture, ...]) -> None:
    """Takes the first, and offers the choice of its part. Any others just join the gallery."""
    store, first = context.store, pictures[0]
    if len(pictures) > 1:
        store.try_apply(AddPictures(pictures))
    if not context.drawer.clear():
        store.try_apply(AddPictures((first,)))
    elif store.try_apply(SetPortrait(owner, Portrait(file=first.file), first)):
        open_portrait(context, owner)


def _add(context: AnyContext, scene_id: int, pictures: tuple[Picture, ...]) -> None:
    still_there = any(each.id == scene_id for each in context.store.now.story.scenes)
    if isinstance(sheet := context.drawer.sheet, TakesPictures):
        sheet.take_pictures(pictures)
        return
    context.store.try_apply(AddPictures(pictures, scene_id if still_there else 0))
    if not still_there:
        _open_the_gallery_next(context, pictures[0].file)


def _open_the_gallery_next(context: AnyContext, file: str) -> None:
    """Opening it is as slow as adding to it, so keys and clicks get their turn in between."""
    from ui.pictures.gallery_sheet import GallerySheet

    def open_it() -> None:
        if not context.drawer.sheet:
            context.drawer.open(gallery := GallerySheet(context))
            gallery.chooser.turn_to(file)
            gallery.setFocus()  # or Space would show its first tile, which may be out of sight

    later = QTimer(context.drawer, singleShot=True)  # `QTimer.singleShot(0)` goes ahead of input
    later.timeout.connect(open_it)
    later.timeout.connect(later.deleteLater)
    later.start(0)


def _scene_in_sight(window: QWidget) -> int:
    panels = window.findChildren(ScenePictures)
    return next((each.scene_id for each in panels if each.isVisible() and each.scene_id), 0)
