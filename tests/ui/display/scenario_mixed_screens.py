from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QFileDialog


def test_one_key_fills_the_other_monitor_and_leaves_the_keyboard(gm):
    display = gm.workspace.display.window
    gm.press("F5")
    assert (display.screen().name(), display.isFullScreen()) == ("tv", True)
    assert display.geometry() == display.screen().geometry()
    assert display.grab().size() == QSize(3840, 2160)
    assert QApplication.activeWindow() is gm.window
    gm.line("fear 9")
    assert display.stage.view.pools[0].value == 9


def test_the_screen_is_remembered_by_name_with_its_own_text_size(gm, launch):
    gm.menu("Display", "On beamer")
    gm.menu("Display", "Text size", "130%")
    path = gm.workspace.store.file.path
    gm.press("Ctrl+Q")

    gm = launch(path)
    display = gm.workspace.display.window
    gm.press("F5")
    assert (display.screen().name(), display.size(), display.stage.scale) == (
        "beamer",
        QSize(1280, 720),
        1.3,
    )
    gm.menu("Display", "On tv")
    assert (display.screen().name(), display.stage.scale) == ("tv", 1.0)


def test_a_dialog_opens_on_the_gms_screen(gm, monkeypatch):
    screens = []

    def dialog(parent, *_):
        screens.append(parent.screen().name())
        return [], ""

    monkeypatch.setattr(QFileDialog, "getOpenFileNames", dialog)
    gm.press("F5")
    gm.menu("Import", "Import pictures")
    assert screens == ["gm"]
