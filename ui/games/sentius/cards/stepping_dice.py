"""Health, cybernetics, armor and pools, each drawn as the dice that it steps down through."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.creature import SentiusCreature, UsageDie
from tracker.games.sentius.model.die_sizes import BRINK, Size
from tracker.games.sentius.model.encounter import ACTIONS
from tracker.games.sentius.model.powers import PoolName
from ui import theme
from ui.paint import parts, shapes
from ui.paint.die_shapes import die_face, die_outline
from ui.paint.sketch import CENTER, RIGHT, Sketch
from ui.theme import Ink

_ROW = 25
_LABELS = 50
_FIGURES = 44
_STATE = 42
"""The room that a folded line keeps for the wound penalty and the actions."""
_INKS = {UsageDie.HEALTH: Ink.SELECTION, UsageDie.CYBERNETIC: Ink.FEAR, UsageDie.ARMOR: Ink.HOPE}
_INKS |= {each.die: Ink.TEXT for each in PoolName}
_NAMES = {each: each.value for each in UsageDie} | {UsageDie.CYBERNETIC: "Cyber"}
_ACTION = parts.TokenStyle("actions", shapes.circle, Ink.TEXT)


class Setters(Struct, frozen=True):
    die: Callable[[UsageDie, Size], object]
    rating: Callable[[], object]
    penalty: Callable[[], object] | None = None
    actions: Callable[[int], object] | None = None


class SteppingDice(Struct, frozen=True):
    owner: str
    creature: SentiusCreature
    coming: SentiusCreature
    """The creature as the drafted action would leave it."""
    short_ladder: bool = False
    actions: int | None = None
    setters: Setters | None = None
    folded: bool = False
    """Only the present dice, on one line if they fit."""

    def draw(self, sketch: Sketch) -> None:
        if self.folded:
            self._draw_folded(sketch)
            return
        for place, pool in enumerate(self.creature.pools):
            line = QRectF(0, place * _ROW, sketch.width, _ROW)
            sketch.text(line, _NAMES[pool], theme.SMALL)
            self._draw_ladder(sketch, line.adjusted(_LABELS, 0, -_FIGURES, 0), pool)
            self._draw_figure(sketch, line.adjusted(sketch.width - _FIGURES, 0, 0, 0), pool)
        sketch.height = len(self.creature.pools) * _ROW
        if isinstance(self.creature, Being):
            self._draw_actions(sketch, self.creature)

    def _draw_ladder(self, sketch: Sketch, area: QRectF, pool: UsageDie) -> None:
        left, most = self.creature.left(pool), self.creature.most(pool)
        skipped = [size for size in BRINK if self.short_ladder and size not in (left, most)]
        sizes = [size for size in Size if 0 < size <= most and size not in skipped]
        pitch = min(27, area.width() / len(sizes))
        for place, size in enumerate(sizes):
            cell = QRectF(area.left() + place * pitch, area.top(), pitch, _ROW)
            self._draw_die(sketch, cell, pool, size)

    def _draw_die(self, sketch: Sketch, cell: QRectF, pool: UsageDie, size: Size) -> None:
        left, coming = self.creature.left(pool), self.coming.left(pool)
        outline = die_outline(size, QRectF(cell.center().x() - 10, cell.top() + 2.5, 20, 20))
        ink, figure = _INKS[pool], Ink.TEXT
        if min(left, coming) < size <= max(left, coming):
            ink = Ink.STRESS if coming < left else ink
            sketch.shape(outline, ink, ink, opacity=0.25, thickness=1.4, dashed=True)
        elif size > left or not size:
            sketch.shape(outline, line=Ink.EDGE)
            figure = Ink.FAINT
        elif size is left:
            sketch.shape(outline, ink, ink)
            figure = Ink.INK
        else:
            sketch.shape(outline, ink, ink, opacity=0.24)
        sketch.text(die_face(size, cell), str(size.value), theme.TINY, figure, CENTER)
        if self.setters:
            chosen = size.moved(-1, self.short_ladder) if size is left else size
            hint = f"{pool} {left} of {self.creature.most(pool)}. Click to make it {chosen}."
            click = partial(self.setters.die, pool, chosen)
            sketch.region(cell, f"{self.owner} {pool} {size}", click, tip=hint)

    def _draw_folded(self, sketch: Sketch) -> None:
        left = top = 0.0
        for pool in self.creature.pools:
            name = f"AR {self.creature.rating}" if pool is UsageDie.ARMOR else _NAMES[pool]
            is_of_powers = pool.value in list(PoolName)
            if is_of_powers and left + theme.SMALL.width(name) + _ROW + _STATE > sketch.width:
                left, top = 0, top + _ROW
            used = sketch.text(QRectF(left, top, _LABELS, _ROW), name, theme.SMALL)
            if pool is UsageDie.ARMOR:
                self._offer_rating(sketch, QRectF(left, top, used, _ROW))
            left += used + 2
            self._draw_die(sketch, QRectF(left, top, _ROW, _ROW), pool, self.creature.left(pool))
            left += _ROW + 4
        penalty = str(-self.creature.wear.penalty or "")
        line = QRectF(left, top, sketch.width - left, _ROW)
        used = sketch.text(line, "●" * (self.actions or 0), theme.SMALL, align=RIGHT)
        sketch.text(line.adjusted(0, 0, -used - 4, 0), penalty, theme.STRONG, Ink.STRESS, RIGHT)
        state = f"Wound penalty {-self.creature.wear.penalty}"
        if self.actions is not None:
            state += f". Actions {self.actions} of {ACTIONS}"
        sketch.region(line, f"{self.owner} wound penalty and actions", tip=state)
        sketch.height = top + _ROW

    def _draw_figure(self, sketch: Sketch, area: QRectF, pool: UsageDie) -> None:
        creature = self.creature
        if pool is not UsageDie.ARMOR:
            ink = Ink.STRESS if creature.left(pool) <= Size.D2 else Ink.TEXT
            sketch.text(area, str(creature.left(pool)), theme.STRONG, ink, RIGHT)
            return
        ink = Ink.STRESS if self.coming.rating < creature.rating else Ink.TEXT
        sketch.text(area, f"AR {creature.rating}", theme.STRONG, ink, RIGHT)
        self._offer_rating(sketch, area)

    def _offer_rating(self, sketch: Sketch, area: QRectF) -> None:
        if self.setters:
            rating = f"{self.creature.rating} of {self.creature.armor_rating}"
            hint = f"Armor Rating {rating}. Click to set it."
            sketch.region(area, f"{self.owner} Armor Rating", self.setters.rating, tip=hint)

    def _draw_actions(self, sketch: Sketch, being: Being) -> None:
        line = QRectF(0, sketch.height, sketch.width, 20)
        sketch.height += line.height()
        penalty, wounds = being.wear.penalty, line.adjusted(sketch.width - 116, 0, 0, 0)
        ink = Ink.STRESS if penalty else Ink.FAINT
        sketch.text(wounds, f"Wound penalty {-penalty}", theme.SMALL, ink, RIGHT)
        if self.setters:
            hint = f"{penalty} is taken from every check. Click to set it."
            sketch.region(wounds, f"{self.owner} wound penalty", self.setters.penalty, tip=hint)
        counted = self.actions is not None
        sketch.text(line, "Actions", theme.SMALL, Ink.TEXT if counted else Ink.FAINT)
        setting = self.setters.actions if self.setters and counted else None
        pips = QRectF(_LABELS + 6, line.top() + 5, 20 * ACTIONS, 10)
        parts.tokens(sketch, pips, _ACTION, self.actions or 0, ACTIONS, setting, self.owner)
