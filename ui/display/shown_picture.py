"""A picture that the GM shows: whole, undimmed, and as large as its caption lets it be."""

from PySide6.QtCore import QPointF, QRectF

from tracker.engine.public_view import PublicView
from ui.display.fitting import Unit, first_fitting, write
from ui.display.layers import Layers
from ui.paint.pictures import draw_picture
from ui.paint.sketch import CENTER, Sketch


def lay_out_picture(view: PublicView, unit: Unit, layers: Layers) -> None:
    room, layers.plain = QRectF(layers.whole), True
    if view.said:
        captions = (_caption(view.said, room.width(), unit, size) for size in (2, 1.5, 1.2, 1))
        caption = first_fitting(captions, unit(8))
        room.adjust(0, unit(0.8), 0, -caption.height)
        layers.still.place(caption, QPointF(0, room.bottom()))
    draw_picture(layers.still, room, view.picture, part=view.part)


def _caption(text: str, width: float, unit: Unit, size: float) -> Sketch:
    sketch, area = Sketch(width), QRectF(unit(2), unit(0.6), width - unit(4), 0)
    write(
        sketch, area, text, unit.type(size, serif=True), most_lines=round(5 / size**2), align=CENTER
    )
    sketch.height = area.top() + unit(0.8)
    return sketch
