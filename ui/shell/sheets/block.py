"""Writes or edits a stat block, in the library or on the table, beside a live card of it."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import QPointF, QRectF, Qt

from tracker.core.commands.combatants import Rewrite
from tracker.core.commands.library import SaveEntry
from tracker.core.creature import Opponent
from tracker.core.encounter import Combatant
from tracker.core.errors import RuleError
from tracker.core.value import find
from ui import theme
from ui.shell.desk import AnyDesk
from ui.shell.drawer import Sheet
from ui.shell.game_editors import GameEditors
from ui.theme import Ink
from ui.widgets.canvas import Canvas
from ui.widgets.fields import check, labelled
from ui.widgets.layouts import column, scrolling
from ui.widgets.lines import Line
from ui.widgets.panes import Pane, Panes
from ui.widgets.plain import heading, label
from ui.widgets.sketch import CENTER, Sketch


class BlockSheet(Sheet):
    """For the library. Given None, it writes a new entry."""

    breadth = 900
    in_play = False

    def __init__(self, desk: AnyDesk, editors: GameEditors, block: Opponent | None) -> None:
        super().__init__(f"Edit {block.name}" if block else "New adversary")
        self._store, self._editors = desk.store, editors
        self._shown: Opponent | None = None
        self.form = editors.block_form(block)
        self.card = Canvas("Its card", self._draw_card, grows=True)
        self.card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hints = label(role="prompt", style=theme.SMALL, wrap=True)
        self._tags = Line("Tags", ", ".join(block.tags) if block else "", "undead, act two")
        self._side = column(heading("Its card"), self.card, self.hints, labelled(self._tags))
        form = scrolling(column(self.form.widget, None, margins=(0, 0, 4, 0)))
        side = scrolling(column(self._side, None, margins=(0, 0, 4, 0)))
        panes = Pane("Stat block", form, 440, share=1), Pane("Card and tags", side, 340, width=392)
        self.set_body(column(Panes(panes, gap=14)), scrolls=False)
        self.keep_edits("Done", self._save)
        self.setFocusProxy(self.form.widget)
        self.form.changed.connect(self._follow_form)
        self._follow_form()

    def _block(self) -> Opponent:
        tags = (each.strip() for each in self._tags.text().split(","))
        return self.form.block().but(tags=tuple(dict.fromkeys(filter(None, tags))))

    def _save(self) -> None:
        self._store.do(SaveEntry(self._block()))

    def _follow_form(self) -> None:
        try:
            self._shown = self.form.block()
            self.hints.setText(self.form.hints(self.in_play))
        except (ValidationError, RuleError):
            return  # half typed; Save names the fault if it stays
        self.card.redraw()

    def _draw_card(self, sketch: Sketch) -> None:
        if self._shown is None:
            area = QRectF(0, 0, sketch.width, 90)
            sketch.text(area, "Give it a name, and its card appears.", ink=Ink.MUTED, align=CENTER)
            sketch.close_card(area.height(), fill=None, dashed=True)
            return
        card = Sketch(sketch.width)
        self._editors.block_card(self._shown).draw(card)
        sketch.place(card, QPointF())  # which leaves its spots behind: it is only to look at
        sketch.height = card.height


class CopiesSheet(BlockSheet):
    """For copies on the table, which keep their wounds."""

    in_play = True

    def __init__(
        self, desk: AnyDesk, editors: GameEditors, copies: Sequence[Combatant[Any]]
    ) -> None:
        block = copies[0].block.fresh()
        super().__init__(desk, editors, block)
        self._ids = tuple(each.id for each in copies)
        self._in_library = check("Change the library's block too")
        self._in_library.setEnabled(find(desk.store.now.library, block.id) is not None)
        self._side.addWidget(self._in_library)

    def _save(self) -> None:
        self._store.do(Rewrite(self._ids, self._block(), self._in_library.isChecked()))
