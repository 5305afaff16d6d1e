"""The one source of decoded pictures, for the GM's window and the players'.

Ask `picture_cache().image(file, size)` while painting. It never waits: until the picture has been
decoded it gives another size of it, or None, and then `ready` is sent. `LatePictures` passes that
on to those who were kept waiting. A test paints, calls `picture_cache().wait()`, and paints again.
"""

import math
from collections import OrderedDict, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QImage, QRegion

from tracker.errors import InputError
from tracker.model.picture import Portrait
from ui.paint.picture_decoding import Wanted, decoded

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

MOST_BYTES = 256 * 2**20
MOST_LARGE = 24
"""More than are ever in sight. So an evening's handouts do not pile up, or push the faces out."""

_LARGE_BYTES = 2**21
_SIZES_TO_AN_OCTAVE = 4


class PictureCache(QObject):
    ready = Signal()
    """A picture that was asked for has been decoded, or has turned out to be unreadable."""
    failed = Signal(str)
    """With the file, once. `fault` says what is wrong with it."""
    _finished = Signal()

    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        super().__init__()
        self.bytes_held = 0
        self.misses = 0
        """How often it has not had what was asked for."""
        self._most_bytes = most_bytes
        self._folder: Path | None = None
        self._images: OrderedDict[Wanted, QImage] = OrderedDict()
        self._faults: dict[str, str] = {}
        self._asked: set[Wanted] = set()
        # The two threads share only these.
        self._waiting: deque[tuple[Path, Wanted]] = deque()
        self._results: deque[tuple[Path, Wanted, QImage | str]] = deque()
        self._finished.connect(self._collect, Qt.ConnectionType.QueuedConnection)

    def use_folder(self, folder: Path | None) -> None:
        """Turns to a campaign's pictures, or to none, and forgets the last one's."""
        self._folder, self.bytes_held = folder, 0
        for held in self._waiting, self._asked, self._images, self._faults:
            held.clear()

    def image(self, file: str, size: QSize, cover: bool = False) -> QImage | None:
        """The whole picture, fine enough to fit or to cover `size`, which is in device pixels.

        Its own size may differ, so paint it into a rectangle.
        """
        return self._get(Wanted(file, _rounded(size.width()), _rounded(size.height()), cover))

    def portrait(self, portrait: Portrait, side: float) -> QImage | None:
        """The square part."""
        return self._get(Wanted(portrait.file, _rounded(side), _rounded(side), part=portrait))

    def fault(self, file: str) -> str:
        """Why it cannot be shown, such as "its file is missing". Empty if nothing is known."""
        return self._faults.get(file, "")

    @property
    def busy(self) -> bool:
        return bool(self._asked)

    def retry(self) -> None:
        """For when files have been put in the folder."""
        if self._faults:
            self._faults.clear()
            self.ready.emit()

    def wait(self) -> None:
        """Blocks until all that has been asked for is decoded. It is for tests and screenshots."""
        while self.busy:
            self._worker.submit(int).result()
            self._collect()

    @cached_property
    def _worker(self) -> "ThreadPoolExecutor":
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1)  # so that only one picture is ever in memory at full size

    def _get(self, wanted: Wanted) -> QImage | None:
        if wanted in self._images:
            self._images.move_to_end(wanted)
            return self._images[wanted]
        self.misses += 1
        if self._folder and wanted not in self._asked and wanted.file not in self._faults:
            self._asked.add(wanted)
            self._waiting.append((self._folder, wanted))
            self._worker.submit(self._decode_newest)
        of_its_file = (key for key in self._images if key.file == wanted.file)
        others = (self._images[key] for key in of_its_file if key.part == wanted.part)
        return max(others, key=QImage.width, default=None)

    def _decode_newest(self) -> None:
        """The newest is what the GM is looking at, where older ones may have scrolled away."""
        with suppress(IndexError):  # the campaign has been closed
            folder, wanted = self._waiting.pop()
            try:
                self._results.append((folder, wanted, decoded(folder, wanted)))
            except (InputError, OSError) as error:
                self._results.append((folder, wanted, str(error)))
            self._finished.emit()

    def _collect(self) -> None:
        while self._results:
            folder, wanted, result = self._results.popleft()
            if folder != self._folder or wanted not in self._asked:
                continue
            self._asked.remove(wanted)
            if isinstance(result, QImage):
                self._hold(wanted, result)
            elif wanted.file not in self._faults:
                self._faults[wanted.file] = result
                self.failed.emit(wanted.file)
            self.ready.emit()

    def _hold(self, wanted: Wanted, image: QImage) -> None:
        self._images[wanted] = image
        self.bytes_held += image.sizeInBytes()
        large = [key for key, each in self._images.items() if each.sizeInBytes() > _LARGE_BYTES]
        for key in large[:-MOST_LARGE]:
            self._drop(key)
        while self.bytes_held > self._most_bytes and len(self._images) > 1:
            self._drop(next(iter(self._images)))

    def _drop(self, wanted: Wanted) -> None:
        self.bytes_held -= self._images.pop(wanted).sizeInBytes()


@cache
def picture_cache() -> PictureCache:
    return PictureCache()


class LatePictures(QObject):
    """Tells a widget to paint again, but only if it has had to paint without a picture."""

    arrived = Signal(QRegion)
    """With the areas, if `watching` was given them, that were painted without one."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._lacking: QRegion | None = None
        picture_cache().ready.connect(self._tell)

    @contextmanager
    def watching(self, area: QRegion | None = None) -> Iterator[None]:
        """Wraps the painting."""
        before = picture_cache().misses
        yield
        if picture_cache().misses != before:
            self._lacking = (self._lacking or QRegion()) | (area or QRegion())

    def _tell(self) -> None:
        lacking, self._lacking = self._lacking, None
        if lacking is not None:
            self.arrived.emit(lacking)


def _rounded(pixels: float) -> int:
    """Up to one of a few sizes, so that resizing a window does not decode at every step."""
    step = math.ceil(math.log2(max(pixels, 1)) * _SIZES_TO_AN_OCTAVE)
    return math.ceil(2 ** (step / _SIZES_TO_AN_OCTAVE))
