"""Painting only what has changed must give what painting everything gives."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from ui import theme
from ui.paint.repainting import changes, region_of
from ui.paint.sketch import CENTER, LEFT, RIGHT, Sketch
from ui.theme import Ink

WORDS = "Wickhound", "jÅf", "Z" + "\N{COMBINING ACUTE ACCENT}" * 6, "▸ 12 → 9"


def sketch_of(seeds):
    """Each seed is a stroke or a small group, the same each time, and many overlap."""
    sketch = Sketch(400, 300)
    for seed in seeds:
        chance, part = Random(seed), Sketch(60, 20)
        rect = QRectF(chance.uniform(0, 340), chance.uniform(0, 280), 60, chance.choice([4, 20]))
        ink = chance.choice([Ink.HOPE, Ink.FEAR, Ink.TEXT])
        if seed % 3 == 0:
            style = theme.Type(chance.choice([11, 24]), italic=True)
            sketch.text(
                rect, chance.choice(WORDS), style, ink, chance.choice([LEFT, CENTER, RIGHT])
            )
        elif seed % 3 == 1:
            sketch.box(rect, ink, Ink.LINE, opacity=0.5)
        else:
            part.box(QRectF(0, 0, rect.width(), rect.height()), line=ink)
            sketch.place(part, QPointF(seed % 2 * 100.5, 40))
    return sketch


def painted(sketch, over=None, clip=None):
    image = over.copy() if over else QImage(400, 300, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        if clip is not None:
            painter.setClipRegion(clip)
        painter.fillRect(image.rect(), Ink.INK.color())
        sketch.paint(painter)
    return image


def test_strokes_that_come_go_or_change_places_leave_nothing_behind(qapp):
    chance, seeds = Random(0), list(range(30))
    for _ in range(60):
        before = sketch_of(seeds)
        for _ in range(chance.randint(1, 3)):
            taken = seeds.pop(chance.randrange(len(seeds)))
            for seed in chance.choice([[], [taken], [chance.randrange(999)], [taken, taken + 1]]):
                seeds.insert(chance.randrange(len(seeds)), seed)
        after = sketch_of(seeds)
        clip = region_of(changes(before.strokes, after.strokes), QTransform())
        patched, whole = painted(after, painted(before), clip), painted(after)
        pairs = zip(bytes(patched.constBits()), bytes(whole.constBits()), strict=True)
        assert patched == whole or max(abs(a - b) for a, b in pairs) < 8, seeds


def test_a_stroke_that_moves_to_the_top_is_all_that_changes(qapp):
    before, after = sketch_of([1, 4, 7, 10, 13]), sketch_of([1, 7, 10, 13, 4])
    assert changes(before.strokes, after.strokes) == [before.strokes[1].bounds] * 2
