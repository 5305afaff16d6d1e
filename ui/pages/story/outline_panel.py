"""Acts, their evenings and the chosen evening's scenes, newest first."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tracker.model.story_event import StoryEvent, StoryTopic
from tracker.recap.evening_log import EveningLog
from tracker.recap.outline import outline
from ui import theme
from ui.pages.story.log_loader import LogLoader
from ui.paint import parts
from ui.paint.card_model import Card
from ui.paint.card_view import CardView
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink
from ui.widgets.labels import heading, label
from ui.widgets.layouts import column


class _ActCard(Struct, frozen=True):
    key: int
    title: str
    act: StoryEvent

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
        sketch.region(QRectF(0, 0, sketch.width, sketch.height), self.title, tip=whole)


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
        sketch.region(whole, self.title, partial(self.choose, *self.key), tip=self.question)


class OutlinePanel(QWidget):
    def __init__(self, log_loader: LogLoader) -> None:
        super().__init__()
        self._log_loader = log_loader
        self.view = CardView("Outline", gap=2)
        self.status = label(role="muted", style=theme.SMALL, wrap=True)
        self.setLayout(
            column(heading("The story so far"), self.status, (self.view, 1), margins=(0, 6, 0, 0))
        )
        log_loader.changed.connect(self._refresh)

    def _refresh(self) -> None:
        evening_logs = self._log_loader.evening_logs
        cards: list[Card] = []
        for part in reversed(outline(evening_logs)):
            cards += [_ActCard(part.act.key, part.act.title, part.act)] if part.act else []
            cards += [
                row
                for evening_log in reversed(part.evening_logs)
                for row in self._rows(evening_log)
            ]
        self.view.show_cards(cards)
        alone = "Each evening that you close is listed here." if len(evening_logs) == 1 else ""
        self.status.setText("Reading the earlier evenings…" if self._log_loader.reading else alone)
        self.status.setVisible(bool(self.status.text()))

    def _rows(self, evening_log: EveningLog) -> Iterator[_Row]:
        log_loader, number = self._log_loader, evening_log.number
        is_open = evening_log is log_loader.chosen
        scenes = [each.event for each in evening_log.about(StoryTopic.SCENE)] if is_open else []
        whole = is_open and all(each.key != log_loader.scene_id for each in scenes)
        title, aside = f"Evening {number}", self._aside(evening_log)
        yield _Row((number, None), title, evening_log.question, whole, log_loader.choose, aside)
        for scene in scenes:
            chosen = scene.key == log_loader.scene_id
            yield _Row((number, scene.key), scene.title, scene.text, chosen, log_loader.choose)

    def _aside(self, evening_log: EveningLog) -> tuple[str, Ink]:
        if evening_log.problem:
            return "Cannot be read", Ink.STRESS
        if evening_log is self._log_loader.current:
            return "Now", Ink.SELECTION
        return (
            f"{evening_log.lines[0].at.astimezone():%d %b %Y}" if evening_log.lines else "",
            Ink.MUTED,
        )
