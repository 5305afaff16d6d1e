"""An adversary's card: a row for each keyword, or for each minor in a group of identical ones."""

from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.commands.counters import SetCounter
from tracker.engine.public_view import PublicCombatant
from tracker.games.apocrypha.commands.revealing import RevealKeyword
from tracker.games.apocrypha.model.campaign import ApocryphaCombatant
from tracker.games.apocrypha.model.stat_block import (
    MAX_KEYWORD_STRESS,
    Adversary,
    Trait,
    stress_key,
)
from ui import theme
from ui.games.apocrypha.menus import card_menus
from ui.games.apocrypha.menus.gestures import Gestures
from ui.paint import parts, shapes
from ui.paint.parts import Chip
from ui.paint.pictures import draw_own_portrait
from ui.paint.sketch import RIGHT, Sketch
from ui.play.combatant_actions import fate_actions, toggle_hidden
from ui.play.conditions import draw_conditions
from ui.play.visibility_mark import seen_mark
from ui.theme import Ink
from ui.widgets.actions import Items

_PAD = 12
_ROW = 24
_BAR = 80
_FACE = 38


class CardMember(Struct, frozen=True):
    combatant: ApocryphaCombatant
    label: str
    coming: Adversary
    """The stat block as the drafted roll would leave it."""
    targeted: bool
    seen: PublicCombatant | None


class AdversaryCard(Struct, frozen=True):
    gestures: Gestures
    combatants: tuple[CardMember, ...]
    keyword: str | None
    """The keyword that the drafted roll targets."""
    affordable: tuple[bool, ...]

    @property
    def key(self) -> int:
        return self.combatants[0].combatant.id

    @property
    def title(self) -> str:
        return ", ".join(f"{each.label}: {each.combatant.block.wounds}" for each in self.combatants)

    @property
    def _block(self) -> Adversary:
        return self.combatants[0].combatant.block

    @property
    def _combatants(self) -> list[ApocryphaCombatant]:
        return [each.combatant for each in self.combatants]

    @property
    def _leader(self) -> CardMember:
        """The member that acts, or is targeted, when the card as a whole is clicked."""
        return max(self.combatants, key=lambda each: (each.combatant.standing, each.targeted))

    def draw(self, sketch: Sketch) -> None:
        draw_rows = self._draw_group if self._block.pooled else self._draw_one
        top = draw_rows(sketch, self._draw_head(sketch))
        area = QRectF(_PAD, top + 6, sketch.width - 2 * _PAD, 0)
        if abilities := parts.chips(sketch, area, self._abilities()):
            top += abilities + 9
        targeted = any(each.targeted for each in self.combatants)
        unseen = all(each.combatant.unseen for each in self.combatants)
        line = Ink.SELECTION if targeted else Ink.FAINT if unseen else Ink.LINE
        sketch.close_card(top + 7, line, None if unseen else Ink.CARD, dashed=unseen)

    def _draw_head(self, sketch: Sketch) -> float:
        block, leader = self._block, self._leader
        name = block.name if block.pooled else leader.label
        more = parts.icon(sketch, sketch.width - parts.ICON - 4, 20, shapes.dots)
        notes = parts.icon(sketch, more.left() - parts.ICON, 20, shapes.page)
        if block.pooled or leader.combatant.standing:
            left = parts.pill(sketch, notes.left() - 3, 20, f"Difficulty {block.difficulty}").left()
        else:
            left = self._draw_fate(sketch, notes.left() - 3, 20, leader)
        face = QRectF(_PAD - 2, 9, _FACE, _FACE)
        draw_own_portrait(sketch, face, block, faded=not leader.combatant.standing)
        area = QRectF(face.right() + 8, 7, left - face.right() - 14, 26)
        sketch.text(area, name, theme.NAME, Ink.TEXT if leader.combatant.standing else Ink.FAINT)
        aim = partial(self.gestures.draft.choose_target, leader.combatant.id, None)
        sketch.region(
            area.adjusted(-_FACE - 8, 0, 0, 0),
            name,
            aim,
            self._menu,
            f"{name}\n{block.description}",
        )
        details = partial(card_menus.show_details, self.gestures, self._combatants)
        sketch.region(notes, f"{name} notes", details, tip="Description and notes")
        sketch.region(more, f"{name} menu", menu=self._menu, tip="Position, fate, edit, and more")
        if block.pooled:
            facts = [f"{each.name} {each.modifier:+}" for each in block.keywords]
        else:
            facts = [leader.combatant.position] if leader.combatant.position else []
        line = QRectF(area.left(), 32, sketch.width - area.left() - _PAD, 16)
        if not block.pooled:
            line.setRight(self._draw_seen(sketch, line.adjusted(0, 0, 8, 0), leader))
        text = " · ".join([block.tier.title(), *facts])
        return 36 + sketch.paragraph(line, text, theme.SMALL, Ink.MUTED, 2 if block.pooled else 1)

    def _draw_one(self, sketch: Sketch, top: float) -> float:
        member, block = self.combatants[0], self._block
        row = QRectF(_PAD, top, sketch.width - 2 * _PAD, 20)
        total = f"{block.stress} / {block.threshold}"
        sketch.text(row, total, theme.STRONG, align=RIGHT)
        right = row.right() - theme.STRONG.width(f"{block.threshold} / {block.threshold}") - 10
        bar = QRectF(row.left(), top + 6, right - row.left(), 8)
        self._draw_total(sketch, bar, member)
        top += 23
        for keyword in block.keywords:
            self._draw_keyword(sketch, QRectF(5, top, sketch.width - 10, _ROW), member, keyword)
            top += _ROW
        return top + self._draw_conditions(sketch, top + 2, member)

    def _draw_conditions(self, sketch: Sketch, top: float, member: CardMember) -> float:
        area, who = QRectF(_PAD, top, sketch.width - 2 * _PAD, 0), member.combatant
        context = self.gestures.context
        return draw_conditions(sketch, area, context, (who.id, member.label), who.block.conditions)

    def _draw_keyword(
        self, sketch: Sketch, row: QRectF, member: CardMember, keyword: Trait
    ) -> None:
        name = f"{member.label}: {keyword.name}"
        if keyword.name == self.keyword:
            parts.highlight(sketch, row)
        aim = partial(self.gestures.draft.choose_target, member.combatant.id, keyword.name)
        state = f"{keyword.effective:+}" + ", chosen" * (keyword.name == self.keyword)
        sketch.region(row, name, aim, self._menu, f"{keyword.name} ({keyword.modifier:+})", state)
        ink = Ink.TEXT if member.combatant.standing else Ink.FAINT
        figure = QRectF(row.left(), row.top(), 30, _ROW)
        figure_ink = Ink.STRESS if keyword.stress else ink
        sketch.text(figure, f"{keyword.effective:+}", theme.STRONG, figure_ink, RIGHT)
        sketch.text(row.adjusted(38, 0, -_BAR - 12 - parts.ICON, 0), keyword.name, ink=ink)
        self._draw_known(sketch, row, member, keyword)
        coming = member.coming.keyword(keyword.name).stress
        setting = partial(self._set_stress, member.combatant.id, keyword.name)
        parts.stress_bar(
            sketch, _bar(row), keyword.stress, coming, MAX_KEYWORD_STRESS, setting, name
        )

    def _draw_known(self, sketch: Sketch, row: QRectF, member: CardMember, keyword: Trait) -> None:
        shape, ink = (shapes.eye, Ink.TEXT) if keyword.revealed else (shapes.closed_eye, Ink.FAINT)
        eye = parts.icon(sketch, _bar(row).left() - parts.ICON - 4, row.center().y(), shape, ink)
        verb = "Conceal" if keyword.revealed else "Reveal"
        command = RevealKeyword((member.combatant.id,), keyword.name, not keyword.revealed)
        hint = f"The players {'know' if keyword.revealed else 'do not know'} this keyword."
        click = partial(self.gestures.run, command)
        sketch.region(
            eye, f"{verb} {keyword.name}", click, tip=f"{hint} Click to {verb.lower()} it."
        )

    def _draw_seen(self, sketch: Sketch, line: QRectF, member: CardMember) -> float:
        toggle = partial(toggle_hidden, self.gestures.context, [member.combatant])
        return seen_mark(
            sketch, line, member.label, member.seen, member.combatant.block.name, toggle
        )

    def _draw_group(self, sketch: Sketch, top: float) -> float:
        for member in self.combatants:
            row = QRectF(5, top, sketch.width - 10, _ROW)
            if member.targeted:
                parts.highlight(sketch, row)
            aim = partial(self.gestures.draft.choose_target, member.combatant.id, None)
            menu = partial(card_menus.combatant_menu, self.gestures, member.combatant)
            sketch.region(
                row,
                f"{member.label} row",
                aim,
                menu,
                f"{member.label}\n{member.combatant.position}".strip(),
            )
            right = self._draw_seen(sketch, row.adjusted(0, 0, -_BAR - 11, 0), member)
            if not member.combatant.standing:
                right = self._draw_fate(sketch, right, row.center().y(), member) - 6
            words = QRectF(_PAD, top, right - _PAD, _ROW)
            used = sketch.text(
                words, member.label, ink=Ink.TEXT if member.combatant.standing else Ink.FAINT
            )
            sketch.text(
                words.adjusted(used + 8, 0, 0, 0),
                member.combatant.position,
                theme.SMALL,
                Ink.MUTED,
            )
            self._draw_total(sketch, _bar(row), member)
            top += _ROW + self._draw_conditions(sketch, top + _ROW, member)
        return top

    def _draw_total(self, sketch: Sketch, bar: QRectF, member: CardMember) -> None:
        block = member.combatant.block
        setting = partial(self._set_stress, member.combatant.id, None)
        parts.stress_bar(
            sketch,
            bar,
            block.stress,
            member.coming.stress,
            block.threshold,
            setting,
            member.label,
        )

    def _draw_fate(self, sketch: Sketch, right: float, middle: float, member: CardMember) -> float:
        fate = member.combatant.fate
        text, ink = (fate.title(), Ink.MUTED) if fate else ("Defeated: how?", Ink.STRESS)
        pill = parts.pill(sketch, right, middle, text, ink)
        sketch.region(
            pill,
            f"{member.label} fate",
            menu=partial(fate_actions, self.gestures.context, member.combatant),
        )
        return pill.left()

    def _abilities(self) -> list[Chip]:
        user = self._leader.combatant
        return [
            Chip(
                ability.title,
                partial(self.gestures.use_ability, user.id, index),
                price=(parts.FEAR, ability.cost),
                dimmed=not (user.standing and self.affordable[index]),
                tip=f"{ability.text}\nEffect: {ability.effect_summary}.".strip(),
                menu=partial(card_menus.ability_menu, self.gestures, user, index),
            )
            for index, ability in enumerate(self._block.abilities)
        ]

    def _menu(self) -> Items:
        return card_menus.card_menu(self.gestures, self._combatants)

    def _set_stress(self, combatant_id: int, keyword: str | None, stress: int) -> None:
        self.gestures.run(SetCounter(combatant_id, stress_key(keyword), stress))


def _bar(row: QRectF) -> QRectF:
    return QRectF(row.right() - 7 - _BAR, row.center().y() - 6, _BAR, 12)
