"""A character's card. Folded, it keeps every keyword one click away in half the height."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.commands.counters import SetCounter
from tracker.games.apocrypha.model.attempt import KeywordOf
from tracker.games.apocrypha.model.character import MAX_HOPE, Character, Keyword, Mark
from ui import theme
from ui.games.apocrypha.cards import folded_keywords
from ui.games.apocrypha.menus import card_menus
from ui.games.apocrypha.menus.gestures import Gestures
from ui.paint import parts, shapes
from ui.paint.pictures import draw_own_portrait
from ui.paint.short_labels import calling_name
from ui.paint.sketch import CENTER, RIGHT, Sketch
from ui.play.conditions import draw_conditions
from ui.theme import Ink

_HEAD = 34
_ROW = 24
_FOLDED_HEAD = 28
_POOL = 84
_NAME = theme.Type(15, bold=True, serif=True)


class PartyCard(Struct, frozen=True):
    gestures: Gestures
    character: Character
    folded: bool
    fold: Callable[[int], None]
    rolling: bool
    keyword: str | None
    """The keyword being rolled."""
    candidates: frozenset[str]
    """The keywords that can take the mark being placed."""
    waited_longest: bool
    position: str

    @property
    def key(self) -> int:
        return self.character.id

    @property
    def title(self) -> str:
        crisis = ", in crisis" if self.character.in_crisis else ""
        return f"{self.character.name}, {self.character.hope} Hope{crisis}"

    @property
    def _head_height(self) -> int:
        return _FOLDED_HEAD if self.folded else _HEAD

    def draw(self, sketch: Sketch) -> None:
        self._draw_head(sketch)
        self._draw_keywords(sketch)
        who, below = self.character, QRectF(10, sketch.height - 2, sketch.width - 20, 0)
        context = self.gestures.context
        sketch.height += draw_conditions(sketch, below, context, (who.id, who.name), who.conditions)
        line = Ink.STRESS if self.character.in_crisis else Ink.LINE
        sketch.close_card(sketch.height, Ink.SELECTION if self.rolling else line)

    def _draw_keywords(self, sketch: Sketch) -> None:
        top = self._head_height
        if self.position:
            sketch.text(
                QRectF(12, top - 5, sketch.width - 24, 16), self.position, theme.SMALL, Ink.MUTED
            )
            top += 13
        keywords = self.character.keywords
        area = QRectF(5, top, sketch.width - 10, _ROW)
        if self.folded:
            cells = folded_keywords.arranged(keywords, area.translated(0, -1))
            for cell in cells:
                self._keyword_region(sketch, cell.area, cell.keyword)
                cell.draw(sketch)
            sketch.height = max((cell.area.bottom() for cell in cells), default=top) + 4
        else:
            for place, keyword in enumerate(keywords):
                self._draw_open(sketch, area.translated(0, place * _ROW), keyword)
            sketch.height = top + len(keywords) * _ROW + 6

    def _draw_head(self, sketch: Sketch) -> None:
        who, middle = self.character, self._head_height / 2 + 1
        menu = partial(card_menus.character_menu, self.gestures, who)
        arrow = parts.icon(
            sketch, 0, middle, shapes.chevron_right if self.folded else shapes.chevron_down
        )
        hint = "Unfold" if self.folded else "Fold"
        sketch.region(arrow, f"{hint} {who.name}", partial(self.fold, who.id), tip=hint)
        pool = QRectF(sketch.width - parts.ICON - _POOL, middle - 5.5, _POOL, 11)
        right = pool.left() - 3
        if who.in_crisis:
            badge = parts.pill(sketch, right, middle, "Crisis", Ink.STRESS)
            sketch.region(badge, "In crisis", tip="In crisis: most keywords are below zero")
            right = badge.left() - 3
        if self.waited_longest:
            glass = parts.icon(
                sketch, right - parts.ICON + 3, middle, shapes.hourglass, Ink.SELECTION
            )
            sketch.region(glass, f"{who.name} has waited longest", tip="Longest without a roll")
            right = glass.left() + 3
        side = 22 if self.folded else 25
        face = QRectF(19, middle - side / 2, side, side)
        draw_own_portrait(sketch, face, who)
        name = QRectF(face.right() + 5, 4, right - face.right() - 5, self._head_height - 6)
        fits = _NAME.width(who.name) <= name.width()
        sketch.text(name, who.name if fits else calling_name(who.name), _NAME)
        choose = partial(self.gestures.draft.choose_roller, who.id, None)
        sketch.region(
            name.adjusted(-side - 2, 0, 0, 0),
            who.name,
            choose,
            menu,
            f"{who.name}, level {who.level}\nClick to roll at +0.",
        )
        parts.tokens(sketch, pool, parts.HOPE, who.hope, MAX_HOPE, self._set_hope, who.name)
        more = parts.icon(sketch, sketch.width - parts.ICON - 1, middle, shapes.dots)
        sketch.region(more, f"{who.name} menu", menu=menu, tip="Spend Hope, edit, and more")

    def _draw_open(self, sketch: Sketch, row: QRectF, keyword: Keyword) -> None:
        self._keyword_region(sketch, row, keyword)
        figure = QRectF(row.left(), row.top(), 28, row.height())
        sketch.text(figure, f"{keyword.effective:+}", theme.STRONG, _ink(keyword), RIGHT)
        room = row.adjusted(35, 0, -48, 0)
        fits = theme.BODY.width(keyword.name) <= room.width()
        sketch.text(room, keyword.name if fits else keyword.short_name or keyword.name)
        on, marks = KeywordOf.of(self.character, keyword), keyword.marks
        for mark, left in zip(Mark, (row.right() - 46, row.right() - 24), strict=True):
            box, present = QRectF(left, row.center().y() - 9, 18, 18), mark in marks
            sketch.box(box, Ink.STRESS if present else None, None if present else Ink.EDGE, 4)
            sketch.text(box, mark[0].upper(), theme.TINY, Ink.INK if present else Ink.MUTED, CENTER)
            sketch.region(
                box.adjusted(-2, -2, 2, 2),
                f"{self.character.name}: {keyword.name} {mark}",
                partial(self.gestures.click_mark, on, mark, not present),
                tip=f"{mark.title()} stress (−{mark.penalty}). Click to set it by hand.",
                value="marked" if present else "clear",
            )

    def _keyword_region(self, sketch: Sketch, area: QRectF, keyword: Keyword) -> None:
        if keyword.name in self.candidates:
            parts.highlight(sketch, area.adjusted(1, 1, -1, -1), Ink.FEAR)
        elif keyword.name == self.keyword:
            parts.highlight(sketch, area)
        sketch.region(
            area,
            f"{self.character.name}: {keyword.name}",
            partial(self.gestures.click_keyword, KeywordOf.of(self.character, keyword)),
            partial(card_menus.keyword_menu, self.gestures, self.character, keyword),
            _scope(keyword),
            f"{keyword.effective:+}{_marks(keyword)}" + ", chosen" * (keyword.name == self.keyword),
        )

    def _set_hope(self, hope: int) -> None:
        self.gestures.run(SetCounter(self.character.id, "hope", hope))


def _ink(keyword: Keyword) -> Ink:
    return Ink.STRESS if keyword.marks else Ink.TEXT


def _marks(keyword: Keyword) -> str:
    return "".join(f", {mark} stress" for mark in keyword.marks)


def _scope(keyword: Keyword) -> str:
    notes = {
        "Applies": keyword.applies,
        "Does not apply": keyword.excludes,
        "Origin": keyword.origin,
    }
    lines = (f"{what}: {text}" for what, text in notes.items() if text)
    return "\n".join([f"{keyword.name} ({keyword.modifier:+}{_marks(keyword)})", *lines])
