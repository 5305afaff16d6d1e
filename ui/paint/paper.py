"""Prints drawings one below another, as a PDF in dark ink on white."""

from collections.abc import Iterator, Sequence
from itertools import chain

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QSizeF
from PySide6.QtGui import QPainter

from ui import theme
from ui.paint.paper_parts import Ruling
from ui.paint.sketch import Drawing, Sketch
from ui.widgets.pdf_writer import SCREEN_DPI, pdf_writer

Block = Sequence[Drawing]
"""Stays on one page, unless it is taller than that."""
Document = Sequence[Block]

_SCALES = 1.0, 0.92, 0.84, 0.76, 0.68
"""A document shrinks this far to fit one page. If that is not enough, it takes several."""
_SCALE_OF_SEVERAL = 0.84


def printed(title: str, documents: Sequence[Document]) -> bytes:
    """Each document begins a page."""
    buffer = QBuffer()
    writer = pdf_writer(buffer, title, QMarginsF(16, 14, 16, 14))
    writer.setResolution(SCREEN_DPI)
    size = QSizeF(writer.width(), writer.height())
    with theme.on_paper(), QPainter(writer) as painter:
        for number, page in enumerate(chain.from_iterable(pages_of(d, size) for d in documents)):
            if number:
                writer.newPage()
            painter.resetTransform()
            painter.scale(size.width() / page.width, size.width() / page.width)
            page.paint(painter)
    return bytes(buffer.data().data())


def pages_of(document: Document, size: QSizeF) -> list[Sketch]:
    """Any room that is left at the end is ruled, to write on."""
    for scale in (*_SCALES, _SCALE_OF_SEVERAL):
        pages = _flowed(document, size / scale)
        if len(pages) == 1:
            break
    last = pages[-1]
    _append(last, _drawn(Ruling(size.height() / scale - last.height), last.width))
    return pages


def _flowed(document: Document, size: QSizeF) -> list[Sketch]:
    pages = [Sketch(size.width())]
    for parts in _unbroken(document, size):
        if pages[-1].height and pages[-1].height + sum(e.height for e in parts) > size.height():
            pages.append(Sketch(size.width()))
        for part in parts:
            _append(pages[-1], part)
    return pages


def _unbroken(document: Document, size: QSizeF) -> Iterator[list[Sketch]]:
    for block in document:
        parts = [_drawn(each, size.width()) for each in block]
        if sum(each.height for each in parts) <= size.height():
            yield parts
        else:
            yield from ([each] for each in parts)


def _drawn(drawing: Drawing, width: float) -> Sketch:
    sketch = Sketch(width)
    drawing.draw(sketch)
    return sketch


def _append(page: Sketch, part: Sketch) -> None:
    page.place(part, QPointF(0, page.height))
    page.height += part.height
