"""What a long evening and an idle one cost."""

import gc
import sys
import tracemalloc
from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.campaigns import USUAL
from benchmarks.measuring import Row
from benchmarks.playing import endless_fight
from benchmarks.window import open_window, settle, turn_the_tv_on
from ui.app.workspace import Workspace

_ACTIONS, _PAGE_CHANGES = 1000, 100
_PAGES = "Prepare", "Party", "Story", "Table"


class _PaintCounter(QObject):
    paints = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
        self.paints += event.type() == QEvent.Type.Paint
        return False


def measure() -> Iterator[Row]:
    with open_window(USUAL) as workspace:
        yield from _idle(workspace)
        tracemalloc.start()  # first, or a cache's turnover would count as growth
        _play(workspace, 60, 8)  # so that every page and cache exists
        before = _footprint(workspace)
        _play(workspace, _ACTIONS, _PAGE_CHANGES)
        with_history = tracemalloc.get_traced_memory()[0]
        after = _footprint(workspace)
        tracemalloc.stop()
    yield Row(
        f"Growth in {_ACTIONS} actions, with log and undo",
        (with_history - before[0]) / 1e6,
        "MB",
    )
    yield Row("Left of that once the evening is closed", (after[0] - before[0]) / 1e6, "MB", most=1)
    yield Row("Qt objects left over", after[1] - before[1], "", most=0)


def _play(workspace: Workspace, actions: int, page_changes: int) -> None:
    store = workspace.store
    for number, command in enumerate(islice(endless_fight(store.game, store.timeline), actions)):
        store.apply_or_raise(command)
        settle()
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

    turn_the_tv_on(workspace)
    QTest.qWait(1000)
    counter, before = _PaintCounter(), written()
    for widget in QApplication.allWidgets():
        widget.installEventFilter(counter)
    QTest.qWait(5000)
    yield Row("Repaints in five idle seconds, display open", counter.paints, "", most=0)
    yield Row("Files written in them", len(written().items() - before.items()), "", most=0)
    workspace.display.placement.close()
