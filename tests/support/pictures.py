"""Pictures for tests, and ways of dropping and seeing them. Only those load Qt."""

from io import BytesIO

from PIL import Image

from tracker.formats.picture_file import picture_from

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def encoded(*stripes, size=(60, 20), kind="png", **options):
    """Upright stripes of equal width."""
    image, width = Image.new("RGB", size), size[0] // len(stripes)
    for place, colour in enumerate(stripes):
        image.paste(colour, (place * width, 0, size[0], size[1]))
    image.save(saved := BytesIO(), kind, **options)
    return saved.getvalue()


def on_its_side():
    """As a phone saves it. Upright, it is 20 by 60, with red on top and blue below."""
    exif = Image.Exif()
    exif[0x0112] = 6
    return encoded(RED, BLUE, kind="jpeg", exif=exif)


def written(path, *stripes, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded(*stripes or [RED], **options))
    return path


def picture(name, colour=RED):
    """For the gallery. Its file is kept nowhere."""
    return picture_from(encoded(colour), name, name).picture


def drop_on(gm, name, *paths):
    """Drops files on the spot of that name."""
    from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
    from PySide6.QtGui import QDropEvent

    from tests.support.gm import settle

    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(each) for each in paths])
    at = QPointF(gm._locate(name)) if name else QPointF()
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    gm.window.dropEvent(QDropEvent(at, Qt.DropAction.CopyAction, data, *keys))
    settle()


def painted(widget):
    """The widget's pixels, once every picture on it has been decoded."""
    from ui.paint.picture_cache import picture_cache

    for _ in range(2):
        widget.grab()
        picture_cache().wait()
    return widget.grab().toImage()


def colours_in(image, step=3):
    across, down = range(0, image.width(), step), range(0, image.height(), step)
    return {image.pixelColor(x, y).getRgb()[:3] for x in across for y in down}
