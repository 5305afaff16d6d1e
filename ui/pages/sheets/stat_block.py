"""Writes or edits a stat block, in the library or on the table, beside a live card of it."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import QPointF, QRectF, Qt

from tracker.commands.combatants import EditCombatants
from tracker.commands.library import SaveStatBlock
from tracker.errors import RuleError
from tracker.model.creature import StatBlock
from tracker.model.encounter import Combatant
from tracker.model.merging import merged
from tracker.model.value import find
from ui import theme
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.paint.canvas import Canvas
from ui.paint.sketch import CENTER, Sketch
from ui.theme import Ink
from ui.widgets.inputs import check, labelled
from ui.widgets.labels import heading, label
from ui.widgets.layouts import column, scrolling
from ui.widgets.line_input import LineInput
from ui.widgets.panes import Pane, Panes


class BlockSheet(Sheet):
    """Edits a stat block in the library, or a new one if given None."""

    preferred_width = 900
    in_play = False

    def __init__(self, context: AnyContext, editors: GameEditors, block: StatBlock | None) -> None:
        super().__init__(f"Edit {block.name}" if block else "New adversary")
        self._store, self._editors = context.store, editors
        self._shown: StatBlock | None = None
        self.form = editors.block_form(block)
        self.card = Canvas("Its card", self._draw_card, grows=True)
        self.card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hints = label(role="prompt", style=theme.SMALL, wrap=True)
        self._tags = LineInput("Tags", ", ".join(block.tags) if block else "", "undead, act two")
        self._side = column(heading("Its card"), self.card, self.hints, labelled(self._tags))
        form = scrolling(column(self.form.widget, None, margins=(0, 0, 4, 0)))
        side = scrolling(column(self._side, None, margins=(0, 0, 4, 0)))
        panes = Pane("Stat block", form, 440, share=1), Pane("Card and tags", side, 340, width=392)
        self.set_body(column(Panes(panes, gap=14)), scrolls=False)
        self.keep_edits("Done", self._save)
        self.setFocusProxy(self.form.widget)
        self.form.changed.connect(self._follow_form)
        self._follow_form()
        self._opened = self._block() if block else None

    def _block(self) -> StatBlock:
        tags = (each.strip() for each in self._tags.text().split(","))
        return self.form.stat_block().but(tags=tuple(dict.fromkeys(filter(None, tags))))

    def _save(self) -> None:
        block = self._block()
        if self._opened and (current := find(self._store.now.library, block.id)):
            block = merged(self._opened, block, current)
        self._store.apply_or_raise(SaveStatBlock(block))

    def _follow_form(self) -> None:
        try:
            self._shown = self.form.stat_block()
            self.hints.setText(self.form.hints(self.in_play))
        except (ValidationError, RuleError):
            return  # incomplete; saving reports the error if it remains
        self.card.redraw()

    def _draw_card(self, sketch: Sketch) -> None:
        if self._shown is None:
            area = QRectF(0, 0, sketch.width, 90)
            sketch.text(area, "Give it a name, and its card appears.", ink=Ink.MUTED, align=CENTER)
            sketch.close_card(area.height(), fill=None, dashed=True)
            return
        card = Sketch(sketch.width)
        self._editors.block_card(self._shown).draw(card)
        sketch.place(card, QPointF())  # without hit regions, so it cannot be clicked
        sketch.height = card.height


class CombatantsSheet(BlockSheet):
    """Edits combatants on the table, which keep their wounds."""

    in_play = True

    def __init__(
        self, context: AnyContext, editors: GameEditors, combatants: Sequence[Combatant[Any]]
    ) -> None:
        block = combatants[0].block.fresh()
        super().__init__(context, editors, block)
        self._ids = tuple(each.id for each in combatants)
        self._in_library = check("Change the library's block too")
        self._in_library.setEnabled(find(context.store.now.library, block.id) is not None)
        self._side.addWidget(self._in_library)

    def _save(self) -> None:
        self._store.apply_or_raise(
            EditCombatants(self._ids, self._block(), self._in_library.isChecked(), self._opened)
        )
