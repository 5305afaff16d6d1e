"""This evening's receipts, newest first, and the ledger of one pool."""

from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tracker.model.receipt import LogEntry, struck_ids
from ui import theme
from ui.context.game_context import AnyContext
from ui.pages.table.correcting import entry_actions
from ui.paint.card_view import CardView
from ui.paint.short_labels import brief_changes
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import TONES, Ink
from ui.widgets.labels import button, label
from ui.widgets.layouts import column, row

# More come as the GM scrolls, so that an action costs the same however long the evening.
_PAGE = 20
_IN_LEDGER = "table/ledger"


class ReceiptCard(Struct, frozen=True):
    entry: LogEntry
    in_ledger: bool
    context: AnyContext
    struck: bool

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
        receipt = self.entry.receipt
        line = QRectF(0, 0, sketch.width - 2, 18)
        if self.in_ledger and receipt.spend:
            balance = f"−{receipt.spend.cost}, {receipt.spend.remainder} left"
            line.setWidth(line.width() - sketch.text(line, balance, theme.SMALL, align=RIGHT) - 6)
            receipt = receipt.but(changes=[each for each in receipt.changes if each.owner])
        sketch.text(line, receipt.title, theme.STRONG, TONES[receipt.tone])
        sketch.height = line.height()
        for text, ink, most_lines in (
            (f"{receipt.subject}\n{receipt.detail}", Ink.MUTED, 4),
            (" · ".join(brief_changes(receipt)), Ink.TEXT, 4),
            ("\n".join([receipt.narration, *receipt.remarks]), Ink.MUTED, 4),
        ):
            area = QRectF(0, sketch.height, sketch.width - 2, 0)
            sketch.height += sketch.paragraph(area, text, theme.SMALL, ink, most_lines)


class LogPanel(QWidget):
    def __init__(self, context: AnyContext, pool: str | None) -> None:
        super().__init__()
        self._context, self._timeline = context, context.store.timeline
        self._pool = pool
        self._preferences = context.preferences
        self._in_ledger = bool(pool) and context.preferences.flag(_IN_LEDGER)
        self.view = CardView("Log")
        self._empty = label(role="muted", style=theme.SMALL, wrap=True)
        self._tabs = {
            ledger: button(title, partial(self._choose, ledger), "quiet")
            for ledger, title in ((False, "Log"), (True, f"{pool} ledger"))
            if pool or not ledger
        }
        for tab in self._tabs.values():
            tab.setCheckable(True)
        self.setLayout(column(row(*self._tabs.values(), None, gap=2), self._empty, (self.view, 1)))
        self._shown = _PAGE
        self.view.verticalScrollBar().valueChanged.connect(self._extend)
        context.store.changed.connect(self._restart)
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

    def _refresh(self) -> None:
        entries = self._timeline.log
        if self._in_ledger:
            entries = [e for e in entries if e.receipt.spend and e.receipt.spend.pool == self._pool]
        struck = struck_ids(self._timeline.log)
        self.view.show_cards(
            [
                ReceiptCard(e, self._in_ledger, self._context, e.id in struck)
                for e in entries[: -self._shown - 1 : -1]
            ]
        )
        for ledger, tab in self._tabs.items():
            tab.setChecked(ledger == self._in_ledger)
        what = f"Each spend of {self._pool}" if self._in_ledger else "Each roll and change"
        self._empty.setText(f"{what} leaves a receipt here.")
        self._empty.setVisible(not entries)
