"""One picture of the gallery, for the GM to look at before the players do."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QSizePolicy

from tracker.commands.pictures import ShowPicture
from tracker.commands.story import TakeDown
from tracker.model.picture import Picture
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.paint.canvas import Canvas
from ui.paint.pictures import draw_picture
from ui.paint.sketch import Sketch
from ui.widgets.layouts import column


class PictureSheet(Sheet):
    def __init__(self, context: AnyContext, picture: Picture) -> None:
        super().__init__(picture.name)
        self._picture = picture
        canvas = Canvas(picture.name, self._draw)
        canvas.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.set_body(column((canvas, 1)), scrolls=False)
        run = context.store.apply_or_raise
        if context.store.now.story.picture_id == picture.id:
            self.offer("Take down", partial(run, TakeDown()))
        else:  # not on Enter, which has just opened the link
            self.offer("Show to the players", partial(run, ShowPicture(picture.id)), primary=False)

    def _draw(self, sketch: Sketch) -> None:
        whole = QRectF(0, 0, sketch.width, sketch.height)
        draw_picture(sketch, whole, self._picture.file, radius=6)
        sketch.region(whole, self._picture.name)
