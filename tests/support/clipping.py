"""Finds what a window cuts off: a widget without its room, or lettering beyond its surface."""

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLabel, QScrollArea, QWidget

from ui.paint.canvas import Canvas
from ui.paint.card_view import CardView
from ui.paint.sketch import CENTER, RIGHT


def clipped(window):
    faults = []
    for widget in _in_sight(window):
        faults += [f"{_name(widget)} {fault}" for fault in _faults(widget)]
    return faults


def shortened(window):
    """The lettering that ends in an ellipsis for want of room."""
    texts = (each for sketch in sketches_in(window) for each in sketch.texts)
    return {each.text for each in texts if each.elided and each.text}


def sketches_in(window):
    return [sketch for widget in _in_sight(window) for sketch in _sketches(widget)]


def part_in_sight(widget):
    part, holder = widget.rect() if widget.isVisible() else QRect(), widget
    while holder := holder.parentWidget():
        part &= holder.rect().translated(-widget.mapTo(holder, QPoint()))
    return part


def _in_sight(within):
    return [
        w for w in within.findChildren(QWidget) if w.isVisible() and w.window() is within.window()
    ]


def _name(widget):
    text = widget.text() if isinstance(widget, QAbstractButton | QLabel) else ""
    return f"{type(widget).__name__} {widget.accessibleName() or text[:40]!r}"


def _faults(widget):
    parent = widget.parentWidget()
    scrolled = isinstance(parent.parentWidget(), QAbstractScrollArea)
    if (
        not scrolled
        and not widget.size().isEmpty()
        and not parent.rect().contains(widget.geometry())
    ):
        yield f"lies outside {_name(parent)}"
    hint = widget.minimumSizeHint()
    width, height = widget.minimumWidth() or hint.width(), widget.minimumHeight() or hint.height()
    if isinstance(widget, QLabel) and widget.wordWrap() and widget.text():
        height = widget.heightForWidth(widget.width())
    if widget.width() < width or widget.height() < height:
        yield f"has {widget.width()}x{widget.height()} and needs {width}x{height}"
    if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
        yield f"scrolls sideways by {widget.horizontalScrollBar().maximum()}"
    for sketch in _sketches(widget):
        height = widget.height() if isinstance(widget, Canvas) else sketch.height
        surface = QRectF(0, 0, sketch.width, height).adjusted(-1, -1, 1, 1)
        for each in sketch.texts:
            if each.text and not surface.contains(_ink(each)):
                yield f"draws {each.text!r} beyond its edge"
        for region in sketch.regions:
            if region.active and not surface.contains(region.rect.center()):
                yield f"has {region.name!r} out of reach"


def _sketches(widget):
    if isinstance(widget, CardView):
        return [widget.sketch(widget.cards.index(row)) for row in range(widget.cards.rowCount())]
    return [widget.sketch] if isinstance(widget, Canvas) else []


def _ink(lettering):
    rect, width, height = (
        lettering.rect,
        lettering.style.width(lettering.text),
        lettering.style.pixels,
    )
    left = rect.left() + (rect.width() - width) * {CENTER: 0.5, RIGHT: 1}.get(lettering.align, 0)
    return QRectF(left, rect.center().y() - height / 2, width, height)
