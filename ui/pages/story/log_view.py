"""The log of the chosen evening or scene, or all that a search finds."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tracker.model.story_event import StoryTopic
from tracker.recap.evening_log import LogLine, search
from tracker.words import counted, listed
from ui import theme
from ui.pages.story.log_loader import LogLoader
from ui.paint.card_model import Card
from ui.paint.card_view import CardView
from ui.paint.sketch import Sketch
from ui.theme import TONES, Ink
from ui.widgets.labels import label
from ui.widgets.layouts import column

# Laying out a line costs far more than finding it, so more follow only as the GM scrolls.
_AT_ONCE = 70


class _LineCard(Struct, frozen=True):
    line: LogLine
    go_to: Callable[[LogLine], None] | None = None
    """Set only for search results."""
    marked: bool = False

    @property
    def key(self) -> tuple[int, int]:
        return self.line.evening, self.line.place

    @property
    def title(self) -> str:
        return self.line.headline

    def draw(self, sketch: Sketch) -> None:
        line = self.line
        when = f"Evening {line.evening}" if self.go_to else f"{line.at.astimezone():%H:%M}"
        margin = 88 if self.go_to else 52
        sketch.text(QRectF(6, 3, margin - 8, 18), when, theme.SMALL, Ink.FAINT)
        area = QRectF(margin, 3, sketch.width - margin - 4, 0)
        area.translate(0, sketch.paragraph(area, line.headline, theme.STRONG, TONES[line.tone]))
        area.translate(0, sketch.paragraph(area, line.body, theme.SMALL, Ink.MUTED, 40))
        sketch.height = area.top() + 4
        whole = QRectF(0, 0, sketch.width, sketch.height)
        if self.marked:
            sketch.box(whole, line=Ink.SELECTION)
        sketch.region(whole, line.headline, partial(self.go_to, line) if self.go_to else None)


class LogView(QWidget):
    def __init__(
        self,
        log_loader: LogLoader,
        go_to: Callable[[LogLine], None],
        matches: Callable[[str], Sequence[Card]],
    ) -> None:
        """`matches` searches all but the logs."""
        super().__init__()
        self._log_loader, self._go_to, self._matches = log_loader, go_to, matches
        self._sought = ""
        self._listing: object = None
        self._most = 0
        self._marked: LogLine | None = None
        self.view = CardView("Story log", gap=3)
        self.summary = label(role="muted", wrap=True)
        self.view.verticalScrollBar().valueChanged.connect(self._show_more_at_the_end)
        self.setLayout(column(self.summary, (self.view, 1)))

    def refresh(self, sought: str) -> None:
        self._sought, log_loader = sought.strip(), self._log_loader
        listing = self._sought or (log_loader.chosen.number, log_loader.scene_id)
        if listing != self._listing:
            self._listing, self._marked = listing, None
            self._most = _AT_ONCE
            self.view.scrollToTop()
        matches = self._matches(self._sought)
        lines = self._found(len(matches)) if self._sought else self._chosen()
        go_to = self._go_to if self._sought else None
        cards = [_LineCard(each, go_to, each == self._marked) for each in lines[: self._most]]
        self.view.show_cards([*matches, *cards][: self._most])

    def point_at(self, line: LogLine) -> None:
        """Scrolls to a line of the chosen evening, and marks it."""
        self._marked, self._most = line, line.place + _AT_ONCE
        self.refresh("")
        self.view.scrollTo(self.view.cards.index(line.place), self.view.ScrollHint.PositionAtCenter)

    def _show_more_at_the_end(self, position: int) -> None:
        at_the_end = 0 < position == self.view.verticalScrollBar().maximum()
        if at_the_end and self.view.cards.rowCount() == self._most:
            self._most += _AT_ONCE
            self.refresh(self._sought)

    def _found(self, elsewhere: int) -> Sequence[LogLine]:
        evening_logs = self._log_loader.evening_logs
        lines = search(evening_logs, self._sought)
        counts = [f"{elsewhere:,} in people, notes and the library"] * bool(elsewhere)
        counts += [f"{len(lines):,} in the log, newest first"] * bool(lines)
        remarks = [
            f"Found {listed(counts)}. Choose one to open it."
            if counts
            else "Nothing has all of those words. Try fewer."
        ]
        if self._log_loader.reading:
            remarks.append("The earlier evenings are still being read.")
        if unread := [str(each.number) for each in evening_logs if each.problem]:
            remarks.append(f"Evening{'s' * (len(unread) > 1)} {listed(unread)} could not be read.")
        self.summary.setText(" ".join(remarks))
        return lines

    def _chosen(self) -> Sequence[LogLine]:
        evening_log = self._log_loader.chosen
        scenes = (
            s
            for s in evening_log.about(StoryTopic.SCENE)
            if s.event.key == self._log_loader.scene_id
        )
        scene = next(scenes, None)
        lines = evening_log.lines_of(scene) if scene else evening_log.lines
        where = scene.event.title if scene else f"Evening {evening_log.number}"
        count = f"{where}: {counted(len(lines), 'entry', 'entries')}"
        advice = "Nothing has happened yet. Play on the Table page, and all of it is written here."
        self.summary.setText(evening_log.problem or (count if lines else advice))
        return lines
