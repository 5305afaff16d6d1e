import threading

from PySide6.QtCore import QObject

from ui.widgets.background import in_background


def test_slow_work_returns_control_and_reports_on_the_windows_thread(qtbot):
    owner, release, reports = QObject(), threading.Event(), []
    in_background(
        owner,
        release.wait,
        lambda done: reports.append((done.result(), threading.current_thread())),
    )
    assert not reports
    release.set()
    qtbot.waitUntil(lambda: reports == [(True, threading.main_thread())])
