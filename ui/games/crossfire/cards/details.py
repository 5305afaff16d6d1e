"""The middle of a card: stats, resistances, attacks, experience and inventory."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.games.crossfire.formats import wording
from tracker.games.crossfire.model.attack import Attack, AttackType, Skill
from tracker.games.crossfire.model.campaign import Anyone
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.stat_block import Monster
from tracker.games.crossfire.model.stats import Stat
from tracker.games.crossfire.rules.tables import LEVEL
from ui import theme
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.short_labels import with_numbers_attached
from ui.paint.sketch import CENTER, RIGHT, Sketch
from ui.theme import Ink
from ui.widgets.actions import Action, Items

_LEAD = 50
_MOST_SPELL_CHIPS = 4


class Details(Struct, frozen=True):
    title: str
    creature: Anyone
    attacks: tuple[Chip, ...]
    set_stat: Callable[[Stat], object] | None = None
    exp_menu: Callable[[], Items] | None = None
    item_menu: Callable[[], Items] | None = None
    brief: bool = False

    def draw(self, sketch: Sketch) -> None:
        creature = self.creature
        sketch.height = 0
        if not self.brief:
            if isinstance(creature, Character):
                self._draw_stats(sketch)
            resists = wording.resistances(creature)
            self._draw_line(sketch, "Resists", resists, most_lines=len(AttackType))
            if isinstance(creature, Character):
                self._draw_character(sketch, creature)
            else:
                self._draw_monster(sketch, creature)
        area = QRectF(0, sketch.height + 3, sketch.width, 23)
        sketch.height += parts.chips(sketch, area, self._chips()) + 3

    @property
    def _in_menu(self) -> list[tuple[Attack, Chip]]:
        """Many spells share a menu, or a skull's thirteen would fill the page."""
        pairs = zip(self.creature.attacks, self.attacks, strict=True)
        spells = [(attack, chip) for attack, chip in pairs if attack.is_spell]
        return spells if len(spells) > _MOST_SPELL_CHIPS else []

    def _chips(self) -> list[Chip]:
        if not (spells := self._in_menu):
            return list(self.attacks)
        offers = [
            Action(wording.attack_line(self.creature, attack), chip.click, checked=chip.chosen)
            for attack, chip in spells
            if chip.click
        ]
        book = Chip(
            f"{len(spells)} spells",
            menu=lambda: offers,
            dimmed=all(chip.dimmed for _, chip in spells),
            chosen=any(chip.chosen for _, chip in spells),
            tip=", ".join(attack.name for attack, _ in spells),
            name=f"{self.title} spells",
        )
        pairs = zip(self.creature.attacks, self.attacks, strict=True)
        return [*(chip for attack, chip in pairs if not attack.is_spell), book]

    def _draw_character(self, sketch: Sketch, character: Character) -> None:
        """Reserves lines for loot and each known skill, so that gains do not move the cards."""
        self._draw_line(sketch, "Exp", f"{character.exp:,} overall", self.exp_menu, most_lines=1)
        for skill in character.known_skills:
            self._draw_skill(sketch, character, skill)
        carried = ", ".join(map(str, character.inventory)) or "nothing"
        self._draw_line(sketch, "Carries", carried, self.item_menu, most_lines=1)

    def _draw_skill(self, sketch: Sketch, character: Character, skill: Skill) -> None:
        line = QRectF(0, sketch.height, sketch.width, theme.SMALL.line_height)
        exp = character.exp_in(skill)
        used = sketch.text(line, f"level {LEVEL(exp)} · {exp:,}", theme.SMALL, align=RIGHT)
        sketch.text(line.adjusted(8, 0, -used - 6, 0), skill, theme.SMALL, Ink.MUTED)
        hint = wording.skill_line(character, skill)
        sketch.region(line, f"{self.title} exp in {skill}", menu=self.exp_menu, tip=hint)
        sketch.height += line.height() + 1

    def _draw_monster(self, sketch: Sketch, monster: Monster) -> None:
        in_menu = [attack for attack, _ in self._in_menu]
        dealt = (wording.types(each) for each in monster.attacks if each not in in_menu)
        self._draw_line(sketch, "Deals", " · ".join(dict.fromkeys(dealt)))
        self._draw_line(sketch, "Also", wording.reminders(monster), most_lines=2)
        traits = filter(None, [wording.traits(monster), f"worth {monster.worth:,} exp"])
        self._draw_line(sketch, "Is", " · ".join(traits))
        carried = ", ".join(map(str, monster.inventory))
        self._draw_line(sketch, "Had" if monster.looted else "Carries", carried)
        self._draw_line(sketch, "Loot", wording.loot(monster), most_lines=1)

    def _draw_stats(self, sketch: Sketch) -> None:
        pitch = sketch.width / len(Stat)
        for place, stat in enumerate(Stat):
            now, natural = self.creature.stat(stat), self.creature.stats.of(stat)
            cell = QRectF(place * pitch, sketch.height, pitch, 28)
            sketch.text(cell.adjusted(0, 0, 0, -16), stat.upper(), theme.TINY, Ink.FAINT, CENTER)
            figure = cell.adjusted(-2, 12, 2, 0)
            if now < natural:
                sketch.text(figure, f"{now}/{natural}", theme.Type(11), Ink.STRESS, CENTER)
            else:
                sketch.text(figure, str(now), theme.SMALL, align=CENTER)
            click = self.set_stat and partial(self.set_stat, stat)
            hint = f"{stat} {now}, naturally {natural}. Click to set it."
            sketch.region(cell, f"{self.title} {stat}", click, tip=hint)
        sketch.height += 28

    def _draw_line(
        self,
        sketch: Sketch,
        lead: str,
        text: str,
        menu: Callable[[], Items] | None = None,
        most_lines: int = 3,
    ) -> None:
        if not text:
            return
        line = QRectF(0, sketch.height, sketch.width, theme.SMALL.line_height)
        sketch.text(line, lead, theme.SMALL, Ink.MUTED)
        area = line.adjusted(_LEAD, 0, 0, 0)
        used = sketch.paragraph(
            area, with_numbers_attached(text), theme.SMALL, most_lines=most_lines
        )
        whole = QRectF(0, line.top(), sketch.width, used)
        sketch.region(whole, f"{self.title} {lead.lower()}", menu=menu, tip=text)
        sketch.height += used + 1
