"""Keeps the players' window on the chosen monitor as monitors are plugged and unplugged."""

from itertools import count

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from ui.display.window import DisplayWindow

IN_A_WINDOW = "window"
"""Used in place of a screen's name."""


class Placement(QObject):
    """Identifies screens by name, since their objects and order change when one is replugged."""

    changed = Signal()

    def __init__(self, display: DisplayWindow, gm: QWidget) -> None:
        super().__init__(gm)
        self._display, self._gm = display, gm
        self.wanted: str | None = None
        """The screen that the GM chose. It may be unplugged for now."""
        self._numbers: dict[QScreen, int] = {}
        self._settling = QTimer(self, singleShot=True, interval=100)
        self._settling.timeout.connect(self._follow_screens)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._screen_added)
        app.screenRemoved.connect(self._screen_removed)
        app.focusWindowChanged.connect(self._return_the_keyboard)
        display.closed.connect(self.close)

    @property
    def other_screens(self) -> dict[str, QScreen]:
        """By name. It leaves out mirrors of the GM's screen, where the display would cover them."""
        own = self._gm.window().screen().geometry()
        from_the_left = sorted(QGuiApplication.screens(), key=lambda each: each.geometry().x())
        named = {self._name_of(each): each for each in from_the_left}
        return {name: each for name, each in named.items() if not each.geometry().intersects(own)}

    @property
    def waiting(self) -> bool:
        return self.wanted is not None and not self._display.isVisible()

    def open(self, preferred: str) -> None:
        screens = self.other_screens
        names = sorted(screens, key=lambda name: -screens[name].size().width())
        available = preferred in names or preferred == IN_A_WINDOW
        self.wanted = preferred if available else next(iter(names), IN_A_WINDOW)
        self._display.hide()
        if handle := self._gm.window().windowHandle():
            handle.screenChanged.connect(self._screen_added, Qt.ConnectionType.UniqueConnection)
        if self.wanted == IN_A_WINDOW:
            self._display.make_ordinary()
            self._display.move(
                self._gm.window().geometry().center() - self._display.rect().center()
            )
            self._display.show()
        self._follow_screens()

    def close(self) -> None:
        self.wanted = None
        self._display.hide()
        self.changed.emit()

    def _name_of(self, screen: QScreen) -> str:
        """Monitors of one model may share a name. Each keeps its number while it is plugged in."""
        if screen not in self._numbers:
            taken = {n for each, n in self._numbers.items() if each.name() == screen.name()}
            self._numbers[screen] = next(n for n in count(1) if n not in taken)
        name, number = screen.name() or "Monitor", self._numbers[screen]
        return name if number == 1 else f"{name} ({number})"

    def _return_the_keyboard(self) -> None:
        """For systems that activate the display although it asks them not to."""
        if self.wanted and QGuiApplication.focusWindow() is self._display.windowHandle():
            self._gm.window().activateWindow()

    def _screen_added(self, screen: QScreen) -> None:
        # A new monitor often begins as a mirror, and is moved aside a moment later.
        for each in QGuiApplication.screens():
            each.geometryChanged.connect(self._screen_moved, Qt.ConnectionType.UniqueConnection)
        self._settling.start()

    def _screen_moved(self) -> None:
        self._settling.start()

    def _screen_removed(self, screen: QScreen) -> None:
        """Hides at once, before Qt moves the window onto the GM's screen."""
        if self._display.isVisible() and screen is self._display.screen():
            self._display.hide()
            if self.wanted == IN_A_WINDOW:  # it had been dragged there
                self.wanted = self._name_of(screen)
        self._numbers.pop(screen, None)
        self._settling.start()

    def _follow_screens(self) -> None:
        if self.wanted and self.wanted != IN_A_WINDOW:
            screen = self.other_screens.get(self.wanted)
            if screen is None:
                self._display.hide()
            elif not self._is_on(screen):
                screen.geometryChanged.connect(
                    self._screen_moved, Qt.ConnectionType.UniqueConnection
                )
                self._display.fill(screen)
        self.changed.emit()

    def _is_on(self, screen: QScreen) -> bool:
        display = self._display
        # The system resizes a full-screen window along with its screen, but not a frameless one.
        outgrown = display.is_frameless and display.geometry() != screen.geometry()
        return display.isVisible() and display.screen() is screen and not outgrown
