"""Works the window as a GM does. Every click and key goes in through the window system."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from ui.pages.importer import LOOKING
from ui.pages.sheets.import_preview import ImportSheet
from ui.paint.canvas import Canvas
from ui.paint.card_view import CardView
from ui.pictures.intake import Intake
from ui.widgets.revealing import bring_into_sight


class GM:
    def __init__(self, window):
        self.window = window
        self.inputs = 0
        """Clicks, keys, and typed numbers or words."""

    @property
    def workspace(self):
        return self.window.workspace

    @property
    def now(self):
        return self.workspace.store.now

    @property
    def log(self):
        return [entry.receipt for entry in self.workspace.store.timeline.log]

    @property
    def message(self):
        return self.workspace.footer.message.text()

    @property
    def sheet(self):
        return self.workspace.context.drawer.sheet

    def character(self, name):
        return next(each for each in self.now.party if each.name == name)

    def foe(self, label):
        return next(each for each in self.now.combatants if self.now.running.label(each) == label)

    def regions(self):
        settle()
        surfaces = [*self.window.findChildren(CardView), *self.window.findChildren(Canvas)]
        in_sheet_first = sorted(surfaces, key=lambda each: not self._in_sheet(each))
        return [
            (each, region)
            for each in in_sheet_first
            if each.isVisible()
            for region in each.regions()
        ]

    def region(self, name):
        return next(region for _, region in self.regions() if region.name == name)

    def sees(self, name):
        return any(region.name == name for _, region in self.regions())

    def click(self, name, button=Qt.MouseButton.LeftButton):
        """A spot on a card, a button by its text, or a field by its accessible name."""
        self.inputs += 1
        QTest.mouseClick(self.window.windowHandle(), button, pos=self._locate(name), delay=-1)
        settle()

    def double_click(self, name):
        self.inputs += 2
        point = self._locate(name)
        QTest.mouseDClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        settle()

    def right_click(self, name):
        self.click(name, Qt.MouseButton.RightButton)

    def choose(self, *titles):
        """Clicks through the open menu, by the start of each title."""
        menu = QApplication.activePopupWidget()
        for title in titles:
            action = next(each for each in menu.actions() if each.text().startswith(title))
            assert action.isEnabled(), f"{title} is disabled"
            self.inputs += 1
            submenu = action.menu()
            if not menu.rect().adjusted(0, 0, 0, -20).contains(menu.actionGeometry(action)):
                menu.setActiveAction(action)  # scrolls to it
            QTest.mouseClick(
                menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center()
            )
            if submenu:
                menu.setActiveAction(action)  # opens it without the delay of a hover
                menu = submenu
            else:
                self.window.activateWindow()  # as a window manager does when a menu closes
            settle()

    def menu(self, *titles):
        """The same, from the campaign menu."""
        menu = self.workspace.header.title.menu()
        menu.popup(self.window.mapToGlobal(QPoint(10, 40)))
        self.choose(*titles)

    def press(self, *keys):
        for key in keys:
            self.inputs += 1
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                self.window.windowHandle(), combination.key(), combination.keyboardModifiers()
            )
            settle()

    def type(self, text):
        self.inputs += len(text.split())
        for char in text:
            if char.isascii():
                QTest.keyClick(self.window.windowHandle(), char)
            else:
                QApplication.focusWidget().insert(char)
        settle()

    def fill(self, name, text):
        self.click(name)
        self.press("Ctrl+A", "Del")
        self.type(text)

    def throw(self, *faces):
        for face in faces:
            self.type("1 " if face == 1 else str(face))

    def line(self, *lines):
        for line in lines:
            self.press("/")
            assert self.workspace.footer.line.hasFocus()
            self.type(line)
            self.press("Return")
            assert not self.workspace.footer.line.text(), self.workspace.quick_line.preview

    def _in_sheet(self, widget):
        return bool(self.workspace and self.sheet and self.sheet.isAncestorOf(widget))

    def _locate(self, name):
        for surface, region in self.regions():
            if region.name == name and region.active:
                bring_into_sight(surface)
                if isinstance(surface, CardView):
                    surface.bring_into_view(region)
                    region = next(each for each in surface.regions() if each.name == name)
                    surface = surface.viewport()
                # Left of centre, clear of the marks and bars that lie on top of a row.
                point = QPoint(
                    int(region.rect.left() + region.rect.width() / 3), int(region.rect.center().y())
                )
                return surface.mapTo(self.window, point)
        widgets = [each for each in self.window.findChildren(QWidget) if _called(each, name)]
        assert widgets, f"nothing is called {name!r}"
        widget = max(
            reversed(widgets), key=lambda w: (self._in_sheet(w), not isinstance(w, CardView))
        )
        bring_into_sight(widget)
        return widget.mapTo(self.window, QPoint(8, widget.height() // 2))


def _called(widget, name):
    text = widget.text() if isinstance(widget, QAbstractButton) else None
    return widget.isVisible() and name in (text, widget.accessibleName())


def drop(gm, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    buttons, modifiers = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    gm.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, buttons, modifiers))
    settle()


def settle():
    """Lets layouts, and the layouts that those set off, finish."""
    was_reading = _any_is_reading()
    for _ in range(3):
        QApplication.processEvents()
    # On a busy machine, even a small file is read in the background, and may come in the last turn.
    while (reading := _any_is_reading()) or was_reading:
        was_reading = reading
        QTest.qWait(20 * reading)
        for _ in range(6):
            QApplication.processEvents()


def _any_is_reading():
    return any(map(_is_reading, QApplication.topLevelWidgets()))


def _is_reading(window):
    if getattr(window, "workspace", None) and GM(window).message == LOOKING:
        return True
    if any(each.busy for each in window.findChildren(Intake)):
        return True
    sheets = window.findChildren(ImportSheet)
    return any(each.isVisible() and each.summary.text().startswith("Reading") for each in sheets)
