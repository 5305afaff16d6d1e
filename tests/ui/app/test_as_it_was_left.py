"""The window is closed and a new one opened, which finds all as the first was left."""

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.gm import settle
from tracker.games import load_game
from ui import text_size
from ui.widgets.divider import Divider


@pytest.fixture
def reopen(launch):
    def close_and_open(gm):
        path = gm.workspace.store.file.path
        assert gm.window.close()
        again = launch(path)
        settle()
        return again

    return close_and_open


def divider(gm, column):
    name = f"Width of the {column} column"
    return next(each for each in gm.window.findChildren(Divider) if each.accessibleName() == name)


def drag(gm, handle, pixels):
    start, window = handle.mapTo(gm.window, handle.rect().center()), gm.window.windowHandle()
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=start)
    for part in 0.5, 1:
        QTest.mouseMove(window, start + QPoint(round(pixels * part), 0))
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=start + QPoint(pixels, 0))
    settle()


def tab_to(gm, widget):
    for _ in range(60):
        gm.press("Tab")
        if QApplication.focusWidget() is widget:
            return
    pytest.fail(f"Tab never reaches {widget.accessibleName()}")


def table_widths(gm):
    return gm.workspace.page.party.width(), gm.workspace.page.log.width()


def test_columns_are_resized_by_mouse_and_by_keyboard(gm, reopen):
    assert table_widths(gm) == (274, 262)
    drag(gm, divider(gm, "Party"), 60)
    tab_to(gm, divider(gm, "Fear and log"))
    gm.press("Left", "Left", "Left", "Right")
    assert table_widths(gm) == (334, 294)
    gm = reopen(gm)
    assert table_widths(gm) == (334, 294)
    tab_to(gm, divider(gm, "Party"))
    gm.press("Home")
    assert table_widths(reopen(gm)) == (274, 294)


def test_no_column_can_be_dragged_out_of_use(gm):
    drag(gm, divider(gm, "Party"), -250)
    drag(gm, divider(gm, "Fear and log"), -900)
    assert gm.workspace.page.party.width() == 256
    assert gm.workspace.page.encounter.width() == 364


def test_the_prepare_page_comes_back_with_its_columns(gm, reopen):
    gm.press("Ctrl+2")
    usual = gm.workspace.pages.current.library.width()
    drag(gm, divider(gm, "Library"), 80)
    gm = reopen(gm)
    assert gm.workspace.pages.title == "Prepare"
    assert gm.workspace.pages.current.library.width() == usual - 80


def test_folds_belong_to_their_campaign(gm, launch, reopen, sample):
    def folded(gm):
        settle()
        return [card.folded for card in gm.workspace.page.party.view.cards.cards]

    gm.click("Fold Bram Tackett")
    gm = reopen(gm)
    assert folded(gm) == [False, True, False]
    gm.window.close()
    assert folded(launch(sample)) == [False, False, False]


def test_the_ledger_stays_in_front(gm, launch, reopen):
    gm.line("odile dc 10 5 6", "complication Smoke")
    gm.click("Fear ledger")
    gm = reopen(gm)
    assert [card.in_ledger for card in gm.workspace.page.log.view.cards.cards] == [True]
    gm.window.close()
    without_a_ledger = launch(load_game("sentius").sample())
    without_a_ledger.line("note Rain")
    assert not without_a_ledger.workspace.page.log.view.cards.cards[0].in_ledger


def test_a_small_window_comes_back_with_the_same_panes_in_front(launch, reopen):
    def shrink(gm):
        gm.window.resize(683, 384)
        settle()
        return gm.workspace.page

    gm = launch(load_game("ogre-dust").sample())
    gm.line("map off")
    assert not shrink(gm).log.isVisible()
    gm.click("Log")
    page = shrink(reopen(gm))
    assert page.log.isVisible()


def test_the_window_comes_back_at_its_size(gm, reopen):
    gm.window.resize(700, 500)
    window = reopen(gm).window
    window.show_as_left()
    assert window.size() == QSize(700, 500)


def test_each_text_size_has_a_window_size_of_its_own(gm, launch, monkeypatch):
    gm.window.resize(700, 500)
    gm.window.close()
    with monkeypatch.context() as patch:
        patch.setattr(text_size, "_percent", 200)
        window = launch().window
        window.show_as_left()
        assert window.isMaximized()
        window.close()
    window = launch().window
    window.show_as_left()
    assert (window.isMaximized(), window.size()) == (False, QSize(700, 500))


def test_spoilt_settings_are_ignored(launch, sample, dreadsheet_home):
    spoilt = "[General]\ntext_size=huge\ngeometry=7\n[table]\nleft=-4\nright=1e99\n"
    (dreadsheet_home / "window.ini").write_text(spoilt)
    assert table_widths(launch(sample)) == (274, 262)
