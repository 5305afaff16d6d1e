"""The rows of the import preview."""

from pathlib import PurePath

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from tracker.commands.import_result import Problem
from tracker.words import counted
from ui import theme
from ui.paint.row_card import RowCard
from ui.paint.sketch import Sketch
from ui.theme import Ink

_MOST_WARNINGS = 5


class FoundCard(RowCard, frozen=True):
    """A creature, with what was guessed or left out in reading it."""

    warnings: tuple[Problem, ...] = ()

    def draw(self, sketch: Sketch) -> None:
        super().draw(sketch)
        if not self.warnings:
            return
        lines = [f"{_place(each)}: {each.cause}" for each in self.warnings[:_MOST_WARNINGS]]
        if more := len(self.warnings) - len(lines):
            lines.append(f"And {counted(more, 'more warning')}.")
        top = bottom = sketch.height + 2
        for line in lines:
            area = QRectF(22, bottom, sketch.width - 34, 0)
            bottom += sketch.paragraph(area, line, theme.SMALL, Ink.HOPE, 4) + 3
        sketch.box(QRectF(12, top, 2, bottom - top - 3), Ink.HOPE, radius=1)
        whole = "\n".join(map(str, self.warnings))
        area = QRectF(0, top, sketch.width, bottom - top)
        sketch.region(area, f"Warnings for {self.title}", self.click, tip=whole)
        sketch.height = bottom + 2


def problem_card(place: int, problem: Problem) -> RowCard:
    badge = "check this", Ink.HOPE
    return RowCard(
        ("problem", place), _place(problem), problem.cause, badge=badge, tip=str(problem)
    )


def _place(problem: Problem) -> str:
    return replace(problem, source=PurePath(problem.source).name).place
