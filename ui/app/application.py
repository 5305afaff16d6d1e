"""Starts Qt and opens the window."""

import gc
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QAccessible, QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tracker import __version__
from tracker.cli.window import WindowRequest
from tracker.storage import catalog, crash_log
from ui import text_size, theme
from ui.app.appearance import TEXT_SIZE
from ui.app.main_window import MainWindow
from ui.app.restart import Restart, Resumption, handed_over
from ui.context.preferences import Preferences
from ui.paint.accessibility import interface_for

_COLLECT_EVERY_MS = 2000
_COLLECT_AFTER_OBJECTS = 2000


class Application(QApplication):
    file_dropped = Signal(object)
    """On the icon, under macOS. Other systems name the file on the command line."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_dropped.emit(Path(event.file()))
            return True
        return super().event(event)


def run(request: WindowRequest) -> int:
    if request.self_check:
        from ui.app.self_check import self_check

        make_application()
        return self_check(request)
    preferences = Preferences(catalog.home())
    with text_size.starting_at(preferences.number(TEXT_SIZE)):
        app = make_application()
    path = request.campaign or catalog.last_opened()
    resumption = handed_over() or Resumption(str(path) if path else None)
    with theme.applying_theme(light=preferences.flag("light")):
        window = MainWindow(preferences)
        report_faults_in(window)
        window.restarting.connect(Restart().ask_for)
        if resumption.campaign:
            window.open(Path(resumption.campaign))
        else:
            window.show_welcome()
    window.show_as_left()
    if request.dropped:
        window.take_files(request.dropped)
    app.file_dropped.connect(lambda path: window.take_files([path]))
    for ending in signal.SIGINT, signal.SIGTERM:
        signal.signal(ending, lambda *_: QTimer.singleShot(0, window.close))
    return app.exec()


def report_faults_in(window: MainWindow) -> None:
    """Shows uncaught exceptions. Commands are atomic, so the campaign is left as it was."""

    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        window.notice.add(crash_log.reported(error))

    sys.excepthook = report


def make_application() -> Application:
    # Not `setStyle`, for which PySide would first define some 400 names that we never use.
    app = Application([*sys.argv[:1], "-style", "Fusion"])
    app.setApplicationName("Dreadsheet")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("dreadsheet")
    QAccessible.installFactory(interface_for)
    app.setWindowIcon(QIcon(str(theme.ICONS / "dreadsheet.svg")))
    # Python collects cycles on whichever thread trips it, and Qt objects must not die on the
    # saving thread. The timer also wakes Python, so that it hears signals.
    gc.disable()
    gc.freeze()  # the collector need never scan the modules loaded so far
    gc.set_threshold(_COLLECT_AFTER_OBJECTS)
    timer = QTimer(app, interval=_COLLECT_EVERY_MS)
    timer.timeout.connect(_collect)
    timer.start()
    return app


def _collect() -> None:
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    due = [generation for generation, (count, most) in enumerate(counts) if count > most]
    if due:
        gc.collect(due[-1])
