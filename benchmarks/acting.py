"""From an action to the repainted window, and what a long evening and an idle one cost."""

import gc
import sys
import tracemalloc
from collections.abc import Iterator
from functools import partial
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.campaigns import TENFOLD, USUAL, a_roll
from benchmarks.measuring import Row
from benchmarks.reference import reference_table
from benchmarks.window import open_window, settle
from ui.app.workspace import Workspace

_ACTIONS = 300
_PAGES = "Prepare", "Party", "Story", "Table"


def _line(number: int) -> str:
    """Rolls, with changes to a card and to a pool among them."""
    swing = number // 4 % 2
    return {1: f"stress bravo {swing}", 3: f"fear {swing}"}.get(number % 4) or a_roll(number)


def _act(workspace: Workspace, number: int) -> None:
    store = workspace.store
    store.apply_or_raise(store.game.grammar.parse(store.now, _line(number)))
    settle()


def measure() -> Iterator[Row]:
    ratios: list[list[float]] = [[], []]
    with (
        reference_table() as reference,
        open_window(USUAL) as usual,
        open_window(TENFOLD._replace(table=USUAL.table)) as tenfold,
    ):
        for number in range(_ACTIONS):
            for own, workspace in zip(ratios, (usual, tenfold), strict=True):
                own += filter(None, [reference.ratio(partial(_act, workspace, number))])
                workspace.store.file.flush()  # as between two gestures of a real hand
                settle()
    usual_95, tenfold_95 = (quantiles(each, n=20)[-1] for each in ratios)
    yield Row("Repaint of the reference table", median(reference.repaints), "ms")
    yield Row(f"Actions of {_ACTIONS} timed on a steady machine", len(ratios[0]), "")
    yield Row("Action to repaint, 95th percentile, against that", usual_95, "times", most=2)
    yield Row(
        "The same, tenfold history and library, against the usual",
        tenfold_95 / usual_95,
        "times",
        most=1.25,
    )


class _PaintCounter(QObject):
    paints = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
        self.paints += event.type() == QEvent.Type.Paint
        return False


def measure_an_evening() -> Iterator[Row]:
    with open_window(USUAL) as workspace:
        yield from _idle(workspace)
        tracemalloc.start()  # first, or a cache's turnover would count as growth
        _play(workspace, 300, 8)  # so that every page and cache exists
        before = _footprint(workspace)
        _play(workspace, 5000, 200)
        with_history = tracemalloc.get_traced_memory()[0]
        after = _footprint(workspace)
        tracemalloc.stop()
    yield Row(
        "Growth in 5,000 actions, log and undo included", (with_history - before[0]) / 1e6, "MB"
    )
    yield Row("Left of that once the evening is closed", (after[0] - before[0]) / 1e6, "MB", most=1)
    yield Row("Qt objects left over", after[1] - before[1], "", most=0)


def _play(workspace: Workspace, actions: int, page_changes: int) -> None:
    for number in range(actions):
        _act(workspace, number)
        if number < page_changes:
            workspace.pages.turn_to(_PAGES[number % len(_PAGES)])


def _footprint(workspace: Workspace) -> tuple[int, int]:
    """Python's memory and the number of Qt objects, without the log and the undo history."""
    workspace.store.timeline.begin_evening()
    workspace.store.changed.emit()
    workspace.store.file.flush()
    settle()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    objects = len(workspace.findChildren(QObject))  # first, since it makes PySide load a megabyte
    gc.collect()
    sys._clear_type_cache()  # it holds on to some thousands of the names that PySide looks up
    return tracemalloc.get_traced_memory()[0], objects


def _idle(workspace: Workspace) -> Iterator[Row]:
    def written() -> dict[object, int]:
        return {
            each: each.stat().st_mtime_ns for each in workspace.store.file.path.parent.rglob("*")
        }

    workspace.display.placement.open("")
    QTest.qWait(1000)
    counter, before = _PaintCounter(), written()
    for widget in QApplication.allWidgets():
        widget.installEventFilter(counter)
    QTest.qWait(5000)
    yield Row("Repaints in five idle seconds, display open", counter.paints, "", most=0)
    yield Row("Files written in them", len(written().items() - before.items()), "", most=0)
    workspace.display.placement.close()
