"""The Fear pool, and what it buys."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tracker.commands.campaign import Configure
from tracker.commands.counters import SetCounter
from tracker.games.apocrypha.commands.fear import FearSpend
from tracker.games.apocrypha.model.campaign import MAX_FEAR, NUDGE_AT
from ui import theme
from ui.games.apocrypha.menus.gestures import Gestures
from ui.paint import parts
from ui.paint.canvas import Canvas
from ui.paint.parts import Chip
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink
from ui.widgets.labels import button, set_tip
from ui.widgets.layouts import column, row


class FearPool(Canvas):
    def __init__(self, gestures: Gestures) -> None:
        super().__init__("Fear pool", self._draw_pool)
        self._gestures = gestures
        self.setFixedSize(372, 40)
        gestures.context.store.changed.connect(lambda: self.follow(gestures.now.fear))

    def _draw_pool(self, sketch: Sketch) -> None:
        fear = self._gestures.now.fear
        sketch.text(QRectF(0, 0, 44, 40), "FEAR", theme.CAPTION, Ink.MUTED)
        parts.tokens(sketch, QRectF(46, 11, 288, 18), parts.FEAR, fear, MAX_FEAR, self._set)
        sketch.text(QRectF(334, 0, 36, 40), str(fear), theme.FIGURE, Ink.FEAR, RIGHT)

    def _set(self, fear: int) -> None:
        self._gestures.run(SetCounter(None, "fear", fear))


class SpendPanel(QWidget):
    def __init__(self, gestures: Gestures) -> None:
        super().__init__()
        self._gestures = gestures
        self.canvas = Canvas("Spend Fear", self._draw, grows=True)
        self._aloud = button("Aloud", self._switch_aloud, "quiet")
        self._aloud.setCheckable(True)
        self._aloud.setChecked(gestures.now.sharing.twists)
        self._aloud.setAccessibleName("Show a complication's words on the display")
        set_tip(
            self._aloud,
            "The players see the line of a complication or an interrupt",
        )
        line = row((gestures.narration, 1), self._aloud, gap=2)
        self.setLayout(column(self.canvas, line, gap=6, margins=(0, 0, 8, 0)))
        gestures.context.store.changed.connect(self._follow)
        gestures.picker.changed.connect(self._follow)

    def _follow(self) -> None:
        self.canvas.follow(self._gestures.now.fear, self._gestures.picker.title)
        self._aloud.setChecked(self._gestures.now.sharing.twists)

    def _switch_aloud(self) -> None:
        sharing = self._gestures.now.sharing
        self._gestures.run(Configure("sharing", sharing.but(twists=not sharing.twists)))

    @property
    def nudge(self) -> str:
        fear = self._gestures.now.fear
        return f"{fear} in hand: spend some" if fear >= NUDGE_AT else ""

    def _draw(self, sketch: Sketch) -> None:
        gestures = self._gestures
        top = QRectF(0, 0, sketch.width, 24)
        used = sketch.text(top, "SPEND FEAR", theme.CAPTION, Ink.MUTED)
        sketch.text(top.adjusted(used + 6, 0, 0, 0), self.nudge, theme.SMALL, Ink.FEAR, RIGHT)
        wider = sketch.width * 0.52  # the left column holds the longest word
        for place, spend in enumerate(FearSpend):
            down, across = divmod(place, 2)
            chip = Chip(
                spend.title,
                partial(gestures.spend, spend),
                price=(parts.FEAR, spend.cost),
                dimmed=spend.cost > gestures.now.fear,
                chosen=gestures.picker.title == spend.title,
            )
            left, width = (wider + 4, sketch.width - wider - 4) if across else (0, wider)
            cell = QRectF(left, 28 + down * 32, width, parts.CHIP_HEIGHT)
            parts.chip(sketch, cell, chip)
            sketch.height = cell.bottom()
