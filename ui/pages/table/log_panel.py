"""This evening's receipts, newest first, and the ledger of one pool."""

from functools import partial
from itertools import islice

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.model.receipt import LogEntry, struck_ids
from tracker.recap.bookkeeping import is_bookkeeping
from ui import theme
from ui.context.game_context import AnyContext
from ui.pages.table.correcting import entry_actions
from ui.paint.card_view import CardView
from ui.paint.short_labels import brief_changes
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import TONES, Ink
from ui.widgets.labels import button, heading, label
from ui.widgets.layouts import column, row

# More come as the GM scrolls, so that an action costs the same however long the evening.
_PAGE = 20
_IN_LEDGER = "table/ledger"
_ALWAYS_IN_SIGHT = 6
_TITLE, _DETAIL = theme.Type(12, bold=True), theme.Type(11)
_HEADLINE = 16
_GAP = 3
_MOST_LINES = 4
_LEAST_SUBJECT = 24


class ReceiptCard(Struct, frozen=True):
    entry: LogEntry
    in_ledger: bool
    context: AnyContext
    struck: bool
    place: int
    """What `strike` and `correct` call it, counting the entries that are left out."""
    lines: int
    """The most that it may take under its headline."""

    @property
    def key(self) -> tuple[int, bool]:
        return id(self.entry), self.in_ledger

    @property
    def title(self) -> str:
        return "Struck out: " * self.struck + str(self.entry.receipt)

    def draw(self, sketch: Sketch) -> None:
        if self.struck:
            self._draw_struck(sketch)
        else:
            self._draw_receipt(sketch)
        sketch.region(
            QRectF(0, 0, sketch.width, sketch.height),
            self.entry.receipt.title + ", struck out" * self.struck,
            menu=partial(entry_actions, self.context, self.entry),
            tip=f"{self.entry.at.astimezone():%H:%M} {self.title}",
        )

    def _draw_struck(self, sketch: Sketch) -> None:
        line = QRectF(0, 0, sketch.width - 2, 18)
        width = sketch.text(line, self.entry.receipt.headline, theme.SMALL, Ink.FAINT)
        sketch.box(QRectF(0, line.center().y(), width, 1), Ink.FAINT, radius=0)
        sketch.height = line.height()

    def _draw_receipt(self, sketch: Sketch) -> None:
        receipt = self.entry.receipt.leading
        line = QRectF(0, 0, sketch.width - 2, _HEADLINE)
        corner, ink = str(self.place), Ink.FAINT
        if self.in_ledger and receipt.spend:
            corner, ink = f"−{receipt.spend.cost}, {receipt.spend.remainder} left", Ink.TEXT
            receipt = receipt.but(changes=[each for each in receipt.changes if each.owner])
        line.setWidth(line.width() - sketch.text(line, corner, theme.SMALL, ink, RIGHT) - 6)
        line.setLeft(sketch.text(line, receipt.title, _TITLE, TONES[receipt.tone]) + 5)
        if line.width() > _LEAST_SUBJECT:
            sketch.text(line, receipt.subject, theme.SMALL)
        # What changed comes first, since the end may be cut.
        rest = *brief_changes(receipt), receipt.narration, receipt.detail, *receipt.remarks
        text = " · ".join(" ".join(each.split()) for each in rest if each)
        area = QRectF(0, _HEADLINE - 1, sketch.width - 2, _DETAIL.line_height)
        if self.lines > 1:
            below = sketch.paragraph(area, text, _DETAIL, Ink.MUTED, self.lines)
        else:
            below = area.height() if sketch.text(area, text, _DETAIL, Ink.MUTED) else 0
        sketch.height = area.top() + below + (0 if below else 3)


class LogPanel(QWidget):
    def __init__(self, context: AnyContext, pool: str | None) -> None:
        super().__init__()
        self._context, self._timeline = context, context.store.timeline
        self._pool = pool
        self._preferences = context.preferences
        self._in_ledger = bool(pool) and context.preferences.flag(_IN_LEDGER)
        self.view = CardView("Log", gap=_GAP)
        self._empty = label(role="muted", style=theme.SMALL, wrap=True)
        self._tabs = {
            ledger: button(title, partial(self._choose, ledger), "quiet")
            for ledger, title in ((False, "Log"), (True, f"{pool} ledger"))
            if pool
        }
        for tab in self._tabs.values():
            tab.setCheckable(True)
        top = row(*self._tabs.values(), None, gap=2) if pool else row(heading("Log"), None)
        self.setLayout(column(top, self._empty, (self.view, 1), gap=4))
        self._shown = _PAGE
        self.view.verticalScrollBar().valueChanged.connect(self._extend)
        context.store.changed.connect(self._restart)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _choose(self, ledger: bool) -> None:
        self._in_ledger = ledger
        self._preferences.keep(_IN_LEDGER, ledger)
        self._restart()

    def _restart(self) -> None:
        if self.view.verticalScrollBar().value():
            self._shown = _PAGE
            self.view.scrollToTop()
        self._refresh()

    def _extend(self) -> None:
        bar = self.view.verticalScrollBar()
        if bar.value() > bar.maximum() / 2 and self.view.cards.rowCount() == self._shown:
            self._shown += _PAGE
            self._refresh()

    def _belongs(self, entry: LogEntry) -> bool:
        if self._in_ledger:
            return bool(entry.receipt.spend and entry.receipt.spend.pool == self._pool)
        return not is_bookkeeping(entry)

    def _refresh(self) -> None:
        log, struck = self._timeline.log, struck_ids(self._timeline.log)
        wanted = ((at, e) for at, e in enumerate(reversed(log), 1) if self._belongs(e))
        room = self.view.height() // _ALWAYS_IN_SIGHT - _HEADLINE - _GAP + 1
        lines = _MOST_LINES if self._in_ledger else min(room // _DETAIL.line_height, _MOST_LINES)
        entries = [
            ReceiptCard(entry, self._in_ledger, self._context, entry.id in struck, place, lines)
            for place, entry in islice(wanted, self._shown)
        ]
        self.view.show_cards(entries)
        for ledger, tab in self._tabs.items():
            tab.setChecked(ledger == self._in_ledger)
        what = f"Each spend of {self._pool}" if self._in_ledger else "Each roll and change"
        self._empty.setText(f"{what} leaves a receipt here.")
        self._empty.setVisible(not entries)
