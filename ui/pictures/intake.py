"""Reads, checks and stores pictures off the window's thread."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QObject
from PySide6.QtGui import QImage, QImageReader, QImageWriter
from PySide6.QtWidgets import QFileDialog, QWidget

from tracker import limits
from tracker.errors import UserError
from tracker.formats.picture_file import picture_from
from tracker.formats.picture_paths import pictures_among, read_pictures
from tracker.model.picture import SUFFIXES, Picture
from tracker.storage.pictures import keep_picture
from tracker.words import counted
from ui.context.game_context import AnyContext
from ui.paint.picture_cache import picture_cache
from ui.widgets.background import in_background

Source = Sequence[Path] | QImage | bytes
"""Files and folders, or what was on the clipboard."""
Taker = Callable[[tuple[Picture, ...]], object]
_Outcome = tuple[tuple[Picture, ...], list[str]]

_PASTED = "Pasted picture"
_READING = "Reading pictures…"
_MOST_LOSSLESS_PIXELS = 12_000_000
"""More than a screenshot has. A photograph saved as PNG would be past the limit on bytes."""


class Intake(QObject):
    """Hands `take` the pictures that could be read, if any, and reports on the others."""

    def __init__(self, context: AnyContext, source: Source, take: Taker) -> None:
        super().__init__(context.store)
        self.busy = True
        self._context, self._take = context, take
        context.footer.say(_READING)
        work = partial(_read, source, context.store.file.path)
        self._future = in_background(self, work, self._finish, patience=0)

    def finish(self) -> None:
        """Waits for the result, so that closing the campaign loses nothing."""
        self._finish(self._future)

    def _finish(self, future: Future[_Outcome]) -> None:
        if not self.busy:
            return
        self.busy = False
        self.deleteLater()
        footer = self._context.footer
        if footer.message.text() == _READING:
            footer.say("")
        try:
            pictures, problems = future.result()
        except UserError as error:
            pictures, problems = (), [str(error)]
        if pictures:
            picture_cache().retry()
            self._take(pictures)
        elif not problems:
            footer.refuse("There is no picture in that folder.")
        if len(problems) > 1 or (problems and pictures):
            came = f"{counted(len(pictures), 'picture')} came in, and {len(problems)} did not."
            problems.insert(0, came)
        if problems:
            footer.refuse("\n".join(problems))


def files_chosen(parent: QWidget, title: str) -> list[Path]:
    kinds = f"Pictures ({' '.join(f'*{each}' for each in SUFFIXES)})"
    return [Path(each) for each in QFileDialog.getOpenFileNames(parent, title, "", kinds)[0]]


def _read(source: Source, campaign: Path) -> _Outcome:
    keep = partial(keep_picture, campaign)
    if not isinstance(source, QImage | bytes):
        return read_pictures(pictures_among(source), keep)
    return (keep(picture_from(_as_a_file(source), _PASTED, "The pasted picture")),), []


def _as_a_file(pasted: QImage | bytes) -> bytes:
    if isinstance(pasted, QImage):
        return _encoded(pasted)
    if len(pasted) <= limits.PICTURE_BYTES:
        return pasted
    # Many programs offer a photograph as a PNG, many times the size of its own file.
    buffer = QBuffer()
    buffer.setData(pasted)
    image = QImageReader(buffer).read()
    return pasted if image.isNull() else _encoded(image)


def _encoded(image: QImage) -> bytes:
    photograph = image.width() * image.height() > _MOST_LOSSLESS_PIXELS
    buffer = QBuffer()
    writer = QImageWriter(buffer, QByteArray(b"jpeg" if photograph else b"png"))
    writer.setQuality(92 if photograph else -1)
    writer.write(image)
    return bytes(buffer.data().data())
