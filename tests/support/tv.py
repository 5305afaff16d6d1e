"""Watches the players' screen, with the cards of big moments on."""

from PIL import Image
from PySide6.QtGui import QImage

from tests.support.gm import settle
from tracker.commands.pictures import AddPictures
from tracker.formats.picture_file import read_picture
from tracker.storage.pictures import keep_picture
from ui.paint.picture_cache import picture_cache

TELLTALE = "#ff00ff"
"""Nothing that the app or a sample draws is near this colour."""
_AN_HOUR_MS = 3_600_000


class TV:
    def __init__(self, gm):
        self.gm, self.control = gm, gm.workspace.display
        self.window, self.moments = self.control.window, self.control.covers.moments
        # A card stays until `let_a_card_pass`, however slow the machine is.
        start = self.moments.timer.start
        self.moments.timer.start = lambda _: start(_AN_HOUR_MS)
        gm.menu("Display", "Cards for big moments")
        gm.press("F5")
        self.window.animated = False

    @property
    def words(self):
        """Those on the curtain or the card, or None if the table is showing."""
        cover = self.window.cover
        return cover and " ".join(each.text for each in cover.sketch(self.window.stage.size).texts)

    def pixels(self):
        """Once every picture on it has been decoded."""
        self.window.grab()
        picture_cache().wait()
        settle()
        return self.window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)

    def shows_telltale(self):
        seen = _readable(self.pixels())
        colours = seen.getcolors(seen.width * seen.height)
        return any(min(red, blue) > 4 * green + 60 for _, (red, green, blue) in colours)

    def let_a_card_pass(self):
        assert self.moments.timer.isActive()
        self.moments.timer.timeout.emit()


def add_picture(gm, folder, name, left=TELLTALE, right=TELLTALE):
    image, store = Image.new("RGB", (400, 200), right), gm.workspace.store
    image.paste(left, (0, 0, 200, 200))
    image.save(folder / f"{name}.png")
    kept = keep_picture(store.file.path, read_picture(folder / f"{name}.png"))
    store.apply_or_raise(AddPictures((kept,)))
    return store.now.gallery.called(name)


def _readable(image):
    size, rows = (image.width(), image.height()), image.bytesPerLine()
    return Image.frombuffer("RGB", size, bytes(image.constBits()), "raw", "RGB", rows, 1)
