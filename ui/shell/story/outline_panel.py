"""Acts, their evenings and the chosen evening's scenes, newest first."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tracker.core.story.beat import Beat, Topic
from tracker.core.story.chapter import Chapter
from tracker.core.story.outline import outline
from ui import theme
from ui.shell.story.annals import Annals
from ui.theme import Ink
from ui.widgets import parts
from ui.widgets.card_model import Card
from ui.widgets.card_view import CardView
from ui.widgets.layouts import column
from ui.widgets.plain import heading, label
from ui.widgets.sketch import RIGHT, Sketch


class _ActCard(Struct, frozen=True):
    key: int
    title: str
    act: Beat

    def draw(self, sketch: Sketch) -> None:
        area = QRectF(0, 8, sketch.width - 4, 0)
        for text, style, ink in (
            (self.title, theme.NAME, Ink.TEXT),
            (self.act.text, theme.SMALL, Ink.MUTED),
            (self.act.afterword and f"Looking back: {self.act.afterword}", theme.SMALL, Ink.TEXT),
        ):
            area.translate(0, sketch.paragraph(area, text, style, ink, 8))
        sketch.height = area.top() + 4
        whole = "\n".join(filter(None, [self.act.text, self.act.afterword]))
        sketch.spot(QRectF(0, 0, sketch.width, sketch.height), self.title, tip=whole)


class _Row(Struct, frozen=True):
    key: tuple[int, int | None]
    """An evening, and one of its scenes or None."""
    title: str
    question: str
    chosen: bool
    choose: Callable[[int, int | None], None]
    aside: tuple[str, Ink] = ("", Ink.MUTED)

    def draw(self, sketch: Sketch) -> None:
        is_scene = self.key[1] is not None
        line = QRectF(22 if is_scene else 8, 4, 0, 20)
        line.setRight(sketch.width - 8)
        text, ink = self.aside
        taken = sketch.text(line, text, theme.SMALL, ink, RIGHT)
        style = theme.BODY if is_scene else theme.STRONG
        sketch.text(line.adjusted(0, 0, -taken - 4, 0), self.title, style)
        below = sketch.paragraph(line.translated(0, 20), self.question, theme.SMALL, Ink.MUTED, 2)
        sketch.height = 29 + below
        whole = QRectF(line.left() - 8, 0, line.width() + 16, sketch.height)
        if self.chosen:
            parts.highlight(sketch, whole)
        sketch.spot(whole, self.title, partial(self.choose, *self.key), tip=self.question)


class OutlinePanel(QWidget):
    def __init__(self, annals: Annals) -> None:
        super().__init__()
        self._annals = annals
        self.view = CardView("Outline", gap=2)
        self.status = label(role="muted", style=theme.SMALL, wrap=True)
        self.setLayout(
            column(heading("The story so far"), self.status, (self.view, 1), margins=(0, 6, 0, 0))
        )
        annals.changed.connect(self._refresh)

    def _refresh(self) -> None:
        chapters = self._annals.chapters
        cards: list[Card] = []
        for part in reversed(outline(chapters)):
            cards += [_ActCard(part.act.key, part.act.title, part.act)] if part.act else []
            cards += [row for chapter in reversed(part.chapters) for row in self._rows(chapter)]
        self.view.show_cards(cards)
        alone = "Each evening that you close is listed here." if len(chapters) == 1 else ""
        self.status.setText("Reading the earlier evenings…" if self._annals.reading else alone)
        self.status.setVisible(bool(self.status.text()))

    def _rows(self, chapter: Chapter) -> Iterator[_Row]:
        annals, number = self._annals, chapter.number
        is_open = chapter is annals.chosen
        scenes = [each.beat for each in chapter.about(Topic.SCENE)] if is_open else []
        whole = is_open and all(each.key != annals.scene_id for each in scenes)
        title, aside = f"Evening {number}", self._aside(chapter)
        yield _Row((number, None), title, chapter.question, whole, annals.choose, aside)
        for scene in scenes:
            chosen = scene.key == annals.scene_id
            yield _Row((number, scene.key), scene.title, scene.text, chosen, annals.choose)

    def _aside(self, chapter: Chapter) -> tuple[str, Ink]:
        if chapter.problem:
            return "Cannot be read", Ink.STRESS
        if chapter is self._annals.current:
            return "Now", Ink.SELECTION
        return f"{chapter.lines[0].at.astimezone():%d %b %Y}" if chapter.lines else "", Ink.MUTED
