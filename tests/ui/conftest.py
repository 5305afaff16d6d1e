import gc

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible, QFontDatabase

from tests.support.gm import GM
from tracker.games import GAMES, load_game
from tracker.storage import catalog
from ui import theme
from ui.app.display_covers import MOMENTS_WANTED
from ui.app.main_window import MainWindow
from ui.context.preferences import Preferences
from ui.paint.accessibility import interface_for


@pytest.fixture(scope="session", autouse=True)
def themed(qapp, pytestconfig):
    if font := pytestconfig.getoption("font"):
        theme.SANS_FAMILIES, theme.SERIF_FAMILIES = (f"{font} Sans",), (f"{font} Serif",)
        assert QFontDatabase.hasFamily(f"{font} Sans"), f"{font} is not installed"
    qapp.setStyle("Fusion")
    QAccessible.installFactory(interface_for)
    theme.apply_theme(light=False)


@pytest.fixture(scope="module", autouse=True)
def no_stray_widgets(qapp):
    """A change of theme restyles every widget, and would be slowed by those that tests left."""
    yield
    for widget in qapp.topLevelWidgets():
        widget.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(autouse=True)
def dark_again():
    yield
    if theme.is_light():
        theme.apply_theme(light=False)


def game_of(campaign):
    return next(each for each in map(load_game, GAMES) if isinstance(campaign, each.campaign_type))


@pytest.fixture(autouse=True)
def never_really_kept_awake(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")


@pytest.fixture
def launch(qtbot, qapp, dreadsheet_home):
    """Starts the app on a campaign, on a path, or on nothing, and gives the GM who sits at it."""
    windows = []

    def start(campaign=None):
        preferences = Preferences(dreadsheet_home)
        if not preferences.text(MOMENTS_WANTED):  # a card would cover what most tests look at
            preferences.keep(MOMENTS_WANTED, False)
        window = MainWindow(preferences)
        windows.append(window)
        if campaign is None:
            window.show_welcome()
        elif hasattr(campaign, "party"):
            window.open(catalog.create(game_of(campaign), campaign))
        else:
            window.open(campaign)
        window.resize(theme.WINDOW)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return GM(window)

    gc.disable()  # as in the app: no Qt object may be collected on the saving thread
    yield start
    while popup := qapp.activePopupWidget():
        popup.close()
    for window in windows:
        if window.workspace:
            window.workspace.save_status.may_close = lambda: True
            window.workspace.context.drawer.clear = lambda: True
        window.close()
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(1)
    gc.enable()


@pytest.fixture(scope="session")
def sample():
    return load_game("apocrypha").sample()


@pytest.fixture
def gm(launch, sample):
    return launch(sample)
