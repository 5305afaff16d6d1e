"""The middle of a card: stats, resistances, attacks, experience and inventory."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from tracker.games.crossfire import wording
from tracker.games.crossfire.attack import AttackType
from tracker.games.crossfire.campaign import Anyone
from tracker.games.crossfire.character import Character
from tracker.games.crossfire.monster import Monster
from tracker.games.crossfire.stats import Stat
from ui import theme
from ui.theme import Ink
from ui.widgets import parts
from ui.widgets.actions import Items
from ui.widgets.parts import Chip
from ui.widgets.sketch import CENTER, Sketch

_LEAD = 50


@dataclass(frozen=True)
class Details:
    title: str
    body: Anyone
    attacks: tuple[Chip, ...]
    set_stat: Callable[[Stat], object] | None = None
    exp_menu: Callable[[], Items] | None = None
    item_menu: Callable[[], Items] | None = None
    brief: bool = False

    def draw(self, sketch: Sketch) -> None:
        body = self.body
        sketch.height = 0
        if isinstance(body, Character):
            self._draw_stats(sketch)
        if not self.brief:
            self._draw_line(
                sketch, "Resists", wording.resistances(body), most_lines=len(AttackType)
            )
            if isinstance(body, Character):
                exp = "\n".join([f"{body.exp:,} overall", *wording.skill_lines(body)])
                self._draw_line(sketch, "Exp", exp, self.exp_menu, most_lines=8)
            else:
                self._draw_line(sketch, "Deals", " · ".join(map(wording.types, body.attacks)))
                traits = filter(None, [wording.traits(body), f"worth {body.worth:,} exp"])
                self._draw_line(sketch, "Is", " · ".join(traits))
            lead = "Had" if isinstance(body, Monster) and body.looted else "Carries"
            self._draw_line(sketch, lead, ", ".join(map(str, body.inventory)), self.item_menu)
        area = QRectF(0, sketch.height + 3, sketch.width, 23)
        sketch.height += parts.chips(sketch, area, self.attacks) + 3

    def _draw_stats(self, sketch: Sketch) -> None:
        pitch = sketch.width / len(Stat)
        for place, stat in enumerate(Stat):
            now, natural = self.body.stat(stat), self.body.stats.of(stat)
            cell = QRectF(place * pitch, sketch.height, pitch, 28)
            sketch.text(cell.adjusted(0, 0, 0, -16), stat.upper(), theme.TINY, Ink.FAINT, CENTER)
            figure = cell.adjusted(-2, 12, 2, 0)
            if now < natural:
                sketch.text(figure, f"{now}/{natural}", theme.Type(11), Ink.STRESS, CENTER)
            else:
                sketch.text(figure, str(now), theme.SMALL, align=CENTER)
            click = self.set_stat and partial(self.set_stat, stat)
            hint = f"{stat} {now}, naturally {natural}. Click to set it."
            sketch.spot(cell, f"{self.title} {stat}", click, tip=hint)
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
        used = sketch.paragraph(area, text, theme.SMALL, most_lines=most_lines)
        whole = QRectF(0, line.top(), sketch.width, used)
        sketch.spot(whole, f"{self.title} {lead.lower()}", menu=menu, tip=text)
        sketch.height += used + 1
